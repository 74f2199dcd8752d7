#include "search/posting_lists.h"

namespace citedex {
namespace {

constexpr std::size_t most_postings_kept = 16'000'000;  // 80 MB

// The first place from `from` on where `is_before` fails. Steps double, since that is usually near.
template <typename Predicate>
std::size_t skip_while(std::size_t from, std::size_t end, Predicate is_before) {
  std::size_t step = 8;
  for (; from + step < end && is_before(from + step); step *= 2) from += step;
  if (step > 16) return first_row_not(from, std::min(from + step, end), is_before);
  while (from < end && is_before(from)) ++from;
  return from;
}

}  // namespace

void PostingLists::decode(const PlacedSegment& segment, std::uint32_t word, List& list) {
  list.works.clear();
  list.impacts.clear();
  const auto frequency = std::min(segment->word_frequencies[word], segment->size());
  if (frequency == 0) return;
  auto& database = databases_[segment.index];
  if (!database) database = generation_.open_terms(segment);
  list.works.reserve(frequency);
  list.impacts.reserve(frequency);
  const std::string term(segment->words[word]);
  const auto end = database->postlist_end(term);
  for (auto posting = database->postlist_begin(term); posting != end; ++posting) {
    list.works.push_back(*posting - 1);
    list.impacts.push_back(static_cast<std::uint8_t>(posting.get_wdf()));
  }
}

const PostingLists::List& PostingLists::list_of(const PlacedSegment& segment, std::uint32_t word) {
  if (is_kept(segment, word)) return kept_.at(segment.base.words + word);
  if (segment->word_frequencies[word] < common_word_works) {
    decode(segment, word, rare_);
    return rare_;
  }
  List list;
  decode(segment, word, list);
  if (kept_postings_ + list.works.size() > most_postings_kept) {
    kept_.clear();
    kept_postings_ = 0;
  }
  kept_postings_ += list.works.size();
  return kept_[segment.base.words + word] = std::move(list);
}

Matches PostingLists::read(const PlacedSegment& segment, std::uint32_t word, Score weight) {
  const List& list = list_of(segment, word);
  Matches matches;
  matches.reserve(list.works.size() + list.works.size() / 3);  // With room for unite().
  matches.resize(list.works.size());
  for (std::size_t i = 0; i < matches.size(); ++i) matches[i] = {list.works[i], weight * list.impacts[i]};
  return matches;
}

void PostingLists::raise(const PlacedSegment& segment, std::uint32_t word, Score weight,
                         const Matches& matches, std::vector<Score>& best) {
  const List& list = list_of(segment, word);
  const auto& works = list.works;
  for (std::size_t i = 0, j = 0; i < matches.size();) {
    j = skip_while(j, works.size(), [&](std::size_t at) { return works[at] < matches[i].doc; });
    if (j == works.size()) break;
    if (works[j] == matches[i].doc) best[i] = std::max(best[i], weight * list.impacts[j]);
    i = skip_while(i + 1, matches.size(), [&](std::size_t at) { return matches[at].doc < works[j]; });
  }
}

}  // namespace citedex
