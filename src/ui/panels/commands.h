#pragma once

#include "core/formats/formats.h"
#include "render/icons.h"

#include <QAction>

#include <functional>
#include <map>

class QMenu;
class QMenuBar;
class QPushButton;
class QToolButton;

namespace nonet {

enum class Command {
    Home,
    NewGame,
    Today,
    PuzzleForMe,
    PuzzleByTechnique,
    Library,
    FromPhoto,
    BackToPhoto,
    EnterOwn,
    CorrectGivens,
    Open,
    SaveAs,
    Print,
    Pause,
    ClearBoard,
    Quit,
    Undo,
    Redo,
    Erase,
    EraseBackwards,
    FillNotes,
    PlaceSingles,
    ClearColours,
    SelectAll,
    Copy,
    CopyGrid,
    CopyPencilmarks,
    CopyJson,
    CopyOpenSudoku,
    CopyPicture,
    CopyLink,
    CopySudokuWiki,
    Paste,
    SkipCell,
    NextRow,
    ShiftLeft,
    ShiftRight,
    StartEntered,
    PenMode,
    CornerMode,
    CentreMode,
    ColourMode,
    NextMode,
    Sticky,
    AllTools,
    FilterBar,
    NextFilterDigit,
    PreviousFilterDigit,
    FilterPairs,
    FilterLinks,
    ZoomIn,
    ZoomOut,
    NextGrid,
    PreviousGrid,
    Dismiss,
    DarkTheme,
    LightTheme,
    SystemTheme,
    HighContrast,
    LargerText,
    SmallerText,
    UsualText,
    FullScreen,
    Settings,
    Hint,
    AnotherHint,
    CellHint,
    Apply,
    PreviousLink,
    NextLink,
    Check,
    Explore,
    Solve,
    FirstStep,
    PreviousStep,
    NextStep,
    NextHardStep,
    ShowSolution,
    Trainer,
    AnswerYes,
    AnswerNo,
    Difficulty,
    Course,
    Placement,
    Guide,
    PractiseWeakest,
    MixedDrill,
    ReviewDue,
    Review,
    Progress,
    Keys,
    About,
};

/// The table of everything that the menus, keys and tool buttons can ask for.
class Commands : public QObject {
    Q_OBJECT

public:
    /// Keys that buttons use themselves, such as Space and Enter, count only while the board has the focus.
    Commands(QMenuBar& menuBar, QWidget& board);
    ~Commands() override;
    Q_DISABLE_COPY_MOVE(Commands)

    QAction& action(Command command) const { return *actions_.at(command); }
    /// The submenu with one entry for each technique is filled by its user.
    QMenu& drillMenu() const { return *drillMenu_; }
    /// One that runs the command, and is enabled along with it.
    QPushButton* button(Command command, const QString& text, const char* look = "") const;
    QToolButton* iconButton(Command command, Symbol symbol, const char* look = "flat") const;
    bool isForBoardOnly(const QKeySequence& key) const;
    void setAvailable(const std::function<bool(Command)>& isAvailable);
    /// Where C is a digit, it is no shortcut.
    void setBoardSize(int size) const;
    /// The action's name with its key, and under it what it does.
    QString toolTip(Command command) const;

signals:
    void triggered(nonet::Command command);

private:
    struct Row;

    void addMenu(QMenuBar& menuBar, QWidget& board, const QString& title, std::initializer_list<Row> rows);

    std::map<Command, QAction*> actions_;
    QList<QAction*> hiddenWhenOff_;
    QList<QKeySequence> boardKeys_;
    QList<QMenu*> menus_;
    QMenu* drillMenu_ = nullptr;
};

} // namespace nonet
