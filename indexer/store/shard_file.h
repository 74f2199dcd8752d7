// The small file that names an index and the servers of its shards:
//
//   index /srv/citedex
//   remote 10.0.0.1:7000
//   remote 10.0.0.2:7000
//   timeout 10
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace citedex {

struct ShardAddress {
  std::string host;
  std::uint16_t port = 0;

  std::string name() const { return host + ':' + std::to_string(port); }
};

/// The location of an index and of its shards.
struct IndexPlace {
  std::filesystem::path folder;
  std::vector<ShardAddress> remotes;  ///< Empty if the shards, if any, are in `folder`.
  std::chrono::milliseconds timeout = std::chrono::seconds(10);
};

/// `path` is an index's folder or a shard file. Throws Error for a bad shard file.
IndexPlace index_place(const std::filesystem::path& path);

}  // namespace citedex
