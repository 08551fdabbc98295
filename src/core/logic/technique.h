#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace nonet {

/// By family. How hard each is, only the ladder says. Stored data uses the keys, never these values.
enum class Technique {
    // Singles
    FullHouse,
    NakedSingle,
    HiddenSingle,
    // Intersections
    Pointing,
    Claiming,
    LawOfLeftovers,
    SharedBox,
    CommonPeer,
    // Subsets
    NakedPair,
    NakedTriple,
    NakedQuad,
    HiddenPair,
    HiddenTriple,
    HiddenQuad,
    // Fish
    XWing,
    Swordfish,
    Jellyfish,
    FinnedXWing,
    FinnedSwordfish,
    FinnedJellyfish,
    // Two strong links
    Skyscraper,
    TwoStringKite,
    TurbotFish,
    EmptyRectangle,
    // Wings
    XyWing,
    XyzWing,
    WWing,
    // Uniqueness
    UniqueRectangle1,
    UniqueRectangle2,
    UniqueRectangle3,
    UniqueRectangle4,
    UniqueRectangle5,
    UniqueRectangle6,
    HiddenRectangle,
    AvoidableRectangle,
    BugPlusOne,
    // Colouring
    SimpleColouring,
    MultiColouring,
    RemotePair,
    // Chains
    XChain,
    XyChain,
    Aic,
    GroupedAic,
    // Almost locked sets
    SueDeCoq,
    AlsXz,
    AlsXyWing,
    AlsChain,
    DeathBlossom,
    // Nets
    ForcingChain,
    ForcingNet,
    NestedForcingNet,
    // Cages
    CageRemainder,
    UniqueCombination,
    CageCombination,
    CageLockedDigit,
    CageRequiredDigit,
    CageConflict,
    // The rule of 45
    RuleOf45,
    RuleOf45Block,
    InniesOuties,
    LargeInniesOuties,
    InnieOutieDifference,
    // Marks in cells and on edges
    OddOrEven,
    AcrossAMark,
    MarkedPair,
    MissingMark,
    UnmarkedPair,
    // Lines
    ThermometerPlace,
    ThermometerRange,
    ArrowRemainder,
    ArrowRange,
    ArrowCombination,
    MarkLockedDigit,
    // No logic
    Trial,
};

inline constexpr int kTechniqueCount = 74;

// Compare with isHarder() or ByRank instead.
bool operator<(Technique, Technique) = delete;
bool operator>(Technique, Technique) = delete;
bool operator<=(Technique, Technique) = delete;
bool operator>=(Technique, Technique) = delete;

/// What a position must have for a technique to be sound, or to mean anything.
enum class Needs {
    Nothing,
    Uniqueness,
    Cages,
    IrregularRegions,
    FurtherPeers,
    SeveralGrids,
    Parity,
    EdgeMarks,
    AllMarksGiven,
    Thermometers,
    Arrows,
    MarksOrLines
};

Needs needsOf(Technique technique);
/// Whether it reads a mark in a cell or on an edge, or a line.
bool isAboutMarks(Technique technique);
std::string_view keyOf(Technique technique);
std::optional<Technique> techniqueByKey(std::string_view key);

/// The techniques that place a digit at a glance.
inline constexpr std::array kSingles{Technique::FullHouse, Technique::CageRemainder, Technique::ArrowRemainder,
                                     Technique::NakedSingle, Technique::HiddenSingle};

inline bool isSingle(Technique technique)
{
    return std::ranges::count(kSingles, technique) > 0;
}

} // namespace nonet
