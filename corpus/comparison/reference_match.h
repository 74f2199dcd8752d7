// Decides which work a reference means. A wrong match is worse than none, so a doubtful one is rejected.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "corpus/comparison/comparison.h"
#include "corpus/comparison/printed/text.h"

namespace citedex {

/// A work that has been compared with a reference.
struct ComparedWork {
  const Record* work = nullptr;
  Comparison comparison;
  double venue_overlap = 0;  ///< Tells apart venues that share an acronym.
};

ComparedWork compared_work(const Description& given, const Description& work);
ComparedWork compared_work(const PrintedText& given, const Description& work);

struct Choice {
  std::size_t place = 0;
  bool is_sure = false;
};

/// Returns the likeliest candidate, or nothing if all are clearly other works. `is_sure` is false if the
/// evidence is weak or another candidate fits as well. The order of the candidates does not matter.
std::optional<Choice> choose_work(std::span<const ComparedWork> candidates);

/// The reference's title, or if it has none, the likeliest titles in its printed text.
std::vector<std::string> possible_titles(const Reference& reference);

/// The index of the one candidate that the reference surely means, judged by its fields or its text. The
/// order of the candidates does not matter. Matching by identifier is left to the caller.
std::optional<std::size_t> choose_cited(const Reference& reference, std::span<const Record> candidates);

}  // namespace citedex
