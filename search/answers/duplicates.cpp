#include "search/answers/duplicates.h"

#include <algorithm>
#include <bitset>
#include <map>
#include <unordered_set>
#include <utility>

#include "analysis/text/join.h"
#include "analysis/text/quotes.h"
#include "analysis/text/sorted.h"
#include "corpus/comparison/comparers.h"
#include "corpus/comparison/preprints.h"
#include "corpus/comparison/sameness.h"
#include "corpus/record/identifiers.h"
#include "indexer/store/format/decision.h"
#include "search/answers/answer.h"
#include "search/plan/engine.h"

namespace citedex {
namespace {

/// A key that more works share, such as the title "Editorial", identifies none of them.
constexpr std::size_t max_lookalikes = 100;
constexpr std::size_t max_entries_weighed = 16;

/// "same", "similar", "different", or "" if one of the two records lacks the field.
std::string_view in_a_word(Aspect aspect, Fit fit) {
  if (fit == Fit::Unknown) return "";
  if (aspect == Aspect::Authors)
    return fit <= Fit::Slip ? "same" : fit == Fit::Garbled || fit == Fit::Different ? "different" : "similar";
  if (fit == Fit::Same || (aspect == Aspect::Pages && fit == Fit::Doubtful)) return "same";
  return fit >= Fit::Similar ? "different" : "similar";
}

/// Describes a comparison, as in "same title, authors; different year".
std::string in_words(const Description& a, const Description& b) {
  const Comparison comparison = compare_entries(a, b);
  const auto those_that_are = [&](std::string_view word) {
    std::string names;
    for (std::size_t i = 0; i < aspect_names.size(); ++i) {
      const auto aspect = static_cast<Aspect>(i);
      const bool is_told = aspect == Aspect::Doi || aspect == Aspect::Arxiv ||
                           (aspect == Aspect::Identifiers && word == "same");
      if (in_a_word(aspect, comparison[aspect]) == word && !is_told)
        append_piece(names, ", ", aspect_names.at(i));
    }
    return names.empty() ? names : join({word, names}, " ");
  };
  const std::string shared(shared_identifier(a, b));
  return join({shared.empty() ? "" : "both are " + shared,
               are_different_versions(a.record, b.record) ? "a preprint and a publication" : "",
               those_that_are("same"), those_that_are("similar"), those_that_are("different")},
              "; ");
}

RuledPairs pairs_ruled(Engine& engine, Decided ruling) {
  const auto& folder = engine.globals().folder;
  const std::string path = folder.filename() / decisions_file.name;
  if (std::ranges::count(engine.generation().manifest().files, path, &StoredFile::path) == 0)
    return {{}, ruling};
  return {Column(folder, decisions_file).all(), ruling};
}

bool has_pair(const RuledPairs& pairs, std::span<const Entry> ours, std::span<const Entry> theirs) {
  return !pairs.empty() && std::ranges::any_of(ours, [&](const Entry& a) {
    return std::ranges::any_of(theirs, [&](const Entry& b) { return pairs.has(mark_of(a), mark_of(b)); });
  });
}

MergedWork explain_merge(Work work, const std::vector<SourceSummary>& sources, const RuledPairs& same) {
  const std::span<const Entry> entries = work.entries;
  std::vector<bool> is_decided;
  for (std::size_t i = 0; i < entries.size(); ++i)
    is_decided.push_back(has_pair(same, entries.subspan(i, 1), entries.first(i)));
  MergedWork merged{std::move(work.id)};
  for (Entry& entry : work.entries)
    merged.entries.push_back({sources.at(entry.source).path, std::move(entry.record)});
  for (std::size_t i = 1; i < merged.entries.size(); ++i) {
    const Description ours(merged.entries[i].record);
    double surest = -1;
    for (std::size_t other = 0; other < std::min(merged.entries.size(), max_entries_weighed); ++other) {
      if (other == i) continue;
      const Description theirs(merged.entries[other].record);
      const double sure =
          std::max(sureness_by_identifier(ours, theirs), sureness_by_fields(ours, theirs, {}).value_or(0));
      // Use a later entry only if no earlier one explains the merge. It may have the identifiers of both.
      if (sure <= surest || (other > i && surest > 0)) continue;
      surest = sure;
      merged.entries[i].reason = in_words(ours, theirs);
    }
    if (is_decided[i]) merged.entries[i].reason = join({"by your decision", merged.entries[i].reason}, "; ");
  }
  return merged;
}

bool look_alike(const Description& a, const Description& b) {
  if (!dblp_key(a.record).empty() && !dblp_key(b.record).empty()) return false;
  const bool titles_agree = compare_entry_titles(a, b) <= Fit::Garbled;
  const bool is_identified = !shared_identifier(a, b).empty();
  if (!titles_agree && !is_identified && title_overlap(a.record.title, b.record.title) < 0.7) return false;
  const Comparison c = compare_entries(a, b);
  const auto is = [&](Aspect aspect, std::string_view word) { return in_a_word(aspect, c[aspect]) == word; };
  if (is_identified) return titles_agree || is(Aspect::Authors, "same");
  if (is(Aspect::Authors, "different") || c.has(trait::companions)) return false;
  // The volumes of one proceedings share their title, and have no authors.
  if (a.record.authors.empty() && b.record.authors.empty() && is(Aspect::Volume, "different")) return false;
  if (!titles_agree) return is(Aspect::Authors, "same") && !is(Aspect::Year, "different");
  return c.has(trait::four_words) || (!is(Aspect::Year, "different") && !is(Aspect::Pages, "different") &&
                                      !is(Aspect::Volume, "different"));
}

/// A bit for each word of a title, so that most unlike titles are told apart without fetching a record.
class TitleSketch {
 public:
  explicit TitleSketch(const Description& work) : is_telling_(work.has_distinctive_title()) {
    for (const auto& word : work.words) bits_.set(hash_text(word) % bits_.size());
  }

