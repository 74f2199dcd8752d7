#include "indexer/publish/own_files.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "indexer/store/format/decision.h"
#include "indexer/store/format/layout.h"
#include "indexer/store/manifest.h"

namespace citedex {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view folder_suffix = ".cdx";

bool is_table(std::string_view name) {
  const auto holds = [&](const auto& tables) { return std::ranges::count(tables, name) != 0; };
  return holds(segment_files::tables) || holds(graph_files::tables) || holds(global_files::tables) ||
         holds(former_tables) || name == decisions_file.name;
}

// Whether the name is that of a temporary Xapian database.
bool is_scratch(std::string_view name) {
  return name == segment_files::blocks || name.ends_with(".glass.empty") ||
         is_number(name.substr(0, name.find('+')));
}

bool is_database_file(const fs::path& path) {
  constexpr auto names =
      std::to_array<std::string_view>({"iamglass", "flintlock", "v.tmp", "postlist.glass", "position.glass",
                                       "docdata.glass", "termlist.glass", "spelling.glass", "synonym.glass"});
  return std::ranges::find(names, path.filename().string()) != names.end();
}

}  // namespace

std::string folder_name(std::string_view kind, unsigned number) {
  return fmt::format("{}-{}{}", kind, number, folder_suffix);
}

std::optional<unsigned> folder_number(const fs::path& path) {
  const std::string stem = path.stem();
  const auto kind = std::string_view(stem).substr(0, stem.find('-'));
  if (path.extension() != folder_suffix || !is_one_of_words(kind, " segment graph links shards "))
    return std::nullopt;
  return parse_integer<unsigned>(std::string_view(stem).substr(stem.find('-') + 1));
}

bool is_own_file(const fs::path& path) {
  const std::string name = path.filename();
  const bool is_part = path.extension() == ".starts" || path.extension() == ".provisional";
  return is_table(is_part ? path.stem().string() : name) || name == segment_files::terms ||
         name == manifest_name ||
         (name.starts_with("shard-") && path.extension() == ".glass" &&
          is_number(path.stem().string().substr(name.find('-') + 1)));
}

void remove_own_files(const fs::path& folder) {
  if (!fs::is_directory(fs::symlink_status(folder))) return;
  for (const auto& entry : fs::directory_iterator(folder)) {
    if (entry.is_directory()) {
      if (is_scratch(entry.path().filename().string())) remove_own_files(entry);
    } else if (is_own_file(entry) || is_database_file(entry)) {
      fs::remove(entry);
    }
  }
  if (fs::is_empty(folder)) fs::remove(folder);
}

}  // namespace citedex
