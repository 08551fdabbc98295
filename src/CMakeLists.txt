# Each layer is a library that links only the layers below it, so the first four cannot see Qt at all.
nonet_library(nonet_model FOLDERS core/model)
nonet_library(nonet_search FOLDERS core/search USES nonet_model)
nonet_library(nonet_logic FOLDERS core/logic USES nonet_model PRECOMPILE <algorithm> <functional> <memory> <variant>)
nonet_library(nonet_play FOLDERS core/play USES nonet_logic nonet_search)
nonet_library(nonet_generator FOLDERS generator USES nonet_logic nonet_search)

nonet_library(nonet_text FOLDERS core/text USES nonet_logic Qt6::Core Boost::program_options)
nonet_library(nonet_formats FOLDERS core/formats USES nonet_text nonet_play PRECOMPILE <QCoreApplication> <QRegularExpression>)
nonet_library(nonet_explain FOLDERS core/explain USES nonet_text nonet_play PRECOMPILE <QCoreApplication>)
nonet_library(nonet_storage FOLDERS core/storage USES nonet_formats nonet_play)
nonet_library(nonet_render FOLDERS ui/render USES nonet_explain nonet_formats Qt6::Gui PRECOMPILE <QCoreApplication> <QPainter>)
nonet_library(nonet_jobs FOLDERS ui/jobs USES nonet_generator nonet_render nonet_storage Qt6::Concurrent Qt6::Network)
nonet_library(nonet_ui
    FOLDERS ui/activities ui/board ui/dialogs ui/panels ui/platform ui/style ui/window
    USES nonet_jobs Qt6::Widgets Qt6::PrintSupport $<$<PLATFORM_ID:Windows>:dwmapi>
    PRECOMPILE <QApplication> <QBoxLayout> <QDialog> <QDir> <QFutureWatcher> <QLabel> <QPainter> <QPushButton> <QTimer>
        <QToolButton> <QTreeWidget> <QtConcurrentRun>)
# The moc of Qt 6.4 cannot parse GCC's <concepts>. Defining its include guard makes it skip that header.
set_target_properties(nonet_jobs nonet_ui PROPERTIES AUTOMOC ON AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

add_executable(nonet WIN32 MACOSX_BUNDLE app/main.cpp)
target_link_libraries(nonet PRIVATE nonet_ui nonet_translations nonet_fonts nonet_examples)

nonet_sources(cli_sources cli)
add_executable(nonet-cli ${cli_sources})
target_link_libraries(nonet-cli PRIVATE
    nonet_explain nonet_formats nonet_generator nonet_render nonet_translations nonet_fonts Qt6::Concurrent)
target_precompile_headers(nonet-cli PRIVATE <QJsonObject> <QtConcurrentRun> <boost/program_options.hpp>)
