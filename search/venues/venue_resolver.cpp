#include "search/venues/venue_resolver.h"

#include <algorithm>
#include <map>
#include <utility>

#include "analysis/text/slices.h"
#include "analysis/text/sorted.h"
#include "analysis/words/tokens.h"
#include "corpus/comparison/printed/text.h"
#include "indexer/store/tables/work_store.h"
#include "search/venues/venue_fit.h"
#include "search/venues/venue_table.h"

namespace citedex {
namespace {

constexpr std::size_t max_readings = 10;
/// In the id of a part of a venue, this separates the venue's id from the part's name.
constexpr std::string_view part_mark = " part ";

/// A whole venue, or only its parts with some name, or only some of its issues or years.
struct VenueChoice {
  VenueNumber venue;
  std::vector<std::uint32_t> parts;
  std::optional<VenueTarget> issues;

  bool is_whole() const { return parts.empty() && !issues; }
};

using VenueChoices = std::vector<VenueChoice>;

/// One choice for each venue among the fits that `is_wanted` accepts. A venue's best fit decides.
template <typename Predicate>
VenueChoices choices_among(const std::vector<FittingName>& fits, Predicate is_wanted) {
  VenueChoices choices;
  std::map<VenueNumber, std::pair<std::size_t, VenueFit>> firsts;
  for (const FittingName& one : fits) {
    if (!is_wanted(one)) continue;
    const auto [first, is_new] = firsts.try_emplace(one.venue, choices.size(), one.fit);
    if (is_new) choices.push_back({one.venue});
    auto& parts = choices[first->second.first].parts;
    if (one.part != no_number && one.fit == first->second.second && (is_new || !parts.empty()))
      parts.push_back(one.part);
  }
  return choices;
}

VenueChoices best_choices(const std::vector<FittingName>& fits) {
  return choices_among(fits, [&](const FittingName& one) {
    return one.fit == fits.front().fit && one.fit != VenueFit::Misspelt;
  });
}

/// The loose comparison is slow, and cannot beat a venue's own name.
std::vector<FittingName> fits_for(const GlobalTables& globals, std::string_view typed, FitDepth depth) {
  auto fits = fitting_names(globals, typed, FitDepth::AsTyped);
  const bool is_settled = is_venue_id(typed) || (!fits.empty() && fits.front().fit >= VenueFit::OwnName);
  return is_settled || depth == FitDepth::AsTyped ? fits : fitting_names(globals, typed, depth);
}

VenueChoices choices_of(const GlobalTables& globals, const VenueRule& rule) {
  VenueChoices choices;
  for (const VenueTarget& target : rule.targets) {
    auto fits = fits_for(globals, target.venue, FitDepth::Loose);
    std::erase_if(fits, [](const FittingName& one) { return one.fit <= VenueFit::Words; });
    // If venues share the stream, a rule means the main one, which has the lowest number, and not its sister
    // events.
    if (is_venue_id(target.venue) && fits.size() > 1)
      fits = {*std::ranges::min_element(fits, {}, &FittingName::venue)};
    for (VenueChoice& choice : best_choices(fits)) {
      if (!target.is_whole() && choice.is_whole()) choice.issues = target;
      choices.push_back(std::move(choice));
    }
  }
  return choices;
}

bool has_venue(const VenueChoices& choices, VenueNumber venue) {
  return std::ranges::count(choices, venue, &VenueChoice::venue) != 0;
}

void add_new(VenueChoices& choices, VenueChoices more) {
  std::erase_if(more, [&](const VenueChoice& choice) { return has_venue(choices, choice.venue); });
  std::ranges::move(more, std::back_inserter(choices));
}

/// Reads a venue id, which may be followed by a part, issues or years.
std::optional<VenueChoices> choices_by_id(const GlobalTables& globals, std::string_view typed) {
  if (!is_venue_id(typed.substr(0, typed.find(' ')))) return std::nullopt;
  const auto by_id = [&](std::string_view id) {
    return is_venue_id(id) ? best_choices(fitting_names(globals, id, FitDepth::AsTyped)) : VenueChoices();
  };
  if (auto whole = by_id(typed); !whole.empty()) return whole;
  const VenueTarget target(typed);
  VenueChoices choices = by_id(target.venue.substr(0, target.venue.find(part_mark)));
  if (contains(target.venue, part_mark)) {
    auto fits = fitting_names(globals, after(target.venue, part_mark), FitDepth::Loose);
    std::erase_if(fits, [&](const FittingName& one) { return !has_venue(choices, one.venue); });
    choices = best_choices(fits);
  }
  if (target.is_whole()) return choices;
  for (VenueChoice& choice : choices) choice.issues = target;
  return choices;
}

struct Edition {
  std::string_view name;
  int year = 0;
};

/// Takes apart "ICSE 2014", "ICSE2014", "2014 ICSE" and "ICSE'14".
std::optional<Edition> edition_in(std::string_view typed) {
  constexpr int middle_year = 2000;
  std::string_view name = typed.substr(0, typed.find_last_not_of("0123456789") + 1);
  const std::string_view digits = typed.substr(name.size());
  int year = year_in(digits);
  if (digits.size() == 2 && (take_suffix(name, "'") || take_suffix(name, "’") || take_suffix(name, "‘"))) {
    year = year_ending_in(digits, middle_year);
  } else if (year == 0) {
    year = year_in(typed.substr(0, typed.find(' ')));
    name = after(typed, " ");
  }
  name = name.substr(0, name.find_last_not_of(" ,-") + 1);
  take_suffix(name, " in");
  // An ISSN may end like a year.
  if (year == 0 || name.empty() || is_number(name)) return std::nullopt;
  return Edition{name, year};
}

VenueChoices choices_in_year(VenueChoices choices, int year) {
  std::erase_if(choices, [&](const VenueChoice& one) { return one.issues && !one.issues->has_year(year); });
  for (VenueChoice& one : choices) one.issues = one.issues.value_or(VenueTarget("venue")).in_year(year);
  return choices;
}

class VenueResolver {
 public:
  VenueResolver(const Generation& generation, std::string_view typed, FitDepth depth = FitDepth::Loose)
      : name(typed), generation_(generation), globals_(generation.globals()) {
    if (auto choices = choices_by_id(globals_, trim(typed))) {
      taken = std::move(*choices);
      return;
    }
    rules_ = venue_rules();
    if (const auto edition = edition_in(trim(typed)); edition && !is_known_name(typed)) {
      resolve(edition->name, depth);
      // A year is sought in each venue apart, which is too slow for words that hundreds of titles hold.
      if (!taken.empty() && (is_named() || taken.size() <= max_readings)) {
        year = edition->year;
        in_all_years = std::exchange(taken, choices_in_year(taken, year));
        return;
      }
    }
    resolve(typed, depth);
  }

