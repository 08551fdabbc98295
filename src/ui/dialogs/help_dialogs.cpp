#include "ui/dialogs/help_dialogs.h"

#include "core/text/phrases.h"
#include "ui/dialogs/dialog.h"
#include "ui/style/style.h"

#include <QGridLayout>
#include <QKeySequence>
#include <QScrollArea>

namespace nonet {
namespace {

/// In the platform's spelling: Cmd on macOS, Strg in German.
QString keys(const QString& portable)
{
    QStringList names;
    for (const QKeySequence& sequence : QKeySequence::listFromString(portable)) {
        names << sequence.toString(QKeySequence::NativeText);
    }
    return seriesOf(names);
}

} // namespace

void showKeys(QWidget& parent)
{
    const std::initializer_list<std::pair<QString, QString>> rows{
        {"1 … 9", Tr::tr("Enter the digit, or toggle the note, in the current mode")},
        {keys("Shift+1") + " … 9", Tr::tr("Corner note")},
        {keys("Ctrl+1") + " … 9", Tr::tr("Centre note")},
        {keys("0; Del"), Tr::tr("Erase")},
        {keys("Backspace"), Tr::tr("Erase and step back")},
        {Tr::tr("Arrows"), Tr::tr("Move; with Shift, select several cells")},
        {fill(/*: The key Ctrl or Cmd as %1. */ Tr::tr("Drag, %1+click"), controlKeyName()),
         Tr::tr("Select several cells")},
        {Tr::tr("Right click"), Tr::tr("Toggle the note under the pointer, or that of a key")},
        {keys("Space; N"), Tr::tr("Next mode")},
        {"Z, X, C, V", Tr::tr("Pen, Corner, Centre, Colour")},
        {"S", Tr::tr("Sticky numbers: pick a key, then click cells")},
        {keys("Esc"), Tr::tr("Release the digit, close the hint, or shrink the selection")},
        {"H", Tr::tr("Hint; again for more")},
        {keys("Shift+H; W"), Tr::tr("Another hint; help with this cell")},
        {Tr::tr("Enter"), Tr::tr("Apply the hint")},
        {"Q", Tr::tr("Explore. There a digit picks that candidate of the selected cell, and Space the next tool")},
        {keys("Alt+1") + " … 9, R", Tr::tr("Show where a digit can go")},
        {"U, L", Tr::tr("Show the cells with two candidates; the digit's strong links")},
        {Tr::tr("Double click"), Tr::tr("Place a cell's only note")},
        {keys("Ctrl+G; Ctrl+A; Shift+V"), Tr::tr("Place all singles; select all; clear colours")},
        {"K, T, F5", Tr::tr("Check, trainer, solve step by step")},
        {keys("Ctrl+F"), Tr::tr("Fill in all notes")},
        {keys("PgUp; PgDown"), Tr::tr("Follow a chain link by link")},
        {keys(Tr::tr("Alt+Y") + "; " + Tr::tr("Alt+N")), Tr::tr("Answer the trainer")},
        {keys("Left; Right"), Tr::tr("Previous and next step of a walkthrough")},
        {keys("Home; End"), Tr::tr("The start of a walkthrough, and the solution")},
        {"P", Tr::tr("Pause and resume")},
        {keys("Ctrl+Z; Ctrl+Y"), Tr::tr("Undo and redo")},
        {keys("Ctrl+C; Ctrl+V"), Tr::tr("Copy the board, paste a puzzle")},
        {keys("Ctrl++; Ctrl+-"), Tr::tr("Larger and smaller text")},
        {"F1", Tr::tr("Guide")},
        {"A … G",
         Tr::tr("The digits above 9; with Shift, a corner note. If they show as numbers, type both figures quickly")},
        {"M", Tr::tr("Centre, also on boards where C is a digit")},
        {"I, O", fill(/*: The key Ctrl or Cmd as %1. */ Tr::tr(
                          "Zoom a large board in and out. %1 and the wheel do too; the wheel alone moves it"),
                      controlKeyName())},
        {keys("J; Shift+J"), Tr::tr("Next and previous grid of a Samurai")}};
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(2 * kPadding);
    grid->setColumnStretch(1, 1);
    for (const auto& [key, meaning] : rows) {
        const int row = grid->rowCount();
        QLabel* name = makeHeading(key, "plain");
        name->setWordWrap(false);
        grid->addWidget(name, row, 0);
        grid->addWidget(makeLabel(meaning), row, 1);
    }
    auto* dialog = new Dialog(parent, Tr::tr("Keys and Mouse"));
    dialog->setContent(makeColumn({makeScrolling(grid)}), Tr::tr("Close"));
    dialog->resize(QSize(scaled(720), scaled(610)).boundedTo(parent.window()->size()));
    dialog->open();
}

void showAbout(QWidget& parent)
{
    constexpr int kLogoSide = 72;
    auto* dialog = new Dialog(parent, Tr::tr("About Nonet"));
    auto* logo = new QLabel;
    QPixmap picture = QPixmap::fromImage(logoImage(qRound(kLogoSide * parent.devicePixelRatio())));
    picture.setDevicePixelRatio(parent.devicePixelRatio());
    logo->setPixmap(picture);
    logo->setAlignment(Qt::AlignTop);
    QLabel* credits = makeLabel(
        fill(Tr::tr("Free software under the MIT licence. It uses Qt %1 (LGPL 3), OpenCV (Apache 2.0), Boost (Boost "
                    "Software License) and the typeface Inter (SIL Open Font License). It never goes online."),
             qVersion()),
        "muted");
    credits->setFixedWidth(scaled(5 * kLogoSide));
    dialog->setContent(makeRow({logo, makeColumn({makeHeading("Nonet " NONET_VERSION, "large"),
                                                  makeLabel(Tr::tr("Sudoku with a patient coach")), credits})},
                               kPadding),
                       Tr::tr("Close"));
    dialog->open();
}

} // namespace nonet
