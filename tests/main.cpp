#define CATCH_CONFIG_RUNNER
#include "support/catch.h"

#include "platform/process/ending.h"

#include <QApplication>

int main(int argc, char** argv)
{
    if (qEnvironmentVariableIsEmpty("NONET_TEST_ON_SCREEN")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    const int status = Catch::Session().run(argc, argv);
    return nonet::endProgram(status);
}
