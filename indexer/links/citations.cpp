#include <algorithm>
#include <future>

#include "analysis/text/sorted.h"
#include "indexer/links/link.h"
#include "indexer/links/placed_graph.h"
#include "indexer/segments/string_table.h"
#include "indexer/store/io/column_writer.h"
#include "indexer/store/tables/resolver.h"
#include "indexer/store/tables/work_store.h"

namespace citedex {
namespace {

constexpr std::size_t items_per_write = 1 << 16;

void add_to_summary(std::uint32_t cited_by, bool cites, IndexSummary& summary) {
  summary.citations += cited_by;
  summary.citing_records += cites ? 1 : 0;
  summary.cited_records += cited_by != 0 ? 1 : 0;
  summary.linked_records += cited_by != 0 || cites ? 1 : 0;
}

class CitationLinker {
 public:
  CitationLinker(const Draft& draft, const Delta* delta, std::filesystem::path folder)
      : draft_(draft),
        folder_(std::move(folder)),
        versions_(find_versions(draft, delta), draft.deleted_works.size()),
        base_(draft, delta, versions_, folder_),
        resolver_(
            draft.segments, [&draft](DocId doc) { return draft.deleted_works[doc]; },
            [this](DocId doc) { return reader_.read(draft_.segments, doc); }) {}

  void write(IndexSummary& summary) {
    auto base_tallies = std::async(std::launch::async, [&] {
      auto tallies = base_.tally();
      write_column(folder_, global_files::base_tallies, tallies);
      return tallies;
    });
    gather_overlay();
    auto reversed = std::async(std::launch::async, [&] { write_citing_works(); });
    write_cited_works();
    write_versions();
    reversed.get();
    write_counts(base_tallies.get(), summary);
  }

 private:
  void add(DocId citing, DocId cited, std::vector<Pair>& into) const {
    const Pair citation{versions_.main_of(citing), versions_.main_of(cited)};
    if (citation.key != citation.value) into.push_back(citation);
  }

  void add_references(const PlacedSegment& segment, std::uint32_t work) {
    const auto keys = segment->references[work];
    if (keys.empty()) return;
    const DocId doc = segment.base.works + work;
    auto& into = versions_.is_published(doc) ? out_of_order_ : citations_;
    const auto start = static_cast<std::ptrdiff_t>(into.size());
    std::unique_ptr<Record> record;
    for (std::size_t first = 0, place = 0; first < keys.size(); ++place) {
      std::size_t end = first + 1;
      while (end < keys.size() && (keys[end] & continues_reference) != 0) ++end;
      const auto known = segment->reference_targets[segment->references.start_of(work) + first];
      const auto cited =
          known < segment->size() && !draft_.deleted_works[segment.base.works + known]
              ? segment.base.works + known
              : resolver_.resolve(keys.subspan(first, end - first), [&]() -> const Reference& {
                  if (!record)
                    record = std::make_unique<Record>(merged_record(reader_.read(draft_.segments, doc)));
                  return record->references.at(place);
                });
      cited ? add(doc, *cited, into) : void(++unresolved_);
      first = end;
    }
    std::sort(into.begin() + start, into.end());
  }

  void add_links(const Graph& graph) {
    std::vector<DocId> works = works_of_nodes(graph, draft_, versions_);
    // The base graph may know a work by an identifier that its record lacks, such as an OMID.
    graph.keys.for_each([&](Key key, Holders nodes) {
      for (const Node node : nodes) {
        if (works.at(node) == no_number) works[node] = base_.work_with(key);
      }
    });
    for (Node from = 0; from < graph.size(); ++from) {
      for (const Node to : graph.cited[from]) {
        const DocId citing = works[from];
        const DocId cited = works.at(to);
        if (citing != no_number && cited != no_number) {
          add(citing, cited, out_of_order_);
          continue;
        }
        const std::pair ends(identifier_key(graph.labels[from]), identifier_key(graph.labels[to]));
        if (!base_.has_link(ends.first, ends.second)) waiting_.push_back(ends);
        if (citing != no_number) open_links_.push_back({citing, open_labels_.number(graph.labels[to])});
        if (cited == no_number) continue;
        if (!base_.has_from_outside(ends.first, cited)) from_outside_.emplace_back(cited, ends.first);
      }
    }
  }

