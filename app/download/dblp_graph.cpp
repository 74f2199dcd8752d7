#include "app/download/dblp_graph.h"

#include <fmt/format.h>

#include <algorithm>

namespace citedex {

RemoteFile locate_graph(const std::string& server) {
  const std::string name = "dblp_KG_with_associated_data.tar";
  return {.url = server + "/download/" + name, .name = name};
}

std::string version_of(HttpClient& client, const RemoteFile& remote) {
  // dblp's robots.txt asks for this delay. For a mirror, a shorter --retry-wait shortens it.
  constexpr Seconds crawl_delay{10};
  client.keep_apart(remote.url.starts_with(graph_server) ? crawl_delay
                                                         : std::min(crawl_delay, client.first_wait() * 5));
  struct Heard : std::exception {};
  std::string version;
  const auto on_head = [&](const ResponseHead& head) {
    if (head.is_web_page) throw_web_page(remote.url);
    if (!head.validator.empty()) version = fmt::format("{} {}", head.validator, head.length.value_or(0));
    throw Heard();
  };
  try {
    client.with_retries([&] { client.get(remote.url, {}, {on_head, [](std::string_view) {}}); });
  } catch (const Heard&) {
    return version;
  }
  return {};
}

}  // namespace citedex
