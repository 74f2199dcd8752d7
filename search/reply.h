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
  /// For a person or a venue: what tells them from namesakes, and filters by them.
  std::string id;
  int last_year = 0;  ///< For a co-author: the last year together.

  bool operator==(const Count&) const = default;
};

/// Largest count first. People who tie are ordered by their works in all, and the rest by value.
using Counts = std::vector<Count>;

struct Facet {
  Field field;
  Counts counts;
  std::uint64_t distinct = 0;  ///< How many values there are, beyond the limit too.
};

/// The matches, counted by several facets at once. A match that lacks one of them is in no row.
struct CountTable {
  static constexpr std::size_t max_fields = 3;

  struct Row {
    std::array<std::uint32_t, max_fields> places{};  ///< For each field, a place in its `values`.
    std::uint32_t count = 0;
  };

  std::vector<Field> fields;
  std::vector<Counts> values;  ///< For each field. Their own counts are not set.
  std::vector<Row> rows;       ///< Largest count first, then by value.
  std::uint64_t distinct = 0;  ///< How many rows there are, beyond the page too.

  const Count& value(const Row& row, std::size_t field) const { return values[field][row.places.at(field)]; }
};

struct ScorePart {
  std::string reason;
  double score = 0;
};

/// Searcher::record() gives the record itself, so that a reply of millions can be streamed.
struct Hit {
  DocId doc = 0;
  double score = 0;
  std::vector<ScorePart> explanation;  ///< On request. Adds up to `score`.
  std::uint32_t seeds = 0;             ///< How many of Reply::seeds it is tied to.
};

/// A word of the query, to be marked in what is shown. See highlight.h.
struct SoughtWord {
  Field field = Field::Any;
  std::string word;
  bool is_prefix = false;
  bool is_stem = false;  ///< It stands for every word of its stem.
};

/// Something more that words of the query were taken to mean.
struct Expansion {
  std::string word;
  std::string to;

  bool operator==(const Expansion&) const = default;
};

/// Whom or what a typed name was taken for. Each list has the ten with the most records in the whole index.
struct NameReading {
  Field field = Field::Author;
  std::string text;
  Counts taken_for;
  Counts others;               ///< Other likely readings, which were not searched for.
  std::uint64_t distinct = 0;  ///< How many it was taken for, beyond those listed too.
};

enum class ListStatus {
  Found,      ///< By an identifier, or as the only one with that name and affiliation.
  Likely,     ///< By another form of the name, or as by far the best known of several.
  Ambiguous,  ///< It is taken for nobody, since several fit.
  Unknown,
};

constexpr std::string_view name_of(ListStatus status) {
  constexpr std::array<std::string_view, 4> names = {"found", "likely", "ambiguous", "unknown"};
  return names.at(static_cast<std::size_t>(status));
}

/// Whom one line of a list of people means.
struct ListLine {
  ListedPerson listed;
  ListStatus status = ListStatus::Unknown;
  Counts taken_for;
  Counts others;  ///< The likeliest few.
};

struct Reply {
  std::uint64_t total = 0;
  std::vector<Hit> hits;
  std::vector<Facet> facets;
  std::string corrected;  ///< The query that was answered, if it is not the one that was asked.
  std::string tree;       ///< On request: how the query was understood.
  std::vector<SoughtWord> sought;
  std::vector<std::string> unresolved;  ///< Of a work's references: those that are not in the index, as text.
  std::map<DocId, std::string> printed;  ///< Of the others: the text that was taken for each hit.
  std::vector<std::string> dropped;      ///< The words that `corrected` leaves out, as they were typed.
  std::vector<Expansion> expanded;
  std::vector<std::string> hints;  ///< On what was not searched as it was typed.
  std::vector<std::string> seeds;  ///< The ids of the works that were followed, if there are several.
  std::string suggestion;          ///< Another spelling of the query, which has far more matches.
  bool is_topic = false;  ///< The matches are the works closest to a subject, and need not hold every word.
  std::vector<NameReading> names;
  std::vector<ListLine> people;  ///< One for each of Request::people.
  Counts profiles;               ///< The people whose name the whole query is.
  CountTable table;
};

/// What the index holds of one source.
struct SourceUse {
  SourceSummary source;
  std::uint64_t records = 0;
  std::uint64_t shared = 0;  ///< Those of its records that another source gives too.
  bool is_gone = false;      ///< The file is there no more.
};

/// Completions of what is being typed, the commonest first.
struct Suggestions {
  Counts words;  ///< The whole text, with its last word completed.
  Counts people;
  Counts venues;
};

/// What people and venues have alike. The lists are cut at the request's `facet_limit`, but for `years`.
struct Profile {
  std::string id;
  std::string name;
  std::vector<std::string> aliases;
  bool is_exact = false;  ///< The name as typed, rather than a near spelling.
  std::uint64_t records = 0;
  std::uint64_t citations = 0;
  std::uint64_t h_index = 0;
  int first_year = 0;
  int last_year = 0;
  Counts years;
  Counts venues;  ///< For a venue: itself, and those that it shared an event with.
  Counts people;  ///< A person's co-authors; a venue's authors.
  /// The newest records, up to the request's `limit`, when the name means this one alone.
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

/// Who or what a name may mean, likeliest first, paged by the request's `offset` and `limit`.
template <typename Candidate>
struct Candidates {
  std::uint64_t total = 0;
  std::vector<Candidate> candidates;
};

}  // namespace citedex
