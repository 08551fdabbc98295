#include "core/course/course.h"

#include "core/course/roles.h"
#include "core/explain/names.h"
#include "core/learn/drill.h"
#include "core/text/phrases.h"

#include <QDir>
#include <QJsonDocument>
#include <QLocale>
#include <QResource>

namespace nonet {
namespace {

std::vector<Technique> techniquesFrom(const QJsonValue& keys)
{
    std::vector<Technique> techniques;
    for (const QJsonValue key : keys.toArray()) {
        techniques.push_back(techniqueWithKey(key.toString()).value());
    }
    return techniques;
}

Request requestFrom(const QJsonValue& wish)
{
    if (const std::optional<Technique> technique = techniqueWithKey(wish["technique"].toString())) {
        return requestFor(*technique);
    }
    return {{variantWithKey(wish["variant"].toString("classic")).value(), wish["size"].toInt(kClassicSize),
             static_cast<Level>(wish["level"].toInt(1))}};
}

std::vector<Chapter> readChapters()
{
    std::vector<Chapter> chapters;
    for (const QFileInfo& file : QDir(":/course").entryInfoList(QDir::Files, QDir::Name)) {
        const QJsonObject data = QJsonDocument::fromJson(QResource(file.filePath()).uncompressedData()).object();
        Chapter& chapter =
            chapters.emplace_back(Chapter{data, {}, techniquesFrom(data["further"]), techniquesFrom(data["tested"])});
        for (const QJsonValue lesson : data["lessons"].toArray()) {
            chapter.lessons.emplace_back(lesson.toObject());
        }
    }
    return chapters;
}

} // namespace

QString localised(const QJsonValue& text)
{
    const QString code = QLocale().name();
    return text[code].toString(text[code.section('_', 0, 0)].toString(text["en"].toString()));
}

QString Lesson::title() const
{
    return data_.contains("title") ? localised(data_["title"]) : techniqueName(technique().value());
}

std::optional<Technique> Lesson::technique() const
{
    return techniqueWithKey(data_["technique"].toString());
}

bool Lesson::suits(const Position& position, const Step& step) const
{
    const Roles roles = rolesOf(position, step);
    try {
        return std::ranges::all_of(data_["finds"].toVariant().toStringList(),
                                   [&](const QString& claim) { return RoleReader(position, roles).holds(claim); });
    } catch (const Misfit&) {
        return false;
    }
}

Request Lesson::puzzle() const
{
    return data_.contains("puzzle") ? requestFrom(data_["puzzle"]) : requestToPractise(technique().value());
}

std::vector<Technique> Chapter::techniques() const
{
    std::vector<Technique> all;
    for (const Lesson& lesson : lessons) {
        if (lesson.subject() && std::ranges::count(all, *lesson.subject()) == 0) {
            all.push_back(*lesson.subject());
        }
    }
    all.insert(all.end(), further.begin(), further.end());
    return all;
}

Request Chapter::puzzle() const
{
    return requestFrom(data["puzzle"]);
}

const std::vector<Chapter>& course()
{
    static const std::vector<Chapter> chapters = readChapters();
    return chapters;
}

const Lesson* lessonOn(Technique technique)
{
    for (const Chapter& chapter : course()) {
        if (const auto found = std::ranges::find(chapter.lessons, technique, &Lesson::subject);
            found != chapter.lessons.end()) {
            return &*found;
        }
    }
    return nullptr;
}

const Lesson* lessonAfter(const Lesson& lesson)
{
    const int chapter = chapterOf(lesson);
    if (&lesson != &course()[chapter].lessons.back()) {
        return std::next(&lesson);
    }
    return chapter + 1 < std::ssize(course()) ? &course()[chapter + 1].lessons.front() : nullptr;
}

int chapterOf(const Lesson& lesson)
{
    const auto holdsIt = [&](const Chapter& chapter) {
        return std::ranges::count(chapter.lessons, lesson.key(), &Lesson::key) > 0;
    };
    return static_cast<int>(std::ranges::find_if(course(), holdsIt) - course().begin());
}

} // namespace nonet
