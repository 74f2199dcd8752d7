#include "indexer/store/format/work_id.h"

#include "analysis/names/person_name.h"
#include "analysis/words/stop_words.h"
#include "analysis/words/tokens.h"
#include "corpus/record/identifiers.h"

namespace citedex {

std::string natural_id(const Record& record) {
  if (!record.id.empty()) return record.id;
  if (!record.doi.empty()) return record.doi;
  if (!record.identifiers.empty()) return record.identifiers.front();
  std::string id;
  if (!record.authors.empty()) id = folded(parse_name(record.authors.front().name).family, "");
  if (record.year != 0) id += std::to_string(record.year);
  for (const auto& word : words_of(record.title)) {
    if (!is_stop_word(word)) return id + word;
  }
  return id.empty() ? "untitled" : id;
}

std::string_view without_suffix(std::string_view id) {
  const std::size_t dash = id.rfind('-');
  return dash != npos && is_number(id.substr(dash + 1)) ? id.substr(0, dash) : id;
}

std::vector<std::uint64_t> fingerprints_of(const Record& record) {
  const auto& people = byline_of(record);
  const std::string author = people.empty() ? "" : folded(parse_name(people.front().name).family, "");
  std::vector prints = {hash_text(author + std::to_string(record.year), title_key(record.title))};
  for (const std::string& identifier : identifiers_of(record)) prints.push_back(identifier_key(identifier));
  return prints;
}

}  // namespace citedex
