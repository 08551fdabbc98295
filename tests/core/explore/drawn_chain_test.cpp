#include "core/explain/answers.h"
#include "core/logic/finding.h"
#include "core/model/random.h"
#include "core/storage/examples.h"
#include "core/text/language.h"
#include "support/catch.h"
#include "support/premises.h"
#include "support/puzzles.h"
#include "support/verifier.h"

namespace nonet::test {
namespace {

/// Whether a link that the coach accepts follows from the one constraint that it names, by blind search.
bool linkIsProven(const Position& position, const ChainNode& a, const ChainNode& b, Reason reason, bool strong)
{
    const Candidate one{a.cells.first(), a.digit};
    const Candidate other{b.cells.first(), b.digit};
    Premises premises(position);
    if (reason.type == Reason::Type::Sum || reason.type == Reason::Type::Pair) {
        premises.obey(position.puzzle().cellsOf(reason));
    } else if (reason.type == Reason::Type::House) {
        premises.houseHolds(reason.house(), a.digit);
    } else if (reason.type == Reason::Type::OneDigit) {
        premises.filled({reason.index});
    }
    return strong ? premises.forcesOneOf({one, other}) : premises.excludes({one, other});
}

/// Draws as a careless player does: mostly links that hold, and now and then any candidate nearby.
std::vector<ChainNode> scribble(const Position& position, Random& random)
{
    const Cell start = random.pick(position.openCells());
    std::vector<ChainNode> nodes{{random.pick(position.candidates(start)), {start}}};
    for (const int length = 2 + 2 * random.below(5); std::ssize(nodes) < length;) {
        const Cell last = nodes.back().cells.first();
        const bool isCareless = random.below(8) == 0;
        const auto linkBetween = nodes.size() % 2 == 1 ? strongLinkBetween : weakLinkBetween;
        const CellSet near = position.peers(last).with(last) | position.geometry().neighbours({last});
        const std::vector<Candidate> options =
            random.shuffled(position.candidatesAmong(near, position.geometry().allDigits()));
        const auto linked = std::ranges::find_if(options, [&](Candidate next) {
            return linkBetween(position, nodes.back(), {next.digit, {next.cell}}).has_value();
        });
        const Candidate next = isCareless || linked == options.end() ? options.front() : *linked;
        nodes.push_back({next.digit, {next.cell}});
    }
    return nodes;
}

/// A chain is surely unsound if the solution has neither end of a strong link, or both ends of a weak one.
bool isRefutedBy(const Grid& solution, const std::vector<ChainNode>& nodes)
{
    const auto isTrue = [&](const ChainNode& node) { return solution[node.cells.first()] == node.digit; };
    for (std::size_t index = 0; index + 1 < nodes.size(); ++index) {
        if (isTrue(nodes[index]) == isTrue(nodes[index + 1]) && isTrue(nodes[index]) == (index % 2 == 1)) {
            return true;
        }
    }
    return false;
}

void checkScribble(const Position& position, const Grid& solution, const std::vector<ChainNode>& nodes,
                   const ChainVerdict& verdict)
{
    const ChainEvidence& sound = verdict.sound;
    for (std::size_t index = 0; index < sound.reasons.size(); ++index) {
        REQUIRE(
            linkIsProven(position, sound.nodes[index], sound.nodes[index + 1], sound.reasons[index], index % 2 == 0));
    }
    REQUIRE((!isRefutedBy(solution, nodes) || (verdict.broken && !verdict.step)));
    REQUIRE((!verdict.step || (isProven(position, *verdict.step) && agreesWith(solution, *verdict.step))));
    REQUIRE(!explain(position, verdict).text().contains('%'));
}

} // namespace

TEST_CASE("The coach accepts a drawn chain only if the verifier does, and rejects unsound ones", "[explore]")
{
    Random random(14);
    int accepted = 0;
    int unsound = 0;
    for (const Kind& kind : offeredKinds()) {
        const RatedPuzzle rated = sample(kind);
        int count = 0;
        walkPath(rated, [&](const Position& position, const Step&) {
            for (int chain = ++count % 11 == 0 ? 20 : 0; chain > 0; --chain) {
                const std::vector<ChainNode> nodes = scribble(position, random);
                const ChainVerdict verdict = checkChain(position, nodes);
                checkScribble(position, rated.solution, nodes, verdict);
                accepted += verdict.step ? 1 : 0;
                unsound += isRefutedBy(rated.solution, nodes) ? 1 : 0;
            }
        });
    }
    CHECK(accepted > 300);
    CHECK(unsound > 1000);
}

TEST_CASE("A chain that a finder lists is accepted when drawn from either end, and named", "[explore]")
{
    using enum Technique;
    for (const Technique technique :
         {Skyscraper, TwoStringKite, TurbotFish, EmptyRectangle, XChain, XyChain, Aic, GroupedAic}) {
        INFO(keyOf(technique));
        const Position position = exampleOf(technique);
        const Step found = must(findFirst(position, technique));
        std::vector<ChainNode> nodes = std::get<ChainEvidence>(found.evidence).nodes;
        for (int end = 0; end < 2; ++end, std::ranges::reverse(nodes)) {
            const ChainVerdict verdict = checkChain(position, nodes);
            const Step drawn = must(verdict.step);
            CHECK(verdict.pattern == technique);
            CHECK(isProven(position, drawn));
            CHECK(std::ranges::all_of(found.eliminations, [&](Candidate gone) { return drawn.eliminates(gone); }));
        }
    }
}

TEST_CASE("A link that fails is told why, with what it overlooks", "[explore]")
{
    useLanguage("en");
    const Position position(puzzleOf(kEasyLine), Uniqueness::Unknown);
    const auto lastWord = [&](const std::vector<ChainNode>& nodes) {
        return explain(position, checkChain(position, nodes)).beats.back().text;
    };
    CHECK(lastWord({{4, {at(1, 2)}}, {5, {at(1, 2)}}}) == "If R1C2 is not 4, it need not be 5: it can also be 7 or 8.");
    CHECK(lastWord({{4, {at(1, 1)}}, {4, {at(1, 2)}}}) ==
          "If the 4 is not in R1C1, it need not be in R1C2: in row 1 it also fits in R1C4 or R1C6.");
    CHECK(
        lastWord({{4, {at(1, 1)}}, {5, {at(1, 1)}}, {5, {at(4, 2)}}}).endsWith("R1C1 and R4C2 do not see each other."));
}

} // namespace nonet::test
