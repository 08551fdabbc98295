#include "ui/window/learning.h"

#include "core/explain/names.h"

#include <QMenu>

namespace nonet {

Learning::Learning(QWidget& window, const Stage& stage, GameController& controller, Navigator& navigator,
                   School& school)
    : window_(window), stage_(stage), controller_(controller), navigator_(navigator), school_(school)
{
    connect(&stage.commands.drillMenu(), &QMenu::aboutToShow, this, &Learning::fillDrillMenu, Qt::SingleShotConnection);
    connect(&stage.board, &BoardWidget::clicked, this, [this] { setReadingGuide(false); });
    connect(&controller, &GameController::edited, this, [this] { setReadingGuide(false); });
}

Handler Learning::handlerFor(Command command)
{
    return onlyIf(command == Command::Guide, [this] { openGuide(std::nullopt); });
}

void Learning::fillDrillMenu()
{
    std::map<Level, QMenu*> menus;
    for (const Level level : kLevels) {
        menus[level] = stage_.commands.drillMenu().addMenu(levelName(level));
    }
    for (const LadderRow& row : ladder()) {
        if (row.technique != Technique::Trial) {
            menus[row.level]->addAction(techniqueName(row.technique), this,
                                        [this, technique = row.technique] { school_.practise(technique); });
        }
    }
}

void Learning::openGuide(std::optional<Technique> technique)
{
    if (guide_ == nullptr) {
        guide_ = new GuideDialog(
            window_, [this](Technique chosen) { school_.practise(chosen); },
            [this](const Lesson& lesson) { school_.teach(lesson); });
        guide_->installEventFilter(this);
        stage_.board.installEventFilter(this);
    }
    guide_->show();
    guide_->raise();
    guide_->activateWindow();
    const Activity* activity = navigator_.current();
    if (const std::optional<Technique> page =
            technique || activity == nullptr ? technique : activity->techniqueOnShow()) {
        guide_->turnTo(*page);
    } else if (const std::optional<Puzzle> puzzle = activity != nullptr ? activity->puzzle() : std::nullopt;
               puzzle && variantsOf(puzzle->ruleset()).count() > 0) {
        guide_->turnTo(variantsOf(puzzle->ruleset()).list().back());
    }
}

bool Learning::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    // A guide that is being destroyed still gets events, and guide_ must not be read then.
    const bool isGuide = watched != &stage_.board;
    if (isGuide && (type == QEvent::Show || type == QEvent::WindowActivate || type == QEvent::Hide)) {
        setReadingGuide(type != QEvent::Hide);
    } else if (type == QEvent::WindowActivate) {
        setReadingGuide(false);
    }
    return QObject::eventFilter(watched, event);
}

void Learning::setReadingGuide(bool reading)
{
    readingGuide_ = reading;
    setCovered(covered_);
}

void Learning::setCovered(bool covered)
{
    covered_ = covered;
    controller_.setCovered(covered_ || readingGuide_);
}

} // namespace nonet
