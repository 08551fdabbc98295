#include "core/text/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>
#include <QTranslator>

namespace nonet {
namespace {

constexpr auto kCatalogues = ":/translations";
constexpr auto kSourceLanguage = "en";

QStringList codesOfCatalogues()
{
    QStringList codes;
    for (const QFileInfo& catalogue : QDir(kCatalogues).entryInfoList({"nonet_*.qm"})) {
        codes << catalogue.baseName().section('_', 1);
    }
    codes.removeAll(kSourceLanguage);
    return QStringList{kSourceLanguage} + codes;
}

QString systemLanguage()
{
    for (QString tag : QLocale::system().uiLanguages()) {
        for (const QString& code : {tag.replace('-', '_'), tag.section('_', 0, 0)}) {
            if (languageCodes().contains(code)) {
                return code;
            }
        }
    }
    return kSourceLanguage;
}

void installCatalogue(const QString& name)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(name, kCatalogues)) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace

QStringList languageCodes()
{
    static const QStringList codes = codesOfCatalogues();
    return codes;
}

QString languageName(const QString& code)
{
    //: Put the name of your own language here, in that language.
    const char* const name = QT_TRANSLATE_NOOP("Tr", "English");
    QTranslator catalogue;
    const QString own = catalogue.load("nonet_" + code, kCatalogues) ? catalogue.translate("Tr", name) : QString();
    return own.isEmpty() ? name : own;
}

void useLanguage(const QString& code)
{
    const QString language = code.isEmpty() ? systemLanguage() : code;
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    QLocale::setDefault(QLocale(language));
    installCatalogue("qtbase_" + language);
    installCatalogue("nonet_" + language);
}

} // namespace nonet
