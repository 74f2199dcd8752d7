// Finds the works that each rare title word stands for: those that used it first, and those that its mentions
// cite.
#include <cmath>

#include "indexer/links/link.h"
#include "indexer/links/name_mentions.h"
#include "indexer/links/renumbering.h"
#include "indexer/store/io/column_writer.h"
#include "indexer/store/tables/uptake.h"

namespace citedex {
namespace {

/// The references of at most this many mentions are read.
constexpr std::size_t max_voters = 200;
constexpr std::size_t least_votes = 3;
constexpr double least_vote_share = 0.25;
/// Looking up a changed work's words costs about as much as reading this many titles.
constexpr std::size_t titles_per_change = 200;

/// The tables that say what a work cites. GlobalTables cannot be opened until all its tables are written.
struct CitationTables {
  std::filesystem::path folder;
  Lists<DocId> overlay{folder, global_files::cited_works};
  Column<DocId> node_works{folder, global_files::node_works};
  Lists<Node> work_nodes{folder, global_files::work_nodes};
  Column<Pair> publications{folder, global_files::publications};

  std::span<const DocId> overlay_of(DocId doc) const {
    return overlay.size() == 0 ? std::span<const DocId>() : overlay[doc];
  }
  std::span<const Node> nodes_of(DocId doc) const {
    return work_nodes.size() == 0 ? std::span<const Node>() : work_nodes[doc];
  }
};

std::string base_name(const Draft& draft) {
  const SourceSummary* source = base_source(draft.sources);
  return source == nullptr ? "" : source->graph;
}

class LandmarkLinker {
 public:
  LandmarkLinker(const Draft& draft, const std::filesystem::path& folder, std::uint64_t records)
      : draft_(draft),
        citations_{folder},
        base_(open_base_graph(folder.parent_path(), draft.sources)),
        records_(records),
        names_(draft, folder, max_mentions_among(records)) {}

  std::vector<Landmark> link(const Delta* delta) {
    if (delta == nullptr || base_name(delta->before.draft) != base_name(draft_) || !update(*delta)) {
      names_.visit_all([this](const UsedName& name) { add_rows(name); });
      sort_uniquely(rows_);
    }
    return std::move(rows_);
  }

 private:
  // Updates the previous rows. Returns false, and does nothing, if recomputing all rows is as quick.
  bool update(const Delta& delta) {
    const Renumbering renumbered(delta, draft_);
    if (!touch_changes(delta, renumbered)) return false;
    const auto keys = names_.visit_touched([this](const UsedName& name) { add_rows(name); });
    if (!keys) return false;
    sort_uniquely(rows_);
    const Column before(delta.before.links, global_files::landmarks);
    const auto added = std::ssize(rows_);
    rows_.reserve(rows_.size() + before.size());
    for (Landmark row : before.all()) {
      row.work = renumbered(row.work);
      if (!keys->contains(row.key)) rows_.push_back(row);
    }
    std::ranges::inplace_merge(rows_, rows_.begin() + added, {}, &Landmark::key);
    return true;
  }

  void add_rows(const UsedName& name) {
    add_first(name);
    add_cited(name);
  }

  void add_row(const UsedName& name, Landmark::Kind kind, Evidence work, std::size_t citers = 0) {
    rows_.push_back({name.key, work.doc,
                     static_cast<std::uint16_t>(std::lround(work.strength * Landmark::full)), kind,
                     static_cast<std::uint16_t>(std::min(citers, Landmark::max_citers))});
  }

  void add_first(const UsedName& name) {
    const Uptake uptake(draft_.segments, name.mentions);
    for (const Evidence mention : uptake.early_mentions()) add_row(name, Landmark::EarlyMention, mention);
    for (const std::string_view spelling : name.spellings) {
      auto named = namesakes(draft_.segments, name_key({&spelling, 1}));
      std::erase_if(named,
                    [&](Namesake work) { return !std::ranges::binary_search(name.mentions, work.doc); });
      // If every mention has the name as its title, no work has followers.
      if (named.size() >= name.mentions.size()) continue;
      for (const auto [doc, kind] : named) {
        const double priority = is_main_title(kind) ? uptake.priority(draft_.segments.row(doc).year) : 0;
        if (priority > 0) add_row(name, Landmark::FirstNamed, {doc, priority});
      }
    }
  }

  DocId main_of(DocId doc) const {
    if (!draft_.segments.row(doc).is_preprint) return doc;
    const auto found = pairs_with_key(citations_.publications, doc);
    return found.empty() ? doc : found.front().value;
  }

  // Gives one vote to each work that `voter` cites. Returns whether it cites any.
  bool vote(DocId voter, std::vector<DocId>& voted) {
    const auto overlay = citations_.overlay_of(voter);
    references_.assign(overlay.begin(), overlay.end());
    const auto nodes = citations_.nodes_of(voter);
    for (const Node node : nodes) {
      for (const Node cited : base_.cited[node]) references_.push_back(citations_.node_works[cited]);
    }
    std::erase_if(references_, [&](DocId doc) { return doc == no_number || doc == voter; });
    if (!nodes.empty()) sort_uniquely(references_);
    for (const DocId doc : references_) {
      if (votes_.at(doc)++ == 0) voted.push_back(doc);
    }
    return !references_.empty();
  }

