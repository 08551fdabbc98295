#include "ui/panels/kind_tile.h"

#include "core/explain/rule_sentences.h"
#include "core/formats/checked_rules.h"
#include "core/text/phrases.h"
#include "render/board_painter.h"
#include "render/icons.h"
#include "ui/board/miniature.h"
#include "ui/style/style.h"
#include "ui/style/widgets.h"

#include <QPainter>

namespace nonet {
namespace {

/// Marks are shown on a small board, where they are large enough to be told apart.
BoardScene smallScene(std::vector<Rule> rules, QStringView givens)
{
    const Layout layout = layoutWithCells(givens.size());
    return {Puzzle({layout, std::move(rules)}, gridFrom(givens, layout))};
}

BoardScene housesScene(std::vector<Rule> rules)
{
    Ruleset ruleset;
    ruleset.rules = std::move(rules);
    BoardScene scene{Puzzle(ruleset)};
    scene.highlights.area = scene.puzzle.geometry().cellsOf(scene.puzzle.geometry().houses(HouseKind::Extra));
    return scene;
}

BoardScene chessScene(AntiChess::Piece piece)
{
    constexpr Cell kFrom = 14;
    BoardScene scene = smallScene({AntiChess{piece}}, u"..............3.....................");
    for (const Distinct& move : scene.puzzle.constraints().distincts) {
        if (move.cells.contains(kFrom)) {
            scene.highlights.rays.push_back({kFrom, move.cells.without(kFrom).first()});
            scene.highlights.area |= move.cells.without(kFrom);
        }
    }
    return scene;
}

BoardScene pictureOfKind(Variant variant, int size)
{
    using enum Relation;
    switch (variant) {
    case Variant::Classic:
        break;
    case Variant::Jigsaw:
        return {.puzzle = Puzzle::classic(6), .draftRegions = gridFrom(u"111222113222133344533444555646556666", 6)};
    case Variant::Killer:
        return smallScene({Cage{6, {0, 1, 4}}, Cage{7, {2, 3}}, Cage{6, {5, 6, 9}}, Cage{5, {7, 11}},
                           Cage{9, {8, 12, 13}}, Cage{7, {10, 14, 15}}},
                          u"................");
    case Variant::Diagonal:
    case Variant::Windoku:
        return housesScene(fixedRulesOf(variant, size).rules);
    case Variant::Samurai:
        return {Puzzle::withoutRules(Layout::samurai())};
    case Variant::OddEven:
        return smallScene({Parity{true, 0}, Parity{false, 3}, Parity{false, 5}, Parity{true, 6}, Parity{true, 9},
                           Parity{false, 10}, Parity{false, 12}, Parity{true, 15}},
                          u"1....4.........1");
    case Variant::GreaterThan:
        return smallScene({EdgeMark{Less, {0, 1}}, EdgeMark{Less, {1, 5}}, EdgeMark{Less, {6, 2}},
                           EdgeMark{Less, {6, 7}}, EdgeMark{Less, {9, 8}}, EdgeMark{Less, {8, 12}},
                           EdgeMark{Less, {15, 11}}, EdgeMark{Less, {15, 14}}},
                          u"12..............");
    case Variant::Consecutive:
        return smallScene({EdgeMark{Consecutive, {0, 1}}, EdgeMark{Consecutive, {1, 2}}, EdgeMark{Consecutive, {4, 8}},
                           EdgeMark{Consecutive, {7, 11}}, EdgeMark{Consecutive, {13, 14}}},
                          u"123.............");
    case Variant::Kropki:
        return smallScene({EdgeMark{Double, {1, 5}}, EdgeMark{Consecutive, {1, 2}}, EdgeMark{Double, {8, 12}},
                           EdgeMark{Consecutive, {7, 11}}, EdgeMark{Double, {10, 14}}},
                          u".23..4..........");
    case Variant::Xv:
        return smallScene({EdgeMark{SumFive, {1, 2}}, EdgeMark{SumTen, {7, 11}}, EdgeMark{SumTen, {8, 9}},
                           EdgeMark{SumFive, {10, 14}}},
                          u".23.............");
    case Variant::Thermo:
        return smallScene({Thermometer{{0, 1, 2, 3}}, Thermometer{{9, 8, 12}}, Thermometer{{6, 11, 10}}},
                          u"................");
    case Variant::Arrow:
        return smallScene({Arrow{{4}, {0, 1}}, Arrow{{10}, {11, 15}}, Arrow{{13}, {8, 9}}}, u"12..3...........");
    case Variant::AntiKnight:
        return chessScene(AntiChess::Piece::Knight);
    case Variant::AntiKing:
        return chessScene(AntiChess::Piece::King);
    case Variant::ExtraRegions:
        return housesScene({ExtraHouse{{13, 20, 24, 37, 40, 43, 56, 60, 67}}});
    }
    return size == kClassicSize
               ? BoardScene{documentFrom(
                                u"7..4...2..5..9.3..2....6..8.4.8....19...3...46....2.9.8..5....6..3.2..4..9...7..5")
                                .puzzle}
               : BoardScene{Puzzle::classic(size)};
}

} // namespace

KindTile::KindTile(Variant variant, int size) : variant_(variant), size_(size)
{
    setCheckable(true);
    setAutoDefault(false);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleDescription(statementOf(variant, size));
    present(variant, size == kClassicSize ? variantName(variant) : sizeName(size));
}

void KindTile::present(Variant variant, const QString& name)
{
    variant_ = variant;
    setText(name);
    update();
}

QSize KindTile::sizeHint() const
{
    return QSize(9, 11) * textSize();
}

QSize KindTile::minimumSizeHint() const
{
    return QSize(5, 6) * textSize();
}

void KindTile::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.35);
    painter.setBrush(underMouse() && isEnabled() ? theme.key : theme.panel);
    painter.setPen(hasFocus() || isChecked() ? QPen(hasFocus() ? theme.text : theme.accent, 2) : QPen(Qt::NoPen));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 11, 11);

    const double rim = std::min(width(), height()) * 0.08;
    const double captionHeight = textSize() * 1.8;
    const double side = std::min(width() - 2 * rim, height() - captionHeight - 1.5 * rim);
    const QRectF picture((width() - side) / 2, (height() - captionHeight - side + rim / 2) / 2, side, side);
    const BoardScene scene = pictureOfKind(variant_, size_);
    Theme faint = withFaintLines(theme);
    faint.ruleShade = mixed(theme.ruleShade, theme.ruleLine, 0.3);
    faint.emphasis = variant_ == Variant::Killer ? 2.4 : 1;
    faint.areaShade = mixed(theme.cell, theme.accent, 0.3);
    paintBoard(painter, BoardLayout(picture, scene.puzzle, false, devicePixelRatio()), scene, faint);

    const QRectF caption(3, picture.bottom(), width() - 6, height() - picture.bottom() - 2);
    QFont font = themeFont(textSize(), QFont::DemiBold);
    font.setPixelSize(qRound(
        textSize() * std::clamp(caption.width() / QFontMetricsF(font).horizontalAdvance(text()) * 0.95, 0.78, 1.0)));
    painter.setFont(font);
    painter.setPen(theme.text);
    painter.drawText(caption, Qt::AlignCenter | Qt::TextWordWrap, text());
    if (isChecked()) {
        const QRect badge(width() - 22, 4, 18, 18);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.accent);
        painter.drawEllipse(badge);
        iconOf(Symbol::Check).paint(&painter, badge.adjusted(3, 3, -3, -3), Qt::AlignCenter, QIcon::Normal, QIcon::On);
    }
}

} // namespace nonet