  /// Whether the venues were named, and not found by some words of a title.
  bool is_named() const { return is_by_rule_ || fits.empty() || fits.front().fit > VenueFit::Words; }

  VenueChoices taken;
  std::vector<FittingName> fits;
  std::string_view name;      ///< The typed text, without the year.
  int year = 0;               ///< The year in a name such as "ICSE 2014", or 0.
  VenueChoices in_all_years;  ///< What the name means without that year.

 private:
  bool is_known_name(std::string_view typed) {
    const auto whole = fitting_names(globals_, typed, FitDepth::AsTyped);
    return (!whole.empty() && whole.front().fit > VenueFit::Words) || !by_rule(folded(typed)).empty();
  }

  void resolve(std::string_view typed, FitDepth depth) {
    name = typed;
    taken = by_rule(folded(typed));
    fits = fits_for(globals_, typed, taken.empty() ? depth : FitDepth::AsTyped);
    VenueChoices best = best_choices(fits);
    if (!taken.empty()) {
      // A rule says which stream a name means, but a user's own records of that name belong too.
      std::erase_if(best, [&](const VenueChoice& choice) {
        return fits.front().fit < VenueFit::OtherName || !venue_at(generation_, choice.venue).stream.empty();
      });
      add_new(taken, std::move(best));
      return;
    }
    taken = best;
    if (best.empty() || fits.front().fit < VenueFit::StreamKey) return;
    // The rule for a venue's own name holds under its other names too.
    for (const VenueChoice& choice : best) {
      VenueChoices ruled = by_rule(folded(venue_at(generation_, choice.venue).name));
      if (has_venue(ruled, choice.venue)) add_new(taken, std::move(ruled));
    }
  }

