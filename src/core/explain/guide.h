#pragma once

#include "core/logic/technique.h"
#include "core/model/puzzle.h"

#include <QString>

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
Article articleOf(Technique technique);
/// The rules, the terms, and the order of the ladder.
std::vector<Article> basicArticles();

} // namespace nonet
