#pragma once

#include <bitset>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "search/plan/engine.h"

namespace citedex {

/// A relevance model of some works (the models): the words that are frequent in them and rare elsewhere.
class Subject {
 public:
  struct Model {
    DocId doc;
    double weight = 1;
  };

  /// `engine` must outlive this object.
  Subject(Engine& engine, std::span<const Model> models);

  /// Sums, over the subject's words that the work has, roughly each word's rarity times its share of the
  /// models.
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
  /// For each segment: maps a word's row to an index into `words_`.
  std::vector<std::unordered_map<std::uint32_t, std::size_t>> places_;
  std::bitset<4096> prefilter_;  ///< Rules out most words without a lookup in `places_`.
};

}  // namespace citedex
