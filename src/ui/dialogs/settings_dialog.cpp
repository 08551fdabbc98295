#include "ui/dialogs/settings_dialog.h"

#include "core/text/language.h"
#include "core/text/tr.h"
#include "ui/dialogs/dialog.h"
#include "ui/style/style.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QStackedLayout>
#include <QTimer>

namespace nonet {
namespace {

constexpr int kSettlingMs = 50;

template <typename Choice>
Segments* makeChoice(Profile& profile, Choice Settings::*member, const std::vector<std::pair<Choice, QString>>& choices)
{
    QStringList names;
    for (const auto& [choice, name] : choices) {
        names << name;
    }
    auto* segments = new Segments(names, [&profile, member, choices](int index) {
        profile.changeSettings([&](Settings& settings) { settings.*member = choices[index].first; });
    });
    segments->setCurrent(indexIn(choices, profile.settings().*member, &std::pair<Choice, QString>::first));
    return segments;
}

QCheckBox* makeSwitch(Profile& profile, bool Settings::*member, const QString& text)
{
    auto* box = new QCheckBox(text);
    box->setChecked(profile.settings().*member);
    QObject::connect(box, &QCheckBox::toggled, box, [&profile, member](bool on) {
        profile.changeSettings([&](Settings& settings) { settings.*member = on; });
    });
    return box;
}

Segments* makeLanguageChoice(Profile& profile)
{
    std::vector<std::pair<QString, QString>> choices{{QString(), Tr::tr("Like the system")}};
    for (const QString& code : languageCodes()) {
        choices.emplace_back(code, languageName(code));
    }
    return makeChoice(profile, &Settings::language, choices);
}

QWidget* makePage(std::initializer_list<std::pair<QString, QWidget*>> choices,
                  std::initializer_list<LayoutPart> switches)
{
    constexpr int kChoiceWidth = 440;
    auto* form = new QGridLayout;
    form->setColumnStretch(1, 1);
    setGap(*form, kSpacing + 4);
    for (const auto& [name, choice] : choices) {
        choice->setMinimumWidth(scaled(kChoiceWidth));
        choice->setAccessibleName(name);
        const int row = form->count() / 2;
        form->addWidget(onOneLine(makeLabel(name)), row, 0);
        form->addWidget(choice, row, 1);
    }
    auto* page = new QWidget;
    page->setLayout(makeColumn({form, makeColumn(switches, 0), nullptr}, kPadding));
    return page;
}

QWidget* makeTextSizeChoice(Profile& profile, const std::function<void(int)>& stepText)
{
    auto* choice = new QWidget;
    choice->setLayout(makeRow({}));
    for (const int direction : {-1, 0, 1}) {
        QPushButton* button = makeButton(direction < 0 ? Tr::tr("Smaller", "text") : Tr::tr("Larger", "text"), {});
        button->setAutoDefault(false);
        choice->layout()->addWidget(button);
        QObject::connect(button, &QAbstractButton::clicked, button, [button, direction, stepText] {
            const auto centre = [button] { return button->mapToGlobal(button->rect().center()); };
            const QPoint before = centre();
            stepText(direction);
            // The dialog has changed its size, and a second click must not hit another button.
            QTimer::singleShot(kSettlingMs, button,
                               [=] { moveOnScreen(*button->window(), button->window()->pos() + before - centre()); });
        });
        if (direction == 0) {
            const auto follow = [button, &profile] {
                button->setText(fill(/*: The size of the text. */ Tr::tr("%1 %"), profile.settings().textSize));
            };
            QObject::connect(&profile, &Profile::settingsChanged, button, follow);
            follow();
            button->setToolTip(Tr::tr("Click for the usual size."));
        }
    }
    return choice;
}

QWidget* makeLookPage(Profile& profile, const std::function<void(int)>& stepText)
{
    Segments* scheme = makeChoice(profile, &Settings::scheme,
                                  {{ColourScheme::Plain, Tr::tr("Plain", "colours")},
                                   {ColourScheme::Sand, Tr::tr("Sand")},
                                   {ColourScheme::Sage, Tr::tr("Sage")},
                                   {ColourScheme::Rose, Tr::tr("Rose")}});
    QCheckBox* contrast =
        makeSwitch(profile, &Settings::highContrast, Tr::tr("High contrast, with heavy digits and lines"));
    scheme->setDisabled(contrast->isChecked());
    QObject::connect(contrast, &QCheckBox::toggled, scheme, &QWidget::setDisabled);
    return makePage({{Tr::tr("Text size"), makeTextSizeChoice(profile, stepText)},
                     {Tr::tr("Theme"), makeChoice(profile, &Settings::theme,
                                                  {{ThemeChoice::Dark, Tr::tr("Dark")},
                                                   {ThemeChoice::Light, Tr::tr("Light")},
                                                   {ThemeChoice::System, Tr::tr("Like the system")}})},
                     {Tr::tr("Colours"), scheme},
                     {Tr::tr("Language"), makeLanguageChoice(profile)}},
                    {contrast, makeSwitch(profile, &Settings::tintsRegions, Tr::tr("Tint the regions of a jigsaw")),
                     makeSwitch(profile, &Settings::tintsCages, Tr::tr("Tint the cages of a killer")),
                     makeSwitch(profile, &Settings::reducedMotion, Tr::tr("Reduce motion"))});
}

QWidget* makePlayPage(Profile& profile)
{
    return makePage(
        {{Tr::tr("Mistakes"), makeChoice(profile, &Settings::mistakes,
                                         {{MistakeDisplay::ClashesOnly, Tr::tr("Only clashes")},
                                          {MistakeDisplay::Counted, Tr::tr("Count")},
                                          {MistakeDisplay::Marked, Tr::tr("Count and mark")}})},
         {Tr::tr("Digits above 9"),
          makeChoice(profile, &Settings::lettersForDigits, {{true, "A … G"}, {false, "10 … 16"}})}},
        {makeSwitch(profile, &Settings::showsTimer, Tr::tr("Show the timer")),
         makeSwitch(profile, &Settings::shadesHouses, Tr::tr("Shade the row, column and box of the selected cell")),
         makeSwitch(profile, &Settings::highlightsDigit, Tr::tr("Highlight the selected digit everywhere"))});
}

QWidget* makeNotesPage(Profile& profile)
{
    Segments* corner =
        makeChoice(profile, &Settings::cornerNotes,
                   //: What corner notes mean: as Nonet works it out, a cell's candidates, or Snyder marks.
                   {{CornerNotes::Automatic, Tr::tr("Work it out")},
                    {CornerNotes::Candidates, Tr::tr("Candidates")},
                    {CornerNotes::Places, Tr::tr("Places in a box")}});
    corner->button(0).setToolTip(Tr::tr("The coach tells from your board what your corner notes mean."));
    corner->button(1).setToolTip(Tr::tr("A cell can only be one of its corner notes."));
    corner->button(2).setToolTip(Tr::tr("Snyder marks: within its box, a digit can only be where it is marked."));
    return makePage(
        {{Tr::tr("Corner notes"), corner}},
        {makeSwitch(profile, &Settings::clearsNotes, Tr::tr("A placed digit clears the notes that it rules out")),
         makeSwitch(profile, &Settings::fillHeedsSums, Tr::tr("Auto-fill leaves out what a sum or a mark forbids")),
         makeSwitch(profile, &Settings::usesUniqueness, Tr::tr("Hints may assume that there is only one solution"))});
}

} // namespace

QDialog* showSettings(QWidget& parent, Profile& profile, const std::function<void(int)>& stepText)
{
    auto* dialog = new Dialog(parent, Tr::tr("Settings"));
    auto* pages = new QStackedLayout;
    auto* tabs = new Segments(
        {/*: A tab of the settings. */ Tr::tr("Look"), /*: A tab of the settings. */ Tr::tr("Playing"),
         Tr::tr("Notes and hints")},
        [pages](int page) { pages->setCurrentIndex(page); }, "tab");
    dialog->setContent(makeColumn({tabs, pages}, kPadding), Tr::tr("Close"));
    QWidget* last = &tabs->button(2);
    for (QWidget* page : {makeLookPage(profile, stepText), makePlayPage(profile), makeNotesPage(profile)}) {
        pages->addWidget(page);
        for (QAbstractButton* button : page->findChildren<QAbstractButton*>()) {
            QWidget::setTabOrder(std::exchange(last, button), button);
        }
    }
    dialog->layout()->setSizeConstraint(QLayout::SetFixedSize);
    dialog->open();
    return dialog;
}

} // namespace nonet
