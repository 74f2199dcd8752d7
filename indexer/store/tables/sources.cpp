#include "indexer/store/tables/sources.h"

#include <algorithm>
#include <string>

#include "analysis/text/ascii.h"
#include "analysis/text/quotes.h"
#include "analysis/text/slices.h"
#include "corpus/record/error.h"

namespace citedex {

bool lies_within(std::string_view path, std::string_view place) {
  take_suffix(place, "/");
  return take_prefix(path, place) && (path.empty() || path.front() == '/');
}

std::vector<std::uint32_t> sources_named(const std::vector<SourceSummary>& sources, std::string_view text) {
  const auto all_that = [&](const auto& fits) {
    std::vector<std::uint32_t> numbers;
    for (std::uint32_t number = 0; number < sources.size(); ++number) {
      if (!sources[number].is_removed() && fits(without_quotes(sources[number].path)))
        numbers.push_back(number);
    }
    return numbers;
  };
  take_prefix(text, "=");
  take_prefix(text, "./");
  if (text.empty()) return {};
  std::string sought = without_quotes(text);
  if (auto found = all_that([&](const std::string& path) { return lies_within(path, sought); });
      !found.empty() || sought.front() == '/')
    return found;
  if (sought.back() == '/') sought.pop_back();
  if (auto found = all_that([&](const std::string& path) { return path.ends_with('/' + sought); });
      !found.empty())
    return found;
  return all_that([&](const std::string& path) { return contains(path, '/' + sought + '/'); });
}

std::vector<std::uint32_t> sources_at(const std::vector<SourceSummary>& sources, const std::string& path) {
  std::error_code nameless;
  const auto place = std::filesystem::weakly_canonical(std::filesystem::absolute(path, nameless), nameless);
  return nameless || path.empty() ? std::vector<std::uint32_t>() : sources_named(sources, place.native());
}

void throw_no_source(std::string_view text) {
  throw NotFoundError("the index has nothing from " + std::string(text),
                      "List what it has with: citedex sources");
}

bool has_vanished(const SourceSummary& source) {
  namespace fs = std::filesystem;
  if (!source.path.starts_with('/') || source.deleted_from) return false;
  for (fs::path path = source.path;; path = path.parent_path()) {
    std::error_code ignored;
    const fs::file_type type = fs::status(path, ignored).type();
    if (type != fs::file_type::not_found) return type == fs::file_type::directory;
  }
}

std::vector<std::vector<std::uint32_t>> sources_by_tag_set(const Segment& segment) {
  std::vector<std::vector<std::uint32_t>> sets(segment.tag_sets.size());
  for (std::uint32_t set = 0; set < sets.size(); ++set) {
    for (const auto number : segment.tag_sets[set]) {
      if (const Tag tag = unpack_tag(segment.tags[number]); tag.field == Field::Source)
        sets[set].push_back(source_of(tag));
    }
  }
  return sets;
}

}  // namespace citedex
