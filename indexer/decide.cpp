#include "indexer/decide.h"

#include <fmt/format.h>

#include <map>

#include "analysis/text/ascii.h"
#include "analysis/text/join.h"
#include "corpus/record/identifiers.h"
#include "indexer/merging/settle.h"
#include "indexer/revision.h"
#include "indexer/store/find_work.h"
#include "indexer/store/io/xapian_errors.h"
#include "indexer/store/tables/work_store.h"

namespace citedex {
namespace {

using Marks = std::set<EntryMark>;

/// The work and the entries that an EntryName refers to.
struct Party {
  DocId doc;
  Marks whole;  ///< All the entries of the work.
  Marks named;
  std::string dblp_key;
};

[[noreturn]] void refuse_name(const EntryName& name, const std::string& why, const std::string& hint) {
  throw Error(join({name.place, why}, ": "), hint);
}

/// How strongly `id` refers to the entry; 0 if not at all. A former id ranks highest, since other entries may
/// share the entry's key.
int claim_on(const Entry& entry, const std::string& id) {
  if (std::ranges::count(entry.former_ids, id) != 0) return 4;
  const std::string own = natural_id(entry.record);
  if (own == id || std::ranges::count(entry.record.extra, NamedText{"citekey", id}) != 0)
    return entry.former_ids.empty() ? 3 : 2;
  return own == without_suffix(id) && entry.former_ids.empty() ? 1 : 0;
}

class Decider {
 public:
  Decider(const Generation& published, Draft& draft) : published_(published), draft_(draft) {}

  /// Returns the works whose entries must be clustered again.
  std::vector<DocId> decide(const std::vector<JudgedPair>& pairs) && {
    std::vector<std::pair<Party, Party>> parties;
    std::vector<DocId> docs;
    for (const JudgedPair& pair : pairs) {
      const auto& [one, other] = parties.emplace_back(find(pair.one), find(pair.other));
      docs.insert(docs.end(), {one.doc, other.doc});
      if (pair.is_same) unite(pair, one, other);
    }
    // The new decisions override earlier "different" rulings among the entries that now become one work.
    std::erase_if(draft_.decisions, [&](const Decision& old) {
      return old.ruling == Decided::Different && std::ranges::any_of(groups_, [&](const auto& group) {
               return group.second.whole.contains(old.one) && group.second.whole.contains(old.other);
             });
    });
    for (std::size_t i = 0; i < pairs.size(); ++i) record(pairs[i], parties[i].first, parties[i].second);
    return docs;
  }

 private:
  Party party_in(DocId doc, const EntryName& name) {
    const Work work = reader_.read(draft_.segments, doc);
    Party party{doc, {}, {}, {}};
    int best = 1;
    for (const Entry& entry : work.entries) {
      party.whole.insert(mark_of(entry));
      if (party.dblp_key.empty()) party.dblp_key = dblp_key(entry.record);
      const int claim = name.source.empty()
                            ? claim_on(entry, name.id)
                            : static_cast<int>(entry.record.id == name.key &&
                                               draft_.sources.at(entry.source).path == name.source);
      if (claim < best) continue;
      if (std::exchange(best, claim) < claim) party.named.clear();
      party.named.insert(mark_of(entry));
    }
    return party;
  }

  Party find(const EntryName& name) {
    try {
      if (name.source.empty()) return party_in(find_only_work(published_, name.id), name);
      // An earlier decision may have moved the entry out of the record that the CSV lists it under.
      for (const Key key : {make_key(KeyKind::Id, name.id), make_key(KeyKind::Id, name.key),
                            make_key(KeyKind::Alias, name.key), make_key(KeyKind::Alias, name.id)}) {
        for (const DocId doc : published_.works_with(key)) {
          if (Party party = party_in(doc, name); !party.named.empty()) return party;
        }
      }
    } catch (const Error& error) {
      if (name.place.empty()) throw;
      refuse_name(name, error.what(), error.hint());
    }
    refuse_name(name, fmt::format("the index has no entry '{}' of {} in {}", name.key, name.source, name.id),
                "Make the sheet anew with: citedex duplicates --format csv");
  }

