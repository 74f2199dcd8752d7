// The input and output of Searcher::check(): one reference of a bibliography, and the verdict on it.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "corpus/record/given_reference.h"
#include "indexer/store/format/summary.h"

namespace citedex {

/// Ok and Differs assert that the match is the work meant. Unsure carries the best candidate. Own means that
/// only the user's own files have the work, in an index that also holds a catalogue.
enum class CheckStatus { Ok, Differs, Unsure, NotFound, Own };

constexpr std::string_view status_name(CheckStatus status) {
  return std::to_array<std::string_view>({"ok", "differs", "unsure", "not_found", "own"})
      .at(static_cast<std::size_t>(status));
}

/// Whether the match is the work meant, rather than a candidate.
constexpr bool is_matched(CheckStatus status) {
  return status == CheckStatus::Ok || status == CheckStatus::Differs;
}

/// A field in which a reference departs from the work that it means.
struct Difference {
  std::string field;  ///< "title", "authors", "year", "venue", "volume", "number", "pages", "doi" or "arxiv".
  std::string given;
  std::string found;
  /// The difference does not suggest another publication, so `found` may replace `given`.
  bool is_slip = false;
};

struct Fix {
  std::string field;  ///< A Difference::field, "type", or the BibTeX name of another field.
  std::string to;     ///< Plain text. Empty if the field is removed.
};

struct CheckedEntry {
  CheckStatus status = CheckStatus::NotFound;
  std::optional<DocId> match;
  std::vector<Difference> differences;
  std::vector<std::string> unconfirmed;  ///< Given fields that the index can neither confirm nor refute.
  /// The publication, if the reference is to a preprint that has since been published. It may equal `match`.
  std::optional<DocId> published;
  bool withdrawn = false;            ///< The work meant was withdrawn or retracted.
  bool is_same_publication = false;  ///< The reference is to the match itself, and not to another version.
  std::vector<std::string> completions;  ///< The fields that the reference lacks and the match can supply.
  std::vector<Fix> fixes;  ///< The changes in the corrected copy. Only check_bibliography() fills this.
};

class Engine;
struct Work;

/// The work that a reference means, and how the two differ.
CheckedEntry check_reference(Engine& engine, const GivenReference& given, bool index_has_catalogue);

/// Keeps only the entries of the highest authority.
void keep_best_entries(const Engine& engine, Work& work);

/// Whether any entry of the index came from a database. It takes a few milliseconds.
bool holds_catalogue(Engine& engine);

}  // namespace citedex
