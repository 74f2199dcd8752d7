// The works that a short query may name, as opposed to those that only use its words.
#pragma once

#include <array>
#include <map>
#include <span>
#include <string_view>
#include <vector>

#include "indexer/store/tables/uptake.h"
#include "search/plan/engine.h"

namespace citedex {

/// Whether the word's mentions cite the row's work, and make up a fair share of its citations. This is tested
/// at query time, since other citations can change without an update to the row.
bool is_cited_for_name(const Generation& generation, const Landmark& row);

class Landmarks {
 public:
  enum Kind { Named, First, Cited, KindCount };
  using Amounts = std::array<Score, KindCount>;
  static constexpr std::array<const char*, KindCount> reasons = {
      "title gives the name", "early use of the name", "cited for the name"};

  Landmarks() = default;
  Landmarks(Engine& engine, const Plan& plan);

  /// The bonus of each work. These works may not match the query.
  const std::map<DocId, Amounts>& bonuses() const { return bonuses_; }

 private:
  /// `rarity` is the sum for the name's words. `is_whole` means that the query has no other words.
  void add_name(Engine& engine, std::span<const std::string_view> words, double rarity, bool is_whole);
  void add_long_forms(Engine& engine, const Query& query, bool is_whole);
  void add_first_named(Engine& engine, std::string word, std::span<const Namesake> named, double rarity);
  void award(DocId doc, Kind kind, double points);

  std::map<DocId, Amounts> bonuses_;
};

}  // namespace citedex
