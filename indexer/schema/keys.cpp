#include "indexer/schema/keys.h"

#include <algorithm>

#include "analysis/tokens.h"
#include "corpus/identifiers.h"

namespace citedex {

Key identifier_key(std::string_view identifier) {
  constexpr std::string_view dblp = "dblp:";
  if (identifier.starts_with(dblp)) return make_key(KeyKind::Id, identifier.substr(dblp.size()));
  return make_key(KeyKind::Identifier, identifier);
}

Key title_key(std::string_view title) { return make_key(KeyKind::Title, folded(title, "")); }

Key origin_key(const Entry& entry) {
  const Record& record = entry.record;
  if (const auto key = dblp_key(record); !key.empty()) return make_key(KeyKind::Id, key);
  if (!record.id.empty()) return make_key(KeyKind::Origin, record.id, entry.source);
  // With no key, the first author and the year are the likeliest to outlast an edit of the title.
  const std::string mark = record.authors.empty() ? record.title : record.authors.front().name;
  return make_key(KeyKind::Origin, mark + '\n' + std::to_string(record.year), entry.source);
}

std::vector<Key> keys_of(const Work& work) {
  std::vector<Key> keys = {make_key(KeyKind::Id, work.id)};
  for (const Entry& entry : work.entries) {
    const Record& record = entry.record;
    keys.push_back(origin_key(entry));
    for (const auto& identifier : identifiers_of(record)) keys.push_back(identifier_key(identifier));
    if (!record.title.empty()) keys.push_back(title_key(record.title));
    // An entry with no key is also known again by its title, should its author or year be edited.
    if (record.id.empty()) keys.push_back(make_key(KeyKind::Origin, record.title, entry.source));
    if (!record.id.empty() && record.id != work.id) keys.push_back(make_key(KeyKind::Alias, record.id));
    for (const auto& [name, text] : record.extra) {
      if (name == "citekey") keys.push_back(make_key(KeyKind::Alias, text));
    }
  }
  std::ranges::sort(keys);
  keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
  return keys;
}

}  // namespace citedex
