#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "corpus/record/listed_person.h"
#include "search/query/query.h"

namespace citedex {

enum class Sort { Relevance, Year, Citations };

/// What every front end asks of an index.
struct Request {
  std::string query;            ///< A query; for a lookup, the name or id.
  std::vector<Filter> filters;  ///< Each field must match, by any one of its values.
  std::vector<Field> facets;
  std::size_t facet_limit = 10;  ///< 0: all.
  Sort sort = Sort::Relevance;
  std::size_t limit = 10;  ///< 0: all.
  std::size_t offset = 0;
  bool any = false;    ///< One of the words is enough.
  bool exact = false;  ///< Nothing is respelt, dropped or expanded.
  bool topic = false;  ///< The query describes a subject, even if it is no question.
  /// Whether an export may use a corrected query. It is off by default, since an export cannot report the
  /// correction.
  bool exports_correction = false;
  bool exports_full_paths = false;  ///< An export names each source by its path, and not by its name alone.
  bool explain = false;
  bool main = false;               ///< Only the main track.
  bool all_years = false;          ///< The facet of years is not cut at `facet_limit`.
  bool no_self_citations = false;  ///< In a profile: leave out citations from the profile's own works.
  Query tree;  ///< A further condition, for programs that would otherwise have to build query text.
  std::vector<ListedPerson> people;  ///< If not empty, only works by these people match.
  bool only_new = false;             ///< Only the works that the last dblp update added.

  bool only_count = false;  ///< The total and the facets, with no hits.
  /// If not empty, a table of counts replaces the hits, and is paged like them.
  std::vector<Field> count_by;
  std::vector<std::string> columns;  ///< The columns of a CSV or TSV export.

  std::vector<std::string> left_out;  ///< Words that a correction has dropped. They still affect ranking.

  bool lists_hits() const { return !only_count && count_by.empty(); }
  std::size_t limit_of(Field facet) const { return facet == Field::Year && all_years ? 0 : facet_limit; }
  /// How many hits lie before the end of the page.
  std::size_t page_end() const { return limit == 0 || limit > SIZE_MAX - offset ? SIZE_MAX : offset + limit; }
};

}  // namespace citedex
