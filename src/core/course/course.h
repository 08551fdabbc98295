#pragma once

#include "core/logic/position.h"
#include "core/logic/step.h"
#include "generator/request.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QString>

#include <vector>

namespace nonet {

// The course as its data files describe it. See docs/learning.md.

/// Of a text with a member for each language, the one in use, or else the English one.
QString localised(const QJsonValue& text);

class Lesson {
public:
    explicit Lesson(QJsonObject data) : data_(std::move(data)) {}

    std::string key() const { return data_["key"].toString().toStdString(); }
    QString title() const;
    QString summary() const { return localised(data_["summary"]); }
    /// How to look for the pattern, for the finds.
    QString advice() const { return localised(data_["look"]); }
    /// Nine marks for a picture of three by three: `o` for the pattern and `x` for its effect.
    QString sketch() const { return data_["sketch"].toString(); }

    /// The one whose positions it uses.
    std::optional<Technique> technique() const;
    /// The same, unless the lesson is about something else, such as notes.
    std::optional<Technique> subject() const { return data_["teaches"].toBool(true) ? technique() : std::nullopt; }
    /// For a lesson without a technique.
    QString board() const { return data_["board"].toString(); }
    bool showsNotes() const { return data_["notes"].toBool(); }
    bool findsWithNotes() const { return data_["findsWithNotes"].toBool(showsNotes()); }
    bool showsFilters() const { return data_["filters"].toBool(true); }
    /// Whether an instance is of the plain sort that the script has taught.
    bool suits(const Position& position, const Step& step) const;
    QJsonArray script() const { return data_["script"].toArray(); }
    /// For the puzzle at its end.
    Request puzzle() const;

private:
    QJsonObject data_;
};

struct Chapter {
    QJsonObject data;
    std::vector<Lesson> lessons;
    /// Relatives of its lessons' techniques, which have a page in the guide and drills.
    std::vector<Technique> further;
    /// What the placement test asks of it.
    std::vector<Technique> tested;

    QString title() const { return localised(data["title"]); }
    QString summary() const { return localised(data["summary"]); }
    /// Those of its lessons, and then the further ones.
    std::vector<Technique> techniques() const;
    /// For a puzzle that puts it all together.
    Request puzzle() const;
};

const std::vector<Chapter>& course();
/// Null if there is none.
const Lesson* lessonOn(Technique technique);
const Lesson* lessonAfter(const Lesson& lesson);
int chapterOf(const Lesson& lesson);

} // namespace nonet
