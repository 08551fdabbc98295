#pragma once

#if __has_include(<catch2/catch_all.hpp>)
#include <catch2/catch_approx.hpp>
#include <catch2/catch_session.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
using Catch::Approx;
#else
#include <catch2/catch.hpp>
#endif

#include <QString>

#include <optional>
#include <stdexcept>

template <>
struct Catch::StringMaker<QString> {
    static std::string convert(const QString& text) { return '"' + text.toStdString() + '"'; }
};

namespace nonet::test {

/// The value, or the end of the test.
template <typename T>
T must(std::optional<T> value)
{
    if (!value) {
        throw std::logic_error("a value is missing");
    }
    return std::move(*value);
}

} // namespace nonet::test
