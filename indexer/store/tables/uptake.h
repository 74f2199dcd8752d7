// Measures how a name spread through titles over the years, to tell the work that coined it from its
// followers. A "mention" of a name is a work that has the name in its title.
#pragma once

#include <climits>
#include <span>
#include <vector>

#include "indexer/store/tables/segments.h"
#include "indexer/store/terms/work_names.h"

namespace citedex {

struct Evidence {
  DocId doc;
  double strength;
};

struct Namesake {
  DocId doc;
  NameKind kind;
};

constexpr bool is_main_title(NameKind kind) {
  return kind == NameKind::Title || kind == NameKind::PluralTitle;
}

/// The works that have a key of work_names.h, including deleted ones.
std::vector<Namesake> namesakes(const Segments& segments, std::uint32_t key);

/// A word in more works than this is too common to be a name. The limit rises in steps, since each change
/// makes an update recompute all landmarks.
constexpr std::size_t max_mentions_among(std::uint64_t records) {
  return common_word_works * std::max<std::size_t>(1, records / 1'500'000);
}

/// A hash that is equal for all forms of one word.
std::uint64_t landmark_key(std::string_view word);

/// Up to `most` of `docs`, chosen by the hash of their ids so that the order of indexing does not matter.
std::vector<DocId> sample_by_id(const Segments& segments, std::span<const DocId> docs, std::size_t most);

class Uptake {
 public:
  Uptake(const Segments& segments, std::span<const DocId> mentions);

  /// From 0 to 1: how far a work of this year precedes the name's spread.
  double priority(int year) const;
  /// Whether a work of this year is older than at least four fifths of the mentions.
  bool follows(int year) const;
  /// The mentions that may have coined the name, each with its priority.
  std::vector<Evidence> early_mentions() const;

 private:
  std::uint32_t mentions_before(int year) const;

  std::vector<Pair> dated_;  // The year and the work of each mention.
  int first_year_ = INT_MAX;
  std::vector<std::uint32_t> mentions_until_;  // Cumulative mentions by year, from `first_year_`.
};

}  // namespace citedex
