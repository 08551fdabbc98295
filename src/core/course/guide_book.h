#pragma once

#include "core/explain/guide.h"

#include <variant>

namespace nonet {

struct GuidePage {
    using Subject = std::variant<std::monostate, Technique, Variant>;

    QString chapter;
    Article article;
    Subject subject;
    /// What the board beside it shows.
    Subject example;
};

/// The techniques stand in the chapters of the course.
std::vector<GuidePage> guideBook();
/// The pages that go by such a name, however it is spelt with hyphens, spaces and capitals; if there are none, those
/// that mention it.
std::vector<int> search(const std::vector<GuidePage>& book, const QString& query);

} // namespace nonet
