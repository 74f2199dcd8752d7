#include "search/native/postings/posting_reader.h"

#include "search/deadline.h"
#include "search/matches/kernels.h"
#include "search/native/postings/posting_list.h"
#include "search/native/postings/work_set.h"

namespace citedex {
namespace {

bool is_common(const Segment& segment, std::uint32_t word) {
  return segment.word_frequencies[word] >= common_word_works;
}

std::size_t cost_of_reading(const Segment& segment, std::uint32_t word) {
  return (segment.term_words[word] ? cost_of_opening : 0) + cost_of_decoding * segment.word_frequencies[word];
}

Matches from_texts(const Segment& segment, WordRange words) {
  const CodeSieve sieve = segment.texts.sieve_for(words);
  const auto& units = segment.texts.units();
  std::vector<TextWord> buffer;
  Matches postings;
  for (std::uint32_t work = 0; work < segment.size(); ++work) {
    if (work % 4096 == 0) Deadline::check();
    if (!kernels().passes_sieve(units[work], std::to_address(units.all_items().end()), sieve)) continue;
    const Score best = best_impact_in(segment.texts.read(work, buffer), Field::Any,
                                      [&](TextWord word) { return words.holds(word.word()) ? 1U : 0U; });
    if (best != 0) postings.push_back({work, Payload::of(best, /*is_title_alone=*/false)});
  }
  return postings;
}

Matches from_names(const PlacedSegment& segment, std::span<const std::uint32_t> words) {
  std::vector<std::uint32_t> names;
  for (const auto word : words) {
    const auto holders = segment->word_names[word];
    names.insert(names.end(), holders.begin(), holders.end());
  }
  std::vector<std::uint32_t> works;
  for_each_list(segment->name_works, names, std::identity(), [&](std::uint32_t /*name*/, auto credited) {
    works.insert(works.end(), credited.begin(), credited.end());
  });
  FieldCounts in_a_name{};
  in_a_name[static_cast<std::size_t>(Field::Author)] = 1;
  const Score score = Payload::of(impact(in_a_name, {}), /*is_title_alone=*/false);
  Matches postings;
  postings.reserve(works.size());
  const auto add = [&](std::uint32_t work) { postings.push_back({work, score}); };
  // Many are put in order faster by a set than by sorting.
  if (works.size() > segment->size() / 1024) {
    WorkSet set(segment->size());
    for (const auto work : works) set.add(std::min(work, segment->size()));
    set.for_each(add);
  } else {
    sort_uniquely(works);
    std::ranges::for_each(works, add);
  }
  return postings;
}

}  // namespace

std::vector<ListScope> scopes_of(const Segment& segment, WordRange words) {
  // More lists would take longer to unite for each search.
  constexpr std::size_t max_common = 24;
  if (words.size() == 1) return {{words, false, cost_of_reading(segment, words.begin)}};
  std::vector<ListScope> scopes = {{words, /*skips_common=*/true}};
  std::size_t total = 0;
  for (auto word = words.begin; word < words.end; ++word) {
    const std::size_t cost = cost_of_reading(segment, word);
    total += cost;
    if (is_common(segment, word)) {
      scopes.push_back({{word, word + 1}, false, cost});
    } else {
      scopes.front().cost += cost;
    }
  }
  if (scopes.size() - 1 > max_common) return {{words, false, total}};
  return scopes;
}

Matches PostingReader::read(const PlacedSegment& segment, ListScope scope) {
  std::vector<std::uint32_t> words;
  std::size_t terms = 0;
  for (auto word = scope.words.begin; word < scope.words.end; ++word) {
    if (scope.skips_common && is_common(*segment.tables, word)) continue;
    words.push_back(word);
    terms += segment->term_words[word] ? 1 : 0;
  }
  // A short prefix of thousands of words is cheaper to find in the texts.
  if (words.size() > 1 && cost_of_opening * terms > cost_of_testing * segment->size())
    return from_texts(*segment.tables, scope.words);
  std::vector<Matches> lists;
  lists.push_back(from_names(segment, words));
  for (const auto word : words) {
    if (segment->term_words[word]) lists.push_back(from_xapian(segment, word));
  }
  return unite(std::move(lists), Combine::Best);
}

Matches PostingReader::from_xapian(const PlacedSegment& segment, std::uint32_t word) {
  auto& database = databases_[segment.index];
  if (!database) database = generation_.open_terms(segment);
  Matches postings;
  postings.reserve(std::min(segment->word_frequencies[word], segment->size()));
  const std::string term(segment->words[word]);
  // Asking first leaves Xapian's own cursor at the term, and the list then shares its blocks. So a word's
  // forms or those of a prefix, which lie side by side, are opened with few reads.
  if (!database->term_exists(term)) throw_damaged("a word is missing from its Xapian database");
  const auto end = database->postlist_end(term);
  for (auto posting = database->postlist_begin(term); posting != end; ++posting) {
    const auto wdf = posting.get_wdf();
    postings.push_back({*posting - 1, Payload::of(wdf % beyond_title, wdf < beyond_title)});
  }
  return postings;
}

}  // namespace citedex
