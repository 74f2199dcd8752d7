#include "corpus/readers/bibtex/xdata.h"

#include <algorithm>
#include <unordered_set>
#include <utility>
#include "analysis/text/ascii.h"

namespace citedex {

void XdataStore::define(const std::string& key, std::vector<NamedText> fields) {
  containers_.insert_or_assign(lower_ascii(key), std::move(fields));
}

XdataStore::Completed XdataStore::complete(std::vector<NamedText> fields) const {
  // @xdata entries may refer to each other, even in a cycle.
  constexpr std::size_t max_containers = 32;
  Completed completed;
  std::vector<std::string> keys;
  std::unordered_set<std::string> names;
  const auto take = [&](std::vector<NamedText> given) {
    std::erase_if(given, [&](const NamedText& field) { return names.contains(field.name); });
    for (NamedText& field : given) {
      if (field.name != "xdata") {
        names.insert(field.name);
        completed.fields.push_back(std::move(field));
        continue;
      }
      for (const auto key : split(field.text, ",")) {
        if (keys.size() < max_containers && std::ranges::count(keys, key) == 0) keys.emplace_back(key);
      }
    }
  };
  take(std::move(fields));
  for (std::size_t next = 0; next < keys.size();) {
    const std::string key = keys[next++];
    if (const auto found = containers_.find(lower_ascii(key)); found != containers_.end()) {
      take(found->second);
    } else if (completed.missing.empty()) {
      completed.missing = key;
    }
  }
  return completed;
}

}  // namespace citedex
