#include "indexer/losses.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "corpus/input/screening.h"
#include "corpus/record/link_batch.h"
#include "indexer/intake/dumps.h"
#include "indexer/store/tables/sources.h"

namespace citedex {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view force_hint = "The index is as it was. If that is meant, give --force.";

/// Tells whether files are gone, from the folders and archives that they were in.
class AbsenceCheck {
 public:
  explicit AbsenceCheck(const std::vector<std::string>& members) : members_(members.begin(), members.end()) {}

  /// Returns a reason to doubt that the file is gone for good, or "".
  std::string doubt(const fs::path& file) {
    if (exists(file)) return "it is still there, but was not read";
    fs::path holder = file.parent_path();
    while (!exists(holder)) holder = holder.parent_path();
    const auto [known, is_new] = is_in_use_.try_emplace(holder);
    if (is_new) known->second = holds_anything(holder);
    if (known->second) return {};
    return holder.string() +
           (fs::is_directory(holder) ? " is empty, as when a drive is not mounted" : " was not read");
  }

 private:
  bool exists(const fs::path& path) const {
    std::error_code ignored;
    return members_.contains(path) || fs::symlink_status(path, ignored).type() != fs::file_type::not_found;
  }

  bool holds_anything(const fs::path& holder) const {
    const auto member = members_.lower_bound(holder.native() + '/');
    if (member != members_.end() && lies_within(*member, holder.native())) return true;
    std::error_code unlisted;
    return std::any_of(
        fs::directory_iterator(holder, unlisted), fs::directory_iterator(),
        [](const auto& entry) { return hidden_part(entry.path().filename().native()).empty(); });
  }

  std::set<std::string> members_;
  std::map<std::string, bool> is_in_use_;
};

/// Whether `path` is one of `places`, or lies within one.
bool lies_within_any(fs::path path, const std::set<fs::path>& places) {
  while (!places.contains(path) && path.has_relative_path()) path = path.parent_path();
  return places.contains(path);
}

// The limits allow normal losses: dblp drops a few records in ten thousand, and a user weeds out a few dozen.
bool is_large(std::uint64_t lost, std::uint64_t had) {
  return (lost > 10 && lost * 4 > had) || (lost > 1000 && lost * 50 > had);
}

}  // namespace

std::vector<std::uint32_t> sources_gone(const UpdateRequest& request, const Seen& seen, const Draft& draft,
                                        const UpdateListener& listener) {
  std::set<fs::path> places;
  for (const std::string& path : request.paths) {
    std::error_code nameless;
    if (const auto place = fs::canonical(path, nameless); !nameless) places.insert(place);
  }
  AbsenceCheck absence(seen.members);
  std::vector<std::uint32_t> gone;
  for (std::uint32_t number = 0; number < draft.sources.size(); ++number) {
    const SourceSummary& source = draft.sources[number];
    if (source.deleted_from || std::ranges::binary_search(seen.sources, number) ||
        !lies_within_any(source.path, places))
      continue;
    const bool is_download = is_replaced_by_snapshot(source) || source.format == dblp_graph_format;
    const std::string doubt =
        is_download ? "dblp does not depend on its download" : absence.doubt(source.path);
    if (doubt.empty() || request.force) {
      gone.push_back(number);
    } else {
      listener.on_notice(
          {.file = source.path,
           .message = fmt::format("its entries stay: {}. citedex remove --source takes them out", doubt)});
    }
  }
  return gone;
}

void refuse_large_loss(const std::vector<SourceSummary>& before, const Seen& seen, const Draft& draft,
                       const UpdateReply& reply) {
  std::uint64_t had_entries = 0;
  std::uint64_t had_links = 0;
  std::uint64_t links = 0;
  for (const auto number : seen.sources) links += draft.sources[number].graph_links;
  for (std::uint32_t number = 0; number < before.size(); ++number) {
    const SourceSummary& old = before[number];
    const SourceSummary& now = draft.sources[number];
    if (now == old && !std::ranges::binary_search(seen.sources, number)) continue;
    had_entries += old.records;
    had_links += old.graph_links;
  }
  const std::uint64_t lost = reply.dropped - reply.moved;
  if (is_large(lost, had_entries)) {
    throw Error(fmt::format("this would drop {} entries, where these sources had {}", lost, had_entries),
                std::string(force_hint));
  }
  if (links < had_links && is_large(had_links - links, had_links)) {
    throw Error(
        fmt::format("this would leave {} links, where what it would replace had {}", links, had_links),
        std::string(force_hint));
  }
  const auto old_dump = std::ranges::find(before, true, &SourceSummary::is_dump);
  const auto dump = std::ranges::find(draft.sources, true, &SourceSummary::is_dump);
  if (old_dump != before.end() && dump != draft.sources.end() && dump_date(dump->path).empty() &&
      dump->modified != 0 && dump->modified < old_dump->modified)
    throw Error(dump->path + " is older than the index's dump, by the dates of its records",
                std::string(force_hint));
}

void refuse_emptying(std::uint64_t records, const Draft& draft) {
  if (records == 0 || std::ranges::count(draft.deleted_works, false) != 0) return;
  throw Error(fmt::format("these files hold no records, and would replace an index of {}", records),
              std::string(force_hint));
}

}  // namespace citedex
