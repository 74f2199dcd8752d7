#include "search/native/rare_words.h"

#include "search/deadline.h"
#include "search/matches/bits.h"
#include "search/matches/kernels.h"

namespace citedex {
namespace {

/// Opening a Xapian list costs about as much as testing this many texts, and reading a posting as much as
/// testing one.
constexpr std::size_t cost_of_opening = 200;

Matches from_texts(const Segment& segment, std::span<const WordRange> ranges) {
  const WordRange words{ranges.front().begin, ranges.back().end};
  const CodePrefilter prefilter = segment.texts.prefilter_for(words);
  const auto& units = segment.texts.units();
  std::vector<TextWord> buffer;
  Matches postings;
  for (std::uint32_t work = 0; work < segment.size(); ++work) {
    if (work % 4096 == 0) Deadline::check();
    if (!kernels().passes_prefilter(units[work], std::to_address(units.all_items().end()), prefilter))
      continue;
    const Score best = best_impact_in(segment.texts.read(work, buffer), Field::Any,
                                      [&](TextWord word) { return words.holds(word.word()) ? 1U : 0U; });
    if (best != 0) postings.push_back({work, best});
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
  const Score score = impact(in_a_name, {});
  Matches postings;
  postings.reserve(works.size());
  const auto add = [&](std::uint32_t work) { postings.push_back({work, score}); };
  // For many works, a bit set sorts faster than a comparison sort.
  if (works.size() > segment->size() / 1024) {
    std::vector<std::uint64_t> set(segment->size() / 64 + 1);
    for (const auto work : works) set[std::min(work, segment->size()) / 64] |= bit_of(work);
    for_each_bit(set, add);
  } else {
    sort_uniquely(works);
    std::ranges::for_each(works, add);
  }
  return postings;
}

}  // namespace

std::size_t RareWords::cost(const Segment& segment, std::span<const WordRange> ranges) {
  std::size_t sum = 0;
  for (const WordRange range : ranges) {
    for (auto word = range.begin; word < range.end && sum < segment.size(); ++word)
      sum += segment.word_frequencies[word] + (segment.term_words[word] ? cost_of_opening : 0);
  }
  return std::min<std::size_t>(sum, segment.size());
}

Matches RareWords::read(const PlacedSegment& segment, std::span<const WordRange> ranges) {
  std::vector<std::uint32_t> words;
  for (const WordRange range : ranges) {
    for (auto word = range.begin; word < range.end; ++word) words.push_back(word);
  }
  // A short prefix of thousands of words is cheaper to find in the texts.
  if (words.size() > 1 && cost(*segment.tables, ranges) == segment->size())
    return from_texts(*segment.tables, ranges);
  std::vector<Matches> lists;
  lists.push_back(from_names(segment, words));
  for (const auto word : words) {
    if (segment->term_words[word]) lists.push_back(from_xapian(segment, word));
  }
  return unite(std::move(lists), Combine::Best);
}

Matches RareWords::from_xapian(const PlacedSegment& segment, std::uint32_t word) {
  auto& database = databases_[segment.index];
  if (!database) database = generation_.open_terms(segment);
  Matches postings;
  postings.reserve(std::min(segment->word_frequencies[word], segment->size()));
  const std::string term(segment->words[word]);
  // term_exists() leaves Xapian's cursor at the term, and the posting list then shares its blocks. Adjacent
  // terms, such as a word's forms or a prefix's words, are thus opened with few reads.
  if (!database->term_exists(term)) throw_damaged("a word is missing from its Xapian database");
  const auto end = database->postlist_end(term);
  for (auto posting = database->postlist_begin(term); posting != end; ++posting)
    postings.push_back({*posting - 1, posting.get_wdf()});
  if (!postings.empty() && postings.back().doc >= segment->size())
    throw_damaged("a word is in a record that does not exist");
  return postings;
}

}  // namespace citedex
