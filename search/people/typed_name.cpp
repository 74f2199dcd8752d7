#include "search/people/typed_name.h"

#include <algorithm>
#include <array>

#include "analysis/latex/latex.h"
#include "analysis/mojibake/mojibake.h"
#include "analysis/names/name_match.h"
#include "analysis/names/name_variants.h"
#include "analysis/names/person_name.h"
#include "analysis/text/ascii.h"
#include "analysis/text/utf8.h"
#include "analysis/words/tokens.h"
#include "search/people/name_candidates.h"

namespace citedex {
namespace {

/// Words such that any name with all of them holds `typed`, with no need to compare. Empty if there are no
/// such words.
std::vector<std::string> sufficient_words(const NameParts& typed) {
  std::vector<std::string> words;
  if (!typed.suffix.empty()) return words;
  for (const NamePart& part : typed.parts) {
    if (part.is_initial || part.is_solo || std::ranges::find(words, part.word) != words.end()) return {};
    words.push_back(part.word);
  }
  return words;
}

/// A quick test of the bytes, which avoids parsing every Wang for "W. Wang".
bool may_have_initial(std::string_view name, const NameParts& typed) {
  const auto initial = std::ranges::find_if(typed.parts, &NamePart::is_initial);
  const auto words = std::ranges::count(typed.parts, false, &NamePart::is_initial);
  if (initial == typed.parts.end() || words > 1 || !is_ascii(name)) return true;
  const char letter = initial->word.front();
  const auto word = std::ranges::find(typed.parts, false, &NamePart::is_initial);
  int wanted = word->word.front() == letter ? 2 : 1;
  for (std::size_t i = 0; i < name.size(); ++i) {
    if (to_lower(name[i]) == letter && (i == 0 || !is_alnum(name[i - 1]))) --wanted;
  }
  return wanted <= 0;
}

void append_holders(const Generation& generation, const NameParts& typed, std::vector<std::uint32_t>& names) {
  const auto words = sufficient_words(typed);
  for (const PlacedSegment& segment : generation.segments()) {
    const NameList candidates = names_with_parts(*segment.tables, typed);
    if (candidates.empty()) continue;
    const NameList certain = names_with_words(*segment.tables, words);
    auto next_certain = certain.begin();
    for (const auto local : candidates) {
      while (next_certain != certain.end() && *next_certain < local) ++next_certain;
      if (generation.globals().name_people[segment.base.names + local] == no_number) continue;
      if (next_certain == certain.end() || *next_certain != local) {
        const auto name = unpack_name(segment->names[local]).name;
        if (!may_have_initial(name, typed) || !name_contains(name_parts(name), typed)) continue;
      }
      names.push_back(segment.base.names + local);
    }
  }
}

/// Adds the names that have a replacement character exactly where `text` has an accented letter.
void append_damaged(const Generation& generation, std::string_view text, std::vector<std::uint32_t>& names) {
  std::string damaged;
  for (const char32_t letter : to_code_points(text))
    damaged += letter < 0x80 ? static_cast<char>(letter) : '?';
  if (static_cast<std::size_t>(std::ranges::count_if(damaged, is_alpha)) * 2 < damaged.size()) return;
  std::vector<std::uint32_t> found;
  append_holders(generation, name_parts(damaged), found);
  std::ranges::copy_if(found, std::back_inserter(names), [&](std::uint32_t global) {
    const auto name = generation.segments().name(global).name;
    return contains(name, "?") || contains(name, "\uFFFD");
  });
}

/// Adds the family names that join the two typed words, with a capital to show it: "LeCun" for "Le Cun".
void append_joined_family(const Generation& generation, const NameParts& typed,
                          std::vector<std::uint32_t>& names) {
  if (typed.size() != 2 || typed[1].is_initial || typed[1].is_prefix) return;
  const std::array joined = {typed[0].word + typed[1].word};
  for (const PlacedSegment& segment : generation.segments()) {
    for (const auto local : names_with_words(*segment.tables, joined)) {
      if (generation.globals().name_people[segment.base.names + local] == no_number) continue;
      const std::string family = parse_name(unpack_name(segment->names[local]).name).family;
      if (lower_ascii(family) == joined[0] && is_upper(family[typed[0].word.size()]))
        names.push_back(segment.base.names + local);
    }
  }
}

void keep_homonym(const Generation& generation, const TypedName& typed, std::vector<std::uint32_t>& names) {
  const Segments& segments = generation.segments();
  std::erase_if(names, [&](std::uint32_t name) { return segments.name(name).homonym != typed.homonym; });
  const auto narrow_to = [&](auto&& is_meant) {
    const auto differs = [&](std::uint32_t name) { return !is_meant(segments.name(name).name); };
    if (!std::ranges::all_of(names, differs)) std::erase_if(names, differs);
  };
  narrow_to([&](std::string_view name) { return name == typed.text; });
  narrow_to([&](std::string_view name) { return folded(name) == folded(typed.text); });
  narrow_to([&](std::string_view name) { return name_distance(name_parts(name), typed.parts).cost == 0; });
}

}  // namespace

TypedName::TypedName(std::string_view typed) {
  std::string plain = repair_mojibake(typed, TextKind::Name).value_or(std::string(typed));
  std::ranges::replace(plain, '_', ' ');
  if (plain.find_first_of("\\{") != std::string::npos) plain = latex_to_text(plain);
  std::string_view name = trim(plain);
  homonym = take_homonym_number(name);
  text = name;
  if (contains(name, ",") && name.ends_with('*')) {
    // Drop the comma, so that the word with the star stays last.
    std::ranges::replace(text, ',', ' ');
  }
  // In lower case, the "bob" of "bob plaum" would pass for a particle.
  if (!familiar_forms_of(text.substr(0, text.find(' '))).empty()) text.front() = to_upper(text.front());
  parts = name_parts(text);
  if (name.ends_with('*') && parts.size() > 0) {
    parts.parts.back().is_prefix = true;
    parts.parts.back().is_initial = false;
  }
  as_initials = with_initials_apart(parts);
}

std::vector<std::uint32_t> names_holding(const Generation& generation, const TypedName& typed) {
  std::vector<std::uint32_t> names;
  append_holders(generation, typed.parts, names);
  append_joined_family(generation, typed.parts, names);
  // The capitals of "Wei LI" are initials only if no one has that name.
  const auto is_initials = [](const NamePart& part) { return is_unpronounceable(part.word); };
  if (typed.as_initials && (names.empty() || std::ranges::any_of(typed.parts.parts, is_initials))) {
    append_holders(generation, *typed.as_initials, names);
  }
  if (!is_ascii(typed.text)) append_damaged(generation, typed.text, names);
  if (!typed.homonym.empty()) keep_homonym(generation, typed, names);
  return names;
}

}  // namespace citedex
