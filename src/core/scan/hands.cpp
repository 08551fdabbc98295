#include "core/scan/hands.h"

#include "core/scan/odds.h"

#include <algorithm>
#include <functional>
#include <numeric>

namespace nonet {
namespace {

using photo::SeenCell;
using photo::SeenGrid;
using Measure = std::function<double(const SeenCell&)>;

constexpr double kSurest = 7;
constexpr float kSameGround = 0.02F;

double brightness(const photo::Colour& colour)
{
    return (colour[0] + colour[1] + colour[2]) / 3.0;
}

double colourfulness(const photo::Colour& colour)
{
    return std::ranges::max(colour) - std::ranges::min(colour);
}

Ink inkOf(const SeenCell& cell, int size)
{
    Ink ink;
    ink.chances[0] = cell.blank;
    double printed = 0;
    double written = 0;
    for (Digit digit = 1; digit <= size; ++digit) {
        ink.chances[digit] = cell.printed[digit] + cell.written[digit];
        printed += cell.printed[digit];
        written += cell.written[digit];
    }
    // What looks like no digit of this board might be any.
    const double rest = std::max(1 - cell.blank - printed - written, 0.0) / (size + 1);
    std::for_each_n(ink.chances.begin(), size + 1, [&](double& chance) { chance += rest; });
    ink.printed = std::clamp(std::log((printed + 1e-9) / (written + 1e-9)), -kSurest, kSurest);
    return ink;
}

/// Of the cells that pass for givens, in ascending order.
std::vector<double> valuesOf(const SeenGrid& grid, const Inks& inks, const Measure& measure)
{
    std::vector<double> values;
    for (std::size_t cell = 0; cell < inks.size(); ++cell) {
        if (inks[cell].isGiven()) {
            values.push_back(measure(grid.cells[cell]));
        }
    }
    std::ranges::sort(values);
    return values;
}

void favourBlank(Ink& ink, double logOdds)
{
    ink.chances[0] = std::max(ink.chances[0], 1e-3) * std::exp(logOdds);
    const double total = std::accumulate(ink.chances.begin(), ink.chances.end(), 0.0);
    std::ranges::transform(ink.chances, ink.chances.begin(), [&](double chance) { return chance / total; });
}

/// What is far smaller than the print is a note. What is far fainter was rubbed out, or shows through from the back.
void dropTraces(const SeenGrid& grid, Inks& inks)
{
    const std::array<std::pair<Measure, double>, 2> traits{{
        {[](const SeenCell& cell) { return cell.bottom - cell.top; }, 0.68},
        {[](const SeenCell& cell) { return brightness(cell.ink); }, 0.36},
    }};
    for (const auto& [measure, leastShare] : traits) {
        const std::vector<double> values = valuesOf(grid, inks, measure);
        for (std::size_t cell = 0; cell < inks.size() && std::ssize(values) >= grid.size; ++cell) {
            if (const double lack = 1 - measure(grid.cells[cell]) / (leastShare * values[values.size() / 2]);
                lack > 0) {
                favourBlank(inks[cell], std::min(lack * 25, inks[cell].printed > 0 ? 8.0 : 5.0));
            }
        }
    }
}

/// On a page without any plain handwriting, a smudge is most likely just that.
void doubtLoneWriting(Inks& inks)
{
    const auto isWritten = [](const Ink& ink) {
        return ink.printed < 0 && ink.chances[ink.likeliest()] > 0.9 && ink.likeliest() != 0;
    };
    if (std::ranges::none_of(inks, isWritten)) {
        for (Ink& ink : inks) {
            if (ink.printed < 0) {
                favourBlank(ink, 2.5);
            }
        }
    }
}

/// Print is all of one height and one darkness, and stands on one line. A hand matches that only by chance.
void compareWithPrint(const SeenGrid& grid, Inks& inks)
{
    struct Trait {
        Measure measure;
        double leastSpread;
        double mostWeight;
    };
    // The hue weighs less, since a lens shifts it towards the edges.
    const std::array<Trait, 4> traits{{
        {[](const SeenCell& cell) { return cell.top; }, 0.025, 3},
        {[](const SeenCell& cell) { return cell.bottom; }, 0.025, 3},
        {[](const SeenCell& cell) { return brightness(cell.ink); }, 0.05, 3},
        {[](const SeenCell& cell) { return cell.ink[0] - cell.ink[2]; }, 0.03, 1.5},
    }};
    const Inks before = inks;
    for (const auto& [measure, leastSpread, mostWeight] : traits) {
        const std::vector<double> values = valuesOf(grid, before, measure);
        if (std::ssize(values) < grid.size) {
            return;
        }
        const double usual = values[values.size() / 2];
        const double spread = std::max(values[values.size() * 3 / 4] - values[values.size() / 4], leastSpread);
        for (std::size_t cell = 0; cell < inks.size(); ++cell) {
            inks[cell].printed +=
                std::max(0.8 - std::pow((measure(grid.cells[cell]) - usual) / spread, 2) / 2, -mostWeight);
        }
    }
}

/// Most setters place their givens symmetrically. Where this one plainly did, a cell's opposite speaks for it.
void useSymmetry(Inks& inks)
{
    constexpr double kWeight = 2.5;
    const Inks before = inks;
    const auto opposite = [&](std::size_t cell) { return before[before.size() - 1 - cell].isGiven(); };
    int paired = 0;
    int single = 0;
    for (std::size_t cell = 0; cell < inks.size(); ++cell) {
        (opposite(cell) ? paired : single) += before[cell].isGiven() ? 1 : 0;
    }
    for (std::size_t cell = 0; cell < inks.size() && paired > 5 * single + 10; ++cell) {
        inks[cell].printed += opposite(cell) ? kWeight : -kWeight;
    }
}

/// The middle of the first wide gap between the values.
std::optional<double> firstGap(const std::vector<double>& values, double width)
{
    const auto gap = std::ranges::adjacent_find(values, [&](double low, double high) { return high - low > width; });
    return gap == values.end() ? std::nullopt : std::optional((gap[0] + gap[1]) / 2);
}

Inks enteredAbove(const SeenGrid& grid, Inks inks, const Measure& measure, double limit)
{
    for (std::size_t cell = 0; cell < inks.size(); ++cell) {
        inks[cell].printed = measure(grid.cells[cell]) > limit ? -kSurest : inks[cell].printed;
    }
    return inks;
}

bool isAlike(const photo::Colour& one, const photo::Colour& other, float tolerance)
{
    return std::ranges::equal(one, other, [&](float a, float b) { return std::abs(a - b) < tolerance; });
}

/// Of some cells' grounds, the one that most of them have.
photo::Colour usualOf(const std::vector<photo::Colour>& grounds)
{
    return std::ranges::max(grounds, {}, [&](const photo::Colour& ground) {
        return std::ranges::count_if(grounds,
                                     [&](const photo::Colour& other) { return isAlike(ground, other, kSameGround); });
    });
}

/// Some apps shade the cells of the givens. Unlike the shade of every other box, theirs is on no blank cell.
std::optional<Inks> toldByGround(const SeenGrid& grid, Inks inks)
{
    std::vector<photo::Colour> blanks;
    for (std::size_t cell = 0; cell < inks.size(); ++cell) {
        if (inks[cell].likeliest() == 0) {
            blanks.push_back(grid.cells[cell].paper);
        }
    }
    std::vector<photo::Colour> shades;
    for (const SeenCell& cell : grid.cells) {
        if (std::ranges::count_if(blanks, [&](const photo::Colour& blank) {
                return isAlike(blank, cell.paper, 2 * kSameGround);
            }) <= (blanks.size() > 4 ? 1 : 0)) {
            shades.push_back(cell.paper);
        }
    }
    if (blanks.empty() || shades.empty()) {
        return std::nullopt;
    }
    const photo::Colour plain = usualOf(blanks);
    const photo::Colour shaded = usualOf(shades);
    std::size_t others = 0;
    for (std::size_t cell = 0; cell < inks.size(); ++cell) {
        if (isAlike(grid.cells[cell].paper, plain, kSameGround)) {
            inks[cell].printed = -kSurest;
        } else if (!isAlike(grid.cells[cell].paper, shaded, kSameGround)) {
            // Highlighted, as the cursor or a clash is.
            inks[cell].printed = -2;
            ++others;
        }
    }
    return others <= inks.size() / 5 ? std::optional(inks) : std::nullopt;
}

} // namespace

Digit Ink::likeliest() const
{
    return static_cast<Digit>(std::ranges::max_element(chances) - chances.begin());
}

std::vector<Inks> waysToTellHands(const SeenGrid& grid)
{
    Inks inks(grid.cells.size());
    std::ranges::transform(grid.cells, inks.begin(), [&](const SeenCell& cell) { return inkOf(cell, grid.size); });

    dropTraces(grid, inks);
    doubtLoneWriting(inks);

    std::vector<Inks> ways;
    if (const std::optional<Inks> told = toldByGround(grid, inks)) {
        ways.push_back(*told);
    }
    const Measure colour = [](const SeenCell& cell) { return colourfulness(cell.ink); };
    const Measure paleness = [](const SeenCell& cell) { return -brightness(cell.ink); };

    std::vector<double> colours = valuesOf(grid, inks, colour);
    // A killer may have no givens to compare with.
    colours.insert(colours.begin(), std::min(colours.empty() ? 0 : colours.front(), 0.1));
    if (const auto limit = firstGap(colours, 0.12)) {
        ways.push_back(enteredAbove(grid, inks, colour, *limit));
    }
    if (const auto limit = firstGap(valuesOf(grid, inks, paleness), 0.16)) {
        ways.push_back(enteredAbove(grid, inks, paleness, *limit));
    }
    compareWithPrint(grid, inks);
    useSymmetry(inks);
    ways.push_back(inks);
    return ways;
}

} // namespace nonet
