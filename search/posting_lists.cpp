#include "search/posting_lists.h"

namespace citedex {
namespace {

constexpr std::size_t most_postings_kept = 16'000'000;  // 80 MB

}  // namespace

PostingLists::Kept PostingLists::decode(const PlacedSegment& segment, std::uint32_t word) {
  auto& database = databases_[segment.index];
  if (!database) database = generation_.open_terms(segment);
  Kept list;
  list.works.reserve(std::min(segment->word_frequencies[word], segment->size()));
  list.impacts.reserve(list.works.capacity());
  const std::string term(segment->words[word]);
  const auto end = database->postlist_end(term);
  for (auto posting = database->postlist_begin(term); posting != end; ++posting) {
    list.works.push_back(*posting - 1);
    list.impacts.push_back(static_cast<std::uint8_t>(posting.get_wdf()));
  }
  return list;
}

Matches PostingLists::read(const PlacedSegment& segment, std::uint32_t word, Score weight) {
  const auto frequency = segment->word_frequencies[word];
  if (frequency == 0) return {};
  const auto scored = [&](const Kept& list) {
    Matches matches;
    matches.reserve(list.works.size() + list.works.size() / 3);  // With room for unite().
    matches.resize(list.works.size());
    for (std::size_t i = 0; i < matches.size(); ++i) matches[i] = {list.works[i], weight * list.impacts[i]};
    return matches;
  };
  if (frequency < common_word_works) return scored(decode(segment, word));
  if (!is_kept(segment, word)) {
    if (kept_postings_ + frequency > most_postings_kept) {
      kept_.clear();
      kept_postings_ = 0;
    }
    kept_.emplace(segment.base.words + word, decode(segment, word));
    kept_postings_ += frequency;
  }
  return scored(kept_.at(segment.base.words + word));
}

}  // namespace citedex
