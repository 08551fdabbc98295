#include "ui/dialogs/settings_dialog.h"

#include "core/text/language.h"
#include "core/text/tr.h"
#include "ui/dialogs/dialog.h"

#include <QCheckBox>
#include <QFormLayout>

namespace nonet {
namespace {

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

} // namespace

QDialog* showSettings(QWidget& parent, Profile& profile)
{
    constexpr int kChoiceWidth = 440;
    auto* dialog = new Dialog(parent, Tr::tr("Settings"));
    auto* form = new QFormLayout;
    form->setHorizontalSpacing(kPadding);
    form->setVerticalSpacing(kSpacing + 4);
    const auto addChoice = [&](const QString& name, Segments* choice) {
        choice->setMinimumWidth(kChoiceWidth);
        choice->setAccessibleName(name);
        form->addRow(name, choice);
    };
    addChoice(Tr::tr("Language"), makeLanguageChoice(profile));
    addChoice(Tr::tr("Theme"), makeChoice(profile, &Settings::theme,
                                          {{ThemeChoice::Dark, Tr::tr("Dark")},
                                           {ThemeChoice::Light, Tr::tr("Light")},
                                           {ThemeChoice::System, Tr::tr("Like the system")}}));
    addChoice(Tr::tr("Mistakes"), makeChoice(profile, &Settings::mistakes,
                                             {{MistakeDisplay::ClashesOnly, Tr::tr("Only clashes")},
                                              {MistakeDisplay::Counted, Tr::tr("Count")},
                                              {MistakeDisplay::Marked, Tr::tr("Count and mark")}}));
    Segments* corner =
        makeChoice(profile, &Settings::cornerNotes,
                   //: What corner notes mean: as Nonet works it out, a cell's candidates, or Snyder marks.
                   {{CornerNotes::Automatic, Tr::tr("Work it out")},
                    {CornerNotes::Candidates, Tr::tr("Candidates")},
                    {CornerNotes::Places, Tr::tr("Places in a box")}});
    corner->button(0).setToolTip(Tr::tr("The coach tells from your board what your corner notes mean."));
    corner->button(1).setToolTip(Tr::tr("A cell can only be one of its corner notes."));
    corner->button(2).setToolTip(Tr::tr("Snyder marks: within its box, a digit can only be where it is marked."));
    addChoice(Tr::tr("Corner notes"), corner);
    addChoice(Tr::tr("Digits above 9"),
              makeChoice(profile, &Settings::lettersForDigits, {{true, "A … G"}, {false, "10 … 16"}}));
    dialog->setContent(
        makeColumn({form, makeColumn({makeSwitch(profile, &Settings::showsTimer, Tr::tr("Show the timer")),
                                      makeSwitch(profile, &Settings::shadesHouses,
                                                 Tr::tr("Shade the row, column and box of the selected cell")),
                                      makeSwitch(profile, &Settings::highlightsDigit,
                                                 Tr::tr("Highlight the selected digit everywhere")),
                                      makeSwitch(profile, &Settings::clearsNotes,
                                                 Tr::tr("A placed digit clears the notes that it rules out")),
                                      makeSwitch(profile, &Settings::fillHeedsSums,
                                                 Tr::tr("Auto-fill leaves out what a sum or a mark forbids")),
                                      makeSwitch(profile, &Settings::usesUniqueness,
                                                 Tr::tr("Hints may assume that there is only one solution")),
                                      makeSwitch(profile, &Settings::reducedMotion, Tr::tr("Reduce motion"))},
                                     0)},
                   kPadding),
        Tr::tr("Close"));
    dialog->open();
    return dialog;
}

} // namespace nonet
