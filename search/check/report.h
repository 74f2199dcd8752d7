// Checks a whole bibliography.
#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include "corpus/readers/bibliography.h"
#include "search/searcher.h"

namespace citedex {

struct FixOptions {
  bool completes = false;      ///< Adds the fields that an entry lacks.
  bool publishes = false;      ///< Turns a preprint's entry into its publication's.
  std::set<std::size_t> kept;  ///< The indexes of the entries that stay as given.
  std::set<std::string> only;  ///< The fields that may change. Empty for all.

  /// Limits changes and completions to the fields in a list such as "doi,pages". Throws UsageError.
  void restrict_to(std::string_view fields);
};

struct CheckReport {
  Bibliography bibliography;
  std::vector<CheckedEntry> verdicts;  ///< One for each entry of the bibliography.
  /// Maps an entry's index to that of an earlier entry for the same work.
  std::map<std::size_t, std::size_t> repeats;
  /// Maps an entry's index to that of an earlier entry with the same key, which BibTeX rejects.
  std::map<std::size_t, std::size_t> key_clashes;
};

/// Throws NoBibliography for text that neither looks like references nor names any work. The verdicts list
/// the fixes that a copy with these options has.
CheckReport check_bibliography(Bibliography bibliography, Searcher& searcher, const FixOptions& options = {});

inline bool is_matched(const CheckedEntry& verdict) { return is_matched(verdict.status); }

/// Whether every field of the entry with this index is confirmed, and nothing needs doing. `--problems` lists
/// all other entries.
bool is_all_right(const CheckReport& report, std::size_t place);

/// Whether the user must act. An unconfirmed field alone does not count, since no catalogue records every
/// field.
bool needs_attention(const CheckReport& report);

/// Whether `--problems` has anything to show.
bool has_problems(const CheckReport& report);

}  // namespace citedex
