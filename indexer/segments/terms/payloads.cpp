#include "indexer/segments/terms/payloads.h"

#include <numeric>

namespace citedex {

Payloads PayloadMaker::payloads_of(Text text) {
  tallies_.clear();
  for (std::uint32_t place = 0; place < text.size(); ++place) {
    const TextWord word = text[place];
    if (word.word() >= tally_numbers_.size()) tally_numbers_.resize(2 * std::size_t{word.word()} + 1);
    std::uint32_t& number = tally_numbers_[word.word()];
    if (number == 0) {
      tallies_.emplace_back().place = place;
      number = static_cast<std::uint32_t>(tallies_.size());
    }
    Tally& tally = tallies_[number - 1];
    if (word.field() != Field::Author) tally.place = place;
    ++tally.occurrences[static_cast<std::size_t>(word.field())];
  }
  const FieldCounts lengths = field_lengths(text);
  payloads_.assign(text.size(), {});
  for (const auto& [place, occurrences] : tallies_) {
    tally_numbers_[text[place].word()] = 0;
    const bool is_title_alone = occurrences[static_cast<std::size_t>(Field::Title)] ==
                                std::reduce(occurrences.begin(), occurrences.end());
    payloads_[place] = Payload::of(impact(occurrences, lengths), is_title_alone);
  }
  return payloads_;
}

}  // namespace citedex
