#include "indexer/links/renumbering.h"

#include <unordered_map>

#include "analysis/text/hash.h"
#include "indexer/store/terms/work_names.h"

namespace citedex {
namespace {

// A hash of each work from `first` on. `first` must be the start of a segment.
std::vector<std::uint64_t> fingerprints(const Segments& segments, DocId first) {
  std::vector<std::uint64_t> prints;
  std::vector<TextWord> text;
  for (const PlacedSegment& segment : segments) {
    if (segment.base.works < first) continue;
    for (std::uint32_t work = 0; work < segment->size(); ++work) {
      std::uint64_t print = tie_order(segment->rows[work], segment->id_hashes[work]);
      for (const TextWord word : segment->texts.read(work, text))
        print = hash_text(segment->words[word.word()], print) + static_cast<std::uint64_t>(word.field());
      prints.push_back(print);
    }
    for (const auto [key, value] : segment->work_names.all()) {
      prints.at(segment.base.works - first + value % (1U << name_kind_shift)) +=
          hash_text("name", std::uint64_t{key} << 32 | value >> name_kind_shift);
    }
  }
  return prints;
}

}  // namespace

Renumbering::Renumbering(const Delta& delta, const Draft& after) : kept_(delta.kept.works) {
  const Draft& before = delta.before.draft;
  std::unordered_multimap<std::uint64_t, DocId> unclaimed;
  DocId doc = kept_;
  for (const std::uint64_t print : fingerprints(after.segments, kept_)) {
    if (!after.deleted_works[doc]) unclaimed.emplace(print, doc);
    ++doc;
  }
  doc = kept_;
  for (const std::uint64_t print : fingerprints(before.segments, kept_)) {
    const auto same = before.deleted_works[doc] ? unclaimed.end() : unclaimed.find(print);
    numbers_.push_back(same == unclaimed.end() ? gone : same->second);
    if (same != unclaimed.end()) {
      unclaimed.erase(same);
    } else if (!before.deleted_works[doc]) {
      departed.push_back(doc);
    }
    ++doc;
  }
  for (const auto& [print, added] : unclaimed) arrived.push_back(added);
}

}  // namespace citedex
