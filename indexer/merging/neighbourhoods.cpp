#include "indexer/merging/neighbourhoods.h"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <unordered_map>

#include "analysis/text/sorted.h"
#include "indexer/store/tables/work_store.h"

namespace citedex {
namespace {

/// A first author, year and page that more works share, such as Wang's page 1, identify none of them.
constexpr std::size_t max_locator_holders = 20;
constexpr std::size_t few_holders = 8;

bool is_claim(Key key) { return kind_of(key) == KeyKind::Id || kind_of(key) == KeyKind::Alias; }

/// Two unmerged dblp works never merge, so they need not be read. Thousands share a title such as "Preface".
bool is_dblp_alone(const Row& row) { return row.has_dblp_key && !row.is_merged; }

/// The year that all the work's entries have, or 0.
int sure_year(const Row& row) { return row.is_merged ? 0 : row.year; }

bool may_contest(Key key, const Row& a, const Row& b) {
  if (is_claim(key)) return true;
  if (is_dblp_alone(a) && is_dblp_alone(b)) return false;
  return kind_of(key) != KeyKind::Title || sure_year(a) == 0 || sure_year(b) == 0 ||
         std::abs(a.year - b.year) <= 2;
}

/// Finds the live works that have the key. For an id, that includes the works that claim it but did not get
/// it.
void find_holders(const Draft& draft, Key key, std::size_t segments, std::vector<DocId>& docs) {
  const auto add = [&](Key sought) {
    for (std::size_t index = 0; index < segments; ++index) {
      const PlacedSegment& segment = draft.segments[index];
      for (const auto work : segment->holders_of(sought)) {
        if (!draft.deleted_works[segment.base.works + work]) docs.push_back(segment.base.works + work);
      }
    }
  };
  docs.clear();
  add(is_claim(key) ? as_kind(key, KeyKind::Id) : key);
  if (is_claim(key)) add(as_kind(key, KeyKind::Alias));
}

class NeighbourhoodFinder {
 public:
  explicit NeighbourhoodFinder(const Draft& draft) : draft_(draft), is_found_(draft.deleted_works.size()) {
    for (const Decision& decision : draft.decisions) {
      if (decision.ruling != Decided::Same) continue;
      partners_.emplace(decision.one.claim, decision.other.claim);
      partners_.emplace(decision.other.claim, decision.one.claim);
    }
  }

  /// Returns sorted pairs of a neighbourhood's first work and each of its works.
  std::vector<Pair> find(const std::vector<DocId>& seeds) && {
    for (const DocId seed : seeds) add(seed);
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
    for (std::size_t next = 0; next < found_.size(); ++next) visit(found_[next]);
    std::vector<Pair> works;
    works.reserve(found_.size());
    for (const DocId doc : found_) works.push_back({root_of(doc), doc});
    std::ranges::sort(works);
    return works;
  }

 private:
  void add(DocId doc) {
    if (!is_found_[doc]) found_.push_back(doc);
    is_found_[doc] = true;
  }

  void visit(DocId doc) {
    const Work work = reader_.read(draft_.segments, doc);
    for (const Key key : keys_of(work)) {
      if (kind_of(key) != KeyKind::Origin) follow(doc, key);
      if (!is_claim(key)) continue;
      for (auto [next, end] = partners_.equal_range(as_kind(key, KeyKind::Id)); next != end; ++next)
        follow(doc, next->second);
    }
  }

  void follow(DocId doc, Key key) {
    const Row& row = draft_.segments.row(doc);
    const std::tuple outlook(key, !is_claim(key) && is_dblp_alone(row), is_claim(key) ? 0 : sure_year(row));
    if (const auto seen = followed_.find(outlook); seen != followed_.end()) return unite(doc, seen->second);
    find_holders(draft_, key, draft_.segments.size(), holders_);
    const bool is_common = holders_.size() > few_holders;
    if (kind_of(key) == KeyKind::Locator && holders_.size() > max_locator_holders) holders_.clear();
    std::erase_if(holders_, [&](DocId other) { return !may_contest(key, row, draft_.segments.row(other)); });
    for (const DocId other : holders_) {
      add(other);
      unite(doc, other);
    }
    if (is_common) followed_.emplace(outlook, holders_.empty() ? no_number : doc);
  }

  DocId root_of(DocId doc) {
    DocId root = doc;
    for (auto up = parents_.find(root); up != parents_.end(); up = parents_.find(root)) root = up->second;
    while (doc != root) doc = std::exchange(parents_[doc], root);
    return root;
  }

  void unite(DocId a, DocId b) {
    if (b == no_number) return;
    const auto [first, second] = std::minmax({root_of(a), root_of(b)});
    if (first != second) parents_[second] = first;
  }

  const Draft& draft_;
  WorkReader reader_;
  std::vector<bool> is_found_;
  std::vector<DocId> found_;
  std::vector<DocId> holders_;
  // The id keys of entries that the user has ruled the same, both ways round.
  std::multimap<Key, Key> partners_;
  std::unordered_map<DocId, DocId> parents_;
  /// A cache for keys that many works share: by the key and the inputs of may_contest(), the first work that
  /// followed it.
  std::map<std::tuple<Key, bool, int>, DocId> followed_;
};

}  // namespace

std::vector<DocId> contested_works(const Draft& draft, const PlacedSegment& fresh) {
  std::vector<DocId> contested;
  std::vector<DocId> holders;
  fresh->keys.for_each([&](Key key, Holders works) {
    if (kind_of(key) == KeyKind::Authority || kind_of(key) == KeyKind::Origin) return;
    find_holders(draft, key, fresh.index, holders);
    const std::size_t older = holders.size();
    if (older + works.size() < 2) return;
    if (kind_of(key) == KeyKind::Locator && older + works.size() > max_locator_holders) return;
    for (const auto work : works) holders.push_back(fresh.base.works + work);
    const auto is_alone = [&](DocId doc) { return is_dblp_alone(draft.segments.row(doc)); };
    if (is_claim(key) || !std::ranges::all_of(holders, is_alone))
      contested.insert(contested.end(), holders.begin() + static_cast<std::ptrdiff_t>(older), holders.end());
  });
  const auto contest = [&](Key id) {
    for (const auto work : fresh->holders_of(id)) contested.push_back(fresh.base.works + work);
  };
  for (const RetiredId& retired : draft.retired_ids) contest(retired.id);
  for (const Decision& decision : draft.decisions) {
    contest(decision.one.claim);
    contest(decision.other.claim);
  }
  sort_uniquely(contested);
  return contested;
}

void for_each_neighbourhood(const Draft& draft, std::vector<DocId> seeds,
                            const std::function<void(std::span<const DocId>)>& visit) {
  const std::vector<Pair> works = NeighbourhoodFinder(draft).find(std::exchange(seeds, {}));
  std::vector<DocId> docs;
  for (std::size_t i = 0; i < works.size(); ++i) {
    docs.push_back(works[i].value);
    if (i + 1 == works.size() || works[i + 1].key != works[i].key) visit(std::exchange(docs, {}));
  }
}

}  // namespace citedex
