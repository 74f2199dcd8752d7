#include "analysis/venues/venue_title.h"

#include <algorithm>
#include <span>

#include "analysis/keywords/keywords.h"
#include "analysis/text/join.h"
#include "analysis/text/slices.h"
#include "analysis/venues/venue_name.h"
#include "analysis/words/stop_words.h"
#include "analysis/words/tokens.h"

namespace citedex {
namespace {

using Words = std::vector<std::string_view>;

/// Bounds the time spent on malformed input. No real title is nearly this long.
constexpr std::size_t max_title_bytes = 1000;
constexpr std::size_t max_short_name_words = 3;

bool is_listed(std::string_view word, Cues cues) {
  take_suffix(word, ".");
  return is_keyword(word, cues);
}

bool is_ordinal(std::string_view word) {
  const auto ending = word.substr(std::min(word.find_first_not_of("0123456789"), word.size()));
  if (ending.size() < word.size())
    return ending == "." || is_one_of_words(lower_ascii(ending.substr(0, ending.find('.'))), " st nd rd th ");
  return std::ranges::all_of(split(word, "-"), [](auto piece) { return is_listed(piece, cue::ordinal); });
}

/// Takes the year off "2019", "'19", "CHI'19" or "VLDB2019".
bool take_year(std::string_view& word) {
  const std::size_t digits = word.size() - (word.find_last_not_of("0123456789") + 1);
  std::string_view rest = word.substr(0, word.size() - digits);
  const std::string_view number = word.substr(rest.size());
  const std::size_t mark = rest.ends_with("’") ? 3 : rest.ends_with('\'') || rest.ends_with('-') ? 1 : 0;
  const bool is_whole_year = digits == 4 && (number.starts_with("19") || number.starts_with("20"));
  if (!is_whole_year && (digits != 2 || mark == 0 || rest.ends_with('-'))) return false;
  rest.remove_suffix(mark);
  word = rest;
  return true;
}

/// A part of the title between two punctuation marks, without the words that name the edition.
struct Part {
  Words words;
  char mark_before = 0;
  bool has_year = false;
  bool has_edition = false;  ///< The part had a year, an ordinal or "Proceedings of".
  bool has_volume = false;   ///< The part ended in a volume number.

  Part(std::string_view text, char mark) : mark_before(mark) {
    for (auto word : split(text, " ")) {
      const bool is_year = take_year(word);
      has_year |= is_year;
      const bool is_lead = words.empty() && (is_listed(word, cue::proceedings) ||
                                             is_one_of_words(lower_ascii(word), " in of on the ... "));
      const bool is_edition = !word.empty() && (is_ordinal(word) || is_listed(word, cue::annual));
      has_edition |= is_year || is_edition || (is_lead && is_listed(word, cue::proceedings));
      if (!word.empty() && !is_lead && !is_edition) words.push_back(word);
    }
    while (!words.empty() &&
           equals_ignoring_case(words.back().substr(0, words.back().find('.')), "proceedings"))
      words.pop_back();
    has_volume = words.size() > 2 && is_number(words.back());
    if (has_volume) words.pop_back();
  }

