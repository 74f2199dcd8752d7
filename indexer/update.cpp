#include "indexer/update.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "corpus/readers/read.h"
#include "indexer/intake/dumps.h"
#include "indexer/intake/intake.h"
#include "indexer/losses.h"
#include "indexer/merging/settle.h"
#include "indexer/revision.h"
#include "indexer/snapshot.h"
#include "indexer/store/format/shard_layout.h"
#include "indexer/store/io/xapian_errors.h"
#include "indexer/store/tables/sources.h"

namespace citedex {
namespace {

/// A new copy of dblp's graph replaces earlier copies, whatever its file name.
std::vector<std::uint32_t> outdated_graphs(const std::vector<std::uint32_t>& read, const Draft& draft) {
  const auto is_graph = [&](std::uint32_t source) {
    return draft.sources[source].format == dblp_graph_format;
  };
  std::vector<std::uint32_t> outdated;
  if (std::ranges::none_of(read, is_graph)) return outdated;
  for (std::uint32_t source = 0; source < draft.sources.size(); ++source) {
    if (is_graph(source) && !std::ranges::binary_search(read, source)) outdated.push_back(source);
  }
  return outdated;
}

// Links are filtered as they are read, before the identifiers that the same run adds are known.
void warn_of_links_left_out(const std::vector<std::uint32_t>& read, const Draft& draft,
                            const UpdateReply& reply, const UpdateListener& listener) {
  const bool has_links =
      std::ranges::any_of(read, [&](auto source) { return draft.sources[source].links != 0; });
  if (reply.merged != 0 && has_links && reply.left_out + reply.links_left_out != 0) {
    listener.on_notice({.message =
                            "records have gained identifiers; run this once more to add the links that "
                            "name them only by those"});
  } else if (reply.links_left_out != 0) {
    listener.on_notice({.message = fmt::format("{} of {} links were left out, as neither end is in the index",
                                               reply.links_left_out, reply.links)});
  }
}

// Where two files disagree, the earlier one wins. That is surprising once the earlier file is gone.
void warn_of_vanished_sources(const std::vector<std::uint32_t>& read, const Draft& draft,
                              const UpdateListener& listener) {
  std::set<std::uint32_t> earlier;
  for (const PlacedSegment& segment : draft.segments) {
    const auto sets = sources_by_tag_set(*segment.tables);
    std::vector<bool> is_in_use(sets.size());
    for (std::uint32_t work = 0; work < segment->size() && sets.size() > 1; ++work) {
      if (!draft.deleted_works[segment.base.works + work]) is_in_use.at(segment->tag_set_of(work)) = true;
    }
    for (std::size_t set = 0; set < sets.size(); ++set) {
      if (sets[set].size() > 1 && (is_in_use[set] || sets.size() == 1) &&
          std::any_of(sets[set].begin() + 1, sets[set].end(),
                      [&](auto source) { return std::ranges::binary_search(read, source); }))
        earlier.insert(sets[set].front());
    }
  }
  for (const auto number : earlier) {
    const SourceSummary& source = draft.sources.at(number);
    if (source.format == dblp_xml_format || !has_vanished(source)) continue;
    listener.on_notice({.file = source.path,
                        .message =
                            "this file is gone, but its fields still come first in the records that it "
                            "shares with those just read; citedex remove --source takes it out"});
  }
}

void add_files(const UpdateRequest& request, const Feed& feed, const UpdateListener& listener,
               Revision& revision, Seen& seen, UpdateReply& reply) {
  revision.rebuild_if_stale();
  Draft& draft = revision.draft;
  seen.sources = take_in_and_settle(feed, listener, revision.context, draft, reply);
  for (const auto source : seen.sources) {
    if (!request.version.empty()) draft.sources[source].version = request.version;
  }
  const auto outdated = outdated_graphs(seen.sources, draft);
  for (const auto source : outdated)
    listener.on_notice(
        {.file = draft.sources[source].path, .message = "replaced by this copy of dblp's graph"});
  take_out_sources(outdated, revision.context, draft);
  if (request.enrich) warn_of_links_left_out(seen.sources, draft, reply, listener);
  if (request.sync) {
    const UpdateReply gone =
        take_out_sources(sources_gone(request, seen, draft, listener), revision.context, draft);
    reply.dropped += gone.dropped;
    reply.moved += gone.moved;
  }
  if (reply.merged + reply.updated != 0) warn_of_vanished_sources(seen.sources, draft, listener);
}

}  // namespace

UpdateReply update_index(const std::filesystem::path& folder, const UpdateRequest& request,
                         const UpdateListener& listener) {
  return with_xapian([&] {
    if (request.enrich && request.replace) throw UsageError("--enrich and --replace cannot go together");
    if (request.shards > shard::max_shards)
      throw UsageError("shards cannot be more than " + std::to_string(shard::max_shards));
    if (request.enrich) read_manifest(folder);  // Fails if there is no index.
    Revision revision(folder, request.replace, request.threads, listener);
    UpdateReply reply;
    const auto on_progress = [&](std::uint64_t done, std::uint64_t total) {
      listener.on_progress("Reading", done, total, reply.read);
    };
    Seen seen;
    const Feed feed{[&](Sink& sink) {
                      seen.members = read_paths(request.paths,
                                                {request.format, request.encoding, on_progress,
                                                 request.enrich, revision.context.threads},
                                                sink);
                    },
                    request.enrich, !request.dblp_snapshot.empty(), request.sync, request.force};
    const std::vector<SourceSummary> before = revision.draft.sources;
    if (feed.is_snapshot) {
      seen.sources = {replace_dump(revision.draft, feed, listener, revision.context, reply)};
      revision.draft.dblp_snapshot = request.dblp_snapshot;
    } else {
      add_files(request, feed, listener, revision, seen, reply);
    }
    if (!request.force) refuse_large_loss(before, seen, revision.draft, reply);
    if (!request.force && request.replace)
      refuse_emptying(revision.context.folder.published().records, revision.draft);
    listener.on_progress("Linking", 0, 0, reply.read);
    reply.index = revision.publish(request.shards);
    return reply;
  });
}

IndexSummary rebuild_index(const std::filesystem::path& folder, const UpdateListener& listener) {
  return with_xapian([&] {
    read_manifest(folder);  // Fails if there is no index.
    Revision revision(folder, /*afresh=*/false, /*threads=*/0, listener);
    revision.rebuild();
    return revision.publish();
  });
}

}  // namespace citedex
