#pragma once

#include <array>

namespace nonet {

enum class Level { Beginner = 1, Easy, Medium, Hard, Expert, Extreme };

inline constexpr std::array kLevels{Level::Beginner, Level::Easy,   Level::Medium,
                                    Level::Hard,     Level::Expert, Level::Extreme};

/// The trainer groups the ladder into this many questions.
inline constexpr int kRungCount = 9;

/// In the order of the ladder: a later one is harder. Stored data uses the keys, never these values.
enum class Technique {
    FullHouse,
    NakedSingle,
    CageRemainder,
    UniqueCombination,
    HiddenSingle,
    CageCombination,
    RuleOf45,
    Pointing,
    Claiming,
    CageLockedDigit,
    CageRequiredDigit,
    NakedPair,
    NakedTriple,
    HiddenPair,
    HiddenTriple,
    RuleOf45Block,
    InniesOuties,
    XWing,
    Skyscraper,
    TwoStringKite,
    TurbotFish,
    LawOfLeftovers,
    XyWing,
    XyzWing,
    WWing,
    CageConflict,
    LargeInniesOuties,
    Swordfish,
    NakedQuad,
    HiddenQuad,
    Jellyfish,
    EmptyRectangle,
    UniqueRectangle1,
    UniqueRectangle2,
    UniqueRectangle3,
    UniqueRectangle4,
    UniqueRectangle5,
    UniqueRectangle6,
    HiddenRectangle,
    AvoidableRectangle,
    BugPlusOne,
    RemotePair,
    FinnedXWing,
    FinnedSwordfish,
    FinnedJellyfish,
    SimpleColouring,
    MultiColouring,
    InnieOutieDifference,
    XChain,
    XyChain,
    SueDeCoq,
    AlsXz,
    Aic,
    GroupedAic,
    AlsXyWing,
    AlsChain,
    DeathBlossom,
    ForcingChain,
    ForcingNet,
    NestedForcingNet,
    Trial,
};

/// The techniques that place a digit at a glance.
inline constexpr std::array kSingles{Technique::FullHouse, Technique::CageRemainder, Technique::NakedSingle,
                                     Technique::HiddenSingle};

inline constexpr int kTechniqueCount = static_cast<int>(Technique::Trial) + 1;

} // namespace nonet
