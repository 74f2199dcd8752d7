#include "indexer/links/link.h"

#include <algorithm>
#include <future>
#include <unordered_map>

#include "indexer/build/column_writer.h"

namespace citedex {
namespace {

// Takes dead works out of the word frequencies, so that they have no say in ranking.
std::vector<Pair> count_dead_words(const Draft& draft) {
  std::vector<Pair> counts;
  std::vector<std::uint32_t> words;
  for (const PlacedSegment& segment : draft.segments) {
    std::vector<std::uint32_t> dead;
    for (std::uint32_t work = 0; work < segment->size(); ++work) {
      if (!draft.dead_works[segment.base.works + work]) continue;
      dead.resize(segment->words.size());
      words.clear();
      for (const TextWord word : segment->texts[work]) words.push_back(word.word());
      std::ranges::sort(words);
      std::for_each(words.begin(), std::unique(words.begin(), words.end()),
                    [&](auto word) { ++dead.at(word); });
    }
    for (std::uint32_t word = 0; word < dead.size(); ++word) {
      if (dead[word] != 0) counts.push_back({segment.base.words + word, dead[word]});
    }
  }
  return counts;
}

std::uint64_t link_venues(const Draft& draft, const std::filesystem::path& folder) {
  std::vector<std::uint32_t> sizes(draft.segments.total().venues);
  for_each_live_work(draft, [&](const PlacedSegment& segment, std::uint32_t work) {
    if (const auto label = segment->rows[work].venue; label != no_number)
      ++sizes.at(segment.base.venues + label);
  });
  std::vector<std::uint32_t> label_venues(sizes.size(), no_number);
  std::unordered_map<std::string_view, std::uint32_t> by_name;
  for (std::uint32_t label = 0; label < sizes.size(); ++label) {
    const auto name = draft.segments.venue(label).name;
    if (sizes[label] != 0 && !name.empty())
      label_venues[label] = by_name.try_emplace(name, label).first->second;
  }
  write_column(folder, link_files::label_venues, label_venues);
  write_column(folder, link_files::label_sizes, sizes);
  return by_name.size();
}

}  // namespace

IndexSummary write_links(const Draft& draft, const std::filesystem::path& folder) {
  std::filesystem::create_directory(folder);
  write_bits(folder, link_files::dead_works, draft.dead_works);
  write_bits(folder, link_files::dead_persons, draft.dead_persons);
  write_column(folder, link_files::dead_words, count_dead_words(draft));

  IndexSummary summary;
  auto people = std::async(std::launch::async, [&] { return link_people(draft, folder); });
  link_citations(draft, folder, summary);
  summary.venues = link_venues(draft, folder);
  for_each_live_work(draft, [&](const PlacedSegment& segment, std::uint32_t work) {
    ++summary.records;
    const int year = segment->rows[work].year;
    if (year != 0 && (summary.first_year == 0 || year < summary.first_year)) summary.first_year = year;
    summary.last_year = std::max(summary.last_year, year);
  });
  summary.people = people.get();
  summary.sources = draft.sources;
  summary.format_version = format_version;
  return summary;
}

}  // namespace citedex
