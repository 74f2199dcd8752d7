#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "corpus/record/listed_person.h"
#include "indexer/store/format/summary.h"
#include "indexer/store/terms/fields.h"

namespace citedex {

struct Count {
  std::string value;
  std::uint64_t count = 0;
  /// For a person or a venue: an id that separates namesakes, and can be used as a filter.
  std::string id;
  int last_year = 0;  ///< For a co-author: the year of the last joint work.

  bool operator==(const Count&) const = default;
};

/// Largest count first. People who tie are ordered by their total number of works, and other ties by value.
using Counts = std::vector<Count>;

struct Facet {
  Field field;
  Counts counts;
  std::uint64_t distinct = 0;  ///< The number of values, including those beyond the limit.
};

/// The matches, counted by several facets at once. A match with no value for one of the facets is in no row.
struct CountTable {
  static constexpr std::size_t max_fields = 3;

  struct Row {
    std::array<std::uint32_t, max_fields> places{};  ///< For each field, an index into its `values`.
    std::uint32_t count = 0;
  };

  std::vector<Field> fields;
  std::vector<Counts> values;  ///< The values of each field. Their own counts are not set.
  std::vector<Row> rows;       ///< Largest count first, then by value.
  std::uint64_t distinct = 0;  ///< The number of rows, including those beyond the page.

  const Count& value(const Row& row, std::size_t field) const { return values[field][row.places.at(field)]; }
};

struct ScorePart {
  std::string reason;
  double score = 0;
};

/// A hit holds no record, so that a reply of millions can be streamed. Searcher::record() fetches it.
struct Hit {
  DocId doc = 0;
  double score = 0;
  std::vector<ScorePart> explanation;  ///< On request. Adds up to `score`.
  std::uint32_t seeds = 0;             ///< How many of Reply::seeds the work is linked to.
};

/// A word of the query, to be marked in what is shown. See highlight.h.
struct SoughtWord {
  Field field = Field::Any;
  std::string word;
  bool is_prefix = false;
  bool is_stem = false;  ///< The word stands for every word with its stem.
};

/// An expansion of query words, such as an acronym's long form.
struct Expansion {
  std::string word;
  std::string to;

  bool operator==(const Expansion&) const = default;
};

/// The people or venues that a typed name was taken for. Each list holds the ten with the most records.
struct NameReading {
  Field field = Field::Author;
  std::string text;
  Counts taken_for;
  Counts others;               ///< Other likely readings, which were not searched for.
  std::uint64_t distinct = 0;  ///< The full size of `taken_for`, before it was cut.
};

enum class ListStatus {
  Found,      ///< By an identifier, or as the only one with that name and affiliation.
  Likely,     ///< By another form of the name, or as by far the best known of several.
  Ambiguous,  ///< Several people fit, so none is chosen.
  Unknown,
};

constexpr std::string_view name_of(ListStatus status) {
  constexpr std::array<std::string_view, 4> names = {"found", "likely", "ambiguous", "unknown"};
  return names.at(static_cast<std::size_t>(status));
}

/// The people that one line of a list of people refers to.
struct ListLine {
  ListedPerson listed;
  ListStatus status = ListStatus::Unknown;
  Counts taken_for;
  Counts others;  ///< The likeliest few other candidates.
};

struct Reply {
  std::uint64_t total = 0;
  std::vector<Hit> hits;
  std::vector<Facet> facets;
  std::string corrected;  ///< The query that was answered, if it is not the one that was asked.
  std::string tree;       ///< On request: how the query was understood.
  std::vector<SoughtWord> sought;
  std::vector<std::string> unresolved;  ///< The text of each of a work's references that is not in the index.
  std::map<DocId, std::string> printed;  ///< For each resolved reference: its text as printed.
  std::vector<std::string> dropped;      ///< The words that `corrected` leaves out, as they were typed.
  std::vector<Expansion> expanded;
  std::vector<std::string> hints;  ///< Notes on anything that was not searched as typed.
  std::vector<std::string> seeds;  ///< The ids of the works that were followed, if there are several.
  std::string suggestion;          ///< Another spelling of the query, which has far more matches.
  bool is_topic = false;  ///< The matches are the works closest to a subject, and need not hold every word.
  std::vector<NameReading> names;
  std::vector<ListLine> people;  ///< One for each of Request::people.
  Counts profiles;               ///< The people whose name is the whole query.
  CountTable table;
};

/// What the index holds of one source.
struct SourceUse {
  SourceSummary source;
  std::uint64_t records = 0;
  std::uint64_t shared = 0;  ///< How many of its records another source has too.
  bool is_gone = false;      ///< The file no longer exists.
};

/// Completions of what is being typed, the commonest first.
struct Suggestions {
  Counts words;  ///< The whole text, with its last word completed.
  Counts people;
  Counts venues;
};

/// What the profiles of people and venues share. Every list but `years` is cut at the request's
/// `facet_limit`.
struct Profile {
  std::string id;
  std::string name;
  std::vector<std::string> aliases;
  bool is_exact = false;  ///< The name matches as typed, rather than by a near spelling.
  std::uint64_t records = 0;
  std::uint64_t citations = 0;
  std::uint64_t h_index = 0;
  int first_year = 0;
  int last_year = 0;
  Counts years;
  Counts venues;  ///< For a venue: itself, and those that it shared an event with.
  Counts people;  ///< A person's co-authors; a venue's authors.
  /// The newest records, up to the request's `limit`. Set only if the name clearly means this profile.
  std::vector<Hit> hits;
};

struct PersonProfile : Profile {
  std::string homonym;
  std::string pid;
  std::vector<std::string> orcids;
  std::vector<std::string> affiliations;
  std::vector<std::string> urls;
  bool is_disambiguation = false;
};

struct VenueProfile : Profile {
  std::string stream;
  std::string acronym;
  std::vector<std::string> full_names;  ///< The current one first.
  std::vector<std::string> former_names;
  std::vector<std::string> issns;
  bool is_event = false;
  Counts tracks;
};

/// The people or venues that a name may mean, likeliest first, paged by the request's `offset` and `limit`.
template <typename Candidate>
struct Candidates {
  std::uint64_t total = 0;
  std::vector<Candidate> candidates;
};

}  // namespace citedex
