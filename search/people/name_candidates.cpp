#include "search/people/name_candidates.h"

#include <algorithm>

#include "analysis/names/name_variants.h"
#include "search/lookup/near_words.h"

namespace citedex {
namespace {

using Names = std::span<const std::uint32_t>;

/// If at most this many names have a word, all of them are compared.
constexpr std::size_t rare_word_names = 300;
/// Near spellings are sought for this many words of a name, and only up to this length.
constexpr std::size_t max_near_parts = 6;
constexpr std::size_t max_word_length = 40;
constexpr std::size_t min_short_form = 3;

Names names_with(const Segment& segment, std::string_view word) {
  const auto row = segment.find_word(word);
  return row ? segment.word_names[*row] : Names{};
}

void append_common(Names a, Names b, NameList& common) {
  if (a.size() > b.size()) std::swap(a, b);
  const auto size = static_cast<std::uint32_t>(b.size());
  std::uint32_t row = 0;
  for (const auto name : a) {
    row = first_near_row_not(row, size, [&](std::uint32_t at) { return b[at] < name; });
    if (row == size) return;
    if (b[row] == name) common.push_back(name);
  }
}

NameList common_to(Names a, Names b) {
  NameList common;
  append_common(a, b, common);
  return common;
}

void add_names(NameList& names, Names more) {
  const auto added = names.insert(names.end(), more.begin(), more.end());
  std::inplace_merge(names.begin(), added, names.end());
  names.erase(std::unique(names.begin(), names.end()), names.end());
}

/// The names that are in all of `lists`, and in `within` if that is not null.
NameList common_to_all(std::vector<Names> lists, const NameList* within) {
  if (within != nullptr) lists.emplace_back(*within);
  std::ranges::sort(lists, {}, [](Names list) { return list.size(); });
  if (lists.front().empty()) return {};
  NameList names =
      lists.size() == 1 ? NameList(lists[0].begin(), lists[0].end()) : common_to(lists[0], lists[1]);
  for (std::size_t i = 2; i < lists.size(); ++i) names = common_to(names, lists[i]);
  return names;
}

/// Adds the names that write `word` in two or three pieces: "Jun Fu" for "junfu".
void add_pieces(const Segment& segment, std::string_view word, const NameList* within, NameList& names) {
  if (word.size() > max_word_length || (within != nullptr && names.size() == within->size())) return;
  std::vector<std::optional<Names>> heads(word.size());
  const auto with_head = [&](std::size_t length) {
    if (!heads[length]) heads[length] = names_with(segment, word.substr(0, length));
    return *heads[length];
  };
  for (std::size_t tail = 1; tail < word.size(); ++tail) {
    const Names with_tail = names_with(segment, word.substr(tail));
    if (with_tail.empty()) continue;
    add_names(names, common_to_all({with_head(tail), with_tail}, within));
    for (std::size_t middle = 2; middle + 2 <= tail; ++middle) {
      if (with_head(middle).empty()) continue;
      add_names(names, common_to_all({with_head(middle),
                                      names_with(segment, word.substr(middle, tail - middle)), with_tail},
                                     within));
    }
  }
}

void append_starting_with(const Segment& segment, std::string_view prefix, NameList& names) {
  const WordRange range = segment.words_starting_with(prefix);
  for (auto row = range.begin; row < range.end; ++row) {
    const Names holders = segment.word_names[row];
    names.insert(names.end(), holders.begin(), holders.end());
  }
}

/// The names that have the part at `index`, alone or joined to its neighbours. If `within` is not null, only
/// names in it.
NameList names_with_part(const Segment& segment, const std::vector<PartRun>& runs, std::size_t index,
                         const NameList* within = nullptr) {
  NameList names;
  for (const PartRun& run : runs) {
    if ((run.members >> index & 1) == 0) continue;
    const auto add = [&](std::string_view word) {
      if (run.joined.is_prefix) {
        append_starting_with(segment, word, names);
        sort_uniquely(names);
        if (within != nullptr) names = common_to(names, *within);
      } else {
        add_names(names, common_to_all({names_with(segment, word)}, within));
        if (run.length == 1 && !run.joined.is_solo) add_pieces(segment, word, within, names);
      }
    };
    add(run.joined.word);
    if (run.joined.digraphs != run.joined.word) add(run.joined.digraphs);
  }
  return names;
}

/// A list of names for each word that may stand in the place of `part`.
std::vector<Names> lists_near(const Segment& segment, const NamePart& part, Reach reach) {
  const std::string_view word = part.word;
  std::vector<Names> lists = {names_with(segment, word)};
  if (part.is_initial || part.is_solo || word.size() > max_word_length) return lists;
  const auto add_row = [&](std::uint32_t row) {
    if (const Names names = segment.word_names[row]; !names.empty()) lists.push_back(names);
  };
  const std::size_t edits = reach == Reach::NoPartRight && word.size() >= 6 ? 2 : 1;
  std::ranges::for_each(near_words(segment, word, edits), add_row);
  if (part.is_family) return lists;
  for (const auto form : familiar_forms_of(word)) lists.push_back(names_with(segment, form));
  for (std::size_t length = 1; length < word.size(); ++length) {
    lists.push_back(names_with(segment, word.substr(0, length)));
  }
  const WordRange longer = word.size() >= min_short_form ? segment.words_starting_with(word) : WordRange{};
  for (auto row = longer.begin; row < longer.end; ++row) add_row(row);
  return lists;
}

NameList all_of(const std::vector<Names>& lists) {
  NameList names;
  for (const Names list : lists) names.insert(names.end(), list.begin(), list.end());
  sort_uniquely(names);
  return names;
}

}  // namespace

NameList names_with_words(const Segment& segment, std::span<const std::string> words) {
  if (words.empty()) return {};
  std::vector<Names> lists;
  for (const auto& word : words) lists.push_back(names_with(segment, word));
  return common_to_all(std::move(lists), nullptr);
}

NameList names_with_parts(const Segment& segment, const NameParts& typed) {
  const auto runs = runs_of(typed);
  // Start with the rarest part, so that the other parts have few names to check.
  std::vector<std::pair<std::size_t, std::size_t>> by_size;
  for (std::size_t i = 0; i < typed.size(); ++i) {
    if (!typed[i].is_initial)
      by_size.emplace_back(typed[i].is_prefix ? SIZE_MAX : names_with(segment, typed[i].word).size(), i);
  }
  std::ranges::sort(by_size);
  NameList names;
  for (const auto& part : by_size) {
    names = names_with_part(segment, runs, part.second, &part == by_size.data() ? nullptr : &names);
    if (names.empty()) break;
  }
  return names;
}

NameList names_with_given_forms(const Segment& segment, const NameParts& typed) {
  const Names family = names_with(segment, typed.parts.back().word);
  NameList names;
  if (family.empty()) return names;
  append_common(family, names_with(segment, typed[0].word), names);
  for (const auto form : familiar_forms_of(typed[0].word))
    append_common(family, names_with(segment, form), names);
  sort_uniquely(names);
  return names;
}

NameList names_near(const Segment& segment, const NameParts& typed, Reach reach) {
  const auto runs = runs_of(typed);
  const std::size_t count = std::min(typed.size(), max_near_parts);
  std::vector<std::vector<Names>> near;
  for (std::size_t i = 0; i < count; ++i) near.push_back(lists_near(segment, typed[i], reach));

  NameList names;
  for (std::size_t i = 0; i < count; ++i) {
    if (typed[i].is_initial) continue;
    const NameList anchors =
        reach == Reach::OnePartRight ? names_with_part(segment, runs, i) : all_of(near[i]);
    if (anchors.size() <= rare_word_names || (count == 1 && reach == Reach::NoPartRight)) {
      names.insert(names.end(), anchors.begin(), anchors.end());
      continue;
    }
    for (std::size_t other = 0; other < count; ++other) {
      if (other == i) continue;
      for (const Names list : near[other]) append_common(anchors, list, names);
    }
  }
  sort_uniquely(names);
  return names;
}

}  // namespace citedex
