#pragma once

#include "core/logic/kind.h"
#include "core/logic/technique.h"
#include "core/model/puzzle.h"
#include "core/text/tr.h"

#include <QStringList>

// Names for the parts of a board, and the ways to join words and sentences.
namespace nonet {

/// Sentences as running text. Empty ones are left out.
QString prose(QStringList sentences);
/// "heading: text", or the text alone if there is no heading.
QString headed(const QString& heading, const QString& text);
/// "a, b, c"
QString seriesOf(const QStringList& items);
/// "a, b and c"
QString listOf(const QStringList& items);
/// "a, b or c"
QString choiceOf(const QStringList& items);

QString cellName(const Geometry& geometry, Cell cell);
QStringList cellNames(const Geometry& geometry, CellSet cells);
QString cellList(const Geometry& geometry, CellSet cells);
QString cellChoice(const Geometry& geometry, CellSet cells);
/// Whether the digits above 9 are written A to G, as they are in files, or 10 to 16. Sums always have numbers.
void useLettersForDigits(bool letters);
bool areDigitsLetters();
QString digitName(Digit digit);
QString digitList(DigitSet digits);
QString digitChoice(DigitSet digits);
/// With a proper minus.
QString signedText(int number);
/// "1 + 2 + 6"
QString digitSum(DigitSet digits);

Noun houseName(const Geometry& geometry, HouseId house);
/// "the top left grid", of a Samurai.
Noun gridName(int grid);
/// "rows 1 and 6"
Noun houseList(const Geometry& geometry, HouseSet houses);

/// The keys of the ladder, which stand for the techniques in files and on the command line.
QString techniqueKey(Technique technique);
std::optional<Technique> techniqueWithKey(const QString& key);

/// "killer,diagonal"
QString variantKey(Variants variants);
std::optional<Variants> variantWithKey(const QString& key);
/// In the order of the presets.
QStringList variantKeys();
/// "Killer + Diagonal"
QString variantName(Variants variants);
/// "Ctrl", or on a Mac "Cmd".
QString controlKeyName();
/// "9×9"
QString sizeName(int size);
/// "12:41", or "1:02:03"
QString clockText(qint64 milliseconds);

} // namespace nonet
