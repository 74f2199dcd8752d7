#include "indexer/segments/champions.h"

#include <unordered_map>

#include "indexer/store/format/stems.h"
#include "indexer/store/io/column_writer.h"

namespace citedex {

void ChampionFinder::CommonWord::offer(const Standing& standing) {
  if (best.size() == champions_per_word) {
    if (standing < best.front()) return;
    std::ranges::pop_heap(best, std::greater());
    best.pop_back();
  }
  best.push_back(standing);
  std::ranges::push_heap(best, std::greater());
  if (best.size() == champions_per_word) least_impact = std::get<0>(best.front());
}

ChampionFinder::ChampionFinder(std::filesystem::path folder) : folder_(std::move(folder)) {
  const Lists words(folder_, segment_files::words);
  const Column frequencies(folder_, segment_files::word_frequencies);
  const Column stems(folder_, segment_files::stems);
  std::unordered_map<std::string, std::uint32_t> by_lemma;
  memberships_.resize(words.size());
  for (std::uint32_t word = 0; word < words.size(); ++word) {
    if (frequencies[word] < common_word_works) continue;
    memberships_[word].common = static_cast<std::uint32_t>(common_.size());
    common_.push_back({word});
    const std::string own_lemma = lemma(words[word]);
    const auto [family, is_new] = by_lemma.try_emplace(own_lemma, by_lemma.size());
    if (!is_new) continue;
    const auto admit = [&, number = family->second](std::uint32_t other) {
      if (other < words.size() && lemma(words[other]) == own_lemma) memberships_[other].family = number;
    };
    // The table lacks the word that is its own stem.
    const std::string stemmed = stem(words[word]);
    admit(first_row_not(0, words.size(), [&](std::uint32_t at) { return words[at] < stemmed; }));
    for (const Pair kin : pairs_with_key(stems, stem_hash(stemmed))) admit(kin.value);
  }
  families_.resize(by_lemma.size());
}

void ChampionFinder::add(Text text) {
  const std::uint32_t work = works_++;
  if (common_.empty()) return;
  const FieldCounts lengths = field_lengths(text);
  for (auto next = text.begin(); next != text.end(); ++next) {
    const Membership member = memberships_[next->word()];
    if (member.family == no_number) continue;
    Family& family = families_[member.family];
    family.works += std::exchange(family.last_work, work) != work ? 1 : 0;
    if (member.common == no_number || std::exchange(common_[member.common].last_work, work) == work) continue;
    FieldCounts occurrences{};
    for (const TextWord later : Text(next, text.end())) {
      if (later.word() == next->word()) ++occurrences[static_cast<std::size_t>(later.field())];
    }
    const std::uint32_t score = impact(occurrences, lengths);
    if (CommonWord& common = common_[member.common]; score >= common.least_impact)
      common.offer({score, tie_order(rows_[work], id_hashes_[work]), work});
  }
}

void ChampionFinder::write() const {
  ColumnWriter common_words(folder_, segment_files::common_words);
  ListsWriter champions(folder_, segment_files::champions);
  for (const CommonWord& common : common_) {
    common_words.add({common.word, families_[memberships_[common.word].family].works});
    std::vector<Pair> works;
    for (const auto& [score, order, work] : common.best) works.push_back({work, score});
    std::ranges::sort(works);
    champions.add(works);
  }
  common_words.close();
  champions.close();
}

}  // namespace citedex
