// How titles took up a name over the years, which tells the work that coined it from those that followed.
// A user of a name is a work that has it in its title.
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

/// The works that have a key of work_names.h. Deleted ones are among them.
std::vector<Namesake> namesakes(const Segments& segments, std::uint32_t key);

/// A word that more works hold is no name. It rises in steps, since each step makes linking start afresh.
constexpr std::size_t max_users_among(std::uint64_t records) {
  return common_word_works * std::max<std::size_t>(1, records / 1'500'000);
}

/// Equal for the forms of a word, and for no others.
std::uint64_t landmark_key(std::string_view word);

/// Some of `docs`, chosen in a way that does not depend on the order of indexing.
std::vector<DocId> sample_by_id(const Segments& segments, std::span<const DocId> docs, std::size_t most);

class Uptake {
 public:
  Uptake(const Segments& segments, std::span<const DocId> users);

  /// From 0 to 1: how far a work of this year comes before the name was taken up.
  double priority(int year) const;
  /// Whether a work of this year is older than nearly all users.
  bool follows(int year) const;
  /// The users that may have coined the name, each with its priority.
  std::vector<Evidence> early_users() const;

 private:
  std::uint32_t users_before(int year) const;

  std::vector<Pair> dated_;  // A year and a user.
  int first_year_ = INT_MAX;
  std::vector<std::uint32_t> users_until_;  // By year, from the first.
};

}  // namespace citedex
