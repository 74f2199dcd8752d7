#include "analysis/names/name_parts.h"

#include <algorithm>
#include <array>
#include <span>

#include "analysis/keywords/keywords.h"
#include "analysis/names/person_name.h"
#include "analysis/text/ascii.h"
#include "analysis/text/utf8.h"
#include "analysis/words/folding.h"
#include "analysis/words/tokens.h"

namespace citedex {
namespace {

constexpr std::size_t max_initials = 3;

// Leaves out cue::small_particle: people type names in lower case, so "di" and "da" may be given names.
bool is_particle(const NamePart& part) { return is_keyword(part.word, cue::particle | cue::name_prefix); }

/// Whether `text` starts with a hyphen, an apostrophe or the mark of a lost letter.
bool starts_with_joiner(std::string_view text) {
  if (text.empty()) return false;
  std::size_t offset = 0;
  const char32_t first = next_code_point(text, offset);
  return first < 0x80 ? contains("-'?", text.substr(0, 1))
                      : fold_character(first).kind == CharacterKind::Joiner;
}

NamePart part_of(Token& token, std::string_view text, std::size_t previous_end) {
  NamePart part;
  const auto gap = text.substr(previous_end, token.begin - std::min<std::size_t>(previous_end, token.begin));
  part.is_linked = previous_end > 0 && (gap.empty() || starts_with_joiner(gap)) && !contains(gap, " ");
  const auto written = text.substr(token.begin, token.end - token.begin);
  part.is_capitals = std::ranges::all_of(written, is_upper) && std::ranges::any_of(text, is_lower);
  std::size_t offset = 0;
  const char32_t first = next_code_point(written, offset);
  part.is_solo = first >= 0x80 && fold_character(first).kind == CharacterKind::Solo;
  offset = 0;
  next_code_point(token.word, offset);
  part.is_initial = offset == token.word.size() && !part.is_solo && !is_number(token.word);
  part.digraphs = token.word;
  part.word = std::move(token.word);
  return part;
}

void append_parts(std::string_view text, std::vector<NamePart>& parts) {
  std::size_t begin = 0;
  std::size_t end = 0;
  for (Token& token : tokenize(text)) {
    if (token.is_variant) {
      if (token.begin == begin && token.end == end && !parts.back().is_initial) {
        parts.back().digraphs = std::move(token.word);
      }
    } else if (parts.size() == NameParts::max_parts) {
      return;
    } else {
      parts.push_back(part_of(token, text, end));
      begin = token.begin;
      end = token.end;
    }
  }
}

// Decides which single letters are initials. The O of O'Brien is not one, and a name of single letters only
// has none.
void settle_initials(std::vector<NamePart>& parts) {
  const bool has_word = !std::ranges::all_of(parts, &NamePart::is_initial);
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const bool leads = i + 1 < parts.size() && parts[i + 1].is_linked && !parts[i + 1].is_initial;
    const bool trails = parts[i].is_linked && !parts[i - 1].is_initial;
    if (!has_word || leads || trails) parts[i].is_initial = false;
  }
}

// Marks the family name: the last word that is not an initial, with its linked parts and particles.
void mark_family(std::vector<NamePart>& parts) {
  std::size_t at = parts.size();
  while (at > 0 && parts[at - 1].is_initial) --at;
  while (at > 0) {
    NamePart& part = parts[--at];
    part.is_family = true;
    if (!part.is_linked && (at < 2 || !is_particle(parts[at - 1]))) return;
  }
}

// Whether part `second` may be joined to the one before. "De Marco" matches "DeMarco", but "Da Zheng" is a
// full name and does not match "Dazheng".
bool may_join(const NameParts& name, std::size_t second) {
  const NamePart& before = name[second - 1];
  const NamePart& part = name[second];
  if (before.is_initial || part.is_initial || before.is_solo || part.is_solo) return false;
  return part.is_linked || name.size() > 2 || is_particle(before);
}

}  // namespace

NameParts name_parts(std::string_view name) {
  NameParts result;
  auto& parts = result.parts;
  parts.reserve(4);
  if (contains(name, ",")) {
    const PersonName parsed = parse_name(name);
    append_parts(parsed.given, parts);
    const std::size_t given = parts.size();
    append_parts(parsed.family, parts);
    result.suffix = folded(parsed.suffix);
    settle_initials(parts);
    const auto family = std::span(parts).subspan(given);
    // If only initials precede the comma, as in "K., Ravi", they are not the family name.
    if (std::ranges::all_of(family, &NamePart::is_initial)) {
      mark_family(parts);
    } else {
      for (NamePart& part : family) part.is_family = true;
    }
    return result;
  }
  append_parts(name, parts);
  if (parts.size() > 2 && is_keyword(parts.back().word, cue::name_suffix)) {
    result.suffix = std::move(parts.back().word);
    parts.pop_back();
  }
  settle_initials(parts);
  mark_family(parts);
  return result;
}

bool is_unpronounceable(std::string_view word) {
  return word.size() > 1 && word.size() <= max_initials && word != "ng" && word != "mc" &&
         std::ranges::all_of(word, is_lower) && word.find_first_of("aeiou") == std::string_view::npos;
}

std::optional<NameParts> with_initials_apart(const NameParts& name) {
  NameParts result{.parts = {}, .suffix = name.suffix};
  for (NamePart part : name.parts) {
    const bool is_short = part.word.size() > 1 && part.word.size() <= max_initials;
    if (is_short && !part.is_linked && !part.is_prefix &&
        (part.is_capitals || is_unpronounceable(part.word))) {
      for (const char letter : part.word) {
        result.parts.push_back({.word = {letter}, .digraphs = {letter}, .is_initial = true});
      }
    } else {
      result.parts.push_back(std::move(part));
    }
  }
  if (result.size() == name.size() || result.size() > NameParts::max_parts ||
      std::ranges::all_of(result.parts, &NamePart::is_initial)) {
    return std::nullopt;
  }
  if (std::ranges::none_of(result.parts, &NamePart::is_family)) mark_family(result.parts);
  return result;
}

std::vector<PartRun> runs_of(const NameParts& name) {
  std::vector<PartRun> runs;
  runs.reserve(name.size() * 2);
  for (std::size_t first = 0; first < name.size(); ++first) {
    runs.push_back({name[first], PartSet{1} << first, first, 1});
    const std::size_t end = std::min(first + NameParts::max_run, name.size());
    for (std::size_t next = first + 1; next < end && may_join(name, next); ++next) {
      PartRun run = runs.back();
      run.joined.word += name[next].word;
      run.joined.digraphs += name[next].digraphs;
      run.joined.is_family = name[next].is_family;
      run.joined.is_prefix = name[next].is_prefix;
      run.members |= PartSet{1} << next;
      ++run.length;
      runs.push_back(std::move(run));
    }
  }
  return runs;
}

}  // namespace citedex