  /// A typo or a lost subtitle leaves at least half the words of the shorter title. Very short titles always
  /// pass.
  bool may_match(const TitleSketch& other) const {
    return !is_telling_ || !other.is_telling_ ||
           2 * (bits_ & other.bits_).count() >= std::min(bits_.count(), other.bits_.count());
  }

 private:
  std::bitset<256> bits_;
  bool is_telling_;
};

/// Finds candidate duplicates of a work: those that share a key with it, and the works outside dblp that
/// share the start or the end of its title. A typo spoils only one end.
class Lookalikes {
 public:
  explicit Lookalikes(Engine& engine) : engine_(engine) {
    for (DocId doc = 0; doc < engine.segments().total().works; ++doc) {
      if (engine.globals().deleted_works[doc] || engine.segments().row(doc).has_dblp_key) continue;
      const Record record = engine.record(doc);
      const Description work(record);
      for (const Key end : title_ends(work)) by_title_end_.emplace_back(end, own_works_.size());
      own_works_.emplace_back(doc, TitleSketch(work));
    }
    std::ranges::sort(by_title_end_);
  }

  std::vector<DocId> of(const Description& work) {
    std::vector<DocId> docs;
    for (const Key key : keys_of(work.record)) {
      if (crowded_.contains(key)) continue;
      const auto holders = engine_.generation().works_with(key);
      if (holders.size() > max_lookalikes) {
        crowded_.insert(key);
      } else {
        docs.insert(docs.end(), holders.begin(), holders.end());
      }
    }
    const TitleSketch ours(work);
    for (const Key end : title_ends(work)) {
      const auto first = std::ranges::lower_bound(by_title_end_, end, {}, &TitleEnd::first);
      const auto last = std::ranges::upper_bound(first, by_title_end_.end(), end, {}, &TitleEnd::first);
      if (std::cmp_greater(last - first, max_lookalikes)) continue;
      for (const TitleEnd& one : std::span(first, last)) {
        const auto& [doc, theirs] = own_works_[one.second];
        if (ours.may_match(theirs)) docs.push_back(doc);
      }
    }
    sort_uniquely(docs);
    return docs;
  }

 private:
  using TitleEnd = std::pair<Key, std::size_t>;  ///< The hash of one end, and an index into `own_works_`.

  static std::array<Key, 2> title_ends(const Description& work) {
    const std::string_view letters = work.letters;
    const std::size_t size = std::min<std::size_t>(letters.size(), 10);
    return {hash_text(letters.substr(0, size), 0), hash_text(letters.substr(letters.size() - size), 1)};
  }

  Engine& engine_;
  std::vector<std::pair<DocId, TitleSketch>> own_works_;
  std::vector<TitleEnd> by_title_end_;
  /// Keys that too many works share. Listing those works again for each of them would take quadratic time.
  std::unordered_set<Key> crowded_;
};

std::vector<LikelyDuplicate> likely_among(Engine& engine, const std::vector<Hit>& hits) {
  Lookalikes lookalikes(engine);
  const RuledPairs different = pairs_ruled(engine, Decided::Different);
  std::map<std::pair<std::string, std::string>, LikelyDuplicate> pairs;
  for (const Hit& hit : hits) {
    const Row& row = engine.segments().row(hit.doc);
    if (row.has_dblp_key && !row.is_merged) continue;
    const Record record = engine.record(hit.doc);
    const Description ours(record);
    for (const DocId doc : lookalikes.of(ours)) {
      if (doc == hit.doc) continue;
      const Record other = engine.record(doc);
      const Description theirs(other);
      if (!look_alike(ours, theirs)) continue;
      if (!different.empty() && has_pair(different, engine.work(hit.doc).entries, engine.work(doc).entries))
        continue;
      const auto works = record.id < other.id ? std::array{hit.doc, doc} : std::array{doc, hit.doc};
      pairs.try_emplace(std::minmax(record.id, other.id), LikelyDuplicate{works, in_words(ours, theirs)});
    }
  }
  std::vector<LikelyDuplicate> likely;
  for (auto& [ids, pair] : pairs) likely.push_back(std::move(pair));
  return likely;
}

}  // namespace

Duplicates find_duplicates(Engine& engine, Request request) {
  request.facets = {Field::Source};
  request.facet_limit = request.limit = request.offset = 0;
  request.exact = true;
  Reply reply = answer(engine, request);
  Duplicates found{.records = reply.total};
  if (!reply.facets.empty()) found.entries_by_source = std::move(reply.facets.front().counts);
  const RuledPairs same = pairs_ruled(engine, Decided::Same);
  for (const Hit& hit : reply.hits) {
    if (engine.segments().row(hit.doc).is_merged)
      found.merged.push_back(
          explain_merge(engine.work(hit.doc), engine.generation().manifest().summary.sources, same));
  }
  std::ranges::sort(found.merged, {}, &MergedWork::id);

  // The facet counts a source once for each work, so add the further entries from the same source.
  std::map<std::string, std::uint64_t> repeats;
  for (const MergedWork& work : found.merged) {
    for (std::size_t i = 1; i < work.entries.size(); ++i)
      repeats[without_quotes(work.entries[i].source)] +=
          work.entries[i].source == work.entries[i - 1].source ? 1 : 0;
  }
  for (Count& source : found.entries_by_source) found.entries += source.count += repeats[source.value];
  std::ranges::stable_sort(found.entries_by_source, std::greater(), &Count::count);
  found.likely = likely_among(engine, reply.hits);
  return found;
}

}  // namespace citedex
