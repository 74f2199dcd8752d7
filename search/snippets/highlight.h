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

/// Where `text`, the content of `field`, holds a sought word in any of its forms. In order, never
/// overlapping.
std::vector<Span> find_matches(std::string_view text, Field field, std::span<const SoughtWord> sought);

/// The matches that are worth a reader's eye. A venue that was only a filter is not, and nor is a small word,
/// unless the query has no others.
std::vector<Span> find_highlights(std::string_view text, Field field, std::span<const SoughtWord> sought);

}  // namespace citedex
