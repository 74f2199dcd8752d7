#include <algorithm>
#include <map>
#include <set>

#include "analysis/names/name_variants.h"
#include "analysis/text/ascii.h"
#include "analysis/text/join.h"
#include "analysis/words/tokens.h"
#include "corpus/record/error.h"
#include "search/people/name_lookup.h"
#include "search/plan/engine.h"
#include "search/query/parser.h"
#include "search/searcher.h"
#include "search/venues/venue_resolver.h"

namespace citedex {
namespace {

// One letter starts too many names to look through between two keystrokes.
constexpr std::size_t shortest_name_start = 2;

void keep_first(Counts& counts, std::size_t limit) {
  std::ranges::sort(counts, [](const Count& a, const Count& b) {
    return std::tie(b.count, a.value, a.id) < std::tie(a.count, b.value, b.id);
  });
  counts.erase(std::unique(counts.begin(), counts.end()), counts.end());
  counts.resize(std::min(counts.size(), limit));
}

// Keeps the `limit` largest of `sized`, whose pairs are a size and a number.
void keep_largest(std::vector<Pair>& sized, std::size_t limit) {
  const auto end = sized.begin() + static_cast<std::ptrdiff_t>(std::min(limit, sized.size()));
  std::partial_sort(sized.begin(), end, sized.end(), std::greater());
  sized.erase(end, sized.end());
}

/// The index also holds compounds in joined form. This returns "graph-based" for "graphbased" if most records
/// write that.
std::string as_written(Searcher& searcher, const std::string& word) {
  constexpr std::size_t records_read = 8;
  std::map<std::string, std::size_t> uses;
  const auto count_in = [&](std::string_view text) {
    for (const Token& token : tokenize(text)) {
      if (token.word != word) continue;
      const std::string_view written = text.substr(token.begin, token.end - token.begin);
      ++uses[token.is_variant && words_of(written).size() > 1 ? lower_ascii(written) : word];
    }
  };
  const Reply sample = searcher.search({.query = '"' + word + '"', .limit = records_read, .exact = true});
  for (const Hit& hit : sample.hits) {
    const Record& record = searcher.listed_record(hit.doc);
    for (const std::string* text : {&record.title, &record.venue, &record.abstract}) count_in(*text);
    for (const std::string& keyword : record.keywords) count_in(keyword);
    for (const Contributor& author : record.authors) count_in(author.name);
    if (uses.empty()) count_in(record.text);
  }
  const auto commonest = std::ranges::max_element(uses, {}, [](const auto& use) { return use.second; });
  return commonest == uses.end() ? word : commonest->first;
}

Counts complete_word(Searcher& searcher, const Generation& generation, std::string_view before,
                     const std::string& start, std::size_t limit) {
  Counts counts;
  for (const PlacedSegment& segment : generation.segments()) {
    const WordRange range = segment->words_starting_with(start);
    std::vector<Pair> sized;
    for (auto word = range.begin; word < range.end; ++word)
      sized.push_back({generation.frequency(segment, word), word});
    keep_largest(sized, limit);
    for (const Pair found : sized) {
      const std::string_view word = segment->words[found.value];
      Count count{std::string(word)};
      for (const PlacedSegment& other : generation.segments()) {
        if (const auto row = other->find_word(word)) count.count += generation.frequency(other, *row);
      }
      if (count.count != 0) counts.push_back(std::move(count));
    }
  }
  keep_first(counts, limit);
  for (Count& count : counts) count.value = std::string(before) + as_written(searcher, count.value);
  return counts;
}

/// Completes the last word. After other words, only completions that match with them are kept, with their
/// totals.
Counts complete_query(Searcher& searcher, const Generation& generation, std::string_view before,
                      const std::string& start, std::size_t limit) {
  constexpr std::size_t titles_read = 10;
  if (words_of(before).empty()) return complete_word(searcher, generation, before, start, limit);
  const auto find = [&](std::string query, std::size_t hits) {
    return searcher.search({.query = std::move(query), .limit = hits, .exact = true});
  };
  const Reply sample = find(std::string(before) + start + '*', titles_read);
  if (sample.total == 0) return {};
  // The commonest completions in the index may not fit this topic, so also try words from the matching
  // titles.
  std::set<std::string> queries;
  for (Count& common : complete_word(searcher, generation, before, start, limit))
    queries.insert(std::move(common.value));
  for (const Hit& hit : sample.hits) {
    for (const std::string& word : words_of(searcher.record(hit.doc).title)) {
      if (word.starts_with(start)) queries.insert(std::string(before) + word);
    }
  }
  Counts counts;
  for (const std::string& query : queries) {
    if (const std::uint64_t total = find(query, 1).total; total != 0) counts.push_back({query, total});
  }
  keep_first(counts, limit);
  return counts;
}

// The names that hold all of `words` but the last, and a word that starts with the last.
std::vector<std::uint32_t> names_starting(const Segment& segment, const std::vector<std::string>& words) {
  std::vector<std::span<const std::uint32_t>> whole;
  for (const auto& text : std::span(words).first(words.size() - 1)) {
    const auto word = segment.find_word(text);
    if (!word || whole.emplace_back(segment.word_names[*word]).empty()) return {};
  }
  std::vector<std::uint32_t> names;
  const WordRange range = segment.words_starting_with(words.back());
  for (auto word = range.begin; word < range.end; ++word) {
    std::ranges::copy_if(segment.word_names[word], std::back_inserter(names), [&](std::uint32_t name) {
      return std::ranges::all_of(whole,
                                 [&](auto holders) { return std::ranges::binary_search(holders, name); });
    });
  }
  return names;
}

Counts complete_person(const Generation& generation, const std::vector<std::string>& words,
                       std::size_t limit) {
  if (words.size() == 1 && words.back().size() < shortest_name_start) return {};
  const GlobalTables& globals = generation.globals();
  std::vector<Pair> sized;
  const auto add = [&](PersonId person) {
    if (person != no_number && globals.person_sizes[person] != 0)
      sized.push_back({globals.person_sizes[person], person});
  };
  std::vector<std::vector<std::string>> spellings = {words};
  for (const auto form : familiar_forms_of(words.size() > 1 ? words.front() : "")) {
    spellings.push_back(words);
    spellings.back().front() = form;
  }
  for (const PlacedSegment& segment : generation.segments()) {
    for (const auto& spelling : spellings) {
      for (const auto name : names_starting(*segment.tables, spelling))
        add(globals.name_people[segment.base.names + name]);
    }
  }
  if (words.size() > 1) std::ranges::for_each(people_named(generation, join(words, " ")), add);
  keep_largest(sized, 4 * limit);  // A person is listed once for each of their names.
  Counts counts;
  for (const auto [size, person] : sized) {
    counts.push_back(
        {std::string(generation.segments().name(person).name), size, public_id(generation, person)});
  }
  keep_first(counts, limit);
  return counts;
}

Counts complete_venue(const Generation& generation, std::string_view typed, std::size_t limit) {
  const VenueCompletions completions = complete_venue_name(generation, typed);
  Counts all;
  for (const auto* venues : {&completions.named, &completions.begun}) {
    Counts counts;
    for (const VenueNumber venue : *venues)
      counts.emplace_back(venue_count(generation, venue)).count = generation.globals().venue_sizes[venue];
    keep_first(counts, limit - all.size());
    all.insert(all.end(), counts.begin(), counts.end());
  }
  return all;
}

}  // namespace

Suggestions Searcher::suggest(std::string_view typed, std::size_t limit) {
  if (typed.size() > max_query_bytes) throw UsageError("the text to complete is too long");
  auto tokens = tokenize(typed);
  std::erase_if(tokens, [](const Token& token) { return token.is_variant; });
  if (tokens.empty()) return {};
  const Generation& generation = engine_->generation();
  Suggestions found{
      {}, complete_person(generation, words_of(typed), limit), complete_venue(generation, typed, limit)};
  if (const Token& last = tokens.back(); last.end == typed.size()) {
    found.words = complete_query(*this, generation, typed.substr(0, last.begin), last.word, limit);
  }
  return found;
}

}  // namespace citedex
