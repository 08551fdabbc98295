#pragma once

#include "core/course/script.h"
#include "ui/window/navigator.h"

namespace nonet {

/// Leads through a lesson, a review or the placement test, each of which is a row of scripts and drills.
class School : public QObject {
    Q_OBJECT

public:
    School(const Stage& stage, Navigator& navigator);

    void teach(const Lesson& lesson);
    void practise(Technique technique);
    Handler handlerFor(Command command);

signals:
    void puzzleWanted(const nonet::Request& request);

private:
    struct Material {
        std::optional<Script> script;
        std::optional<Script> lookAlikes;
    };

    Tutoring::Frame frameAt(int stepsBefore) const;
    int turnsOfScript() const { return static_cast<int>(lesson_->script().size()); }
    int turnsOfLookAlikes() const
    {
        return material_.lookAlikes ? static_cast<int>(material_.lookAlikes->turns.size()) : 0;
    }
    void explain();
    void find(std::vector<Round::Item> items, int stepsBefore, const Handler& then);
    void checkLookAlikes();
    void findAlone();
    void conclude();
    CardContent conclusion();
    void markDone();

    void practiseMixed();
    void refresh();
    void test();
    void place(int passed);

    const Stage& stage_;
    Navigator& navigator_;
    const Lesson* lesson_ = nullptr;
    Material material_;
    JobSlot preparing_;
};

} // namespace nonet
