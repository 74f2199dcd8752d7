#include "corpus/readers/bibtex/run.h"

#include "analysis/text/ascii.h"
#include "corpus/input/decode.h"
#include "corpus/input/files.h"
#include "corpus/record/error.h"

namespace citedex {

bool BibtexRun::has_room_for(std::size_t bytes) {
  constexpr std::size_t max_bytes = std::size_t{64} << 20;
  constexpr std::size_t overhead = 100;
  return (bytes_ += bytes + overhead) <= max_bytes;
}

void BibtexRun::define(const std::string& name, const std::string& text) {
  ++definitions_;
  if (has_room_for(name.size() + text.size())) strings_[name] = text;
}

void BibtexRun::for_each_entry(const std::function<void(const BibtexEntry&)>& take) const {
  for (const std::string& path : paths_) {
    try {
      Input bytes = open_file(path);
      Input text = decode(bytes, take_encoding(bytes, encoding_));
      parse_bibtex(text, [&](const BibtexEntry& entry) {
        if (entry.fault.empty()) take(entry);
      });
    } catch (const Error&) {
      continue;  // The error is reported when the file itself is read.
    }
  }
}

void BibtexRun::search() {
  if (std::exchange(is_searched_, true)) return;
  for_each_entry([&](const BibtexEntry& entry) {
    for (const BibtexField& field : entry.fields) {
      if (entry.type != "string" && field.name != "crossref") continue;
      std::string text;
      for (const BibtexPiece& piece : field.pieces) {
        const auto known = piece.is_bare ? strings_.find(lower_ascii(piece.text)) : strings_.end();
        const std::string& part = known == strings_.end() ? piece.text : known->second;
        if (!has_room_for(part.size())) return;
        text += part;
      }
      if (entry.type == "string")
        strings_.try_emplace(field.name, std::move(text));
      else
        parents_.try_emplace(lower_ascii(trim(text)));
    }
  });
  if (parents_.empty()) return;
  for_each_entry([&](const BibtexEntry& entry) {
    const auto wanted = parents_.find(lower_ascii(entry.key));
    if (wanted != parents_.end() && has_room_for(entry.range.end - entry.range.begin))
      wanted->second.push_back(entry);
  });
}

const std::string* BibtexRun::find_string(const std::string& name) {
  if (!strings_.contains(name)) search();
  const auto& strings = lender_ != nullptr ? lender_->strings_ : strings_;
  const auto found = strings.find(name);
  return found == strings.end() ? nullptr : &found->second;
}

const BibtexEntry* BibtexRun::find_parent(const std::string& key) {
  search();
  const auto& parents = lender_ != nullptr ? lender_->parents_ : parents_;
  const auto found = parents.find(key);
  return found == parents.end() || found->second.size() != 1 ? nullptr : &found->second.front();
}

}  // namespace citedex
