#include "indexer/segments/work_name_writer.h"

#include "analysis/text/slices.h"
#include "analysis/text/sorted.h"
#include "analysis/words/acronyms.h"
#include "analysis/words/stop_words.h"
#include "indexer/store/format/layout.h"
#include "indexer/store/io/column_writer.h"

namespace citedex {

void WorkNameWriter::add_title(std::uint32_t work, std::string_view title, std::span<const Token> tokens) {
  add_definitions(work, implied_definitions_in(title, tokens));
  std::vector<std::string_view> words;
  words.reserve(tokens.size());
  for (const Token& token : tokens) {
    if (!token.is_variant) words.emplace_back(token.word);
  }
  add_presented(work, words);
  auto main = main_title(title, tokens);
  if (main.empty()) return;
  if (main.size() <= max_name_words)
    add_name(name_key(main), work, is_plural(main.back()) ? NameKind::PluralTitle : NameKind::Title);
  if (main.back().data() != words.back().data()) add_parts(work, main);
  // An acronym covers only the words before "for", which name the method rather than its purpose.
  main.erase(std::ranges::find(main, "for"), main.end());
  add_initials(work, main);
}

void WorkNameWriter::add_parts(std::uint32_t work, std::span<const std::string_view> main) {
  if (main.size() > 2 || std::ranges::any_of(main, is_stop_word)) return;
  for (const std::string_view word : main) {
    const std::array name = {word.substr(0, word.find_last_not_of("0123456789") + 1)};
    if (name[0].size() > 2 && (main.size() == 2 || name[0] != word))
      add_name(name_key(name), work, NameKind::Part);
  }
}

void WorkNameWriter::add_presented(std::uint32_t work, std::span<const std::string_view> words) {
  if (words.size() < 3) return;
  if (words.front() == "the") add_name(name_key(words.subspan(1, 1)), work, NameKind::Presented);
  if (const std::string_view before = words[words.size() - 2]; before == "with" || before == "in")
    add_name(name_key(words.last(1)), work, NameKind::Presented);
}

void WorkNameWriter::add_initials(std::uint32_t work, std::span<const std::string_view> words) {
  constexpr std::size_t max_words = 8;
  constexpr std::size_t long_phrase = 5;
  if (words.empty() || words.size() > max_words) return;
  std::vector<std::string> initials = initials_of(words);
  if (initials.size() == 1 && words.size() >= long_phrase) {
    // The first word of a long phrase, such as "Fast" or "Measuring", is often not part of the name.
    initials.push_back(initials.front().substr(1));
  } else if (initials.size() == 2 && (words.size() > long_phrase || is_one_of_words(words[0], " a an on "))) {
    // Only a short acronym needs the letters of small words.
    initials.erase(initials.begin());
  }
  for (const std::string& letters : initials) {
    if (const auto key = initials_key(letters)) add_name(*key, work, NameKind::Title);
  }
}

void WorkNameWriter::add_acronyms(std::uint32_t work, std::string_view text, std::span<const Token> tokens) {
  add_definitions(work, definitions_in(text, tokens));
  for (const Token& token : tokens) {
    const auto typed = text.substr(token.begin, token.end - token.begin);
    if (is_plural_acronym(typed) && token.is_variant && token.word.size() + 1 == typed.size())
      add_gloss(work, gloss_row(Gloss::Singular, token.word + 's', token.word));
  }
}

void WorkNameWriter::add_definitions(std::uint32_t work, const std::vector<Definition>& definitions) {
  for (const auto& [acronym, long_form] : definitions) {
    add_gloss(work, gloss_row(Gloss::LongForm, acronym, long_form));
    add_gloss(work, gloss_row(Gloss::Acronym, long_form, acronym));
  }
}

void WorkNameWriter::append(const WorkNameWriter& block, std::uint32_t first_work) {
  for (const auto [key, work] : block.names_) names_.push_back({key, first_work + work});
  for (const auto [gloss, work] : block.gloss_works_)
    gloss_works_.push_back({glosses_.number(block.glosses_[gloss]), first_work + work});
}

void WorkNameWriter::write(const std::filesystem::path& folder) {
  sort_uniquely(names_);
  write_column(folder, segment_files::work_names, names_);

  const std::vector<std::uint32_t> in_order = glosses_.in_order();
  std::vector<std::uint32_t> rows(glosses_.size());
  std::vector<std::uint64_t> filter(1 + glosses_.size() / 4);
  ListsWriter glossary(folder, segment_files::glossary);
  for (std::uint32_t row = 0; row < in_order.size(); ++row) {
    rows[in_order[row]] = row;
    const std::string_view gloss = glosses_[in_order[row]];
    glossary.add(gloss);
    for (std::size_t end = 0; end <= gloss.find('\t'); ++end) {
      if (gloss[end] != ' ' && gloss[end] != '\t') continue;
      const auto [word, bits] = gloss_filter_bits(gloss.substr(0, end + 1), filter.size());
      filter[word] |= bits;
    }
  }
  write_column(folder, segment_files::gloss_filter, filter);
  glossary.close();
  sort_uniquely(gloss_works_);
  write_grouped(folder, segment_files::gloss_works, rows.size(), [&](auto add) {
    for (const auto [gloss, work] : gloss_works_) add(rows[gloss], work);
  });
}

}  // namespace citedex
