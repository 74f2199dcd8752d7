#include "indexer/intake/intake.h"

#include <algorithm>
#include <deque>
#include <set>
#include <unordered_map>

#include "analysis/text/sorted.h"
#include "corpus/cleaning/clean.h"
#include "corpus/input/files.h"
#include "corpus/readers/tables/xlsx.h"
#include "corpus/record/identifiers.h"
#include "corpus/record/limits.h"
#include "indexer/intake/dumps.h"
#include "indexer/intake/key_filter.h"
#include "indexer/intake/known_entries.h"
#include "indexer/intake/renames.h"
#include "indexer/intake/repair_report.h"
#include "indexer/intake/source_graphs.h"
#include "indexer/store/format/work_id.h"

namespace citedex {
namespace {

// This limit keeps a block of long abstracts, bylines and bibliographies about as large in memory as one of
// titles.
constexpr std::size_t bulk_per_block = 6 << 20;

/// The input for one block, and the results of preparing it.
struct Delivery {
  /// Each entry is freed once it is used, so that the next block can reuse its memory.
  std::deque<Entry> entries;
  std::vector<std::size_t> lines;
  std::vector<Authority> authorities;
  std::vector<std::pair<Link, std::uint32_t>> links;  ///< Each with its source.
  std::size_t bulk = 0;

