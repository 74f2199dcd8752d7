#include "indexer/merging/settle.h"

#include <algorithm>
#include <deque>
#include <map>
#include <optional>
#include <unordered_map>
#include <unordered_set>

#include "analysis/text/sorted.h"
#include "corpus/input/files.h"
#include "corpus/record/identifiers.h"
#include "indexer/intake/dumps.h"
#include "indexer/merging/authorities.h"
#include "indexer/merging/changes.h"
#include "indexer/merging/clustering.h"
#include "indexer/merging/decisions.h"
#include "indexer/merging/deleted_entries.h"
#include "indexer/merging/edits.h"
#include "indexer/merging/foreign_dois.h"
#include "indexer/merging/ids.h"
#include "indexer/merging/neighbourhoods.h"
#include "indexer/segments/venue_label.h"
#include "indexer/store/tables/sources.h"
#include "indexer/venues/catalog.h"

namespace citedex {
namespace {

/// What becomes of a stored entry that its source does not give again.
enum class Fate : std::uint8_t {
  Unread,    ///< The source was not read.
  Stays,     ///< The source is standard input, where each run may pipe a different file.
  SetAside,  ///< The entry moves to the source of its file's deleted entries.
  Dropped,
};

/// The entries that an update adds and removes.
struct Turnover {
  /// Starts with no changes.
  explicit Turnover(const Draft& draft)
      : first_new(draft.segments.total().works), fates(draft.sources.size()) {}

  /// Gives these sources, and the entries that were deleted from them, this fate.
  void set_fate(const std::vector<std::uint32_t>& sources, Fate fate, const Draft& draft) {
    for (const auto source : sources)
      fates[source] =
          fate == Fate::SetAside && draft.sources[source].path == standard_input_path ? Fate::Stays : fate;
    for (std::uint32_t source = 0; source < fates.size(); ++source) {
      if (const auto file = draft.sources[source].deleted_from;
          file && std::ranges::binary_search(sources, *file))
        fates[source] = fate;
    }
  }

  std::vector<bool> sources_from(Fate least) const {
    std::vector<bool> flags;
    for (const Fate fate : fates) flags.push_back(fate >= least);
    return flags;
  }

  bool has_left(const Entry& entry, EntryAddress address) const {
    return address.work < first_new && fates.at(entry.source) != Fate::Unread &&
           !std::ranges::binary_search(staying, address);
  }

  DocId first_new;
  std::vector<Fate> fates;            ///< By source.
  std::vector<EntryAddress> staying;  ///< The entries that were read again unchanged, sorted.
  std::vector<EntryAddress> removed;  ///< The entries that the user removes, sorted.
  bool enriches = false;              ///< New entries only complete existing works.
};

std::vector<DocId> works_with_departures(const Draft& draft, const Turnover& turnover) {
  auto docs = works_of_sources(draft, turnover.sources_from(Fate::SetAside), turnover.first_new);
  WorkReader reader;
  std::erase_if(docs, [&](DocId doc) {
    if (!draft.segments.row(doc).is_merged)
      return std::ranges::binary_search(turnover.staying, EntryAddress{doc, 0});
    std::uint32_t place = 0;
    return std::ranges::none_of(reader.read(draft.segments, doc).entries, [&](const Entry& entry) {
      return turnover.has_left(entry, {doc, place++});
    });
  });
  return docs;
}

/// How many of the `dropped` have an identical entry among the `remaining`.
std::uint64_t count_moved(const Members& dropped, const Members& remaining) {
  if (dropped.empty()) return 0;
  std::unordered_map<std::string_view, Members> by_claim;
  for (Member* member : remaining) by_claim[member->claim].push_back(member);
  return static_cast<std::uint64_t>(std::ranges::count_if(dropped, [&](const Member* member) {
    return std::ranges::any_of(by_claim[member->claim], [&](const Member* other) {
      return other->entry.record == member->entry.record;
    });
  }));
}

class Settler {
 public:
  Settler(Draft& draft, const Turnover& turnover, UpdateReply& reply)
      : draft_(draft),
        turnover_(turnover),
        reply_(reply),
        deleted_entries_(draft.sources, turnover.sources_from(Fate::SetAside)) {}

  void settle(std::vector<DocId> seeds, const WriteContext& context) && {
    for_each_neighbourhood(draft_, std::move(seeds), [&](std::span<const DocId> docs) { settle(docs); });
    // Delete only at the end, so that every neighbourhood sees the same venues and ids.
    for (const DocId doc : superseded_) draft_.deleted_works[doc] = true;
    changes_.write(draft_, context);
    draft_.retired_ids = ids_.retired();
    deleted_entries_.finish();
  }

 private:
  struct Stored {
    std::string id;
    std::size_t entries;
    bool stands = false;
  };

  bool is_new(const Member& member) const { return member.address.work >= turnover_.first_new; }

