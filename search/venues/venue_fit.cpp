#include "search/venues/venue_fit.h"

#include <algorithm>
#include <tuple>

#include "analysis/mojibake/mojibake.h"
#include "analysis/text/edit_distance.h"
#include "analysis/text/slices.h"
#include "analysis/venues/venue_name.h"
#include "analysis/words/tokens.h"

namespace citedex {
namespace {

/// Compares names without their spaces, so "S&P" equals "SP", and "Asia CCS" equals "AsiaCCS".
bool has_same_letters(std::string_view name, std::string_view other) {
  for (;; name.remove_prefix(1), other.remove_prefix(1)) {
    take_prefix(name, " ");
    take_prefix(other, " ");
    if (name.empty() || other.empty()) return name == other;
    if (name.front() != other.front()) return false;
  }
}

class TypedVenue {
 public:
  TypedVenue(std::string_view typed, FitDepth depth)
      : depth_(depth),
        text_(repair_mojibake(typed, TextKind::Prose).value_or(std::string(trim(typed)))),
        folded_(folded(text_)) {}

  VenueFit fit_as_id(std::string_view packed) const {
    const auto name = take_part(packed);
    const auto stream = take_part(packed);
    std::string_view text = text_;
    if (take_prefix(text, "=")) return name == text ? VenueFit::Id : VenueFit::None;
    take_prefix(text, "streams/");
    if (!equals_ignoring_case(stream, text)) return VenueFit::None;
    return stream == text ? VenueFit::Id : VenueFit::IdInOtherCase;
  }

  VenueFit fit(std::string_view name, NameRole role) const {
    if (folded_.empty()) return VenueFit::None;
    if (has_same_letters(name, folded_)) {
      if (role == NameRole::StreamKey) return VenueFit::StreamKey;
      return role == NameRole::Own    ? VenueFit::OwnName
             : role == NameRole::Part ? VenueFit::Part
                                      : VenueFit::OtherName;
    }
    if (const auto bare = without_sponsor(folded_);
        bare.size() < folded_.size() && has_same_letters(name, bare)) {
      if (role == NameRole::StreamKey) return VenueFit::StreamKey;
      return role == NameRole::Part ? VenueFit::Part : VenueFit::OtherName;
    }
    if (role == NameRole::StreamKey) return VenueFit::None;
    if (depth_ == FitDepth::AsTyped) return is_held_by(name) ? VenueFit::Words : VenueFit::None;
    if (role != NameRole::Part && is_whole_name(name)) return VenueFit::OtherName;
    if (holds_words(name)) return VenueFit::Words;
    const std::size_t limit = folded_.size() < 8 ? 1 : 2;
    return folded_.size() >= 4 && edit_distance(folded_, name, limit) <= limit ? VenueFit::Misspelt
                                                                               : VenueFit::None;
  }

  /// Whether `name` holds the typed text as whole words: "ICS" does not match "ICSE".
  bool is_held_by(std::string_view name) const {
    for (auto at = name.find(folded_); at != std::string_view::npos; at = name.find(folded_, at + 1)) {
      const auto end = at + folded_.size();
      if ((at == 0 || name[at - 1] == ' ') && (end == name.size() || name[end] == ' ')) return true;
    }
    return false;
  }

 private:
  bool is_whole_name(std::string_view name) const {
    return words_.size() > 1 && contains(name, " ") && is_same_name(core_, core_name(name));
  }

  bool holds_words(std::string_view name) const {
    if (is_held_by(name)) return true;
    if (is_acronym_of(name, words_) || is_acronym_of(name, all_words_)) return true;
    if (!contains(name, words_.back().substr(0, 1))) return false;
    const auto words = distinctive_words(name);
    return words_.size() > 1 ? holds_in_order(words, words_) : is_acronym_of(folded_, words);
  }

  FitDepth depth_;
  std::string text_;
  std::string folded_;
  std::string core_ = core_name(folded_);
  std::vector<std::string_view> words_ = distinctive_words(folded_);
  // With stop words, since VLDB includes "very".
  std::vector<std::string_view> all_words_ = split(folded_, " ");
};

}  // namespace

bool is_venue_id(std::string_view typed) {
  return typed.starts_with('=') ||
         (!contains(typed, " ") &&
          take_any_prefix(typed, {"conf/", "journals/", "series/", "reference/", "repo/", "streams/"}));
}

std::vector<FittingName> fitting_names(const GlobalTables& globals, std::string_view typed, FitDepth depth) {
  const TypedVenue sought(typed, depth);
  std::vector<FittingName> found;
  if (is_venue_id(trim(typed))) {
    for (std::uint32_t venue = 0; venue < globals.venues.size(); ++venue) {
      if (const VenueFit fit = sought.fit_as_id(globals.venues[venue]); fit != VenueFit::None)
        found.push_back({fit, venue});
    }
  } else {
    for (std::uint32_t row = 0; row < globals.venue_names.size(); ++row) {
      const auto [venue, role] = globals.name_links[row];
      const std::string_view name = globals.venue_names[row];
      const VenueFit fit = sought.fit(name, role);
      if (fit == VenueFit::None) continue;
      found.push_back({fit, venue, role == NameRole::Part ? row : no_number,
                       fit != VenueFit::Words || (role > NameRole::Full && sought.is_held_by(name))});
    }
  }
  std::erase_if(found, [&](const FittingName& one) { return globals.venue_sizes[one.venue] == 0; });
  std::ranges::sort(found, {}, [&](const FittingName& one) {
    return std::tuple(-static_cast<int>(one.fit), one.part != no_number,
                      -std::int64_t{globals.venue_sizes[one.venue]}, globals.venues[one.venue]);
  });
  return found;
}

}  // namespace citedex