  struct Repair {
    std::uint32_t source;
    Diagnostic diagnostic;
  };
  std::vector<Repair> repairs;
  std::vector<EntryAddress> unchanged;
  std::vector<std::uint32_t> unchanged_authorities;
  std::size_t left_out = 0;
  std::size_t links_left_out = 0;
};

// Keeps the references of a work that is left out: it may cite an indexed work, and may be indexed later.
void keep_references(const Entry& entry, Delivery& delivery) {
  // Every link repeats the citing work's identifiers, and any one of them is enough to find the work.
  constexpr std::size_t max_identifiers = 16;
  auto citing = identifiers_of(entry.record);
  citing.resize(std::min(citing.size(), max_identifiers));
  for (const Reference& reference : entry.record.references) {
    delivery.links.emplace_back(Link{citing, reference.identifiers}, entry.source);
  }
}

void prefetch_bytes(const void* start, std::size_t bytes) {
  constexpr std::size_t cache_line = 64;
  for (std::size_t at = 0; at < bytes; at += cache_line)
    __builtin_prefetch(static_cast<const char*>(start) + at);
}

/// Another thread wrote the entries a while ago, so they are not in the cache. Prefetching is staged: each
/// call follows the pointers that the call before has prefetched.
void prefetch_next(const std::deque<Entry>& entries) {
  if (entries.size() <= 3) return;
  prefetch_bytes(&entries[3], sizeof(Entry));
  const Record& later = entries[2].record;
  prefetch_bytes(later.authors.data(), std::span(later.authors).size_bytes());
  for (const auto* list : {&later.urls, &later.identifiers})
    prefetch_bytes(list->data(), std::span(*list).size_bytes());
  const Record& next = entries[1].record;
  const auto prefetch = [](const std::string& text) { prefetch_bytes(text.data(), text.size()); };
  for (const auto* text : {&next.id, &next.title, &next.venue, &next.crossref}) prefetch(*text);
  for (const auto* list : {&next.urls, &next.identifiers}) std::ranges::for_each(*list, prefetch);
  for (const Contributor& author : next.authors) prefetch(author.name);
}

void prepare(Delivery& delivery, KnownEntries known, const Graph& base, bool enrich, BlockInput& block) {
  const std::size_t bare_links = delivery.links.size();
  for (std::size_t i = 0; !delivery.entries.empty(); ++i, delivery.entries.pop_front()) {
    Entry& entry = delivery.entries.front();
    prefetch_next(delivery.entries);
    const std::size_t earlier_repairs = entry.record.originals.size();
    clean(entry.record);
    forget_derived_fields(entry.record);
    if (entry.record.originals.size() > earlier_repairs) {
      delivery.repairs.push_back(
          {entry.source,
           {"", delivery.lines[i], entry.record.id,
            describe_repairs(std::span(entry.record.originals).subspan(earlier_repairs))}});
    }
    if (const auto address = known.find(entry)) {
      delivery.unchanged.push_back(*address);
      continue;
    }
    Work work{natural_id(entry.record), {}};
    work.entries.push_back(std::move(entry));
    if (enrich && !known.shares_a_key_with(work)) {
      ++delivery.left_out;
      keep_references(work.entries.front(), delivery);
    } else {
      block.add(std::move(work));
    }
  }
  const auto is_known = [&](const std::string& identifier) {
    return known.has(identifier_key(identifier)) || base.find(identifier_key(identifier));
  };
  for (auto& [link, source] : delivery.links) clean(link);
  const auto is_unwanted = [&](const auto& given) {
    const Link& link = given.first;
    return link.citing.empty() || link.cited.empty() ||
           (enrich && std::ranges::none_of(link.citing, is_known) &&
            std::ranges::none_of(link.cited, is_known));
  };
  const auto bare = std::span(delivery.links).first(bare_links);
  if (enrich) delivery.links_left_out = static_cast<std::size_t>(std::ranges::count_if(bare, is_unwanted));
  std::erase_if(delivery.links, is_unwanted);
  for (Authority& authority : delivery.authorities) {
    std::visit([](auto& entry) { clean(entry); }, authority.entry);
    const auto* person = std::get_if<PersonEntry>(&authority.entry);
    const bool is_empty = person != nullptr && person->names.empty() && person->redirect.empty();
    if (is_empty) continue;
    if (const auto row = known.find(authority)) {
      delivery.unchanged_authorities.push_back(*row);
    } else {
      block.add(authority);
    }
  }
}

void refuse_older_dump(const SourceFile& file, const SourceSummary& dump) {
  const std::string date = dump_date(file.path);
  if (date.empty() || date >= dump_date(dump.path)) return;
  throw Error(file.name + " is older than the index's snapshot of " + dump_date(dump.path),
              "To go back to it, give --force.");
}

class Intake : public Sink {
 public:
  Intake(const Feed& feed, const UpdateListener& listener, const WriteContext& context, Draft& draft,
         UpdateReply& reply)
      : enrich_(feed.enriches),
        is_snapshot_(feed.is_snapshot),
        syncs_(feed.syncs),
        forces_(feed.forces),
        listener_(listener),
        draft_(draft),
        reply_(reply),
        base_(open_base_graph(context.folder.path(), draft.sources)),
        reread_{.authorities = std::vector<bool>(draft.deleted_authorities.size())},
        writer_(context.start_segment()) {
    for (std::uint32_t i = 0; i < draft.sources.size(); ++i)
      source_numbers_.emplace(draft.sources[i].path, i);
  }

  /// Treats the file at `path` as this existing source.
  void rename(std::uint32_t source, const std::string& path) { source_numbers_[path] = source; }

