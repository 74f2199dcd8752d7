#include "search/venues/venue_lookup.h"

#include <algorithm>
#include <map>
#include <unordered_map>

#include "analysis/edit_distance.h"
#include "analysis/mojibake.h"
#include "analysis/tokens.h"
#include "analysis/venue_name.h"

namespace citedex {
namespace {

enum class Fit { None, Misspelt, Words, Acronym, Name };

class TypedVenue {
 public:
  explicit TypedVenue(std::string_view typed)
      : text_(repair_mojibake(typed, TextKind::Prose).value_or(std::string(trim(typed)))),
        folded_(folded(text_)) {}

  Fit fit(const VenueLabel& label) const {
    if (text_.starts_with('='))
      return label.name == std::string_view(text_).substr(1) ? Fit::Name : Fit::None;
    if (!label.stream.empty() && equals_ignoring_case(label.stream, text_)) return Fit::Name;
    if (folded_.empty() || is_stream_) return Fit::None;
    if (label.words == folded_) return Fit::Name;
    if (label.stream.substr(label.stream.find('/') + 1) == folded_) return Fit::Acronym;
    // One word alone must be there in full: "ICS" is not short for "ICSE".
    if (holds_whole_words(label.words)) return Fit::Words;
    if (is_acronym_of(label.words, words_) || is_acronym_of(label.words, all_words_)) return Fit::Words;
    if (!contains(label.words, words_.back().substr(0, 1))) return Fit::None;
    const auto name = telling_words(label.words);
    if (words_.size() > 1) return holds_in_order(name, words_) ? Fit::Words : Fit::None;
    return is_acronym_of(folded_, name) ? Fit::Words : Fit::None;
  }

  bool is_misspelling_of(const VenueLabel& label) const {
    const std::size_t limit = folded_.size() < 8 ? 1 : 2;
    return folded_.size() >= 4 && edit_distance(folded_, label.words, limit) <= limit;
  }

 private:
  bool holds_whole_words(std::string_view name) const {
    for (auto at = name.find(folded_); at != std::string_view::npos; at = name.find(folded_, at + 1)) {
      const auto end = at + folded_.size();
      if ((at == 0 || name[at - 1] == ' ') && (end == name.size() || name[end] == ' ')) return true;
    }
    return false;
  }

  std::string text_;
  std::string folded_;
  bool is_stream_ = !contains(text_, " ") && (text_.starts_with("conf/") || text_.starts_with("journals/") ||
                                              text_.starts_with("series/"));
  std::vector<std::string_view> words_ = telling_words(folded_);
  std::vector<std::string_view> all_words_ = split(folded_, " ");  // VLDB has its "very".
};

template <typename Visit>
void for_each_label(const Generation& generation, Visit&& visit) {
  for (std::uint32_t label = 0; label < generation.segments().total().venues; ++label) {
    if (generation.links().label_sizes[label] != 0) visit(label, generation.segments().venue(label));
  }
}

// A name with no stream belongs to a stream that has this name, if only one has.
std::vector<Venue> all_venues(const Generation& generation) {
  std::unordered_map<std::string_view, std::string_view> stream_of_name;
  for_each_label(generation, [&](std::uint32_t, const VenueLabel& label) {
    if (label.stream.empty()) return;
    auto& stream = stream_of_name.try_emplace(label.words, label.stream).first->second;
    if (stream != label.stream) stream = {};
  });
  std::map<std::pair<std::string_view, std::string_view>, Venue> by_key;
  for_each_label(generation, [&](std::uint32_t number, const VenueLabel& label) {
    const auto stream = label.stream.empty() ? stream_of_name[label.words] : label.stream;
    Venue& venue = by_key[{stream, stream.empty() ? label.words : ""}];
    venue.stream = stream;
    venue.labels.push_back(number);
    venue.size += generation.links().label_sizes[number];
  });
  std::vector<Venue> venues;
  for (auto& [key, venue] : by_key) venues.push_back(std::move(venue));
  return venues;
}

std::string_view commonest_name(const Generation& generation, const Venue& venue) {
  std::map<std::string_view, std::uint64_t> sizes;
  for (const auto label : venue.labels)
    sizes[generation.segments().venue(label).name] += generation.links().label_sizes[label];
  sizes.erase("");
  return sizes.empty()
             ? venue.stream
             : std::ranges::max_element(sizes, {}, [](const auto& size) { return size.second; })->first;
}

}  // namespace

std::vector<std::uint32_t> labels_named(const Generation& generation, std::string_view typed) {
  const TypedVenue sought(typed);
  std::vector<std::uint32_t> labels;
  for_each_label(generation, [&](std::uint32_t number, const VenueLabel& label) {
    if (sought.fit(label) != Fit::None) labels.push_back(number);
  });
  return labels;
}

std::vector<Venue> venues_like(const Generation& generation, std::string_view typed) {
  const TypedVenue sought(typed);
  std::vector<std::pair<Fit, Venue>> found;
  for (Venue& venue : all_venues(generation)) {
    Fit best = Fit::None;
    for (const auto number : venue.labels) {
      const VenueLabel label = generation.segments().venue(number);
      best = std::max({best, sought.fit(label), sought.is_misspelling_of(label) ? Fit::Misspelt : Fit::None});
    }
    if (best == Fit::None) continue;
    venue.name = commonest_name(generation, venue);
    found.emplace_back(best, std::move(venue));
  }
  std::ranges::stable_sort(found, std::greater(),
                           [](const auto& one) { return std::pair(one.first, one.second.size); });
  std::vector<Venue> venues;
  for (auto& [fit, venue] : found) {
    // Short acronyms are all a letter apart, so misspellings are offered only for want of better.
    if (fit == Fit::Misspelt && found.front().first != Fit::Misspelt) break;
    venue.is_exact = fit >= Fit::Acronym && fit == found.front().first;
    venues.push_back(std::move(venue));
  }
  return venues;
}

}  // namespace citedex
