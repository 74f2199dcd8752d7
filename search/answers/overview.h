// A map of a subject, for someone who is new to it.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "search/reply.h"
#include "search/request.h"

namespace citedex {

class Engine;

struct YearShare {
  int year = 0;
  std::uint64_t count = 0;    ///< The subject's records in this year.
  std::uint64_t records = 0;  ///< All records of this year that meet the filters.

  double share() const { return static_cast<double>(count) / static_cast<double>(records); }
};

struct Overview {
  /// The search for the subject's records, without its hits. Its facets are the people and the venues.
  Reply search;
  /// The works that those records cite most, then the most cited of the records themselves.
  std::vector<Hit> start;
  std::vector<Hit> surveys;
  std::vector<Hit> recent;
  std::vector<std::string> terms;  ///< Other terms that works on the subject use.
  std::vector<YearShare> years;    ///< Oldest first.
};

struct OverviewList {
  const char* name;
  const char* heading;
  std::vector<Hit> Overview::*works;
};

inline constexpr std::array<OverviewList, 3> overview_lists = {
    {{"start", "Start here", &Overview::start},
     {"surveys", "Surveys", &Overview::surveys},
     {"recent", "Recent work", &Overview::recent}}};

/// How many works each list has by default.
inline constexpr std::size_t overview_limit = 5;

/// The request's `limit` bounds each list of works, and its `facet_limit` the people, venues and terms.
Overview overview_of(Engine& engine, const Request& request);

}  // namespace citedex
