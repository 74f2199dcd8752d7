// The limits on input that is held in memory whole, as by `check`. docs/reference/limits.md states them.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "corpus/input/input.h"

namespace citedex {

/// This leaves room for the .bib file of a whole field, which some documents cite from.
inline constexpr std::size_t max_whole_bytes = std::size_t{256} << 20;
inline constexpr std::size_t max_whole_references = 250'000;

/// Throws Error if `count` exceeds `limit`. The message names the input `name` and the counted `things`.
void require_at_most(std::size_t limit, std::size_t count, std::string_view things, std::string_view name);

/// Reads the rest of `input`. Throws Error as soon as it exceeds `max_whole_bytes`.
std::string read_whole(Input& input);

}  // namespace citedex
