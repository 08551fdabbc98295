# Each layer is a library that links only the layers below it, so the first four cannot see Qt at all.
nonet_library(nonet_model FOLDERS core/model)
nonet_library(nonet_search FOLDERS core/search USES nonet_model)
nonet_library(nonet_logic FOLDERS core/logic USES nonet_model PRECOMPILE <algorithm> <functional> <memory> <variant>)
nonet_library(nonet_play FOLDERS core/play USES nonet_logic nonet_search)
nonet_library(nonet_generator FOLDERS generator USES nonet_logic nonet_search)

nonet_library(nonet_text FOLDERS core/text USES nonet_model Qt6::Core Boost::program_options)
nonet_library(nonet_formats FOLDERS core/formats USES nonet_text PRECOMPILE <QCoreApplication> <QRegularExpression>)
nonet_library(nonet_explain FOLDERS core/explain USES nonet_text nonet_play PRECOMPILE <QCoreApplication>)
nonet_library(nonet_render FOLDERS ui/render USES nonet_explain Qt6::Gui PRECOMPILE <QCoreApplication> <QPainter>)

nonet_sources(cli_sources cli)
add_executable(nonet-cli ${cli_sources})
target_link_libraries(nonet-cli PRIVATE
    nonet_explain nonet_formats nonet_generator nonet_render nonet_translations nonet_fonts Qt6::Concurrent)
target_precompile_headers(nonet-cli PRIVATE <QJsonObject> <QtConcurrentRun> <boost/program_options.hpp>)
