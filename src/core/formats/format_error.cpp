#include "core/formats/format_error.h"

namespace nonet {

FormatError wrongCellCount(qsizetype count, int size)
{
    if (size == 0) {
        // Hardly anyone means an 8x8.
        constexpr int kRareSize = 8;
        size = std::ranges::min(kBoardSizes, {}, [&](qsizetype side) {
            return std::abs(side * side - count) * (side == kRareSize ? kRareSize : 1);
        });
    }
    return FormatError(
        //: The right count %1.
        fill(Tr::tr("Found %n cell(s), expected %1.", nullptr, static_cast<int>(count)), qint64{size} * size));
}

FormatError unsupportedRule(const QString& rule)
{
    return FormatError(fill(Tr::tr("This puzzle has a rule that Nonet does not support: %1."), rule));
}

FormatError damaged(const QString& part)
{
    //: A key in a file, which is not translated.
    return FormatError(fill(Tr::tr("The part “%1” is missing or damaged."), part));
}

} // namespace nonet
