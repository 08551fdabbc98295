#pragma once

#include "core/logic/kind.h"
#include "render/scene.h"

#include <QPushButton>

namespace nonet {

/// A kind as a picture over its name.
class KindTile : public QPushButton {
public:
    explicit KindTile(Variant variant, int size = kClassicSize);

    void present(Variant variant, const QString& name);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Variant variant_;
    int size_;
};

} // namespace nonet
