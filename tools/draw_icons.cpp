// Draws the program's icon into a folder, in the forms that the three platforms want.

#include "render/icons.h"

#include <QBuffer>
#include <QDataStream>
#include <QDir>
#include <QImage>

namespace nonet {
namespace {

QByteArray pngOf(int pixels)
{
    QBuffer buffer;
    logoImage(pixels).save(&buffer, "PNG");
    return buffer.data();
}

/// A directory of entries, and then their PNG pictures.
QByteArray windowsIcon()
{
    constexpr std::array kSides{16, 24, 32, 48, 64, 256};
    QByteArray directory;
    QByteArray pictures;
    QDataStream out(&directory, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out << quint16{0} << quint16{1} << quint16{kSides.size()};
    for (const int side : kSides) {
        const QByteArray png = pngOf(side);
        out << static_cast<quint8>(side) << static_cast<quint8>(side) << quint16{0} << quint16{1} << quint16{32}
            << static_cast<quint32>(png.size()) << static_cast<quint32>(6 + 16 * kSides.size() + pictures.size());
        pictures += png;
    }
    return directory + pictures;
}

/// A tag, a length that counts the header, and the contents.
QByteArray icnsChunk(const char* tag, const QByteArray& contents)
{
    QByteArray length;
    QDataStream(&length, QIODevice::WriteOnly) << static_cast<quint32>(contents.size() + 8);
    return tag + length + contents;
}

bool writeIcon(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size();
}

bool drawIcons(const QDir& folder)
{
    const QByteArray chunks = icnsChunk("ic11", pngOf(32)) + icnsChunk("ic12", pngOf(64)) +
                              icnsChunk("ic07", pngOf(128)) + icnsChunk("ic08", pngOf(256)) +
                              icnsChunk("ic09", pngOf(512));
    bool written = writeIcon(folder.filePath("nonet.ico"), windowsIcon()) &&
                   writeIcon(folder.filePath("nonet.icns"), icnsChunk("icns", chunks));
    for (const int side : {16, 32, 48, 64, 128, 256}) {
        written = written && writeIcon(folder.filePath(QString("nonet-%1.png").arg(side)), pngOf(side));
    }
    return written;
}

} // namespace
} // namespace nonet

int main(int argc, char** argv)
{
    return argc == 2 && nonet::drawIcons(QString::fromLocal8Bit(argv[1])) ? 0 : 1;
}
