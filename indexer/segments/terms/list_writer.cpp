#include "indexer/segments/terms/list_writer.h"

#include <tuple>
#include <unordered_map>

#include "indexer/store/io/column_writer.h"
#include "indexer/store/terms/stems.h"

namespace citedex {

ListWriter::ListWriter(std::filesystem::path folder) : folder_(std::move(folder)) {
  const Lists words(folder_, segment_files::words);
  const Column frequencies(folder_, segment_files::word_frequencies);
  memberships_.resize(words.size());
  find_families(words, frequencies);
  for (std::uint32_t word = 0; word < words.size(); ++word) {
    if (memberships_[word].family == no_number) continue;
    memberships_[word].list = static_cast<std::uint32_t>(ranges_.size());
    ranges_.push_back({word, word + 1});
  }
  find_prefixes(words, frequencies);
  lists_.resize(ranges_.size());
}

// A common word is searched together with its rare forms, so those get lists too.
void ListWriter::find_families(const Strings& words, const Column<std::uint32_t>& frequencies) {
  const Column stems(folder_, segment_files::stems);
  std::unordered_map<std::string, std::uint32_t> by_lemma;
  for (std::uint32_t word = 0; word < words.size(); ++word) {
    if (frequencies[word] < common_word_works) continue;
    const std::string own_lemma = lemma(words[word]);
    const auto [family, is_new] = by_lemma.try_emplace(own_lemma, by_lemma.size());
    if (!is_new) continue;
    const auto admit = [&, number = family->second](std::uint32_t other) {
      if (other < words.size() && lemma(words[other]) == own_lemma) memberships_[other].family = number;
    };
    // The stem table omits a word that is its own stem.
    const std::string stemmed = stem(words[word]);
    admit(first_row_not(0, words.size(), [&](std::uint32_t at) { return words[at] < stemmed; }));
    for (const Pair kin : pairs_with_key(stems, stem_hash(stemmed))) admit(kin.value);
  }
  families_.resize(by_lemma.size());
}

// Prefixes of common words get lists: while such a word is typed, its prefix also matches dozens of rare
// words, which are slow to open in Xapian.
void ListWriter::find_prefixes(const Strings& words, const Column<std::uint32_t>& frequencies) {
  constexpr std::uint32_t least_terms = 12;
  const Bits term_words(folder_, segment_files::term_words);
  for (WordRange range; range.end < words.size();) {
    range = {range.end, range.end + 1};
    const std::string_view prefix = words[range.begin].substr(0, listed_prefix_bytes);
    if (prefix.size() < listed_prefix_bytes) continue;
    while (range.end < words.size() && words[range.end].starts_with(prefix)) ++range.end;
    std::uint32_t terms = 0;
    bool has_common_word = false;
    for (auto word = range.begin; word < range.end; ++word) {
      terms += memberships_[word].list == no_number && term_words[word] ? 1 : 0;
      has_common_word |= frequencies[word] >= common_word_works;
    }
    if (terms < least_terms || !has_common_word) continue;
    for (auto word = range.begin; word < range.end; ++word)
      memberships_[word].list = std::min(memberships_[word].list, static_cast<std::uint32_t>(ranges_.size()));
    ranges_.push_back(range);
  }
}

void ListWriter::add(Text text, Payloads payloads) {
  const std::uint32_t work = works_++;
  if (lists_.empty()) return;
  for (std::size_t place = 0; place < text.size(); ++place) {
    const Membership member = memberships_[text[place].word()];
    if (member.list == no_number || payloads[place].impact() == 0) continue;
    if (member.family != no_number) {
      Family& family = families_[member.family];
      family.works += std::exchange(family.last_work, work) != work ? 1 : 0;
    }
    lists_[member.list].add(work, payloads[place]);
  }
}

std::vector<Pair> ListWriter::champions_of(const PostingList& list) const {
  std::array<std::uint32_t, max_impact + 1> counts{};
  list.for_each_block([&](const PostingBlock& block) {
    block.for_each([&](std::uint32_t, Payload payload) { ++counts[payload.impact()]; });
  });
  std::uint32_t least = max_impact + 1;
  for (std::size_t reached = 0; reached < champions_per_word;) reached += counts[--least];

  std::vector<std::tuple<std::uint32_t, std::uint64_t, std::uint32_t>> best;
  list.for_each_block([&](const PostingBlock& block) {
    block.for_each([&](std::uint32_t work, Payload payload) {
      if (payload.impact() >= least)
        best.emplace_back(payload.impact(), tie_order(rows_[work], id_hashes_[work]), work);
    });
  });
  std::nth_element(best.begin(), best.begin() + champions_per_word - 1, best.end(), std::greater());
  std::vector<Pair> champions;
  for (const auto& [score, order, work] : std::span(best).first(champions_per_word))
    champions.push_back({work, score});
  std::ranges::sort(champions);
  return champions;
}

void ListWriter::write() && {
  ColumnWriter heads(folder_, segment_files::list_heads);
  ListsWriter postings(folder_, segment_files::postings);
  ListsWriter champions(folder_, segment_files::champions);
  for (std::size_t row = 0; row < lists_.size(); ++row) {
    const WordRange words = ranges_[row];
    const bool is_word = words.size() == 1;
    const std::vector<PostingUnit> units = std::move(lists_[row]).finish();
    const PostingList list(units, works_);
    heads.add({words, is_word ? families_[memberships_[words.begin].family].works : 0});
    postings.add(units);
    champions.add(is_word && list.size() >= championed_works ? champions_of(list) : std::vector<Pair>());
  }
  heads.close();
  postings.close();
  champions.close();
}

}  // namespace citedex
