#include "indexer/links/link.h"

#include <algorithm>
#include <future>
#include <tuple>

#include "indexer/store/io/column_writer.h"

namespace citedex {
namespace {

// Counts the words of deleted works, which are subtracted from the word frequencies so as not to affect
// ranking.
std::vector<Pair> count_deleted_words(const Draft& draft) {
  std::vector<Pair> counts;
  std::vector<std::uint32_t> words;
  std::vector<TextWord> text;
  for (const PlacedSegment& segment : draft.segments) {
    std::vector<std::uint32_t> deleted;
    for (std::uint32_t work = 0; work < segment->size(); ++work) {
      if (!draft.deleted_works[segment.base.works + work]) continue;
      deleted.resize(segment->words.size());
      words.clear();
      for (const TextWord word : segment->texts.read(work, text)) words.push_back(word.word());
      std::ranges::sort(words);
      std::for_each(words.begin(), std::unique(words.begin(), words.end()),
                    [&](auto word) { ++deleted.at(word); });
    }
    for (std::uint32_t word = 0; word < deleted.size(); ++word) {
      if (deleted[word] != 0) counts.push_back({segment.base.words + word, deleted[word]});
    }
  }
  return counts;
}

std::vector<std::uint32_t> tag_values(const Draft& draft) {
  std::vector<std::uint32_t> sizes(draft.segments.total().tags);
  if (sizes.empty()) return {};
  for_each_live_work(draft, [&](const PlacedSegment& segment, std::uint32_t work) {
    for (const auto tag : segment->tags_of(work)) ++sizes.at(segment.base.tags + tag);
  });
  std::vector<std::uint32_t> values(sizes.size(), no_number);
  std::vector<std::tuple<Field, std::string_view, std::string_view, std::uint32_t>> tags;
  for (std::uint32_t number = 0; number < sizes.size(); ++number) {
    const Tag tag = draft.segments.tag(number);
    if (sizes[number] == 0) continue;
    if (tag.field == Field::Source) {
      values[number] = source_of(tag);
    } else {
      tags.emplace_back(tag.field, tag.words, tag.spelling, number);
    }
  }
  std::ranges::sort(tags);
  for (std::size_t first = 0, end = 0; first < tags.size(); first = end) {
    Pair commonest{};
    for (std::uint32_t size = 0; end < tags.size(); ++end) {
      const auto [field, words, spelling, number] = tags[end];
      if (field != std::get<0>(tags[first]) || words != std::get<1>(tags[first])) break;
      size = sizes[number] + (end > first && spelling == std::get<2>(tags[end - 1]) ? size : 0);
      if (size > commonest.key) commonest = {size, number};
    }
    for (std::size_t i = first; i < end; ++i) values[std::get<3>(tags[i])] = commonest.value;
  }
  return values;
}

void write_deleted(const Draft& draft, const std::filesystem::path& folder) {
  write_bits(folder, global_files::deleted_works, draft.deleted_works);
  write_bits(folder, global_files::deleted_authorities, draft.deleted_authorities);
  write_column(folder, global_files::deleted_words, count_deleted_words(draft));
  write_column(folder, global_files::retired_ids, draft.retired_ids);
  write_column(folder, global_files::arrivals, draft.arrivals);
  if (!draft.decisions.empty()) write_column(folder, decisions_file, draft.decisions);
  write_column(folder, global_files::retired_works, {});
  write_column(folder, global_files::shard_tracks, {});
}

void count_records(const Draft& draft, IndexSummary& summary) {
  for_each_live_work(draft, [&](const PlacedSegment& segment, std::uint32_t work) {
    ++summary.records;
    const int year = segment->rows[work].year;
    if (year != 0 && (summary.first_year == 0 || year < summary.first_year)) summary.first_year = year;
    summary.last_year = std::max(summary.last_year, year);
  });
}

}  // namespace

IndexSummary write_global_tables(const Draft& draft, const std::filesystem::path& folder,
                                 const std::optional<PreviousGeneration>& previous) {
  std::filesystem::create_directory(folder);
  IndexSummary summary;
  auto rest = std::async(std::launch::async, [&] {
    write_deleted(draft, folder);
    write_column(folder, global_files::tag_values, tag_values(draft));
    summary.venues = link_venues(draft, folder);
    count_records(draft, summary);
  });
  const auto found = previous ? Delta::between(*previous, draft) : std::nullopt;
  const Delta* delta = found ? &*found : nullptr;
  auto people = std::async(std::launch::async, [&] { return link_people(draft, delta, folder); });
  link_citations(draft, delta, folder, summary);
  list_most_cited(draft, folder);
  rest.get();
  link_landmarks(draft, delta, folder, summary.records);
  summary.people = people.get();
  summary.sources = draft.sources;
  summary.dblp_snapshot = draft.dblp_snapshot;
  summary.format_version = format_version;
  return summary;
}

}  // namespace citedex
