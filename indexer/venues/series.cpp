#include "indexer/venues/series.h"

#include <algorithm>

#include "analysis/text/ascii.h"
#include "analysis/text/slices.h"
#include "analysis/words/tokens.h"

namespace citedex {
namespace {

using SeriesByKey = std::map<std::string, Series>;

/// Whether `small` is a side event of `large`. A workshop shares its years with a larger event; a former name
/// does not.
bool runs_beside(const Series& small, const Series& large) {
  return large.size > small.size && large.yearly_size() >= 2 * small.yearly_size() &&
         shares_years(small, large) && !is_joint_event_of(small, large) && !is_joint_event_of(large, small);
}

std::string_view first_title(const Edition& edition) {
  return edition.label.full_names.substr(0, edition.label.full_names.find('\n'));
}

void add_by_title(SeriesByKey& by_name, std::string_view stream, std::span<Edition* const> unnamed) {
  std::map<std::string_view, Series*> by_title;
  std::uint32_t largest = 0;
  for (auto& [key, series] : by_name) {
    largest = std::max(largest, series.size);
    for (const Edition* edition : series.editions) {
      Series*& known = by_title[first_title(*edition)];
      if (known == nullptr || known->size < series.size) known = &series;
    }
  }
  SeriesByKey rest;
  for (Edition* edition : unnamed) {
    const auto known = by_title.find(first_title(*edition));
    Series& series = known != by_title.end() ? *known->second : rest[std::string(first_title(*edition))];
    series.add(*edition, std::string(series.name));
  }
  if (!stream.starts_with("conf/")) return;
  const std::string key = upper_ascii(after(stream, "/"));
  for (const auto& [title, titled] : rest) {
    if (titled.size <= largest || titled.span() == 1) continue;
    Series& series = by_name[folded(key, "")];
    for (Edition* edition : titled.editions) series.add(*edition, series.name.empty() ? key : series.name);
  }
}

}  // namespace

void Series::add(Edition& edition, std::string_view spelling) {
  if (editions.empty() || edition.last_year > last_year) name = spelling;
  size += edition.size;
  if (edition.first_year != 0 && (first_year == 0 || edition.first_year < first_year))
    first_year = edition.first_year;
  last_year = std::max(last_year, edition.last_year);
  editions.push_back(&edition);
}

std::vector<Series> largest_first(SeriesByKey by_key) {
  std::vector<Series> all;
  for (auto& entry : by_key) all.push_back(std::move(entry.second));
  std::ranges::stable_sort(all, std::greater(), &Series::size);
  return all;
}

bool is_joint_event_of(const Series& joint, const Series& single) {
  const auto pieces = split(joint.name, "/-");
  return pieces.size() > 1 && std::ranges::any_of(pieces, [&](auto piece) {
           return equals_ignoring_case(trim(piece), single.name);
         });
}

bool shares_years(const Series& series, const Series& other) {
  const int shared =
      std::min(series.last_year, other.last_year) - std::max(series.first_year, other.first_year) + 1;
  return 2 * shared > series.span();
}

std::vector<Series> series_among(std::string_view stream, std::span<Edition* const> editions) {
  SeriesByKey by_name;
  std::vector<Edition*> unnamed;
  for (Edition* edition : editions) {
    const std::string_view name = edition->label.short_name;
    // Drop the host from "SemEval@ACL", since it changes from year to year.
    const auto own = trim(name.substr(0, name.find('@', 1)));
    if (!own.empty()) by_name[folded(own, "")].add(*edition, own);
    if (own.empty() && !edition->label.full_names.empty()) unnamed.push_back(edition);
  }
  if (!unnamed.empty()) add_by_title(by_name, stream, unnamed);
  std::vector<Series> all = largest_first(std::move(by_name));
  const auto largest = std::span(all).first(std::min(all.size(), max_series_compared));
  for (Series& series : all) {
    series.is_side_event =
        std::ranges::any_of(largest, [&](const Series& other) { return runs_beside(series, other); });
  }
  return all;
}

}  // namespace citedex
