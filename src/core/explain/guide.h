#pragma once

#include "core/logic/kind.h"
#include "core/logic/technique.h"
#include "core/model/puzzle.h"

#include <QString>

#include <optional>
#include <vector>

// The text of the built-in guide.
namespace nonet {

struct TechniquePage {
    QString spot;
    QString act;
    QString why;
    QString tip;
};

struct Article {
    struct Section {
        QString heading;
        QString text;
    };

    QString title;
    std::vector<Section> sections;
};

TechniquePage guidePageOf(Technique technique);
/// The part of those that rules beyond regions and cages bring.
std::optional<TechniquePage> rulePageOf(Technique technique);
Article articleOf(Technique technique);

/// Where to begin in a puzzle of this variant.
QString adviceOn(Variant variant);
Article articleOf(Variant variant);
Article articleOnTheRules();
Article articleOnTheWords();
Article articleOnTheLadder();
Article articleOnPhotos();
Article articleOnEntering();
Article articleOnPrinting();

} // namespace nonet
