#include <algorithm>

#include <future>
#include "analysis/text/sorted.h"
#include "indexer/links/link.h"
#include "indexer/links/placed_graph.h"
#include "indexer/segments/string_table.h"
#include "indexer/store/io/column_writer.h"
#include "indexer/store/resolver.h"
#include "indexer/store/work_store.h"

namespace citedex {
namespace {

class CitationLinker {
 public:
  CitationLinker(const Draft& draft, std::filesystem::path folder)
      : draft_(draft),
        folder_(std::move(folder)),
        versions_(find_versions(draft)),
        is_linked_preprint_(draft.dead_works.size()),
        resolver_(
            draft.segments, [&draft](DocId doc) { return draft.dead_works[doc]; },
            [this](DocId doc) { return reader_.read(draft_.segments, doc); }) {
    for (const Pair version : versions_) is_linked_preprint_[version.key] = true;
  }

  void write(IndexSummary& summary) {
    const std::size_t works = draft_.dead_works.size();
    Graph largest = open_base_graph(folder_.parent_path(), draft_.sources);
    std::vector<DocId> node_works = main_works_of(largest);
    const bool has_base = largest.size() != 0;
    const PlacedGraph base(std::move(largest), std::move(node_works), works, folder_);
    CitationTally tally;
    const auto make_room = [&] {
      tally.counts.resize(works);
      tally.cites.resize(works);
    };
    auto counted = std::async(std::launch::async, [&] {
      if (has_base) make_room();
      base.add_to(tally);
    });

    gather_overlay(base);
    write_overlay();
    counted.get();
    if (!citations_.empty() || !from_outside_.empty()) make_room();
    for (const auto [citing, cited] : citations_) {
      tally.cites[citing] = true;
      ++tally.counts[cited].cited_by;
    }
    for (const auto& [cited, citing] : from_outside_) ++tally.counts[cited].from_outside;
    ListsWriter counts(folder_, link_files::citation_counts);
    for (const CitationCount& count : tally.counts)
      counts.add({&count, count.cited_by + count.from_outside == 0 ? 0U : 1U});
    counts.close();
    write_versions();
    summarize(tally, summary);
  }

 private:
  DocId main_version(DocId doc) const {
    return is_linked_preprint_[doc] ? std::ranges::lower_bound(versions_, doc, {}, &Pair::key)->value : doc;
  }

  void add(DocId citing, DocId cited, std::vector<Pair>& into) const {
    const Pair citation{main_version(citing), main_version(cited)};
    if (citation.key != citation.value) into.push_back(citation);
  }