  void begin_file(const SourceFile& file) override {
    auto& sources = draft_.sources;
    if (is_snapshot_ && file.format != dblp_xml_format)
      throw Error(file.name + " is no dump of dblp", "Add it to the index with: citedex index PATH");
    const bool is_dump =
        !enrich_ && (is_snapshot_ || (file.format == dblp_xml_format && !dump_date(file.path).empty()));
    // A new dump has another file name but mostly the same records, so it takes over the old dump's source.
    const auto place = is_dump ? std::ranges::find(sources, true, &SourceSummary::is_dump) : sources.end();
    if (place != sources.end() && !source_numbers_.contains(file.path)) {
      if (!forces_) refuse_older_dump(file, *place);
      source_numbers_.erase(place->path);
      draft_.dblp_snapshot.clear();
    }
    source_ = source_numbers_.try_emplace(file.path, static_cast<std::uint32_t>(place - sources.begin()))
                  .first->second;
    const bool is_new = source_ == sources.size();
    SourceSummary& source = is_new ? sources.emplace_back() : sources[source_];
    // A piped archive, or an archive that holds a graph, is one source that arrives as several files.
    const bool goes_on = source_ < source_names_.size() && !source_names_[source_].empty() &&
                         (file.path == standard_input_path || file.format == citation_rdf_format);
    if (!goes_on) source.records = source.links = source.modified = 0;
    if (!goes_on || source.format != dblp_graph_format) source.format = file.format;
    source.path = file.path;
    source.version = file.version;
    source.is_dump |= is_dump;
    if (source.enriches && !enrich_ && file.format != citation_rdf_format && file.path != standard_input_path)
      notice({.file = file.name,
              .message = "it only enriched so far; without --enrich, all its records are added"});
    source.enriches = enrich_ && (is_new || source.enriches);
    reread_.sources.push_back(source_);
    source_names_.resize(sources.size());
    source_names_[source_] = file.name;
  }

  void add_record(Record&& record, std::size_t line) override {
    ++reply_.read;
    SourceSummary& source = draft_.sources[source_];
    ++source.records;
    source.links += record.references.size();
    source.modified = std::max(source.modified, record.modified);
    next_->bulk += text_size_of(record);
    const bool is_dblp_xml = source.format == dblp_xml_format;
    const auto position = static_cast<std::uint32_t>(is_dblp_xml && !record.id.empty() ? 0 : source.records);
    next_->entries.push_back({std::move(record), source_, is_dblp_xml, position});
    next_->lines.push_back(line);
    if (next_->entries.size() == works_per_block || next_->bulk > bulk_per_block) deliver();
  }

  void add_person(PersonEntry person) override {
    ++reply_.person_entries;
    add_authority({std::move(person), source_});
  }

  void add_stream(StreamEntry stream) override { add_authority({std::move(stream), source_}); }

  void add_link(Link link) override {
    ++reply_.links;
    ++draft_.sources[source_].links;
    if (link.citing.empty()) return void(++links_refused_);
    next_->bulk += text_size_of(link);
    next_->links.emplace_back(std::move(link), source_);
    if (next_->links.size() == 5 * works_per_block || next_->bulk > bulk_per_block) deliver();
  }

  // All links are kept, even with `enrich`, since their works may be known only later in this run or in a
  // later one.
  void add_links(const LinkBatch& batch) override {
    SourceSummary& source = draft_.sources[source_];
    reply_.links += batch.links.size();
    source.links += batch.links.size();
    if (batch.synonyms.size() != 0 && source.path != standard_input_path) source.format = dblp_graph_format;
    graphs_[source_].add(batch);
  }

  bool keeps(const SourceFile& file) override {
    const auto known = source_numbers_.find(file.path);
    if (file.version.empty() || known == source_numbers_.end()) return false;
    const SourceSummary& source = draft_.sources.at(known->second);
    // The source's only entry may have been removed by hand, and must then be read again.
    const auto holders = draft_.segments.holders_of(origin_key({.source = known->second, .position = 1}));
    if (source.version != file.version || source.enriches != enrich_ ||
        std::ranges::all_of(holders, [&](DocId doc) -> bool { return draft_.deleted_works[doc]; }))
      return false;
    reread_.kept.push_back(known->second);
    ++reply_.read;
    return true;
  }

  // Building the filter takes a pass over all keys, which pays off only for a large input.
  const WantedWorks* interests() override {
    constexpr std::uint64_t small_input = 1000;
    if (enrich_ && !filter_ && reply_.read + reply_.links > small_input)
      filter_.emplace(draft_.segments, base_);
    return filter_ ? &*filter_ : nullptr;
  }

  void skip(Diagnostic why) override {
    ++reply_.skipped;
    files_with_skips_.insert(why.file);
    listener_.on_skip(why);
  }