  void settle(std::span<const DocId> docs) {
    std::deque<Member> all;
    stored_.clear();
    for (const DocId doc : docs) {
      Work work = reader_.read(draft_.segments, doc);
      stored_[doc] = {work.id, work.entries.size()};
      const bool has_own_id =
          doc < turnover_.first_new && std::ranges::none_of(work.entries, [&](const Entry& entry) {
            return dblp_key(entry.record) == work.id;
          });
      for (std::uint32_t i = 0; i < work.entries.size(); ++i) {
        const SourceSummary& source = draft_.sources.at(work.entries[i].source);
        Member& member = all.emplace_back(std::move(work.entries[i]), EntryAddress{doc, i}, source);
        if (has_own_id && member.claims(work.id)) member.held_id = work.id;
      }
    }
    const Members remaining = take_departures(all);
    drop_foreign_dois(remaining);
    const auto arrivals =
        std::ranges::count_if(remaining, [&](const Member* member) { return is_new(*member); });
    std::vector<Cluster> clusters =
        cluster_entries(remaining, [this](const Record& record) { return names_of_venue(record); });
    overruler_.follow_edits(remaining);
    overruler_.overrule(clusters);

    // Every arrival was counted as added. Count it as unchanged, which is right for a dropped copy, and let
    // count_outcomes() reclassify those in clusters.
    reply_.added -= static_cast<std::uint64_t>(arrivals);
    reply_.unchanged += static_cast<std::uint64_t>(arrivals);
    for (const Cluster& cluster : clusters) count_outcomes(cluster);
    std::erase_if(clusters, [&](const Cluster& cluster) { return only_enriches(cluster); });

    ids_.name(clusters, left_out_of(clusters, all));
    for (const Cluster& cluster : clusters) {
      if (!keeps_stored_work(cluster)) changes_.add(cluster);
    }
    for (const auto& [doc, work] : stored_) {
      if (!work.stands) superseded_.push_back(doc);
    }
  }

  bool is_taken_elsewhere(const std::string& id) const {
    return std::ranges::any_of(draft_.segments.holders_of(make_key(KeyKind::Id, id)), [&](DocId doc) {
      return !draft_.deleted_works[doc] && !stored_.contains(doc);
    });
  }

  static Members left_out_of(const std::vector<Cluster>& clusters, std::deque<Member>& all) {
    std::unordered_set<const Member*> placed;
    for (const Cluster& cluster : clusters) placed.insert(cluster.members.begin(), cluster.members.end());
    Members rest;
    for (Member& member : all) {
      if (!placed.contains(&member)) rest.push_back(&member);
    }
    return rest;
  }

  // A paper's full text is private, so it must not stay on disk in a deleted work.
  void erase_text_of(const Member& member) {
    if (!member.entry.record.text.empty()) draft_.erased_sources.insert({member.entry.source, member.file});
  }

  /// Returns the members that remain.
  Members take_departures(std::deque<Member>& all) {
    Members remaining;
    Members arrivals;
    Members departures;
    for (Member& member : all) {
      if (std::ranges::binary_search(turnover_.removed, member.address)) {
        std::uint64_t& records = draft_.sources.at(member.entry.source).records;
        // The count may be 0 already, since piped input counts only its last run.
        records -= records > 0 ? 1 : 0;
        erase_text_of(member);
        continue;
      }
      (turnover_.has_left(member.entry, member.address) ? departures : remaining).push_back(&member);
      if (is_new(member)) arrivals.push_back(&member);
    }
    find_previous_versions(arrivals, departures, piped_source_);
    std::unordered_set<const Member*> replaced;
    for (const Member* arrival : arrivals) replaced.insert(arrival->former);
    std::erase_if(departures, [&](const Member* member) { return replaced.contains(member); });

    Members dropped;
    for (Member* member : departures) {
      const Fate fate = turnover_.fates[member->entry.source];
      if (fate == Fate::Dropped) {
        dropped.push_back(member);
        erase_text_of(*member);
        continue;
      }
      if (fate == Fate::SetAside) {
        member->is_altered = !member->is_deleted();
        reply_.set_aside += member->is_altered ? 1 : 0;
        member->entry.source = deleted_entries_.add(member->file);
        member->is_in_dump = false;
      }
      remaining.push_back(member);
    }
    reply_.dropped += dropped.size();
    reply_.moved += count_moved(dropped, remaining);
    return remaining;
  }

  bool only_enriches(const Cluster& cluster) const {
    return std::ranges::all_of(cluster.members, [&](const Member* member) {
      return draft_.sources.at(member->entry.source).enriches ||
             (turnover_.enriches && is_new(*member) && member->former == nullptr);
    });
  }

  void count_outcomes(const Cluster& cluster) {
    const bool is_left_out = only_enriches(cluster);
    bool is_known = std::ranges::any_of(
        cluster.members, [&](const Member* member) { return !is_new(*member) || member->former != nullptr; });
    for (const Member* member : cluster.members) {
      if (!is_new(*member)) continue;
      --reply_.unchanged;
      if (is_left_out) {
        ++reply_.left_out;
      } else if (member->former != nullptr) {
        ++(member->former->entry.record == member->entry.record ? reply_.unchanged : reply_.updated);
      } else {
        ++(std::exchange(is_known, true) ? reply_.merged : reply_.added);
      }
    }
  }

