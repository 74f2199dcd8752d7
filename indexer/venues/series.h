// Groups the editions of a stream by name, and tells a former name from an event that runs beside another.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "indexer/venues/edition.h"

namespace citedex {

/// Series are compared in pairs, so only the largest are used. Only a collection of seminars or books has
/// more.
inline constexpr std::size_t max_series_compared = 50;

/// The editions that share one name.
struct Series {
  std::string name;
  std::uint32_t size = 0;
  int first_year = 0;
  int last_year = 0;
  std::vector<Edition*> editions;
  bool is_side_event = false;

  void add(Edition& edition, std::string_view spelling);
  int span() const { return last_year - first_year + 1; }
  double yearly_size() const { return static_cast<double>(size) / span(); }
};

std::vector<Series> largest_first(std::map<std::string, Series> by_key);

/// "ACL/IJCNLP" is a joint event of "ACL".
bool is_joint_event_of(const Series& joint, const Series& single);

/// Whether most of the years of `series` lie within those of `other`.
bool shares_years(const Series& series, const Series& other);

/// The series by short name, largest first. An edition with only a long title joins the others with that
/// title. If such editions outnumber every series, they are named after the key of `stream`.
std::vector<Series> series_among(std::string_view stream, std::span<Edition* const> editions);

}  // namespace citedex
