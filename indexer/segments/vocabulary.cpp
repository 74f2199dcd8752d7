#include "indexer/segments/vocabulary.h"

#include <algorithm>

#include "analysis/words/tokens.h"
#include "indexer/store/format/layout.h"
#include "indexer/store/io/column_writer.h"
#include "indexer/store/records/labels.h"
#include "indexer/store/terms/stems.h"

namespace citedex {
namespace {

// Pairs of a word and a name that holds it. A name that only a person entry has may bring new words.
std::vector<Pair> index_names(const StringTable& names, StringTable& words) {
  std::vector<Pair> pairs;
  std::vector<Token> tokens;
  for (std::uint32_t name = 0; name < names.size(); ++name) {
    tokens.clear();
    tokenize(unpack_name(names[name]).name, tokens);
    const auto first = static_cast<std::ptrdiff_t>(pairs.size());
    for (const Token& token : tokens) pairs.push_back({words.number(token.word), name});
    std::sort(pairs.begin() + first, pairs.end());
    pairs.erase(std::unique(pairs.begin() + first, pairs.end()), pairs.end());
  }
  return pairs;
}

}  // namespace

std::vector<std::uint32_t> VocabularyWriter::add(const StringTable& words, const std::vector<WordUse>& uses) {
  std::vector<std::uint32_t> numbers = words_.number_all(words);
  if (words_.size() > TextWord::max_words) {
    throw Error("one run cannot index more than 134 million distinct words",
                "Index the input in several runs.");
  }
  uses_.resize(words_.size());
  for (std::uint32_t word = 0; word < words.size(); ++word) {
    uses_[numbers[word]].works += uses[word].works;
    uses_[numbers[word]].is_term |= uses[word].is_term;
  }
  return numbers;
}

std::vector<std::uint32_t> VocabularyWriter::write(const std::filesystem::path& folder,
                                                   const StringTable& names) {
  const std::vector<Pair> word_names = index_names(names, words_);
  uses_.resize(words_.size());
  const std::vector<std::uint32_t> in_order = words_.in_order();

  std::vector<std::uint32_t> rows(words_.size());
  std::vector<Pair> stems;
  std::vector<bool> is_term(words_.size());
  ListsWriter words(folder, segment_files::words);
  ColumnWriter frequencies(folder, segment_files::word_frequencies);
  for (std::uint32_t row = 0; row < in_order.size(); ++row) {
    const auto word = words_[in_order[row]];
    rows[in_order[row]] = row;
    words.add(word);
    frequencies.add(uses_[in_order[row]].works);
    is_term[row] = uses_[in_order[row]].is_term;
    if (const auto stemmed = stem(word); stemmed != word) stems.push_back({stem_hash(stemmed), row});
  }
  words.close();
  frequencies.close();
  write_bits(folder, segment_files::term_words, is_term);
  std::ranges::sort(stems);
  write_column(folder, segment_files::stems, stems);
  write_grouped(folder, segment_files::word_names, rows.size(), [&](auto add) {
    for (const auto [word, name] : word_names) add(rows[word], name);
  });
  return rows;
}

}  // namespace citedex