  void add_cited(const UsedName& name) {
    if (name.mentions.size() < least_votes || citations_.overlay.size() + citations_.work_nodes.size() == 0)
      return;
    std::vector<DocId> asked;
    std::ranges::copy_if(name.mentions, std::back_inserter(asked), [&](DocId mention) {
      const DocId work = main_of(mention);
      return !citations_.overlay_of(work).empty() || !citations_.nodes_of(work).empty();
    });
    const std::size_t citing = asked.size();
    if (citing < least_votes) return;
    if (citing > max_voters) asked = sample_by_id(draft_.segments, asked, max_voters);
    votes_.resize(draft_.deleted_works.size());
    std::vector<DocId> voted;
    double voters = 0;
    for (const DocId mention : asked) voters += vote(main_of(mention), voted) ? 1 : 0;
    for (const DocId doc : voted) {
      const std::size_t count = std::exchange(votes_[doc], 0);
      if (const double share = static_cast<double>(count) / voters;
          count >= least_votes && share >= least_vote_share)
        add_row(name, Landmark::Cited, {doc, share}, count * citing / asked.size());
    }
  }

  bool has_same_overlay(std::span<const DocId> before, DocId doc, const Renumbering& renumbered) {
    const auto cited = citations_.overlay_of(doc);
    if (std::ranges::equal(before, cited, {}, std::cref(renumbered))) return true;
    references_.resize(before.size());
    std::ranges::transform(before, references_.begin(), std::cref(renumbered));
    std::ranges::sort(references_);
    return std::ranges::equal(references_, cited);
  }

  // The new numbers of the works whose references may have changed.
  std::vector<DocId> with_other_references(const Delta& delta, const Renumbering& renumbered) {
    const CitationTables before{delta.before.links};
    std::vector<DocId> docs;
    for (DocId old = 0; old < delta.before.draft.deleted_works.size(); ++old) {
      const DocId doc = renumbered(old);
      if (doc != Renumbering::gone && !has_same_overlay(before.overlay_of(old), doc, renumbered))
        docs.push_back(doc);
    }
    for (Node node = 0; node < citations_.node_works.size(); ++node) {
      const DocId work = citations_.node_works[node];
      const DocId former = renumbered(before.node_works[node]);
      if (work == former) continue;
      docs.insert(docs.end(), {work, former});
      for (const Node citer : base_.citing[node]) docs.push_back(citations_.node_works[citer]);
    }
    sort_uniquely(docs);
    // A preprint shares its publication's references, so it changes with the publication.
    std::vector<Pair> versions;
    for (const auto [preprint, publication] : before.publications.all())
      versions.push_back({renumbered(preprint), renumbered(publication)});
    sort_uniquely(versions);
    std::vector<Pair> changed;
    std::ranges::set_symmetric_difference(versions, citations_.publications.all(),
                                          std::back_inserter(changed));
    std::ranges::copy_if(versions, std::back_inserter(changed),
                         [&](Pair version) { return std::ranges::binary_search(docs, version.value); });
    for (const Pair version : changed) docs.push_back(version.key);
    std::erase_if(docs, [](DocId doc) { return doc >= Renumbering::gone; });
    return docs;
  }

  // Marks the words of the changed works. Returns false if too many works have changed, or if the limit on a
  // name's mentions may have changed.
  bool touch_changes(const Delta& delta, const Renumbering& renumbered) {
    std::vector<DocId> changed = with_other_references(delta, renumbered);
    changed.insert(changed.end(), delta.toggled_works.begin(), delta.toggled_works.end());
    changed.insert(changed.end(), renumbered.arrived.begin(), renumbered.arrived.end());
    const std::size_t changes = changed.size() + renumbered.departed.size();
    if (changes * titles_per_change > records_ ||
        max_mentions_among(records_ - changes) != max_mentions_among(records_ + changes))
      return false;
    for (const DocId doc : changed) names_.touch(draft_.segments, doc);
    for (const DocId doc : renumbered.departed) names_.touch(delta.before.draft.segments, doc);
    return true;
  }

  const Draft& draft_;
  CitationTables citations_;
  Graph base_;
  std::uint64_t records_;
  NameMentions names_;
  std::vector<Landmark> rows_;
  std::vector<std::uint8_t> votes_;  // By work. Reset to 0 after each name.
  static_assert(max_voters <= UINT8_MAX);
  std::vector<DocId> references_;
};

}  // namespace

void link_landmarks(const Draft& draft, const Delta* delta, const std::filesystem::path& folder,
                    std::uint64_t records) {
  write_column(folder, global_files::landmarks, LandmarkLinker(draft, folder, records).link(delta));
}

}  // namespace citedex
