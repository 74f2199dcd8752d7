#include "indexer/venues/catalog.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <tuple>
#include <unordered_set>

#include "analysis/keywords/keywords.h"
#include "analysis/text/ascii.h"
#include "analysis/text/quotes.h"
#include "analysis/text/slices.h"
#include "analysis/venues/venue_name.h"
#include "analysis/words/stop_words.h"
#include "analysis/words/tokens.h"
#include "indexer/venues/naming.h"

namespace citedex {
namespace {

/// The limit on names with the same initials. Only synthetic data comes near it.
constexpr std::size_t max_names_compared = 2000;

/// The entry of each stream. If there are two, the later source's entry wins.
std::map<std::string, StreamEntry> stream_entries(const Draft& draft) {
  std::vector<Authority> all;
  for (const PlacedSegment& segment : draft.segments) {
    for (const auto row : segment->stream_rows.all()) {
      if (!draft.deleted_authorities[segment.base.authorities + row])
        all.push_back(decode_authority(segment->authorities[row]));
    }
  }
  std::ranges::stable_sort(all, {}, &Authority::source);
  std::map<std::string, StreamEntry> entries;
  for (Authority& authority : all) {
    if (auto* entry = std::get_if<StreamEntry>(&authority.entry)) entries[entry->key] = *entry;
  }
  return entries;
}

/// Whether the full names share no topic. Conferences share acronyms, so a matching acronym is then not
/// enough.
bool is_about_else(const VenueLabel& label, const Venue& venue) {
  if (label.full_names.empty() || venue.full_names.empty()) return false;
  const std::string ours = core_name(folded(label.full_names));
  return std::ranges::none_of(venue.full_names, [&](const std::string& name) {
    const std::string theirs = core_name(folded(name));
    const auto topic = split(theirs, " ");
    const auto shared = std::ranges::count_if(split(ours, " "), [&](std::string_view word) {
      return !is_keyword(word, cue::event) && std::ranges::any_of(topic, [&](auto other) {
        return abbreviates(word, other) || abbreviates(other, word);
      });
    });
    return shared >= std::min<std::ptrdiff_t>(2, std::ssize(topic) - 1);
  });
}

/// Whether a journal printed a conference. The label needs a full name, since an acronym alone is ambiguous.
bool is_hosted_event(const VenueLabel& label) {
  return label.is_event && label.streams.starts_with("journals/") && !label.full_names.empty();
}

/// A journal has a print and an online ISSN, so a different ISSN alone does not prove a different journal.
bool has_other_issn(const VenueLabel& label, const Venue& venue) {
  return !label.issns.empty() && !venue.issns.empty() &&
         std::ranges::none_of(venue.issns, [&](const auto& issn) { return contains(label.issns, issn); });
}

/// True for "Drainage for Farming" and "Drainage and Farming". A missing stop word does not count, as sources
/// drop them.
bool differ_in_small_word(std::string_view name, std::string_view other) {
  const auto small_words = [](std::string_view words) {
    auto all = split(words, " ");
    std::erase_if(all, [](auto word) { return word == "the" || !is_stop_word(word); });
    return all;
  };
  const auto ours = small_words(name);
  const auto theirs = small_words(other);
  return ours.size() == theirs.size() && ours != theirs;
}

std::uint64_t main_size_of(const VenueCatalog::Item& item) {
  return std::accumulate(item.editions.begin(), item.editions.end(), std::uint64_t{0},
                         [](std::uint64_t sum, const Edition* edition) {
                           return sum + (edition->label.track == Track::Main ? edition->size : 0);
                         });
}

}  // namespace

VenueCatalog::VenueCatalog(const Draft& draft) : editions_(editions_in(draft)) {
  add_streams(draft);
  add_hosted_events();
  add_others();
  make_names_unique();
}

void VenueCatalog::add_streams(const Draft& draft) {
  for (Edition& edition : editions_) {
    for (const auto stream : split(edition.label.streams, "\n")) {
      const auto [known, is_new] = by_stream_.try_emplace(stream, static_cast<std::uint32_t>(items_.size()));
      if (is_new) items_.push_back({{.stream = std::string(stream)}});
      Item& item = items_[known->second];
      (stream == edition.label.stream() ? item.editions : item.guests).push_back(&edition);
    }
  }
  auto entries = stream_entries(draft);
  const auto streams = static_cast<std::uint32_t>(items_.size());
  for (std::uint32_t number = 0; number < streams; ++number) {
    Item& item = items_[number];
    const std::string stream = item.venue.stream;
    auto branches = take_branches(stream, item.editions);
    const bool is_umbrella = !branches.empty() && branches.front().kind == Branch::Kind::Member;
    item.venue = name_venue(stream, entries[stream], is_umbrella ? std::span<Edition*>() : item.editions);
    add_branches(number, std::move(branches));
  }
  const auto is_placed_by_name = [](const Edition& edition) {
    return edition.label.streams.empty() || is_hosted_event(edition.label);
  };
  if (std::ranges::none_of(editions_, is_placed_by_name)) return;
  for (std::uint32_t number = 0; number < items_.size(); ++number) {
    const Venue& venue = items_[number].venue;
    for (const auto& name : venue.all_names()) learn(name, number, name == venue.name);
    for (const auto& issn : venue.issns) by_issn_.emplace(issn, number);
  }
}

void VenueCatalog::add_branches(std::uint32_t trunk, std::vector<Branch> branches) {
  for (Branch& branch : branches) {
    Venue& parent = items_[trunk].venue;
    Venue venue = name_venue(parent.stream, {}, branch.editions);
    if (branch.kind == Branch::Kind::Proceedings) venue.name = parent.name + " Proceedings";
    venue.shares_stream = parent.shares_stream = true;
    items_.push_back({std::move(venue), std::move(branch.editions), {}, branch.kind == Branch::Kind::Member});
  }
}

// Moves the editions in which a journal printed a conference to that conference. The journal keeps them as
// guests.
void VenueCatalog::add_hosted_events() {
  for (Item& item : items_) {
    std::erase_if(item.editions, [&](Edition* edition) {
      const auto event = is_hosted_event(edition->label) ? find_by_names(edition->label) : std::nullopt;
      if (!event || !items_[*event].venue.is_event || &items_[*event] == &item ||
          contains(edition->label.streams, "\n"))
        return false;
      items_[*event].editions.push_back(edition);
      item.guests.push_back(edition);
      return true;
    });
  }
}

void VenueCatalog::add_others() {
  std::vector<Edition*> others;
  for (Edition& edition : editions_) {
    if (edition.label.streams.empty()) others.push_back(&edition);
  }
  // The labels with the most names go first, so that labels with only one of those names can join them.
  std::ranges::stable_sort(others, std::greater(), [](const Edition* edition) {
    const VenueLabel& label = edition->label;
    return std::tuple(!label.short_name.empty() && !label.full_names.empty(),
                      label.short_name.size() + label.full_names.size());
  });
  const auto streams = static_cast<std::uint32_t>(items_.size());
  for (Edition* edition : others) {
    const VenueLabel& label = edition->label;
    if (label.name.empty() && label.short_name.empty() && label.full_names.empty()) continue;
    const std::uint32_t number = find(label).value_or(items_.size());
    if (number == items_.size()) items_.push_back({name_venue("", {}, {&edition, 1})});
    items_[number].editions.push_back(edition);
    if (number < streams) continue;
    for (const auto issn : split(label.issns, "\n")) {
      if (by_issn_.emplace(issn, number).second) items_[number].venue.issns.emplace_back(issn);
    }
    learn(label.short_name.empty() && label.full_names.empty() ? label.name : label.short_name, number, true);
    for (const auto name : split(label.full_names, "\n")) learn(name, number, true);
  }
  for (Item& item : std::span(items_).subspan(streams)) {
    // Name the venue from copies of its editions, so that none is marked as a workshop. Without a dblp
    // stream, a rarer name is just another spelling.
    std::vector<Edition> copies;
    std::vector<Edition*> places;
    for (const Edition* edition : item.editions) copies.push_back(*edition);
    for (Edition& copy : copies) places.push_back(&copy);
    item.venue = name_venue("", {}, places);
  }
}

void VenueCatalog::learn(std::string_view name, std::uint32_t venue, bool is_own) {
  std::string words = folded(name);
  std::string core = core_name(words);
  if (core.empty()) return;
  auto& names = by_initials_[initials_of(core)];
  const auto is_known = [&](const Name& known) { return known.venue == venue && known.words == words; };
  if (names.size() < max_names_compared && std::ranges::none_of(names, is_known))
    names.push_back({std::move(words), std::move(core), venue, is_own});
}

std::optional<std::uint32_t> VenueCatalog::find_name(std::string_view name, const VenueLabel& label) const {
  const std::string words = folded(name);
  const std::string core = core_name(words);
  const auto names = by_initials_.find(initials_of(core));
  if (names == by_initials_.end()) return std::nullopt;
  std::optional<std::uint32_t> best;
  std::tuple<bool, bool, bool, bool> best_fit;
  bool is_tied = false;
  for (const Name& known : names->second) {
    const Venue& venue = items_[known.venue].venue;
    if (!is_same_name(core, known.core) || (name == label.short_name && is_about_else(label, venue)))
      continue;
    if (has_other_issn(label, venue) && differ_in_small_word(words, known.words)) continue;
    const std::tuple fit(venue.is_event == label.is_event, core == known.core, known.is_own,
                         words == known.words);
    if (best && fit <= best_fit) {
      is_tied = is_tied || (fit == best_fit && *best != known.venue);
    } else {
      std::tie(best, best_fit, is_tied) = std::tuple(known.venue, fit, false);
    }
  }
  return is_tied ? std::nullopt : best;
}

std::optional<std::uint32_t> VenueCatalog::find(const VenueLabel& label) const {
  if (const auto known = by_stream_.find(label.stream()); known != by_stream_.end()) {
    if (!items_[known->second].venue.shares_stream) return known->second;
    const auto branch = std::ranges::find_if(items_, [&](const Item& item) {
      return item.venue.stream == label.stream() &&
             std::ranges::any_of(item.editions,
                                 [&](const Edition* edition) { return edition->label.name == label.name; });
    });
    return branch == items_.end() ? known->second : static_cast<std::uint32_t>(branch - items_.begin());
  }
  for (const auto issn : split(label.issns, "\n")) {
    if (const auto known = by_issn_.find(std::string(issn)); known != by_issn_.end()) return known->second;
  }
  return find_by_names(label);
}

std::optional<std::uint32_t> VenueCatalog::find_by_names(const VenueLabel& label) const {
  auto names = split(label.full_names, "\n");
  names.insert(names.begin(), label.short_name);
  names.push_back(after(label.short_name, "@"));
  if (label.short_name.empty() && label.full_names.empty()) names.push_back(label.name);
  for (const auto name : names) {
    if (const auto venue = find_name(name, label)) return venue;
  }
  return std::nullopt;
}

// Names must be unique, since a facet value used as a filter must find one venue. The largest venue keeps the
// bare name.
void VenueCatalog::make_names_unique() {
  std::vector<std::pair<std::uint64_t, Venue*>> by_size;
  for (Item& item : items_) by_size.emplace_back(main_size_of(item), &item.venue);
  std::ranges::stable_sort(by_size, std::greater(), [](const auto& sized) { return sized.first; });
  std::unordered_set<std::string> taken;
  for (const auto& [size, venue] : by_size) {
    venue->name = without_quotes(venue->name);
    const std::string bare = venue->name;
    for (int number = 2; !taken.insert(venue->name).second; ++number) {
      const bool has_key = number == 2 && !venue->stream.empty();
      venue->name = fmt::format("{} ({})", bare, has_key ? venue->stream : fmt::format("no. {}", number));
    }
    if (venue->name != bare) venue->aliases.insert(venue->aliases.begin(), bare);
  }
}

}  // namespace citedex
