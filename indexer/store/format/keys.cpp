#include "indexer/store/format/keys.h"

#include <algorithm>

#include "analysis/names/person_name.h"
#include "analysis/text/ascii.h"
#include "analysis/text/sorted.h"
#include "analysis/words/tokens.h"
#include "corpus/comparison/reference_match.h"
#include "corpus/record/identifiers.h"
#include "indexer/store/format/work_id.h"

namespace citedex {
namespace {

constexpr char needs_tokenizer = 1;
/// Maps each byte of a title to its byte in the key, or to 0 if it is skipped. The table avoids branches.
constexpr auto key_letters = [] {
  std::array<char, 256> letters{};
  for (std::size_t byte = 0; byte < letters.size(); ++byte) {
    const auto c = static_cast<char>(byte);
    if (is_alnum(c)) letters[byte] = to_lower(c);
    if (byte >= 0x80 || c == '+' || c == '#') letters[byte] = needs_tokenizer;
  }
  return letters;
}();

// The key uses only the end of the family name, which is the same with or without particles such as "van".
Key locator_key(std::string_view author, int year, std::string_view pages) {
  constexpr std::size_t ending = 4;
  const std::string family = folded(parse_name(author).family, "");
  const auto page = lower_ascii(pages.substr(0, pages.find('-')));
  return make_key(KeyKind::Locator,
                  family.substr(family.size() - std::min(family.size(), ending)) + ' ' + page,
                  static_cast<std::uint64_t>(year));
}

}  // namespace

Key identifier_key(std::string_view identifier) {
  for (const std::string_view scheme : {"dblp:", "id:"}) {
    if (identifier.starts_with(scheme)) return make_key(KeyKind::Id, identifier.substr(scheme.size()));
  }
  return make_key(KeyKind::Identifier, identifier);
}

Key title_key(std::string_view title) {
  // Most titles need no tokenizer. Those that do are long, not ASCII, or have signs as in "C++".
  std::array<char, 200> letters;
  std::size_t size = 0;
  bool is_plain = title.size() <= letters.size();
  for (const char c : title.substr(0, letters.size())) {
    const char letter = key_letters[static_cast<unsigned char>(c)];
    is_plain &= letter != needs_tokenizer;
    letters[size] = letter;
    size += letter != 0 ? 1 : 0;
  }
  return is_plain ? make_key(KeyKind::Title, {letters.data(), size})
                  : make_key(KeyKind::Title, folded(title, ""));
}

Key origin_key(const Entry& entry) {
  if (entry.is_dblp_xml && !entry.record.id.empty()) return make_key(KeyKind::Id, entry.record.id);
  return make_key(KeyKind::Origin, entry.record.id, std::uint64_t{entry.source} << 32 | entry.position);
}

Key own_key(const Authority& authority) {
  const auto* person = std::get_if<PersonEntry>(&authority.entry);
  return make_key(KeyKind::Authority,
                  person != nullptr ? person->pid : "stream:" + std::get<StreamEntry>(authority.entry).key);
}

std::vector<Key> keys_of(const Record& record) {
  std::vector<Key> keys;
  keys.reserve(4);
  for (const auto& identifier : identifiers_of(record)) keys.push_back(identifier_key(identifier));
  if (!record.title.empty()) keys.push_back(title_key(record.title));
  // Only references to journals omit the title, so other records need no locator.
  if (!record.authors.empty() && !record.pages.empty() &&
      (!record.volume.empty() || record.type == "article"))
    keys.push_back(locator_key(record.authors.front().name, record.year, record.pages));
  return keys;
}

std::vector<Key> keys_of(const Work& work) {
  std::vector<Key> keys;
  keys.reserve(8);
  keys.push_back(make_key(KeyKind::Id, work.id));
  for (const Entry& entry : work.entries) {
    const Record& record = entry.record;
    keys.push_back(origin_key(entry));
    std::ranges::copy(keys_of(record), std::back_inserter(keys));
    if (const std::string id = natural_id(record); id != work.id)
      keys.push_back(make_key(KeyKind::Alias, id));
    for (const std::string& id : entry.former_ids) keys.push_back(make_key(KeyKind::Id, id));
    for (const auto& [name, text] : record.extra) {
      if (name == "citekey") keys.push_back(make_key(KeyKind::Alias, text));
    }
  }
  sort_uniquely(keys);
  return keys;
}

std::vector<Key> keys_of(const Reference& reference) {
  std::vector<Key> keys;
  for (const auto& identifier : reference.identifiers) keys.push_back(identifier_key(identifier));
  if (!reference.title.empty() || !reference.text.empty()) {
    for (const auto& title : possible_titles(reference)) keys.push_back(title_key(title));
  }
  if (!reference.author.empty() && !reference.page.empty()) {
    keys.push_back(locator_key(reference.author, reference.year, reference.page));
  }
  if (keys.empty()) keys.push_back(make_key(KeyKind::Identifier, ""));
  return keys;
}

}  // namespace citedex
