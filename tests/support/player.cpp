#include "support/player.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QTest>

namespace nonet::test {

Player::Player(const QString& puzzle)
{
    restart(puzzle);
    profile_->changeSettings([](Settings& settings) { settings.showsAllTools = true; });
    settle();
}

void Player::quit()
{
    window_.reset();
    profile_.reset();
}

void Player::restart(const QString& puzzle)
{
    quit();
    profile_ = std::make_unique<Profile>(folder_.path());
    profile_->changeSettings([](Settings& settings) { settings.reducedMotion = true; });
    window_ = std::make_unique<MainWindow>(*profile_, "en");
    window_->show();
    REQUIRE(QTest::qWaitForWindowActive(window_.get()));
    window_->receive(puzzle);
    settle();
}

QDialog* Player::dialog() const
{
    const QList<QDialog*> dialogs = window_->findChildren<QDialog*>();
    const auto shown =
        std::find_if(dialogs.rbegin(), dialogs.rend(), [](const QDialog* each) { return each->isVisible(); });
    return shown == dialogs.rend() ? nullptr : *shown;
}

std::vector<Game> Player::keptGames(Shelf shelf) const
{
    std::vector<Game> games;
    JobSlot listing;
    profile_->ask(
        listing, [shelf](const Store& store) { return store.keptGames(shelf); },
        [&](const QList<KeptId>& ids) {
            for (const KeptId& id : ids) {
                games.push_back(must(profile_->keptGame(id)));
            }
        });
    settle();
    return games;
}

void Player::press(int key, Qt::KeyboardModifiers modifiers) const
{
    QWidget* target = dialog() != nullptr ? static_cast<QWidget*>(dialog()) : window_.get();
    QTest::keyClick(target->windowHandle(), static_cast<Qt::Key>(key), modifiers);
    settle();
}

void Player::type(const QString& keys) const
{
    for (const QChar key : keys) {
        press(key == '\n' ? int{Qt::Key_Return} : key.toUpper().unicode());
    }
}

void Player::click(Cell cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers, Digit note) const
{
    BoardWidget& board = workspace().board();
    const Candidate spot{cell, std::min(note, scene().puzzle.size())};
    QTest::mouseClick(&board, button, modifiers, board.boardLayout().noteRect(spot).center().toPoint());
    settle();
}

void Player::drag(const std::vector<Cell>& cells) const
{
    BoardWidget& board = workspace().board();
    const auto centreOf = [&](Cell cell) { return board.boardLayout().cellRect(cell).center(); };
    QTest::mousePress(&board, Qt::LeftButton, {}, centreOf(cells.front()).toPoint());
    for (const Cell cell : cells) {
        QMouseEvent move(QEvent::MouseMove, centreOf(cell), board.mapToGlobal(centreOf(cell)), Qt::NoButton,
                         Qt::LeftButton, {});
        QApplication::sendEvent(&board, &move);
    }
    QTest::mouseRelease(&board, Qt::LeftButton, {}, centreOf(cells.back()).toPoint());
    settle();
}

void Player::push(const QString& name) const
{
    pushWhere([&](const QAbstractButton& button) { return button.text() == name || button.objectName() == name; },
              name);
}

void Player::pushFirst(const QString& beginning) const
{
    pushWhere([&](const QAbstractButton& button) { return button.text().startsWith(beginning); }, beginning);
}

void Player::pushWhere(const std::function<bool(const QAbstractButton&)>& matches, const QString& name) const
{
    const QWidget* scope = dialog() != nullptr ? static_cast<QWidget*>(dialog()) : window_.get();
    for (QAbstractButton* button : scope->findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->isEnabled() && matches(*button)) {
            QTest::mouseClick(button, Qt::LeftButton, {}, QPoint(12, button->height() / 2));
            settle();
            return;
        }
    }
    FAIL("no button " << name.toStdString());
}

QString Player::labels() const
{
    QStringList texts;
    for (const QLabel* label : window_->findChildren<QLabel*>()) {
        if (label->isVisible()) {
            texts << label->text();
        }
    }
    return texts.join('\n');
}

void Player::paste(const QString& text) const
{
    QApplication::clipboard()->setText(text);
    press(Qt::Key_V, Qt::ControlModifier);
}

void Player::paste(const QImage& picture) const
{
    QApplication::clipboard()->setImage(picture);
    press(Qt::Key_V, Qt::ControlModifier);
}

void Player::resize(int width, int height) const
{
    window_->resize(width, height);
    settle();
    // The window does this only once it has been left alone for a moment.
    TextFit(*window_, *profile_).apply();
    settle();
}

QStringList Player::clipped() const
{
    QStringList texts;
    for (const QWidget* part : window_->findChildren<QWidget*>()) {
        const QString text = part->property("text").toString();
        if (!part->isVisible() || text.isEmpty()) {
            continue;
        }
        const auto* tool = qobject_cast<const QToolButton*>(part);
        const auto* label = qobject_cast<const QLabel*>(part);
        const int width = part->fontMetrics().horizontalAdvance(text);
        bool fits = true;
        if (label != nullptr) {
            // Those with next to no least width are titles, which give way.
            fits = label->wordWrap() ? label->heightForWidth(label->width()) <= label->height()
                                     : width <= label->width() || label->minimumWidth() == 1;
        } else if (tool != nullptr) {
            fits = tool->toolButtonStyle() == Qt::ToolButtonIconOnly || width + 2 <= tool->width();
        } else if (typeid(*part) == typeid(QPushButton)) {
            fits = part->sizeHint().width() <= part->width() ||
                   (part->property("look") == "filter" && width <= part->width());
        }
        if (!fits) {
            texts << text;
        }
    }
    return texts;
}

void Player::settle() const
{
    // One job's result may start the next.
    for (int round = 0; round < (hasty_ ? 1 : 4); ++round) {
        if (!hasty_) {
            foregroundPool().waitForDone();
        }
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    // Without a window manager, nothing hands the focus back when a dialog closes.
    if (QWidget* front = dialog() != nullptr ? static_cast<QWidget*>(dialog()) : window_.get();
        QApplication::activeWindow() != front) {
        front->activateWindow();
        QApplication::processEvents();
    }
}

} // namespace nonet::test
