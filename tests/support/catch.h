// Catch2 2 (Debian 12) and Catch2 3 behind one include.
#pragma once

#if __has_include(<catch2/catch_all.hpp>)
#include <catch2/catch_all.hpp>
using Catch::Matchers::ContainsSubstring;
#else
#include <catch2/catch.hpp>
// NOLINTNEXTLINE(readability-identifier-naming): the name that Catch2 3 gives it
inline auto ContainsSubstring(const std::string& text) { return Catch::Matchers::Contains(text); }
#endif
