#include "corpus/readers/graph_archive.h"

#include <filesystem>

#include <algorithm>
#include <optional>
#include "corpus/input/expansion_limit.h"
#include "corpus/readers/formats.h"
#include "corpus/readers/rdf/turtle_skimmer.h"
#include "corpus/record/error.h"

namespace citedex {
namespace {

/// Once a member fits in this buffer, the next member can start at once.
constexpr std::size_t packed_bytes_held = 64 << 20;
constexpr std::size_t text_bytes_held = 2 << 20;
/// More threads than this would only wait for the sink.
constexpr unsigned max_members_at_once = 8;

/// The start of the member's text. Consumes nothing.
std::string text_head(Input& content) {
  constexpr std::size_t largest_block = 1 << 20;
  if (!is_compressed(content)) return std::string(content.peek(format_head_bytes));
  Input packed = input_of(content.name(), content.peek(largest_block));
  try {
    Input text = decompress(packed);
    return std::string(text.peek(format_head_bytes));
  } catch (const Error&) {
    return {};  // The error is reported when the member is read.
  }
}

/// Stops a channel's writer when its reader is done, or fails.
struct Closing {
  Channel& channel;
  ~Closing() { channel.close(); }
};

}  // namespace

GraphArchive::GraphArchive(SourceFile file, Options options, Sink& sink)
    : file_(std::move(file)), options_(options), sink_(sink), reader_(sink) {}

GraphArchive::~GraphArchive() {
  for (Job& job : jobs_) job.packed->close();
}

bool GraphArchive::belongs(const ArchiveMember& member, Input& content) const {
  if (!member.is_regular) return false;
  const std::string head = text_head(content);
  // A damaged member must not be passed over.
  if (head.empty()) return is_graph() && is_compressed(content);
  if (!starts_like_turtle(head)) return false;
  const bool is_dblp_dump = std::filesystem::path(member.path).filename().string().starts_with("dblp.ttl");
  if (options_.skims_records && (is_graph() || is_dblp_dump)) return true;
  return is_graph() ? !has_rdf_records(head) : recognizes_citation_rdf(head);
}

bool GraphArchive::take(const ArchiveMember& member, Input& content) {
  if (!belongs(member, content)) return false;
  options_.is_expected = true;
  if (!std::exchange(is_open_, true)) sink_.begin_file(file_);
  while (jobs_.size() >= std::clamp(options_.threads, 1U, max_members_at_once)) wait_for_oldest();
  const auto packed = std::make_shared<Channel>(packed_bytes_held);
  jobs_.push_back({packed, std::async(std::launch::async,
                                      [this, packed, name = content.name()] { read(name, *packed); })});
  if (!packed->fill_from(content)) pause();
  return true;
}

// One member may hold most of the graph, so it is decompressed on one thread and parsed on another.
void GraphArchive::read(const std::string& name, Channel& packed) {
  Channel text(text_bytes_held);
  const auto unpacking = std::async(std::launch::async, [&] {
    ExpansionLimit growth(name);
    Input source = packed.input(name);
    Input bytes(name, [&] {
      const std::string_view piece = source.read();
      growth.count_read(piece.size());
      return piece;
    });
    std::optional<Input> unpacked;
    Input lazy(name, [&] {
      if (!unpacked)
        unpacked = is_compressed(bytes) ? decompress(bytes) : Input(name, [&] { return bytes.read(); });
      return unpacked->read();
    });
    Input counted = growth.counted(lazy, 1);
    text.fill_from(counted);
  });
  const Closing no_more_text{text};
  const Closing no_more_bytes{packed};
  Input input = text.input(name);
  reader_.read(input);
}

void GraphArchive::wait_for_oldest() {
  Job job = std::move(jobs_.front());
  jobs_.pop_front();
  job.done.get();
}

void GraphArchive::pause() {
  while (!jobs_.empty()) wait_for_oldest();
  is_open_ = false;
}

void GraphArchive::finish() {
  const bool was_open = is_open_;
  pause();
  if (!is_graph()) return;
  if (reader_.links() == 0) {
    throw Error(
        file_.name + ": no citation was found in the archive",
        "Citations are read from Turtle or N-Triples in the CiTO vocabulary, as OpenCitations writes them.");
  }
  if (!was_open) sink_.begin_file(file_);
  reader_.finish(file_.name);
}

}  // namespace citedex
