#include "core/course/guide_book.h"

#include "core/course/course.h"
#include "core/explain/other_names.h"
#include "core/text/phrases.h"
#include "core/text/tr.h"

#include <QRegularExpression>

namespace nonet {
namespace {

QString lettersOf(const QString& text)
{
    static const QRegularExpression noise(R"([^\p{L}\p{N}|])");
    return text.toCaseFolded().remove(noise);
}

QString namesOf(const GuidePage& page)
{
    const auto* technique = std::get_if<Technique>(&page.subject);
    return technique != nullptr
               ? QStringList{page.article.title, techniqueKey(*technique), otherNamesOf(*technique).replace(',', '|')}
                     .join('|')
               : page.article.title;
}

QString wholeTextOf(const GuidePage& page)
{
    QStringList parts{page.chapter};
    for (const Article::Section& section : page.article.sections) {
        parts << section.heading << section.text;
    }
    return parts.join('|');
}

} // namespace

std::vector<GuidePage> guideBook()
{
    const QString basics = Tr::tr("Basics");
    std::vector<GuidePage> book{{basics, articleOnTheRules(), {}, Technique::FullHouse},
                                {basics, articleOnTheWords(), {}, Technique::Skyscraper},
                                {basics, articleOnTheLadder(), {}, Technique::HiddenSingle}};
    for (const Chapter& chapter : course()) {
        for (const Technique technique : chapter.techniques()) {
            book.push_back({chapter.title(), articleOf(technique), technique, technique});
        }
    }
    for (const Preset& preset : presets()) {
        book.push_back({Tr::tr("Kinds of puzzle"), articleOf(preset.variant), preset.variant, preset.variant});
    }
    for (const Article& article : {articleOnPhotos(), articleOnEntering(), articleOnPrinting()}) {
        book.push_back({Tr::tr("On paper"), article});
    }
    return book;
}

std::vector<int> search(const std::vector<GuidePage>& book, const QString& query)
{
    // "Hidden pairs" is to find the hidden pair.
    QString wanted = lettersOf(query);
    wanted.chop(wanted.size() > 3 && wanted.endsWith('s') ? 1 : 0);
    std::vector<int> found;
    for (const auto textOf : {namesOf, wholeTextOf}) {
        for (int index = 0; index < std::ssize(book); ++index) {
            if (lettersOf(textOf(book[index])).contains(wanted)) {
                found.push_back(index);
            }
        }
        if (!found.empty()) {
            break;
        }
    }
    return found;
}

} // namespace nonet
