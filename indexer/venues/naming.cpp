#include "indexer/venues/naming.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "analysis/text/ascii.h"
#include "analysis/text/slices.h"
#include "analysis/venues/venue_name.h"
#include "analysis/words/tokens.h"
#include "indexer/venues/series.h"

namespace citedex {
namespace {

constexpr std::size_t max_full_names = 12;

/// The series with the venue's current name, ignoring side events and one-off names. Null if no series
/// dominates.
const Series* current_series(const std::vector<Series>& all, std::uint32_t total) {
  const auto largest = std::span(all).first(std::min(all.size(), max_series_compared));
  const auto is_passing = [&](const Series& series) {
    return std::ranges::any_of(largest, [&](const Series& other) {
      return is_joint_event_of(series, other) && other.last_year + 3 >= series.last_year;
    });
  };
  if (all.empty() || 3 * all.front().size < total) return nullptr;
  const auto is_successor = [&](const Series& series, const Series& before) {
    return series.last_year > before.last_year && !shares_years(series, before) &&
           (series.span() > 1 || series.first_year <= before.last_year + 2);
  };
  const Series* current = nullptr;
  for (const Series& series : all) {
    if (series.is_side_event || 4 * series.yearly_size() < all.front().yearly_size() || is_passing(series))
      continue;
    if (current == nullptr || is_successor(series, *current)) current = &series;
  }
  return current;
}

void add_name(std::vector<std::string>& names, std::string_view name) {
  const std::string core = core_name(folded(name));
  const auto is_same = [&](const std::string& known) { return core_name(folded(known)) == core; };
  if (!core.empty() && std::ranges::none_of(names, is_same)) names.emplace_back(name);
}

void add_full_names(Venue& venue, std::span<Edition* const> editions) {
  std::map<std::string, Series> by_name;
  for (Edition* edition : editions) {
    for (const auto name : split(edition->label.full_names, "\n"))
      by_name[std::string(name)].add(*edition, name);
  }
  std::vector<Series> all = largest_first(std::move(by_name));
  int newest = 0;
  for (const Series& series : all) newest = std::max(newest, series.last_year);
  std::stable_partition(all.begin(), all.end(),
                        [&](const Series& series) { return series.last_year + 5 >= newest; });
  // A title that lasted only one year is mostly that of a joint event or of a theme.
  const bool has_lasting_name =
      std::ranges::any_of(all, [](const Series& series) { return series.span() > 1; });
  for (const Series& series : all) {
    if (venue.full_names.size() < max_full_names && (series.span() > 1 || !has_lasting_name))
      add_name(venue.full_names, series.name);
  }
}

/// Takes "(JIS)" off the end of a stream's title.
std::string_view take_acronym(std::string_view& title) {
  const auto bracket = title.rfind(" (");
  if (bracket == std::string_view::npos || !title.ends_with(')')) return {};
  const auto acronym = title.substr(bracket + 2, title.size() - bracket - 3);
  if (std::ranges::count_if(acronym, is_upper) < 2) return {};
  title = title.substr(0, bracket);
  return acronym;
}

void add_entry(Venue& venue, const StreamEntry& entry) {
  for (std::string_view title : entry.titles) {
    if (const auto acronym = take_acronym(title); venue.acronym.empty()) venue.acronym = acronym;
    add_name(venue.full_names, title);
  }
  for (std::string_view title : entry.former_titles) {
    add_name(venue.former_names, take_acronym(title));
    add_name(venue.former_names, title);
  }
  add_name(venue.aliases, entry.abbreviation);
  venue.issns = entry.issns;
}

bool is_acronym(std::string_view name) {
  return name.size() <= 12 && !contains(name, " ") && std::ranges::count_if(name, is_upper) >= 2;
}

/// Many conferences began as "the workshop on" their subject, and those years belong to the main track.
void promote_early_years(const Series& current, std::span<Edition* const> editions) {
  for (Edition* edition : editions) {
    VenueLabel& label = edition->label;
    if (label.track == Track::Workshop && edition->last_year < current.first_year &&
        label.short_name == current.name && !contains(label.name, "Workshops"))
      label.track = Track::Main;
  }
}

/// The book series that most of the volumes say they are in.
std::string book_series_of(std::span<Edition* const> editions) {
  std::map<std::string, Series> by_name;
  for (Edition* edition : editions) {
    if (const auto name = edition->label.series; !name.empty())
      by_name[std::string(name)].add(*edition, name);
  }
  return by_name.empty() ? "" : largest_first(std::move(by_name)).front().name;
}

/// The name of a venue whose editions agree on no short name.
std::string fallback_name(const Venue& venue, std::span<Edition* const> editions) {
  if (!venue.is_event && !venue.aliases.empty()) return venue.aliases.front();
  if (!venue.acronym.empty()) return venue.acronym;
  if (venue.stream.starts_with("conf/")) return upper_ascii(after(venue.stream, "/"));
  if (!venue.full_names.empty()) return venue.full_names.front();
  if (venue.stream.empty()) return std::string(editions.front()->label.name);
  std::string name = book_series_of(editions);
  if (name.empty()) name = after(venue.stream, "/");
  if (name.empty()) return venue.stream;
  name.front() = to_upper(name.front());
  return name;
}

/// Whether a stream holds unrelated books or events, so that none of their titles names it.
bool is_collection(const Venue& venue, std::span<Edition* const> editions, const std::vector<Series>& all) {
  if (venue.stream.empty()) return false;
  if (!venue.is_event) {
    return venue.stream.starts_with("series/") ||
           std::ranges::all_of(editions, [](const Edition* edition) { return edition->label.is_event; });
  }
  std::uint64_t total = 0;
  for (const Series& series : all) total += series.size;
  return all.size() > max_series_compared && 5 * std::uint64_t{all.front().size} < total;
}

/// The editions of the main track. If a venue is nearly all workshops, with the odd book, this returns all
/// editions.
std::vector<Edition*> leading_editions(std::span<Edition* const> editions) {
  const auto is_minor = [](const Edition* edition) { return edition->label.track != Track::Main; };
  std::int64_t surplus = 0;
  for (const Edition* edition : editions)
    surplus += std::int64_t{edition->size} * (is_minor(edition) ? -1 : 9);
  std::vector<Edition*> leading(editions.begin(), editions.end());
  if (surplus >= 0) std::erase_if(leading, is_minor);
  return leading;
}

void add_issns(Venue& venue, std::span<Edition* const> editions) {
  for (const Edition* edition : editions) {
    for (const auto issn : split(edition->label.issns, "\n")) {
      if (std::ranges::count(venue.issns, issn) == 0) venue.issns.emplace_back(issn);
    }
  }
}

void add_short_forms(Venue& venue) {
  std::string_view bare = venue.name;
  if (venue.is_event || std::ranges::count(bare, ' ') == 1) bare = without_sponsor(bare);
  take_suffix(bare, " Conference");
  if (bare == "CoRR") add_name(venue.aliases, "arXiv");
  if (is_acronym(bare)) venue.acronym = bare;
  if (bare != venue.name) add_name(venue.aliases, bare);
  std::erase(venue.aliases, venue.name);
  std::erase(venue.full_names, venue.name);
}

void mark_as_workshop(const Series& side_event) {
  for (Edition* edition : side_event.editions) {
    // An edition with a full title already has its track from that title.
    if (edition->label.full_names.empty()) edition->label.track = Track::Workshop;
  }
}

bool is_former_name(const Series& series, const Series& current) {
  return series.last_year < current.last_year && !shares_years(series, current) &&
         !is_joint_event_of(series, current) && (series.span() > 1 || 10 * series.size >= current.size);
}

}  // namespace

Venue name_venue(std::string_view stream, const StreamEntry& entry, std::span<Edition* const> editions) {
  Venue venue{.stream = std::string(stream)};
  venue.is_event = stream.empty() ? editions.front()->label.is_event : stream.starts_with("conf/");
  add_entry(venue, entry);

  if (stream.empty()) add_issns(venue, editions);

  std::vector<Edition*> main = leading_editions(editions);
  const bool has_main_track =
      std::ranges::all_of(main, [](const Edition* edition) { return edition->label.track == Track::Main; });
  const std::vector<Series> all = series_among(stream, main);
  if (is_collection(venue, editions, all)) {
    venue.name = fallback_name(venue, editions);
    add_short_forms(venue);
    return venue;
  }
  std::uint32_t total = 0;
  for (const Series& series : all) total += series.size;
  const Series* current = current_series(all, total);
  std::erase_if(main, [](const Edition* edition) { return !edition->label.short_name.empty(); });
  for (const Series& series : all) {
    if (series.is_side_event && venue.is_event) mark_as_workshop(series);
    if (series.is_side_event || current == nullptr) continue;
    std::ranges::copy_if(series.editions, std::back_inserter(main),
                         [](const Edition* edition) { return !edition->label.short_name.empty(); });
    if (is_former_name(series, *current)) add_name(venue.former_names, series.name);
  }
  if (current != nullptr && has_main_track) promote_early_years(*current, editions);
  if (current != nullptr && current->span() > 2) add_full_names(venue, current->editions);
  add_full_names(venue, main);
  venue.name = current != nullptr ? current->name : fallback_name(venue, editions);
  if (!has_main_track && current != nullptr && contains(current->editions.back()->label.name, "Workshops"))
    venue.name += " Workshops";
  add_short_forms(venue);
  return venue;
}

}  // namespace citedex
