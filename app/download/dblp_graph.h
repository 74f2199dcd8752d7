// dblp's knowledge graph with OpenCitations' links. It is replaced daily, and has no published checksum.
#pragma once

#include <string>
#include <string_view>

#include "app/download/download_folder.h"

namespace citedex {

inline constexpr std::string_view graph_server = "https://sparql.dblp.org";

RemoteFile locate_graph(const std::string& server);

/// Identifies the remote file's version by its validator and length, without downloading it. Returns "" if
/// the server sends no validator. It also makes `client` observe the server's crawl delay from now on.
std::string version_of(HttpClient& client, const RemoteFile& remote);

}  // namespace citedex
