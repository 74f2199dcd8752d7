#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "search/reply.h"

namespace citedex {

/// Bytes `begin` up to `end` of a text.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;

  bool operator==(const Span&) const = default;
};

/// Where `text`, the content of `field`, holds any form of a sought word. The spans are sorted and do not
/// overlap.
std::vector<Span> find_matches(std::string_view text, Field field, std::span<const SoughtWord> sought);

/// The matches that are worth highlighting. A venue filter is not highlighted, and stop words are highlighted
/// only if the query has no other words.
std::vector<Span> find_highlights(std::string_view text, Field field, std::span<const SoughtWord> sought);

}  // namespace citedex
