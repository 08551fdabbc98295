#pragma once

#include "core/explain/highlights.h"
#include "core/logic/position.h"
#include "core/text/phrases.h"

namespace nonet {

/// All there is to say about one step. The doses are views of it.
struct Story {
    QString look;     ///< Dose 2: a digit or a region, and no cell.
    CellSet lookArea; ///< Shaded with it.
    QString pattern;  ///< Dose 3: the cells, and no conclusion.
    Highlights drawing;
    QStringList argument; ///< Dose 4, drawn as `drawing` with the step's effects added.
    /// For an argument that goes through candidates one by one: those that no placed digit rules out. Their grounds
    /// are told after it, and then its upshot.
    std::vector<Candidate> gone;
    QString upshot;
    std::vector<Beat> beats;
    std::vector<Highlights::Ray> rays;

    /// Shows all candidates of these cells.
    void showCells(const Position& position, CellSet cells)
    {
        for (const Cell cell : cells) {
            drawing.needed[cell] = position.candidates(cell);
        }
    }

    /// Shows one digit wherever it is a candidate.
    void showDigit(const Position& position, Digit digit)
    {
        for (const Cell cell : position.places(digit)) {
            drawing.needed[cell].insert(digit);
        }
    }

    /// Adds these candidates to the pattern.
    void rest(const Position& position, CellSet cells, DigitSet digits,
              Highlights::Role role = Highlights::Role::Reason)
    {
        drawing.reasonCells |= cells;
        drawing.mark(position.candidatesAmong(cells, digits), role);
    }

    void link(Digit digit, CellSet ends, bool strong = true)
    {
        drawing.links.push_back({{ends.first(), digit}, {ends.second(), digit}, strong});
    }

    void lookAt(const QString& sentence, CellSet area)
    {
        look = sentence;
        lookArea = drawing.area = area;
    }
};

/// One overload for each family of evidence.
Story storyOf(const Position& position, const Step& step, const TrialEvidence& evidence);
Story storyOf(const Position& position, const Step& step, const SingleEvidence& evidence);
Story storyOf(const Position& position, const Step& step, const IntersectionEvidence& evidence);
Story storyOf(const Position& position, const Step& step, const SubsetEvidence& evidence);
Story storyOf(const Position& position, const Step& step, const FishEvidence& evidence);
Story storyOf(const Position& position, const Step& step, const ChainEvidence& evidence);
Story storyOf(const Position& position, const Step& step, const WingEvidence& evidence);
Story storyOf(const Position& position, const Step& step, const WWingEvidence& evidence);
Story storyOf(const Position& position, const Step& step, const RectangleEvidence& evidence);
Story storyOf(const Position& position, const Step& step, const ColouringEvidence& evidence);
Story storyOf(const Position& position, const Step& step, const CageEvidence& evidence);
Story storyOf(const Position& position, const Step& step, const HouseSum& evidence);
Story storyOf(const Position& position, const Step& step, const LeftoversEvidence& evidence);

Story storyOf(const Position& position, const Step& step, const BugEvidence& evidence);
Story storyOf(const Position& position, const Step& step, const RemotePairEvidence& evidence);
Story storyOf(const Position& position, const Step& step, const MultiColouringEvidence& evidence);
Story storyOf(const Position& position, const Step& step, const AlsEvidence& evidence);
Story storyOf(const Position& position, const Step& step, const BlossomEvidence& evidence);
Story storyOf(const Position& position, const Step& step, const SueDeCoqEvidence& evidence);
Story storyOf(const Position& position, const Step& step, const NetEvidence& evidence);
Story storyOf(const Position& position, const Step& step, const CommonPeerEvidence& evidence);
Story storyOf(const Position& position, const Step& step, const DomainEvidence& evidence);
Story storyOf(const Position& position, const Step& step, const PairEvidence& evidence);
Story storyOf(const Position& position, const Step& step, const ThermometerEvidence& evidence);
Story storyOf(const Position& position, const Step& step, const ArrowEvidence& evidence);
Story storyOf(const Position& position, const Step& step, const MustHoldEvidence& evidence);

/// Skyscrapers and their kin are chains too, but are seen as one shape.
Story turbotStory(const Position& position, const Step& step, const ChainEvidence& evidence);
Story emptyRectangleStory(const Position& position, const Step& step, const ChainEvidence& evidence);

/// Openings that several families share.
void lookAtDigitIn(Story& story, const Geometry& geometry, Digit digit, HouseSet houses);
void lookAtRegionOf(Story& story, const Geometry& geometry, Cell cell);
/// `sentence` has the region of the cell for its %1.
void lookAround(Story& story, const Geometry& geometry, Cell cell, const QString& sentence);
QString patternQuestion(const Geometry& geometry, CellSet cells);
/// "In row 1, the 8 fits only in R1C5 and R1C8."
QString onlyPlacesSentence(const Position& position, Digit digit, HouseId house);

/// "Both are seen from R4C1.", for the places of a digit that the step's targets lose it to.
QString seenFromTargets(const Geometry& geometry, CellSet places, const Step& step);
/// "So the 7 is in R6C2 or R8C1.", and who sees those.
QString eitherPlaceSentences(const Geometry& geometry, Digit digit, CellSet places, const Step& step);

/// The strong link of a chain that begins at this node, with the weak one that leads to it.
Beat beatOfLink(const Position& position, const ChainEvidence& chain, std::size_t index);

/// Says for each of these candidates why the open cells of a sum cannot be filled with it. For a cage, `combinations`
/// are those that are in question.
void addSumReasons(Story& story, const Position& position, const Sum& open, const std::vector<Candidate>& refuted,
                   const std::vector<DigitSet>& combinations = {});

} // namespace nonet
