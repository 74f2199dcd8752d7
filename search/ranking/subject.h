#pragma once

#include <bitset>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "search/plan/engine.h"

namespace citedex {

/// What some works, its models, are about: the words that are frequent in them and rare elsewhere.
class Subject {
 public:
  struct Model {
    DocId doc;
    double say = 1;
  };

  /// `engine` must outlive it.
  Subject(Engine& engine, std::span<const Model> models);

  /// For each such word that the work has: about its rarity, times the share of the models that have it.
  double likeness(DocId doc) const;

 private:
  struct TellingWord {
    std::string_view word;
    double weight = 0;
    Term term;
  };

  void find_words(std::span<const Model> models);
  void keep_heaviest(std::size_t count);

  Engine& engine_;
  std::vector<TellingWord> words_;  ///< One for each stem.
  /// For each segment: from a row of its words to a place in `words_`.
  std::vector<std::unordered_map<std::uint32_t, std::size_t>> places_;
  std::bitset<4096> prefilter_;  ///< Rules out most words without a look in `places_`.
};

}  // namespace citedex
