#pragma once

#include <QWidget>
#include <vector>

namespace nonet {

/// Times as bars, oldest first.
class TimeChart : public QWidget {
public:
    struct Bar {
        std::int64_t milliseconds = 0;
        QString label;
        bool isBest = false;
    };

    TimeChart(int places, QString whenEmpty);

    /// Only the latest are shown, if there are more than places.
    void setBars(std::vector<Bar> bars);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int places_;
    QString whenEmpty_;
    std::vector<Bar> bars_;
};

} // namespace nonet
