#include "platform/desktop/announce.h"

#include <QAccessibleWidget>
#include <QLabel>

// Qt has announcements since 6.8. Before that its bridges drop an Alert, so each gets an event that it does forward.
namespace nonet {
namespace {

#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)

void send(QWidget& source, const QString& text)
{
    QAccessibleAnnouncementEvent event(&source, text);
    QAccessible::updateAccessibility(&event);
}

#elif defined(Q_OS_LINUX)

constexpr auto kHeraldName = "herald";

QAccessibleInterface* makeAccessibleHerald(const QString& /*className*/, QObject* object)
{
    auto* widget = qobject_cast<QWidget*>(object);
    return widget != nullptr && widget->objectName() == kHeraldName
               ? new QAccessibleWidget(widget, QAccessible::Notification)
               : nullptr;
}

/// Orca reads the labels of a notification when it appears. This one is a pixel wide.
void send(QWidget& source, const QString& text)
{
    auto* herald = source.window()->findChild<QWidget*>(kHeraldName, Qt::FindDirectChildrenOnly);
    if (herald == nullptr) {
        QAccessible::installFactory(makeAccessibleHerald);
        herald = new QWidget;
        herald->setObjectName(kHeraldName);
        herald->setParent(source.window());
        herald->setGeometry(0, 0, 1, 1);
        (new QLabel(herald))->setTextFormat(Qt::PlainText);
    }
    herald->hide();
    herald->findChild<QLabel*>()->setText(text);
    herald->show();
}

#else

/// On Windows, a new value that is text becomes a notification of UI Automation. macOS has nothing better.
void send(QWidget& source, const QString& text)
{
    QAccessibleValueChangeEvent event(&source, text);
    QAccessible::updateAccessibility(&event);
}

#endif

} // namespace

void announce(QWidget& source, const QString& text)
{
    if (QAccessible::isActive() && !text.isEmpty()) {
        send(source, text);
    }
}

} // namespace nonet