  bool has(Cues cues) const {
    return std::ranges::any_of(words, [&](auto word) { return is_listed(word, cues); });
  }
  bool has_on() const {
    return std::ranges::any_of(words, [](auto word) { return equals_ignoring_case(word, "on"); });
  }
  bool is_date() const {
    return has(cue::month) || (!words.empty() && !std::ranges::any_of(words[0], is_alpha));
  }
  bool names_event() const { return has(cue::event); }
  /// Whether the part names a subject, which "International Conference" and "Part II" do not.
  bool has_topic() const {
    return std::ranges::any_of(words, [](std::string_view word) {
      const auto is_plain = [](std::string_view piece) {
        return is_listed(piece, cue::event | cue::proceedings | cue::sponsor | cue::society |
                                    cue::international | cue::generic | cue::volume | cue::roman) ||
               is_number(piece) || is_stop_word(lower_ascii(piece));
      };
      return !std::ranges::all_of(split(word, "/"), is_plain);
    });
  }
  /// Whether this part ends a list that starts in `before`, as in "Integrated Communications, Navigation and
  /// Surveillance Conference".
  bool ends_list_in(const Part& before) const {
    return mark_before == ',' && !has_edition && has(cue::conjunction) &&
           is_listed(words.back(), cue::event) && !has_on() && !before.words.empty() &&
           !before.names_event() && std::ranges::count_if(before.words.back(), is_upper) == 1 &&
           std::ranges::count_if(words, [](auto word) { return is_listed(word, cue::event); }) == 1;
  }
  bool is_short_name() const {
    if (words.size() > max_short_name_words || !has_topic() || is_date()) return false;
    const bool has_acronym = std::ranges::count_if(words.front(), is_upper) >= 2;
    if (names_event() && (!has_acronym || has_on())) return false;
    return has_year || (has_acronym && words.size() == 1 && (mark_before == '(' || mark_before == 0));
  }
  std::string text() const { return join(words, " "); }
};

std::vector<Part> parts_of(std::string_view title) {
  std::vector<Part> parts;
  char mark = 0;
  for (std::size_t start = 0, at = 0; at <= title.size(); ++at) {
    const std::string_view rest = title.substr(at);
    // A full stop after a short word may mark an abbreviation rather than the end of a sentence.
    const bool ends_sentence = rest.starts_with(". ") && at - (title.rfind(' ', at) + 1) > 8;
    const bool ends_name = rest.starts_with(" co-located") || rest.starts_with(" in conjunction") ||
                           rest.starts_with(" Proceedings of a meeting") || rest.starts_with(". Including ");
    if (!rest.empty() && !contains(",;()[]", rest.substr(0, 1)) && !rest.starts_with(": ") &&
        !rest.starts_with(" - ") && !ends_sentence && !ends_name)
      continue;
    if (Part part(title.substr(start, at - start), mark); !parts.empty() && part.ends_list_in(parts.back())) {
      std::string_view& last = parts.back().words.back();
      last = {last.data(), last.size() + 1};  // Extends the view over the comma.
      std::ranges::copy(part.words, std::back_inserter(parts.back().words));
    } else if (!part.words.empty() || part.has_edition) {
      parts.push_back(std::move(part));
    }
    if (rest.empty() || ends_name) break;
    mark = rest.front();
    at += rest.starts_with(" - ") ? 1 : 0;
    start = at + 1;
  }
  return parts;
}

/// Joins the parts of a name that has commas in it, which extends as far as the last "and".
std::string name_from(std::span<const Part> parts) {
  std::size_t end = 1;
  for (std::size_t next = 1; next < parts.size() && parts[next].mark_before == ','; ++next) {
    const Part& part = parts[next];
    if (part.has_edition || part.is_date() || part.names_event() || parts[end - 1].has(cue::conjunction))
      break;
    if (part.has(cue::conjunction)) end = next + 1;
  }
  return join(parts.first(end), ", ", &Part::text);
}

std::vector<std::string> full_names_in(std::span<const Part> parts) {
  const auto event = std::ranges::find_if(parts, &Part::names_event);
  const auto topic =
      std::ranges::find_if(parts, [](const Part& part) { return part.has_topic() && !part.is_short_name(); });
  if (topic == parts.end() || topic->is_date()) return {};
  // Places and dates follow the name, so a part after a comma counts as the name only if it names an event.
  if (topic != parts.begin() && topic->mark_before == ',' && !topic->names_event()) return {};
  std::vector<std::string> names = {name_from({topic, parts.end()})};
  if (event == parts.end() || event == topic || event->is_short_name()) return names;
  if (!event->has_topic()) return {event->text() + " on " + names.front()};
  if (!topic->has_volume) names.clear();
  names.push_back(name_from({event, parts.end()}));
  return names;
}

Track track_in(std::string_view title) {
  std::string words = ' ' + folded(title) + ' ';
  // Ignore what follows "including": a main volume may list the workshops that it also holds.
  words.erase(std::min(words.find("including "), words.size()));
  if (contains(words, " findings ")) return Track::Findings;
  const bool is_workshop = (contains_keyword(words, cue::workshop) || contains(words, " co located ")) &&
                           !contains_any(words, {" conference and workshop", " symposium and workshop"});
  if (is_workshop || contains(title, "@")) return Track::Workshop;
  return contains_keyword(words, cue::companion) ? Track::Companion : Track::Main;
}

/// Removes the track from a short name: "ICDE Workshops" becomes "ICDE".
std::string without_track(const Part& part) {
  const auto end = std::find_if(part.words.begin() + 1, part.words.end(), [](std::string_view word) {
    return is_listed(word, cue::companion | cue::workshop) ||
           is_one_of_words(lower_ascii(word), " extended findings ");
  });
  return join(std::span(part.words.begin(), end), " ");
}

}  // namespace

VenueTitle parse_venue_title(std::string_view title) {
  title =
      title.substr(0, title.size() > max_title_bytes ? title.rfind(' ', max_title_bytes) + 1 : title.size());
  VenueTitle parsed{.track = track_in(title)};
  const std::vector<Part> parts = parts_of(title);
  if (parts.empty()) return parsed;
  const Part& first = parts.front();
  const bool is_spelled_out = first.has_volume || first.has_on() ||
                              first.words.size() > 2 * max_short_name_words ||
                              (first.names_event() && first.words.size() > max_short_name_words);
  if (!is_spelled_out && !first.words.empty() && std::ranges::none_of(parts, &Part::has_edition) &&
      std::ranges::none_of(parts,
                           [&](const Part& part) { return &part != &first && part.is_short_name(); })) {
    parsed.short_name = without_track(first);
    return parsed;
  }
  if (const auto named = std::ranges::find_if(parts, &Part::is_short_name); named != parts.end())
    parsed.short_name = without_track(*named);
  parsed.full_names = full_names_in(parts);
  return parsed;
}

bool is_name_among(std::string_view title, std::span<const std::string> names) {
  if (names.empty()) return false;
  VenueTitle parsed = parse_venue_title(title);
  if (parsed.track != Track::Main) parsed.short_name.clear();
  parsed.full_names.push_back(std::move(parsed.short_name));
  parsed.full_names.emplace_back(title);
  return std::ranges::any_of(parsed.full_names, [&](const std::string& given) {
    const std::string core = core_name(folded(given));
    return std::ranges::any_of(names,
                               [&](const auto& name) { return is_same_name(core, core_name(folded(name))); });
  });
}

std::string_view without_volume(std::string_view venue) {
  const auto bracket = venue.rfind(" (");
  if (bracket == std::string_view::npos || !venue.ends_with(')')) return venue;
  return is_number(venue.substr(bracket + 2, venue.size() - bracket - 3)) ? venue.substr(0, bracket) : venue;
}

}  // namespace citedex