  void gather_overlay() {
    std::size_t references = 0;
    for (const PlacedSegment& segment : draft_.segments) references += segment->reference_targets.size();
    citations_.reserve(references);
    for (const PlacedSegment& segment : draft_.segments) {
      for (std::uint32_t work = 0; work < segment->size() && segment->reference_targets.size() != 0; ++work) {
        if (!draft_.deleted_works[segment.base.works + work]) add_references(segment, work);
      }
    }
    const SourceSummary* largest = base_source(draft_.sources);
    for (const SourceSummary& source : draft_.sources) {
      if (!source.graph.empty() && &source != largest) add_links(Graph(folder_.parent_path() / source.graph));
    }
    put_in_order();
    std::erase_if(citations_, [&](Pair citation) { return base_.has(citation.key, citation.value); });
    sort_uniquely(from_outside_);
    sort_uniquely(waiting_);
  }

  std::size_t overlay_rows() const { return citations_.empty() ? 0 : draft_.deleted_works.size(); }

  void write_cited_works() const {
    ColumnWriter<DocId> items(folder_ / global_files::cited_works.name);
    ListStartsWriter starts(global_files::cited_works.starts(folder_));
    std::vector<DocId> chunk;
    std::size_t end = 0;
    for (DocId doc = 0; doc < overlay_rows(); ++doc) {
      for (; end < citations_.size() && citations_[end].key == doc; ++end)
        chunk.push_back(citations_[end].value);
      starts.add(end);
      if (chunk.size() < items_per_write) continue;
      items.add_all(chunk);
      chunk.clear();
    }
    items.add_all(chunk);
    items.close();
    starts.close();
    write_column(folder_, global_files::open_links, open_links_);
    write_lists(folder_, global_files::open_labels, open_labels_);
  }

  void write_citing_works() const {
    write_grouped(folder_, global_files::citing_works, overlay_rows(), [&](auto add) {
      for (const auto [citing, cited] : citations_) add(cited, citing);
    });
  }

  void write_versions() const {
    std::vector<Pair> pairs = versions_.pairs();
    write_column(folder_, global_files::publications, pairs);
    for (Pair& pair : pairs) std::swap(pair.key, pair.value);
    std::ranges::sort(pairs);
    write_column(folder_, global_files::preprints, pairs);
  }

  // Most citations are already in order, so sort only the others and merge.
  void put_in_order() {
    std::ranges::sort(open_links_);
    std::ranges::sort(out_of_order_);
    const auto middle = citations_.insert(citations_.end(), out_of_order_.begin(), out_of_order_.end());
    std::inplace_merge(citations_.begin(), middle, citations_.end());
    citations_.erase(std::unique(citations_.begin(), citations_.end()), citations_.end());
  }

  // Writes the citation counts: the base graph's tallies plus the overlay, which must have been written.
  void write_counts(const std::vector<BaseTally>& base, IndexSummary& summary) const {
    const Lists cited(folder_, global_files::cited_works);
    const Lists citing(folder_, global_files::citing_works);
    const bool has_any = !base.empty() || !citations_.empty() || !from_outside_.empty();
    ListsWriter counts(folder_, global_files::citation_counts);
    auto outside = from_outside_.begin();
    std::uint64_t inner_links = 0;
    for (DocId doc = 0; has_any && doc < draft_.deleted_works.size(); ++doc) {
      BaseTally tally = base.empty() ? BaseTally() : base[doc];
      if (!citations_.empty()) {
        tally.count.cited_by += citing[doc].size();
        tally.cites = tally.cites != 0 || !cited[doc].empty();
      }
      for (; outside != from_outside_.end() && outside->first == doc; ++outside) ++tally.count.from_outside;
      counts.add({&tally.count, tally.count.cited_by + tally.count.from_outside == 0 ? 0U : 1U});
      inner_links += tally.inner_links;
      add_to_summary(tally.count.cited_by, tally.cites != 0, summary);
    }
    counts.close();
    summary.unresolved = unresolved_ + waiting_.size() + base_.links() - inner_links;
    summary.preprints_linked = versions_.pairs().size();
  }

  const Draft& draft_;
  std::filesystem::path folder_;
  Versions versions_;
  PlacedGraph base_;
  Resolver resolver_;
  WorkReader reader_;
  std::vector<Pair> citations_;  // The citing work and the cited one.
  std::vector<Pair> out_of_order_;
  std::vector<Pair> open_links_;
  StringTable open_labels_;
  // A cited work, and the key of a work outside the index that cites it.
  std::vector<std::pair<DocId, Key>> from_outside_;
  std::vector<std::pair<Key, Key>> waiting_;  // Links of the smaller graphs with an end outside the index.
  std::uint64_t unresolved_ = 0;
};

}  // namespace

void link_citations(const Draft& draft, const Delta* delta, const std::filesystem::path& folder,
                    IndexSummary& summary) {
  CitationLinker(draft, delta, folder).write(summary);
}

}  // namespace citedex