  void notice(Diagnostic what) override {
    if (tells_of_unread_sheet(what)) files_with_skips_.insert(what.file);
    listener_.on_notice(what);
  }

  Reread finish(const WriteContext& context) {
    deliver();
    draft_.append(writer_.finish());
    sort_uniquely(reread_.sources);
    if (syncs_) choose_synced();
    std::move(graphs_).write(reread_.sources, reread_.synced, context, draft_);
    reply_.links_left_out += links_refused_;
    reply_.unchanged += reread_.entries.size() + reread_.kept.size();
    std::ranges::sort(reread_.entries);
    return std::move(reread_);
  }

 private:
  // A file with a skipped entry is not synced: the entry is still in the file, but its stored version is
  // unknown.
  void choose_synced() {
    reread_.synced = reread_.kept;
    for (const auto number : reread_.sources) {
      const SourceSummary& source = draft_.sources[number];
      const std::string& name = source_names_[number];
      const auto skipped = files_with_skips_.lower_bound(name);
      const bool has_skips = skipped != files_with_skips_.end() && skipped->starts_with(name);
      const bool is_empty = source.records + source.links == 0 && !with_authorities_.contains(number);
      if (forces_ || !(has_skips || is_empty)) {
        reread_.synced.push_back(number);
      } else if (has_skips) {
        notice({.file = name, .message = "nothing is dropped for this file until all of it can be read"});
      }
    }
    sort_uniquely(reread_.synced);
  }

  void add_authority(Authority authority) {
    with_authorities_.insert(source_);
    next_->authorities.push_back(std::move(authority));
    if (next_->authorities.size() == 5 * works_per_block) deliver();
  }

  void deliver() {
    const auto delivery = std::exchange(next_, std::make_shared<Delivery>());
    writer_.add_filled(
        [delivery, this](BlockInput& block) {
          prepare(*delivery, KnownEntries(draft_), base_, enrich_, block);
        },
        [delivery, this] { account_for(*delivery); });
  }

  void account_for(Delivery& delivery) {
    reply_.left_out += delivery.left_out;
    reply_.links_left_out += delivery.links_left_out;
    std::ranges::copy(delivery.unchanged, std::back_inserter(reread_.entries));
    for (const auto row : delivery.unchanged_authorities) reread_.authorities[row] = true;
    for (const auto& [link, source] : delivery.links) graphs_[source].add(link);
    for (auto& [source, diagnostic] : delivery.repairs) {
      ++reply_.repaired;
      diagnostic.file = source_names_[source];
      listener_.on_repair(diagnostic);
    }
  }

  bool enrich_;
  bool is_snapshot_;
  bool syncs_;
  bool forces_;
  const UpdateListener& listener_;
  Draft& draft_;
  UpdateReply& reply_;
  Graph base_;
  std::optional<KeyFilter> filter_;
  std::unordered_map<std::string, std::uint32_t> source_numbers_;  ///< By path.
  std::uint32_t source_ = 0;
  std::uint64_t links_refused_ = 0;  // Links that a reader left out after asking interests().
  std::vector<std::string> source_names_;
  std::set<std::string> files_with_skips_;
  std::set<std::uint32_t> with_authorities_;
  std::shared_ptr<Delivery> next_ = std::make_shared<Delivery>();
  Reread reread_;
  SourceGraphs graphs_;
  // Declared last, so that its threads end before the members that they use are destroyed.
  SegmentWriter writer_;
};

}  // namespace

Reread take_in(const Feed& feed, const UpdateListener& listener, const WriteContext& context, Draft& draft,
               UpdateReply& reply) {
  Intake intake(feed, listener, context, draft, reply);
  RenameFinder finder(draft, context.folder.path(), intake,
                      [&](std::uint32_t source, const std::string& path) { intake.rename(source, path); });
  feed.read(finder);
  finder.end_file();
  listener.on_progress("Writing", 0, 0, reply.read);
  return intake.finish(context);
}

}  // namespace citedex