  void add_references(const PlacedSegment& segment, std::uint32_t work) {
    const auto keys = segment->references[work];
    if (keys.empty()) return;
    const DocId doc = segment.base.works + work;
    auto& into = is_linked_preprint_[doc] ? out_of_order_ : citations_;
    const auto start = static_cast<std::ptrdiff_t>(into.size());
    std::unique_ptr<Record> record;
    for (std::size_t first = 0, place = 0; first < keys.size(); ++place) {
      std::size_t end = first + 1;
      while (end < keys.size() && (keys[end] & continues_reference) != 0) ++end;
      const auto known = segment->reference_targets[segment->references.start_of(work) + first];
      const auto cited =
          known < segment->size() && !draft_.dead_works[segment.base.works + known]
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

  std::vector<DocId> main_works_of(const Graph& graph) const {
    std::vector<DocId> works = works_of_nodes(graph, draft_);
    for (DocId& doc : works) doc = doc == no_number ? no_number : main_version(doc);
    return works;
  }

  void add_links(const Graph& graph, const PlacedGraph& base) {
    std::vector<DocId> works = main_works_of(graph);
    // The base may know a work by an identifier that its record lacks, such as an OMID.
    graph.keys.for_each([&](Key key, Holders nodes) {
      for (const Node node : nodes) {
        if (works.at(node) == no_number) works[node] = base.work_with(key);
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
        if (!base.has_link(ends.first, ends.second)) waiting_.push_back(ends);
        if (citing != no_number) open_links_.push_back({citing, open_labels_.number(graph.labels[to])});
        if (cited == no_number) continue;
        if (!base.has_from_outside(ends.first, cited)) from_outside_.emplace_back(cited, ends.first);
      }
    }
  }

  void gather_overlay(const PlacedGraph& base) {
    std::size_t references = 0;
    for (const PlacedSegment& segment : draft_.segments) references += segment->reference_targets.size();
    citations_.reserve(references);
    for (const PlacedSegment& segment : draft_.segments) {
      for (std::uint32_t work = 0; work < segment->size() && segment->reference_targets.size() != 0; ++work) {
        if (!draft_.dead_works[segment.base.works + work]) add_references(segment, work);
      }
    }
    const SourceSummary* largest = base_source(draft_.sources);
    for (const SourceSummary& source : draft_.sources) {
      if (!source.graph.empty() && &source != largest)
        add_links(Graph(folder_.parent_path() / source.graph), base);
    }
    put_in_order();
    std::erase_if(citations_, [&](Pair citation) { return base.has(citation.key, citation.value); });
    sort_uniquely(from_outside_);
    sort_uniquely(waiting_);
  }

  void write_overlay() const {
    const std::size_t rows = citations_.empty() ? 0 : draft_.dead_works.size();
    write_grouped(folder_, link_files::cited_works, rows, [&](auto add) {
      for (const auto [citing, cited] : citations_) add(citing, cited);
    });
    write_grouped(folder_, link_files::citing_works, rows, [&](auto add) {
      for (const auto [citing, cited] : citations_) add(cited, citing);
    });
    write_column(folder_, link_files::open_links, open_links_);
    write_lists(folder_, link_files::open_labels, open_labels_);
  }

  void write_versions() {
    write_column(folder_, link_files::publications, versions_);
    for (Pair& version : versions_) std::swap(version.key, version.value);
    std::ranges::sort(versions_);
    write_column(folder_, link_files::preprints, versions_);
  }

  // Most citations come in order already, which spares sorting them all.
  void put_in_order() {
    std::ranges::sort(open_links_);
    std::ranges::sort(out_of_order_);
    const auto middle = citations_.insert(citations_.end(), out_of_order_.begin(), out_of_order_.end());
    std::inplace_merge(citations_.begin(), middle, citations_.end());
    citations_.erase(std::unique(citations_.begin(), citations_.end()), citations_.end());
  }

  void summarize(const CitationTally& tally, IndexSummary& summary) const {
    for (DocId doc = 0; doc < tally.counts.size(); ++doc) {
      const bool is_cited = tally.counts[doc].cited_by != 0;
      summary.citations += tally.counts[doc].cited_by;
      summary.citing_records += tally.cites[doc] ? 1 : 0;
      summary.cited_records += is_cited ? 1 : 0;
      summary.linked_records += is_cited || tally.cites[doc] ? 1 : 0;
    }
    summary.unresolved = unresolved_ + waiting_.size() + tally.unresolved;
    summary.preprints_linked = versions_.size();
  }

  const Draft& draft_;
  std::filesystem::path folder_;
  std::vector<Pair> versions_;
  std::vector<bool> is_linked_preprint_;
  Resolver resolver_;
  WorkReader reader_;
  std::vector<Pair> citations_;  // The citing work and the cited one.
  std::vector<Pair> out_of_order_;
  std::vector<Pair> open_links_;
  StringTable open_labels_;
  std::vector<std::pair<DocId, Key>> from_outside_;  // The cited work, and the key of one that cites it.
  std::vector<std::pair<Key, Key>> waiting_;         // Links of the smaller graphs with an end outside.
  std::uint64_t unresolved_ = 0;
};

}  // namespace

void link_citations(const Draft& draft, const std::filesystem::path& folder, IndexSummary& summary) {
  CitationLinker(draft, folder).write(summary);
}

}  // namespace citedex
