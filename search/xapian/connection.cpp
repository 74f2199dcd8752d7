#include "search/xapian/connection.h"

#include <fmt/format.h>

#include "indexer/store/format/shard_layout.h"
#include "search/xapian/shard_error.h"

namespace citedex {
namespace {

Xapian::Database open_remote(const IndexPlace& index, unsigned place) {
  const auto milliseconds = static_cast<unsigned>(index.timeout.count());
  return Xapian::Remote::open(index.remotes[place].host, index.remotes[place].port, milliseconds,
                              milliseconds);
}

}  // namespace

std::string ShardConnection::name() const {
  const IndexPlace& index = generation_.place();
  if (!index.remotes.empty()) return index.remotes[place_].name();
  return index.folder / generation_.manifest().shards / shard::file_name(place_);
}

void ShardConnection::connect() {
  const IndexPlace& index = generation_.place();
  const Manifest& manifest = generation_.manifest();
  Xapian::Database database =
      index.remotes.empty() ? generation_.open_shard(place_) : open_remote(index, place_);
  const auto stamp = shard::unpack_stamp(database.get_metadata(shard::stamp_key));
  if (!stamp || stamp->generation != manifest.shard_stamp || stamp->number >= manifest.summary.shards) {
    throw ShardError(fmt::format("the shard at {} is {}", name(),
                                 stamp ? "from another generation of the index" : "no citedex shard"),
                     fmt::format("Serve the files of {}.", (index.folder / manifest.shards).string()));
  }
  number_ = stamp->number;
  database_ = std::move(database);
}

bool ShardConnection::is_too_slow(const Xapian::Error& error) {
  // A timeout that the server reports means that the client was idle, and not that the server is slow.
  return std::string_view(error.get_type()) == "NetworkTimeoutError" &&
         !error.get_msg().starts_with("REMOTE:");
}

void ShardConnection::fail(const Xapian::Error& error) const {
  if (generation_.place().remotes.empty()) throw_damaged(name() + ": " + error.get_msg());
  if (is_too_slow(error)) {
    throw ShardError(fmt::format("the shard at {} did not answer in time", name()),
                     "Look at its server, or raise the timeout in the shard file.");
  }
  const char* const cause = error.get_error_string();
  throw ShardError(
      fmt::format("the shard at {} failed: {}", name(), cause != nullptr ? cause : error.get_msg()),
      "Is xapian-tcpsrv running there?");
}

}  // namespace citedex
