#include "indexer/store/tables/resolver.h"

#include <tuple>

#include "analysis/text/sorted.h"
#include "corpus/comparison/reference_match.h"

namespace citedex {
namespace {

// A title that more works share, such as "Editorial", identifies none of them.
constexpr std::size_t max_holders = 100;

}  // namespace

// If several works have the identifier, a publication wins over a preprint. The hash of the id breaks ties,
// so the order of indexing does not matter.
std::optional<DocId> Resolver::holder_of(Key key) {
  std::optional<DocId> best;
  const auto rank = [&](DocId doc) {
    const auto [segment, work] = segments_.place(&Extent::works, doc);
    return std::tuple(!segment->rows[work].is_preprint, segment->id_hashes[work]);
  };
  for (const PlacedSegment& segment : segments_) {
    for (const auto work : segment->holders_of(key)) {
      const DocId doc = segment.base.works + work;
      if (!is_deleted_(doc) && (!best || rank(doc) > rank(*best))) best = doc;
    }
  }
  return best;
}

std::optional<DocId> Resolver::resolve(std::span<const Key> keys,
                                       const std::function<const Reference&()>& reference) {
  std::vector<DocId> docs;
  for (const Key stored : keys) {
    const Key key = stored & ~continues_reference;
    if (kind_of(key) == KeyKind::Id || kind_of(key) == KeyKind::Identifier) {
      if (const auto doc = holder_of(key)) return doc;
      continue;
    }
    auto holders = segments_.holders_of(key);
    std::erase_if(holders, is_deleted_);
    if (holders.size() <= max_holders) docs.insert(docs.end(), holders.begin(), holders.end());
  }
  if (docs.empty()) return std::nullopt;
  sort_uniquely(docs);
  std::vector<Record> candidates;
  for (const DocId doc : docs) candidates.push_back(merged_record(read_(doc)));
  const auto chosen = choose_cited(reference(), candidates);
  return chosen ? std::optional(docs[*chosen]) : std::nullopt;
}

}  // namespace citedex
