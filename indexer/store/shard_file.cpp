#include "indexer/store/shard_file.h"

#include <fmt/format.h>

#include <optional>

#include "analysis/text/ascii.h"
#include "corpus/input/decode.h"
#include "corpus/input/files.h"
#include "corpus/record/error.h"

namespace citedex {
namespace {

std::optional<ShardAddress> parse_address(std::string_view text) {
  const auto colon = text.rfind(':');
  if (colon == std::string_view::npos) return std::nullopt;
  auto host = text.substr(0, colon);
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  const auto port = parse_integer<std::uint16_t>(text.substr(colon + 1));
  if (host.empty() || contains(host, " ") || port.value_or(0) == 0) return std::nullopt;
  return ShardAddress{std::string(host), *port};
}

// Applies one line to `place`. Returns an error message, or "".
std::string_view take_line(std::string_view line, IndexPlace& place) {
  constexpr unsigned max_seconds = 3600;
  const auto word = line.substr(0, line.find_first_of(" \t"));
  const auto value = trim(line.substr(word.size()));
  if (equals_ignoring_case(word, "index") && !value.empty()) {
    place.folder = value;
  } else if (equals_ignoring_case(word, "remote")) {
    const auto address = parse_address(value);
    if (!address) return "remote needs HOST:PORT";
    place.remotes.push_back(*address);
  } else if (equals_ignoring_case(word, "timeout")) {
    const unsigned seconds = parse_integer<unsigned>(value).value_or(0);
    if (seconds == 0 || seconds > max_seconds)
      return "timeout needs a whole number of seconds, from 1 to 3600";
    place.timeout = std::chrono::seconds(seconds);
  } else {
    return "this is no line of a shard file";
  }
  return {};
}

}  // namespace

IndexPlace index_place(const std::filesystem::path& path) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path, ignored)) return {path};
  const std::string hint =
      "--index takes a folder, or a file with a line 'index FOLDER' and for each shard a line 'remote "
      "HOST:PORT'.";
  IndexPlace place;
  Input bytes = open_file(path);
  Input text = decode(bytes, take_encoding(bytes, "UTF-8"));
  for (std::string_view line; text.read_line(line);) {
    line = trim(line.substr(0, line.find(" #")));
    if (line.empty() || line.starts_with('#')) continue;
    if (const auto fault = take_line(line, place); !fault.empty())
      throw Error(fmt::format("{}:{}: {}", path.string(), text.line_number(), fault), hint);
  }
  if (place.folder.empty() || place.remotes.empty())
    throw Error(fmt::format("{} names no {}", path.string(), place.folder.empty() ? "index" : "shard"), hint);
  place.folder = path.parent_path() / place.folder;
  return place;
}

}  // namespace citedex
