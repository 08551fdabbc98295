#pragma once

#include "core/formats/document.h"

#include <QByteArray>
#include <QIODevice>

// The one way in for files, the clipboard, links and arguments. Formats are told by their content.
namespace nonet {

inline constexpr qint64 kMaxInputMegabytes = 32;

Reading readText(const QString& text);
/// UTF-8, UTF-16 or Windows-1252.
Reading readBytes(const QByteArray& bytes);
Reading readDevice(QIODevice& device);
Reading readFile(const QString& path);
/// A file if there is one by that name, else a link or a puzzle's text.
Reading readArgument(const QString& argument);

} // namespace nonet
