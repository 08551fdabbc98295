#include "core/text/language.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

namespace nonet {
namespace {

QString systemLanguage()
{
    for (const QString& tag : QLocale::system().uiLanguages()) {
        if (QString code = tag.section('-', 0, 0); languageCodes().contains(code)) {
            return code;
        }
    }
    return languageCodes().first();
}

void installCatalogue(const QString& name)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(name, ":/translations")) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace

QStringList languageCodes()
{
    return {"en", "de"};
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
