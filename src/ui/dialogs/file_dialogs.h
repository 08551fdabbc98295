#pragma once

#include <QString>

#include <functional>
#include <vector>

class QWidget;

namespace nonet {

struct FileType {
    QString name;
    QString suffix;
};

void chooseFileToOpen(QWidget& parent, const std::function<void(const QString& path)>& chosen);
void choosePictureToOpen(QWidget& parent, const std::function<void(const QString& path)>& chosen);
/// Calls back with the path and the index of its type.
void chooseFileToSave(QWidget& parent, const std::vector<FileType>& types,
                      const std::function<void(const QString& path, int type)>& chosen);

} // namespace nonet
