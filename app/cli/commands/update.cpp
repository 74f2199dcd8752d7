#include <fmt/format.h>

#include <chrono>

#include "analysis/text/ascii.h"
#include "app/cli/commands/all.h"
#include "app/cli/common/downloads.h"
#include "app/cli/common/indexing.h"
#include "app/cli/common/requests.h"
#include "app/cli/terminal/messages.h"
#include "app/cli/terminal/progress_bar.h"
#include "app/cli/views/summary.h"
#include "app/download/dblp_graph.h"
#include "app/download/dblp_snapshots.h"
#include "app/download/disk_space.h"
#include "app/protocol/wording.h"
#include "corpus/record/link_batch.h"
#include "indexer/publish/index_folder.h"

namespace citedex {
namespace {

namespace fs = std::filesystem;

/// An index and its scratch files fit in the size of the plain XML, which is five times that of the gzipped
/// file.
constexpr double index_bytes_per_compressed_byte = 5;
constexpr double graph_bytes_per_tar_byte = 0.7;

/// Empty if there is no index yet.
IndexSummary summary_of(const fs::path& index) {
  return fs::exists(index / manifest_name) ? read_manifest(index).summary : IndexSummary();
}

/// Whether the index has the snapshot of this date, or a later one.
bool is_current(const IndexSummary& index, const std::string& date) {
  return is_snapshot_date(index.dblp_snapshot) && index.dblp_snapshot >= date;
}

SpaceNeed index_need(const Invocation& invocation, const fs::path& dump, std::uint64_t bytes) {
  const double factor = dump.extension() == ".xml" ? 1 : index_bytes_per_compressed_byte;
  return {"the index", invocation.index, factor * static_cast<double>(bytes)};
}

SnapshotReply read_dump(const Invocation& invocation, const fs::path& dump, const std::string& snapshot) {
  return {.changed = true,
          .update = update_and_report(invocation, {.paths = {dump},
                                                   .format = "dblp-xml",
                                                   .threads = chosen_threads(invocation),
                                                   .dblp_snapshot = snapshot,
                                                   .force = invocation.has("force")})};
}

void verify_by_file_beside(const fs::path& dump) {
  const std::string checksum_file = dump.string() + ".md5";
  if (!fs::exists(checksum_file)) return;
  const std::string expected = parse_md5(MappedFile(checksum_file).bytes(), checksum_file);
  ProgressBar progress;
  const std::string found = md5_of(dump, [&](auto... bytes) { progress.show("Verifying", bytes..., 0); });
  if (found == expected) return;
  throw Error(fmt::format("{} is damaged: its MD5 is {}, but {} gives {}", dump.string(), found,
                          checksum_file, expected),
              "Download both again.");
}

SnapshotReply update_from_file(const Invocation& invocation, const fs::path& dump) {
  if (!fs::is_regular_file(dump))
    throw Error(dump.string() + (fs::exists(dump) ? " is not a file" : " does not exist"));
  const IndexSummary index = summary_of(invocation.index);
  const std::string date = snapshot_date_in(dump.filename().string());
  if (!date.empty() && index.dblp_snapshot == date) return {.update = {.index = index}};
  require_space({index_need(invocation, dump, fs::file_size(dump))});
  verify_by_file_beside(dump);
  return read_dump(invocation, dump, date.empty() ? dump.filename().string() : date);
}

SnapshotReply update_from_server(const Invocation& invocation, const std::string& server) {
  const fs::path folder = chosen_download_folder(invocation);
  ProgressBar progress;
  HttpClient client = make_client(invocation, progress);
  const std::string date = find_newest_snapshot(client, server);
  SnapshotReply reply{.update = {.index = summary_of(invocation.index)}};
  if (is_current(reply.update.index, date)) return reply;

  DownloadFolder downloads(folder);
  // A folder that cannot take the index is refused now, not after the download.
  static_cast<void>(IndexFolder(invocation.index));
  const RemoteFile remote = locate_snapshot(client, server, date);
  downloads.discard([&](const std::string& name) {
    const std::string other = snapshot_date_in(name);
    return !other.empty() && other < date;
  });
  const fs::path dump = downloads.fetch(
      client, remote,
      download_listener(invocation, folder, remote, index_bytes_per_compressed_byte, progress));
  progress.clear();
  if (invocation.has("keep")) downloads.keep(remote.name);

  // Another update may have finished meanwhile.
  reply.update.index = summary_of(invocation.index);
  if (!is_current(reply.update.index, date)) {
    require_space({index_need(invocation, dump, fs::file_size(dump))});
    reply = read_dump(invocation, dump, date);
  }
  downloads.discard([&](const std::string& name) { return name == remote.name; });
  if (fs::exists(dump)) reply.kept = dump;
  return reply;
}

SnapshotReply update(const Invocation& invocation) {
  chosen_threads(invocation);  // Reject a bad --threads before the download starts.
  if (!invocation.operands.empty()) return update_from_file(invocation, invocation.operands.front());
  const std::string server = chosen_server(invocation, snapshot_server);
  try {
    return update_from_server(invocation, server);
  } catch (const TransferError& error) {
    throw Error(error.what(),
                fmt::format("The index is as it was. Try again later, or download the newest snapshot from "
                            "{}{} with a browser and run: citedex update FILE",
                            server, snapshot_collection));
  }
}

void add_citations(const Invocation& invocation, const std::string& server, SnapshotReply& reply) {
  ProgressBar progress;
  HttpClient client = make_client(invocation, progress);
  const RemoteFile remote = locate_graph(server);
  const std::string version = version_of(client, remote);
  if (!version.empty() &&
      std::ranges::count(reply.update.index.sources, version, &SourceSummary::version) != 0)
    return;

  const fs::path folder = chosen_download_folder(invocation);
  DownloadFolder downloads(folder);
  const fs::path tar = downloads.fetch(
      client, remote, download_listener(invocation, folder, remote, graph_bytes_per_tar_byte, progress));
  progress.clear();
  const UpdateReply linked = update_and_report(invocation, {.paths = {tar},
                                                            .format = std::string(citation_rdf_format),
                                                            .enrich = true,
                                                            .threads = chosen_threads(invocation),
                                                            .sync = true,
                                                            .version = version,
                                                            .force = invocation.has("force")});
  reply.changed = true;
  reply.update.index = linked.index;
  reply.update.links += linked.links;
  reply.update.skipped += linked.skipped;
  // Even with --keep the file stays marked as our download, so that the next one, of the same name, may
  // replace it.
  if (!invocation.has("keep"))
    downloads.discard([&](const std::string& name) { return name == remote.name; });
  if (fs::exists(tar)) print_note("the citations are kept as " + tar.string());
}

SnapshotReply update_with_citations(const Invocation& invocation) {
  const std::string server = chosen_server(invocation, graph_server);
  SnapshotReply reply = update(invocation);
  try {
    add_citations(invocation, server, reply);
  } catch (const TransferError& error) {
    throw Error(error.what(),
                fmt::format("dblp's records are up to date, and the citations are as they were. Try again "
                            "later, or download {} and run: citedex index --enrich FILE",
                            locate_graph(server).url));
  }
  return reply;
}

void run_update(const Invocation& invocation, Output& output) {
  const auto start = std::chrono::steady_clock::now();
  const SnapshotReply reply =
      invocation.has("citations") ? update_with_citations(invocation) : update(invocation);
  const Seconds elapsed = std::chrono::steady_clock::now() - start;
  if (invocation.format == "json") {
    write_json(json_stream(output), reply);
  } else {
    print_snapshot_update(output, invocation.index, reply, elapsed.count());
  }
}

}  // namespace

Command update_command() {
  return {
      .name = "update",
      .summary = "Download the newest dblp, and bring the index up to date with it",
      .operands = {Arity::Optional, "FILE", "A whole dump of dblp to take instead of downloading one"},
      .options = {{"citations", "", "Also get dblp's citation graph (6 GB)"},
                  {"force", "", "Take the dump even if it is older, or lacks many records"},
                  {"server", "URL", "Download everything from here, with the same paths"},
                  {"download-dir", "DIR", "Download into this folder (citedex in the XDG cache folder)"},
                  {"keep", "", "Keep the download after it has been indexed"},
                  {"retries", "N", "Retries in a row that bring nothing new (5)"},
                  {"retry-wait", "SECONDS", "The wait before the first retry, doubled for each next (2)"},
                  {"timeout", "SECONDS", "Drop a connection that is silent for this long (60)"},
                  threads_option(),
                  verbose_option()},
      .notes =
          "The new snapshot takes the place of the old one, and your own files stay. A broken download\n"
          "is resumed. https_proxy, http_proxy, all_proxy and no_proxy are honoured.\n",
      .examples = {{"", "All of dblp, or nothing if the index is current"},
                   {"--citations", "With its citations"},
                   {"--keep --download-dir dumps", "Also keep the dump"},
                   {"dblp-2026-11-01.xml.gz", "A snapshot downloaded by hand"}},
      .run = run_update,
  };
}

}  // namespace citedex