  VenueChoices by_rule(const std::string& words) {
    for (const VenueRule& rule : rules_) {
      if (std::ranges::count(rule.names, words) == 0) continue;
      VenueChoices choices = choices_of(globals_, rule);
      is_by_rule_ = is_by_rule_ || !choices.empty();
      return choices;
    }
    return {};
  }

  const Generation& generation_;
  const GlobalTables& globals_;
  std::vector<VenueRule> rules_;
  bool is_by_rule_ = false;
};

std::vector<std::uint32_t> labels_of(const GlobalTables& globals, const VenueChoice& choice) {
  std::vector<std::uint32_t> labels;
  if (choice.parts.empty()) std::ranges::copy(globals.venue_labels[choice.venue], std::back_inserter(labels));
  for (const auto part : choice.parts)
    std::ranges::copy(globals.name_labels[part], std::back_inserter(labels));
  sort_uniquely(labels);
  return labels;
}

/// No table of the index holds issue numbers, so this reads the journal's records of those years.
Matches works_in_issues(const Generation& generation, const VenueChoice& choice) {
  const VenueTarget& issues = *choice.issues;
  Matches works = works_of_venue(generation, choice.venue);
  const auto labels = labels_of(generation.globals(), choice);
  WorkReader reader;
  std::erase_if(works, [&](Match match) {
    const Place work = generation.segments().place(&Extent::works, match.doc);
    const auto& row = work.segment->rows[work.local];
    if (!issues.has_year(row.year) || !std::ranges::binary_search(labels, work.segment.venue_label(row)))
      return true;
    return !issues.numbers.empty() &&
           !issues.has_issue(merged_record(reader.read(generation.segments(), match.doc)).number);
  });
  return works;
}

std::vector<std::uint32_t> label_sizes(const Generation& generation) {
  std::vector<std::uint32_t> sizes(generation.segments().total().venues);
  for (const PlacedSegment& segment : generation.segments()) {
    for (std::uint32_t work = 0; work < segment->size(); ++work) {
      const std::uint32_t label = segment.venue_label(segment->rows[work]);
      if (label < sizes.size() && !generation.globals().deleted_works[segment.base.works + work])
        ++sizes[label];
    }
  }
  return sizes;
}

/// `sizes` caches the number of works of each label, and is filled on first use.
Count counted_choice(const Generation& generation, const VenueChoice& choice, std::string_view typed,
                     std::vector<std::uint32_t>& sizes) {
  Count count = venue_count(generation, choice.venue);
  if (!choice.parts.empty()) {
    const std::string_view name = generation.globals().venue_names[choice.parts.front()];
    count.value = "part of " + count.value;
    count.id.append(part_mark).append(choice.parts.size() == 1 ? name : folded(typed));
  }
  if (choice.is_whole()) {
    count.count = generation.globals().venue_sizes[choice.venue];
  } else if (choice.issues) {
    const std::string which = choice.issues->text.substr(choice.issues->venue.size());
    count = {count.value + which, works_in_issues(generation, choice).size(), count.id + which};
  } else {
    if (sizes.empty()) sizes = label_sizes(generation);
    for (const auto label : labels_of(generation.globals(), choice)) count.count += sizes[label];
  }
  return count;
}

}  // namespace

VenueSelection select_venue(const Generation& generation, std::string_view typed) {
  const VenueResolver resolved(generation, typed);
  // Facets of the first release gave venue names as records spell them, and such values must still match.
  if (resolved.taken.empty() && take_prefix(typed, "=")) return {labels_spelt(generation, typed)};
  VenueSelection selection;
  for (const VenueChoice& choice : resolved.taken) {
    if (choice.issues) {
      std::ranges::copy(works_in_issues(generation, choice), std::back_inserter(selection.works));
    } else {
      std::ranges::copy(labels_of(generation.globals(), choice), std::back_inserter(selection.labels));
    }
  }
  std::ranges::sort(selection.works, {}, &Match::doc);
  selection.works.erase(std::unique(selection.works.begin(), selection.works.end(),
                                    [](Match a, Match b) { return a.doc == b.doc; }),
                        selection.works.end());
  return selection;
}

NameReading read_venue_name(const Generation& generation, std::string_view typed) {
  const VenueResolver resolved(generation, typed);
  std::vector<std::uint32_t> sizes;
  const auto counted = [&](const VenueChoices& choices) {
    Counts counts;
    for (const VenueChoice& choice : choices) {
      if (Count one = counted_choice(generation, choice, resolved.name, sizes); one.count != 0)
        counts.push_back(std::move(one));
    }
    std::ranges::stable_sort(counts, std::greater(), &Count::count);
    return counts;
  };
  NameReading reading{Field::Venue, std::string(typed), counted(resolved.taken)};
  reading.distinct = reading.taken_for.size();
  VenueChoices others = choices_among(resolved.fits, [&](const FittingName& one) {
    // Short acronyms are all one letter apart, so misspellings are offered only if nothing else matches.
    return one.is_likely && !has_venue(resolved.taken, one.venue) &&
           (one.fit != VenueFit::Misspelt || resolved.taken.empty());
  });
  if (resolved.year != 0) {
    others.resize(std::min(others.size(), max_readings));
    others = choices_in_year(std::move(others), resolved.year);
  }
  reading.others = counted(others);
  if (reading.taken_for.empty())
    std::ranges::move(counted(resolved.in_all_years), std::back_inserter(reading.others));
  for (Counts* counts : {&reading.taken_for, &reading.others})
    counts->resize(std::min(counts->size(), max_readings));
  return reading;
}

std::vector<VenueCandidate> venues_like(const Generation& generation, std::string_view typed) {
  const VenueResolver resolved(generation, typed);
  std::vector<VenueCandidate> venues;
  std::vector<bool> is_listed(generation.globals().venues.size());
  const auto list = [&](VenueNumber venue, bool is_exact) {
    if (!is_listed.at(venue)) venues.push_back({venue, is_exact});
    is_listed[venue] = true;
  };
  for (const VenueChoice& choice : resolved.taken)
    list(choice.venue, choice.is_whole() && resolved.is_named());
  if (is_venue_id(trim(typed))) return venues;
  for (const FittingName& one : fitting_names(generation.globals(), typed, FitDepth::Loose)) {
    if (one.fit != VenueFit::Misspelt || resolved.taken.empty()) list(one.venue, false);
  }
  return venues;
}

VenueCompletions complete_venue_name(const Generation& generation, std::string_view typed) {
  const std::string start = folded(typed);
  VenueCompletions completions{.begun = venues_starting(generation, start)};
  const auto add = [](const VenueChoices& choices, std::vector<VenueNumber>& venues) {
    for (const VenueChoice& choice : choices) {
      if (choice.is_whole()) venues.push_back(choice.venue);
    }
  };
  if (const VenueResolver resolved(generation, typed, FitDepth::AsTyped); resolved.is_named())
    add(resolved.taken, completions.named);
  for (const VenueRule& rule : venue_rules()) {
    if (start.size() > 2 &&
        std::ranges::any_of(rule.names, [&](const auto& name) { return name.starts_with(start); }))
      add(choices_of(generation.globals(), rule), completions.begun);
  }
  std::erase_if(completions.begun, [&](VenueNumber venue) {
    return generation.globals().venue_sizes[venue] == 0 || std::ranges::count(completions.named, venue) != 0;
  });
  return completions;
}

}  // namespace citedex
