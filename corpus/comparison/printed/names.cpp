#include "corpus/comparison/printed/names.h"

#include <algorithm>

#include "analysis/keywords/keywords.h"
#include "analysis/names/name_match.h"
#include "analysis/names/person_name.h"
#include "analysis/text/join.h"
#include "analysis/text/slices.h"
#include "analysis/words/tokens.h"

namespace citedex {
namespace {

/// Whether `piece` is only initials: "W. J.", "WJ" or "H.-R."
bool is_only_initials(std::string_view piece) {
  return std::ranges::none_of(piece, is_lower) &&
         std::ranges::all_of(words_of(piece),
                             [](const std::string& word) { return word.size() <= 3 && is_ascii(word); });
}

/// The stretches between commas, "and" and the like, up to any "et al."
std::vector<Stretch> name_pieces(const PrintedText& text, Stretch byline, bool& has_others) {
  std::vector<Stretch> pieces;
  bool is_open = false;
  for (std::size_t i = byline.first; i < byline.last; ++i) {
    const std::string& word = text.words()[i].word;
    const auto gap = text.gap_before(i);
    if (text.starts_et_al(i) || (!pieces.empty() && contains_any(gap, {"…", "...", ". . ."}))) {
      has_others = true;
      break;
    }
    if (contains(gap, "(") && (is_keyword(word, cue::editor) || is_one_of_words(word, " n in forthcoming ")))
      break;
    const bool is_lower_case = is_lower(text.text_of({i, i + 1}).front());
    if (word == "and" || (is_lower_case && is_keyword(word, cue::conjunction | cue::editor))) {
      is_open = false;
      continue;
    }
    if (!std::exchange(is_open, true) || contains_any(gap, {",", ";", "&", "·"})) pieces.push_back({i, i});
    pieces.back().last = i + 1;
  }
  return pieces;
}

// Whether `next` completes `name`. "Tarn, Wen" may be one name or two, and the work's author at `place`
// decides.
bool completes_name(const PrintedText& text, std::string_view name, Stretch next, std::size_t place,
                    const Record& work) {
  const std::string_view piece = text.text_of(next);
  if (!contains(text.gap_before(next.first), ",")) return false;
  if (is_name_suffix(piece) || is_name_suffix(std::string(piece) + '.')) return true;
  if (contains(name, ",") && !is_name_suffix(trim(after(name, ",")))) return false;
  if (is_only_initials(piece)) return true;
  const auto& listed = byline_of(work);
  const auto matches_joined_name = [&](const Contributor& person) {
    return may_be_same_person(person.name, display_name(parse_name(join({name, piece}, ", "))));
  };
  const bool is_next_person = place + 1 < listed.size() &&
                              may_be_same_person(listed[place + 1].name, piece) &&
                              (contains(name, " ") || !contains(piece, " ")) && place < listed.size() &&
                              !folded(listed[place].name).starts_with(folded(piece));
  if (is_next_person) return false;
  return !contains(name, " ") ||
         (place < listed.size() && !contains(name, ".") &&
          folded(listed[place].name).ends_with(' ' + folded(name)) && matches_joined_name(listed[place]));
}

}  // namespace

PrintedNames read_printed_names(const PrintedText& text, Stretch byline, const Record& work) {
  constexpr std::size_t most_words_in_name = 6;
  PrintedNames result;
  std::vector<std::string> names;
  for (const Stretch piece : name_pieces(text, byline, result.has_others)) {
    if (piece.size() > most_words_in_name) return result;
    if (!names.empty() && completes_name(text, names.back(), piece, names.size() - 1, work)) {
      names.back().append(", ").append(text.text_of(piece));
    } else {
      names.emplace_back(text.text_of(piece));
    }
  }
  for (const std::string& name : names) result.people.push_back({display_name(parse_name(name))});
  return result;
}

}  // namespace citedex
