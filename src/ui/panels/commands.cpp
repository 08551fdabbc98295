#include "ui/panels/commands.h"

#include "core/text/tr.h"
#include "ui/board/digit_keys.h"
#include "ui/panels/command_purposes.h"
#include "ui/style/widgets.h"

#include <QMenuBar>

namespace nonet {
namespace {

enum Trait { Plain = 0, StartsGroup = 1, OnBoard = 2, Checkable = 4, HiddenWhenOff = 8 };

QString fullScreenKeys()
{
    QList<QKeySequence> keys = QKeySequence::keyBindings(QKeySequence::FullScreen);
    // Not every desktop names F11, but only macOS keeps it for itself.
    if (kKeyPlatform != KeyPlatform::MacOs && !keys.contains(Qt::Key_F11)) {
        keys.prepend(Qt::Key_F11);
    }
    return QKeySequence::listToString(keys);
}

} // namespace

struct Commands::Row {
    Command command;
    QString text;
    QString keys; ///< Alternatives are parted by "; ".
    int traits = Plain;
    QString submenu{}; ///< Its title. Rows that share one stand together.
};

Commands::Commands(QMenuBar& menuBar, QWidget& board)
{
    using enum Command;
    const QString copyAs = Tr::tr("Copy As");
    //: A submenu of filters, such as "Cells with Two Candidates".
    const QString highlight = Tr::tr("Highlight");
    const QString theme = Tr::tr("Theme");
    addMenu(menuBar, board, Tr::tr("&Game"),
            {{Home, /*: The first screen. */ Tr::tr("Home"), "Alt+Home"},
             {Library, Tr::tr("Library"), "Ctrl+R"},
             {NewGame, Tr::tr("New Game…"), "Ctrl+N", StartsGroup},
             {Today, Tr::tr("Today's Puzzle"), "Ctrl+T"},
             {PuzzleForMe, Tr::tr("A Puzzle for Me"), ""},
             {PuzzleByTechnique, Tr::tr("New Puzzle by Technique…"), ""},
             {FromPhoto, Tr::tr("From a Photo…"), "Ctrl+Shift+O"},
             {BackToPhoto, Tr::tr("Back to the Picture"), "", HiddenWhenOff},
             {EnterOwn, Tr::tr("Enter Your Own"), "Ctrl+E"},
             {CorrectGivens, Tr::tr("Correct the Givens…"), ""},
             {Open, Tr::tr("Open…"), "Ctrl+O", StartsGroup},
             {SaveAs, Tr::tr("Save As…"), "Ctrl+S"},
             {Print, Tr::tr("Print or Make a PDF…"), "Ctrl+P"},
             {Pause, Tr::tr("Pause"), "P", StartsGroup | Checkable},
             {ClearBoard, Tr::tr("Clear Board"), "Ctrl+Shift+Del"},
             {Quit, Tr::tr("Quit"), "Ctrl+Q", StartsGroup}});
    addMenu(menuBar, board, Tr::tr("&Edit"),
            {{Undo, Tr::tr("Undo"), "Ctrl+Z"},
             {Redo, Tr::tr("Redo"), "Ctrl+Y; Ctrl+Shift+Z"},
             {Erase, Tr::tr("Erase"), "Del", StartsGroup},
             {EraseBackwards, Tr::tr("Erase and Step Back"), "Backspace"},
             {FillNotes, Tr::tr("Fill In All Notes"), "Ctrl+F"},
             {PlaceSingles, Tr::tr("Place All Singles"), "Ctrl+G"},
             {ClearColours, Tr::tr("Clear Colours"), "Shift+V"},
             {SelectAll, Tr::tr("Select All"), "Ctrl+A"},
             {SkipCell, Tr::tr("Skip Cell"), "Space", OnBoard | HiddenWhenOff},
             {NextRow, Tr::tr("Next Row or Cage"), "Return; Enter", OnBoard | HiddenWhenOff},
             {ShiftLeft, Tr::tr("Shift Row Left from Here"), "Ctrl+Left", HiddenWhenOff},
             {ShiftRight, Tr::tr("Shift Row Right from Here"), "Ctrl+Right", HiddenWhenOff},
             {StartEntered, Tr::tr("Play This Puzzle"), "Ctrl+Return; Ctrl+Enter", HiddenWhenOff},
             {Copy, Tr::tr("Copy Board"), "Ctrl+C", StartsGroup},
             {CopyGrid, formatName(Format::Grid), "", Plain, copyAs},
             {CopyPencilmarks, formatName(Format::Pencilmarks), "", Plain, copyAs},
             {CopyJson, formatName(Format::Json), "", Plain, copyAs},
             {CopyOpenSudoku, formatName(Format::OpenSudoku), "", Plain, copyAs},
             {CopyPicture, Tr::tr("Picture"), "", Plain, copyAs},
             {CopyLink, Tr::tr("Copy Puzzle Link"), "Ctrl+L"},
             {CopySudokuWiki, Tr::tr("Copy Link for SudokuWiki"), ""},
             {Paste, Tr::tr("Paste Puzzle"), "Ctrl+V"}});
    addMenu(menuBar, board, Tr::tr("&View"),
            {{PenMode, Tr::tr("Pen"), "Z", Checkable},
             {CornerMode, Tr::tr("Corner Notes"), "X", Checkable},
             {CentreMode, Tr::tr("Centre Notes"), "C; M", Checkable},
             {ColourMode, Tr::tr("Colour"), "V", Checkable},
             {NextMode, Tr::tr("Next Mode"), "Space; N", OnBoard},
             {Sticky, Tr::tr("Sticky Numbers"), "S", Checkable},
             {AllTools, Tr::tr("All Tools for Beginners Too"), "", Checkable},
             {Dismiss, Tr::tr("Release or Close"), "Esc"},
             {FilterBar, Tr::tr("Filters"), "F3", StartsGroup | Checkable},
             {NextFilterDigit, Tr::tr("Places of the Next Digit"), "R", Plain, highlight},
             {PreviousFilterDigit, Tr::tr("Places of the Previous Digit"), "Shift+R", Plain, highlight},
             {FilterPairs, Tr::tr("Cells with Two Candidates"), "U", Plain, highlight},
             {FilterLinks, Tr::tr("Strong Links of the Digit"), "L", Plain, highlight},
             {ZoomIn, Tr::tr("Zoom In"), "I", StartsGroup | HiddenWhenOff},
             {ZoomOut, Tr::tr("Zoom Out"), "O", HiddenWhenOff},
             {NextGrid, Tr::tr("Next Grid"), "J", HiddenWhenOff},
             {PreviousGrid, Tr::tr("Previous Grid"), "Shift+J", HiddenWhenOff},
             {DarkTheme, Tr::tr("Dark"), "", StartsGroup | Checkable, theme},
             {LightTheme, Tr::tr("Light"), "", Checkable, theme},
             {SystemTheme, Tr::tr("Like the System"), "", Checkable, theme},
             {HighContrast, Tr::tr("High Contrast"), "", Checkable},
             {LargerText, Tr::tr("Larger Text"), "Ctrl++; Ctrl+="},
             {SmallerText, Tr::tr("Smaller Text"), "Ctrl+-"},
             {UsualText, Tr::tr("Usual Text Size"), ""},
             {FullScreen, Tr::tr("Full Screen"), fullScreenKeys(), StartsGroup},
             {Settings, Tr::tr("Settings…"), "Ctrl+,"}});
    addMenu(menuBar, board, Tr::tr("&Coach"),
            {{Hint, Tr::tr("Hint"), "H"},
             {AnotherHint, Tr::tr("Another Hint"), "Shift+H"},
             {CellHint, Tr::tr("Help with This Cell"), "W"},
             {Apply, Tr::tr("Apply Hint"), "Return; Enter", OnBoard},
             {PreviousLink, Tr::tr("Previous Link"), "PgUp"},
             {NextLink, Tr::tr("Next Link"), "PgDown"},
             {Check, Tr::tr("Check"), "K"},
             {Difficulty, Tr::tr("How Hard Is This Puzzle?"), ""},
             {Explore, Tr::tr("Explore"), "Q", Checkable},
             {Solve, Tr::tr("Solve Step by Step…"), "F5", StartsGroup},
             {FirstStep, Tr::tr("First Step"), "Home"},
             {PreviousStep, Tr::tr("Previous Step"), "Left"},
             {NextStep, Tr::tr("Next Step"), "Right"},
             {NextHardStep, Tr::tr("Next Step Beyond Singles"), "Shift+Right"},
             {ShowSolution, Tr::tr("Show the Solution"), "End"},
             {Trainer, Tr::tr("Trainer"), "T", StartsGroup | Checkable},
             //: The keys that answer the trainer.
             {AnswerYes, Tr::tr("Answer Yes"), Tr::tr("Alt+Y")},
             {AnswerNo, Tr::tr("Answer No"), Tr::tr("Alt+N")}});
    addMenu(menuBar, board, Tr::tr("&Learn"),
            {{Course, Tr::tr("Course"), "F2"},
             {Placement, Tr::tr("Placement Test"), ""},
             {Guide, Tr::tr("Guide"), "F1"},
             {PractiseWeakest, Tr::tr("Practise Your Weakest"), ""},
             {MixedDrill, Tr::tr("Mixed Practice"), ""},
             {ReviewDue, Tr::tr("Refresh What Is Due"), ""},
             {Review, Tr::tr("Review This Game"), "", StartsGroup},
             {Progress, Tr::tr("Progress"), "Ctrl+I"}});
    drillMenu_ = new QMenu(Tr::tr("Practise"), menus_.last());
    menus_.last()->insertSeparator(menus_.last()->insertMenu(&action(PractiseWeakest), drillMenu_));
    addMenu(menuBar, board, Tr::tr("&Help"),
            {{Keys, Tr::tr("Keys and Mouse"), "?"}, {About, Tr::tr("About Nonet"), ""}});

    menus_.last()->insertAction(&action(Keys), &action(Guide));

    action(Quit).setMenuRole(QAction::QuitRole);
    action(Settings).setMenuRole(QAction::PreferencesRole);
    action(About).setMenuRole(QAction::AboutRole);
}

Commands::~Commands()
{
    qDeleteAll(menus_);
}

void Commands::addMenu(QMenuBar& menuBar, QWidget& board, const QString& title, std::initializer_list<Row> rows)
{
    QMenu* menu = menus_.emplace_back(menuBar.addMenu(title));
    QMenu* submenu = nullptr;
    for (const Row& row : rows) {
        auto* action = actions_[row.command] = new QAction(row.text, this);
        action->setShortcuts(row.keys.isEmpty() ? QList<QKeySequence>() : QKeySequence::listFromString(row.keys));
        action->setCheckable((row.traits & Checkable) != 0);
        action->setMenuRole(QAction::NoRole);
        connect(action, &QAction::triggered, this, [this, command = row.command] { emit triggered(command); });
        if ((row.traits & StartsGroup) != 0) {
            menu->addSeparator();
        }
        if ((row.traits & OnBoard) != 0) {
            action->setShortcutContext(Qt::WidgetShortcut);
            board.addAction(action);
            boardKeys_ << action->shortcuts();
        }
        if ((row.traits & HiddenWhenOff) != 0) {
            hiddenWhenOff_ << action;
        }
        if (!row.submenu.isEmpty() && (submenu == nullptr || submenu->title() != row.submenu)) {
            submenu = menu->addMenu(row.submenu);
        }
        (row.submenu.isEmpty() ? menu : submenu)->addAction(action);
    }
}

QPushButton* Commands::button(Command command, const QString& text, const char* look) const
{
    QAction* own = &action(command);
    QPushButton* made = makeButton(
        text, [own] { own->trigger(); }, look);
    made->setAutoDefault(true);
    made->setToolTip(purposeOf(command));
    made->setEnabled(own->isEnabled());
    connect(own, &QAction::enabledChanged, made, &QWidget::setEnabled);
    return made;
}

QToolButton* Commands::iconButton(Command command, Symbol symbol, const char* look) const
{
    QAction* own = &action(command);
    QToolButton* made = makeIconButton(
        symbol, own->text(), [own] { own->trigger(); }, look);
    made->setToolTip(toolTip(command));
    made->setAccessibleDescription(purposeOf(command));
    made->setEnabled(own->isEnabled());
    connect(own, &QAction::enabledChanged, made, &QWidget::setEnabled);
    return made;
}

bool Commands::isForBoardOnly(const QKeySequence& key) const
{
    return boardKeys_.contains(key);
}

void Commands::setAvailable(const std::function<bool(Command)>& isAvailable)
{
    for (const auto& [command, action] : actions_) {
        const bool available = isAvailable(command);
        action->setVisible(available || !hiddenWhenOff_.contains(action));
        action->setEnabled(available);
    }
}

void Commands::setBoardSize(int size) const
{
    action(Command::CentreMode).setShortcuts(QKeySequence::listFromString(size > kClassicSize ? "M" : "C; M"));
}

QString Commands::toolTip(Command command) const
{
    const QAction& named = action(command);
    const QString name = named.text().remove(u'…');
    const QString key = named.shortcut().toString(QKeySequence::NativeText);
    return ((key.isEmpty() ? name : fill("%1 (%2)", name, key)) + '\n' + purposeOf(command)).trimmed();
}

} // namespace nonet