  bool keeps_stored_work(const Cluster& cluster) {
    const DocId doc = cluster.members.front()->address.work;
    Stored& work = stored_[doc];
    if (work.id != cluster.id || work.entries != cluster.members.size()) return false;
    std::uint32_t place = 0;
    return work.stands = std::ranges::all_of(cluster.members, [&](const Member* member) {
             return !member->is_altered && member->address == EntryAddress{doc, place++};
           });
  }

  std::vector<std::string> names_of_venue(const Record& record) {
    if (!venues_) venues_.emplace(draft_);
    const auto venue = venues_->find(unpack_venue(venue_label(record)));
    return venue ? venues_->items()[*venue].venue.all_names() : std::vector<std::string>();
  }

  Draft& draft_;
  const Turnover& turnover_;
  UpdateReply& reply_;
  DeletedEntries deleted_entries_;
  Overruler overruler_{draft_.decisions};
  IdGiver ids_{draft_.retired_ids, [this](const std::string& id) { return is_taken_elsewhere(id); }};
  std::uint32_t piped_source_ = static_cast<std::uint32_t>(
      std::ranges::find(draft_.sources, standard_input_path, &SourceSummary::path) - draft_.sources.begin());
  WorkReader reader_;
  std::map<DocId, Stored> stored_;  // The works of the current neighbourhood.
  std::vector<DocId> superseded_;
  Changes changes_;
  std::optional<VenueCatalog> venues_;  // Built on first use, since few runs need it.
};

}  // namespace

std::vector<std::uint32_t> take_in_and_settle(const Feed& feed, const UpdateListener& listener,
                                              const WriteContext& context, Draft& draft, UpdateReply& reply) {
  Reread reread = take_in(feed, listener, context, draft, reply);
  listener.on_progress("Merging", 0, 0, reply.read);
  const PlacedSegment fresh = draft.segments[draft.segments.size() - 1];
  Turnover turnover(draft);
  turnover.first_new = fresh.base.works;
  turnover.staying = std::move(reread.entries);
  turnover.enriches = feed.enriches;
  turnover.set_fate(reread.sources, Fate::SetAside, draft);
  turnover.set_fate(reread.synced, Fate::Dropped, draft);
  // A kept source was not read, since its file has not changed.
  for (const auto source : reread.kept) turnover.fates[source] = Fate::Unread;
  retire_replaced_authorities(draft, fresh);
  reply.added = fresh->size();
  std::vector<DocId> seeds = contested_works(draft, fresh);
  if (feed.enriches) {
    std::fill(draft.deleted_works.begin() + fresh.base.works, draft.deleted_works.end(), true);
    for (const DocId doc : seeds) draft.deleted_works[doc] = false;
    reply.left_out += std::exchange(reply.added, seeds.size()) - seeds.size();
  }
  if (feed.syncs) retire_authorities_of(draft, turnover.sources_from(Fate::Dropped), reread.authorities);
  std::ranges::copy(works_with_departures(draft, turnover), std::back_inserter(seeds));
  Settler(draft, turnover, reply).settle(std::move(seeds), context);
  std::ranges::copy(reread.kept, std::back_inserter(reread.sources));
  sort_uniquely(reread.sources);
  return reread.sources;
}

void settle_works(std::vector<DocId> docs, const WriteContext& context, Draft& draft) {
  UpdateReply unheard;
  Settler(draft, Turnover(draft), unheard).settle(std::move(docs), context);
}

UpdateReply take_out_sources(const std::vector<std::uint32_t>& sources, const WriteContext& context,
                             Draft& draft) {
  if (sources.empty()) return {};
  Turnover turnover(draft);
  turnover.set_fate(sources, Fate::Dropped, draft);
  retire_authorities_of(draft, turnover.sources_from(Fate::Dropped),
                        std::vector<bool>(draft.deleted_authorities.size()));
  for (std::uint32_t number = 0; number < draft.sources.size(); ++number) {
    // dblp's records are not erased from disk: they are public, and their segment may hold millions of works.
    if (turnover.fates[number] == Fate::Dropped && draft.sources[number].format != dblp_xml_format)
      draft.erased_sources.insert(number);
  }
  UpdateReply reply;
  Settler(draft, turnover, reply).settle(works_with_departures(draft, turnover), context);
  for (const auto source : sources) {
    if (draft.sources[source].is_dump) draft.dblp_snapshot.clear();
    draft.sources[source] = {};
  }
  return reply;
}

void take_out_entries(std::vector<EntryAddress> entries, const WriteContext& context, Draft& draft) {
  sort_uniquely(entries);
  std::vector<DocId> seeds;
  for (const EntryAddress entry : entries) {
    if (!draft.deleted_works[entry.work]) seeds.push_back(entry.work);
  }
  Turnover turnover(draft);
  turnover.removed = std::move(entries);
  UpdateReply unheard;
  Settler(draft, turnover, unheard).settle(std::move(seeds), context);
}

}  // namespace citedex
