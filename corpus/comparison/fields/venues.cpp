#include <algorithm>
#include <span>

#include "analysis/keywords/keywords.h"
#include "analysis/text/ascii.h"
#include "analysis/text/join.h"
#include "analysis/venues/venue_name.h"
#include "analysis/venues/venue_title.h"
#include "analysis/words/tokens.h"
#include "corpus/comparison/comparers.h"
#include "corpus/comparison/fields/venue_names.h"
#include "corpus/comparison/preprints.h"

namespace citedex {
namespace {

using WordViews = std::vector<std::string_view>;

/// Bounds the quadratic comparison of acronyms with each other and with words. No real name has this many.
constexpr std::size_t max_acronyms = 50;

/// The distinguishing words of a venue's name, and its acronyms.
struct VenueWords {
  explicit VenueWords(const Record& record) : text(folded(record.venue)), words(distinctive_words(text)) {
    // Years and ordinals name an edition.
    std::erase_if(words, [](std::string_view word) { return is_digit(word.front()); });
    for (const Token& token : tokenize(record.venue)) {
      const auto typed = std::string_view(record.venue).substr(token.begin, token.end - token.begin);
      const bool is_publisher = is_keyword(token.word, cue::sponsor) || token.word == "siam";
      if (std::ranges::count_if(typed, is_upper) >= 2 && !is_publisher && acronyms.size() < max_acronyms)
        acronyms.push_back(token.word);
    }
    if (acronyms.size() > 3 && std::ranges::none_of(record.venue, is_lower)) acronyms.clear();
    is_short_name = !acronyms.empty() && words.size() <= (text.starts_with("acm ") ? 3U : 2U);
    for (std::size_t i = 1; i < words.size(); ++i) {
      is_namesake_periodical |= is_keyword(words[i], cue::journal | cue::bulletin) &&
                                std::ranges::count(acronyms, words[i - 1]) != 0 &&
                                contains(text, join({words[i - 1], words[i]}, " "));
    }
    if (!record.stream.empty()) acronyms.push_back(record.stream.substr(record.stream.find('/') + 1));
  }
  VenueWords(const VenueWords&) = delete;
  VenueWords& operator=(const VenueWords&) = delete;

  std::string text;
  WordViews words;
  std::vector<std::string> acronyms;
  bool is_short_name = false;
  bool is_namesake_periodical = false;  ///< "VLDB Journal" and "SIGMOD Record" are not the conferences.
};

// Whether `acronym` is made of the starts of consecutive words, as NeurIPS is.
bool spells(std::string_view acronym, std::span<const std::string_view> words) {
  constexpr std::size_t longest_start = 4;
  if (acronym.empty()) return true;
  for (std::size_t length = 1; !words.empty() && length <= std::min(acronym.size(), longest_start);
       ++length) {
    if (!words.front().starts_with(acronym.substr(0, length))) break;
    if (spells(acronym.substr(length), words.subspan(1))) return true;
  }
  return false;
}

bool goes_by(const WordViews& name, const std::string& acronym) {
  constexpr std::size_t longest_acronym = 10;
  if (std::ranges::find(name, acronym) != name.end()) return true;
  if (acronym.size() < 3 || acronym.size() > longest_acronym) return false;
  for (std::size_t first = 0; first < name.size(); ++first) {
    if (!name[first].starts_with(acronym) && spells(acronym, std::span(name).subspan(first))) return true;
  }
  return false;
}

bool shares_acronym(const VenueWords& ours, const VenueWords& theirs) {
  return std::ranges::find_first_of(ours.acronyms, theirs.acronyms) != ours.acronyms.end();
}

bool is_short_for(const VenueWords& ours, const VenueWords& theirs) {
  if (std::ranges::any_of(ours.acronyms, [&](const auto& acronym) { return goes_by(theirs.words, acronym); }))
    return true;
  // "Nature" is not short for "Nature Physics", nor "ICS" for "ICSE".
  const bool may_abbreviate = ours.words.size() > 1 || (theirs.words.size() == 1 && !ours.is_short_name);
  return may_abbreviate && holds_in_order(theirs.words, ours.words);
}

Fit fit_names(const Record& a, const Record& b) {
  if (a.venue == b.venue || (!a.stream.empty() && a.stream == b.stream)) return Fit::Same;
  const VenueWords ours(a);
  const VenueWords theirs(b);
  if (ours.text == theirs.text || is_name_among(a.venue, b.venue_names) ||
      is_name_among(b.venue, a.venue_names))
    return Fit::Same;
  if ((ours.is_namesake_periodical ? theirs : ours).is_short_name &&
      ours.is_namesake_periodical != theirs.is_namesake_periodical && !a.venue_derived && !b.venue_derived &&
      shares_acronym(ours, theirs))
    return Fit::Different;
  if (is_short_for(ours, theirs) || is_short_for(theirs, ours)) return Fit::Same;
  // Two names may differ and still mean one venue if one is an acronym (SIGMOD, "Management of Data") or was
  // derived.
  const bool cannot_tell = ours.is_short_name != theirs.is_short_name || a.venue_derived || b.venue_derived;
  // The index may know the short name of the venue that is spelled out.
  const Record& spelled_out = ours.is_short_name ? b : a;
  if (ours.is_short_name != theirs.is_short_name && !spelled_out.venue_names.empty() &&
      !spelled_out.venue_derived)
    return fit_names(ours.is_short_name ? a : b,
                     {.venue = spelled_out.venue_names.front(), .stream = spelled_out.stream});
  return cannot_tell ? Fit::Doubtful : Fit::Different;
}

// Removes what PubMed adds to a journal's name: a place, as in "Wetlands (Fenby, England)", or a subtitle
// after " : ".
std::string_view unqualified(std::string_view venue) {
  if (venue.ends_with(')')) venue = venue.substr(0, venue.rfind(" ("));
  return venue.substr(0, std::min(venue.find(" : "), venue.find(" = ")));
}

}  // namespace

Fit compare_venues(const Record& given, const Record& work, const IndexFacts* facts,
                   const VenueNames& venue_names) {
  if (is_preprint(work) && cites_preprint(given)) return Fit::Same;
  if (given.venue.empty() || work.venue.empty()) return Fit::Unknown;
  if (are_different_versions(given, work)) return Fit::Different;
  if (facts != nullptr) return fit_to_known_names(given.venue, work, *facts);
  const Fit fit = fit_names(given, work);
  const auto is_named_by = [&](const Record& record, const Record& other) {
    if (const auto bare = unqualified(record.venue);
        record.type == "article" && bare != record.venue &&
        fit_names({.venue = std::string(bare)}, other) == Fit::Same)
      return true;
    // The index may know that two unlike names, such as "NIPS" and "NeurIPS", are one venue.
    return venue_names && is_name_among(other.venue, venue_names(record));
  };
  return fit == Fit::Same || is_named_by(given, work) || is_named_by(work, given) ? Fit::Same : fit;
}

}  // namespace citedex