  DocId root_of(DocId doc) const {
    for (auto up = parents_.find(doc); up != parents_.end(); up = parents_.find(doc)) doc = up->second;
    return doc;
  }

  void unite(const JudgedPair& pair, const Party& one, const Party& other) {
    const DocId root = root_of(one.doc);
    const DocId joining = root_of(other.doc);
    if (root == joining) return;
    Party& ours = groups_.try_emplace(root, one).first->second;
    Party& theirs = groups_.try_emplace(joining, other).first->second;
    if (!ours.dblp_key.empty() && !theirs.dblp_key.empty() && ours.dblp_key != theirs.dblp_key) {
      refuse_name(pair.one,
                  fmt::format("{} and {} cannot be one record, as two dblp keys never merge: {} and {}",
                              pair.one.id, pair.other.id, ours.dblp_key, theirs.dblp_key),
                  "To keep only one of them, use citedex remove.");
    }
    if (ours.dblp_key.empty()) ours.dblp_key = theirs.dblp_key;
    ours.whole.merge(theirs.whole);
    groups_.erase(joining);
    parents_[joining] = root;
  }

  void record(const JudgedPair& pair, const Party& one, const Party& other) {
    const bool are_merged = one.doc == other.doc;
    const Marks& ours = are_merged ? one.named : one.whole;
    const Marks& theirs = are_merged ? other.named : other.whole;
    const bool overlap = std::ranges::any_of(ours, [&](EntryMark mark) { return theirs.contains(mark); });
    if (!pair.is_same && (ours.empty() || theirs.empty() || overlap)) {
      refuse_name(
          pair.one,
          fmt::format("{} and {} name one entry, or copies of it", label(pair.one), label(pair.other)),
          "Name merged entries by their own keys, or mark their rows in the CSV of duplicates.");
    }
    if (!pair.is_same && !are_merged && root_of(one.doc) == root_of(other.doc)) {
      refuse_name(pair.one,
                  fmt::format("{} and {} are marked as different, but other rows make them the same",
                              label(pair.one), label(pair.other)),
                  "");
    }
    for (const EntryMark a : ours) {
      for (const EntryMark b : theirs) {
        if (a != b) replace(pair, {a, b, pair.is_same ? Decided::Same : Decided::Different}, are_merged);
      }
    }
  }

  void replace(const JudgedPair& pair, const Decision& decision, bool are_merged) {
    const std::pair<EntryMark, EntryMark> marks = std::minmax(decision.one, decision.other);
    if (are_merged && rulings_.try_emplace(marks, decision.ruling).first->second != decision.ruling) {
      refuse_name(pair.one,
                  fmt::format("{} and {} are marked both as the same and as different", label(pair.one),
                              label(pair.other)),
                  "");
    }
    const Decision ordered{marks.first, marks.second, decision.ruling};
    std::erase_if(draft_.decisions, [&](const Decision& old) {
      return std::min(old.one, old.other) == ordered.one && std::max(old.one, old.other) == ordered.other;
    });
    draft_.decisions.push_back(ordered);
  }

  static const std::string& label(const EntryName& name) {
    return name.source.empty() || name.key.empty() ? name.id : name.key;
  }

  const Generation& published_;
  Draft& draft_;
  WorkReader reader_;
  std::map<DocId, DocId> parents_;
  std::map<DocId, Party> groups_;  // By union-find root: the works that become one.
  std::map<std::pair<EntryMark, EntryMark>, Decided> rulings_;  // This run's rulings on entries of one work.
};

}  // namespace

IndexSummary decide_pairs(const std::filesystem::path& folder, const std::vector<JudgedPair>& pairs,
                          const UpdateListener& listener) {
  return with_xapian([&] {
    // Ids are looked up in the published generation, which must be current.
    if (is_stale(read_manifest(folder))) rebuild_index(folder, listener);
    Revision revision(folder, /*afresh=*/false, /*threads=*/0, listener);
    const auto published = Generation::open(folder);
    settle_works(Decider(*published, revision.draft).decide(pairs), revision.context, revision.draft);
    return revision.publish();
  });
}

}  // namespace citedex
