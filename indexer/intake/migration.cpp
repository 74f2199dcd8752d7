#include "indexer/intake/migration.h"

#include <algorithm>
#include <numeric>

#include "corpus/cleaning/clean.h"
#include "corpus/input/files.h"
#include "indexer/intake/dumps.h"
#include "indexer/intake/source_graphs.h"
#include "indexer/store/tables/work_store.h"
#include "indexer/store/verify.h"

namespace citedex {

namespace {

namespace fs = std::filesystem;

/// Format 1's lists of bytes. The .starts file has a full offset for each row, and one for the end.
template <typename Offset>
class OldStrings {
 public:
  explicit OldStrings(const fs::path& path) : starts_(fs::path(path) += ".starts"), bytes_(path) {}

  std::uint32_t size() const { return std::max(starts_.size(), 1U) - 1; }

  std::string_view operator[](std::uint32_t row) const {
    const Offset begin = starts_[row];
    const Offset end = starts_[row + 1];
    if (begin > end || end > bytes_.bytes().size()) throw_damaged("a list runs past the end of its table");
    return bytes_.bytes().substr(begin, end - begin);
  }

 private:
  Column<Offset> starts_;
  MappedFile bytes_;
};

struct OldSegment {
  fs::path folder;
  OldStrings<std::uint64_t> works{folder / "works"};
  Column<std::uint32_t> block_starts{folder / "block_starts"};
  OldStrings<std::uint32_t> dictionaries{folder / "dictionaries"};
  OldStrings<std::uint32_t> people{folder / "persons"};
  /// The links that came with no record: "SOURCE<tab>CITING IDS<tab>CITED IDS".
  OldStrings<std::uint64_t> links{folder / "links"};
};

// Format 1 does not record the source of a person entry, so guess it. A dump is the likeliest, and its next
// version must replace those entries.
std::uint32_t source_of_old_people(const std::vector<SourceSummary>& sources) {
  const auto may_have_people = [](const SourceSummary& source) {
    return source.format == dblp_xml_format || source.format == "rdf" || source.format == "dblp-api" ||
           source.path == standard_input_path;
  };
  const auto likeliest = std::ranges::max_element(sources, {}, [&](const SourceSummary& source) {
    return std::tuple(is_replaced_by_snapshot(source), may_have_people(source), source.records);
  });
  const bool is_sure = std::ranges::any_of(sources, is_replaced_by_snapshot) ||
                       std::ranges::count_if(sources, may_have_people) == 1;
  return is_sure ? static_cast<std::uint32_t>(likeliest - sources.begin()) : unknown_source;
}

void add_links(const OldSegment& segment, SourceGraphs& graphs) {
  for (std::uint32_t row = 0; row < segment.links.size(); ++row) {
    const auto parts = split(segment.links[row], "\t");
    if (parts.size() != 3) throw_damaged("a stored link cannot be decoded");
    const auto citing = split(parts[1], "\n");
    const auto cited = split(parts[2], "\n");
    graphs[parse_integer<std::uint32_t>(parts[0]).value_or(0)].add(
        Link{{citing.begin(), citing.end()}, {cited.begin(), cited.end()}});
  }
}

Batch works_in(const OldSegment& segment, const std::vector<std::uint32_t>& rows,
               const std::vector<SourceSummary>& sources) {
  Batch batch;
  FrameDecompressor decompressor;
  for (const auto row : rows) {
    batch.works.push_back(decode_work(decompressor.decompress(
        segment.works[row], segment.dictionaries[block_of(segment.block_starts, row)])));
    for (Entry& entry : batch.works.back().entries) {
      clean(entry.record);
      entry.is_dblp_xml = sources.at(entry.source).format == dblp_xml_format;
    }
    std::ranges::stable_sort(batch.works.back().entries, {}, &Entry::source);
  }
  return batch;
}

Batch people_in(const OldSegment& segment, const std::vector<std::uint32_t>& rows, std::uint32_t source) {
  Batch batch;
  for (const auto row : rows)
    batch.authorities.push_back({decode_authority(segment.people[row]).entry, source});
  return batch;
}

/// Passes `read(rows)` to the writer for each block of live rows among the next `count`.
template <typename Read>
void add_live_rows(SegmentWriter& writer, const Bits& deleted, std::uint32_t& global, std::uint32_t count,
                   Read read) {
  std::vector<std::uint32_t> rows;
  for (std::uint32_t row = 0; row < count; ++row) {
    if (!deleted[global++]) rows.push_back(row);
    if (rows.size() == works_per_block || row + 1 == count)
      writer.add([read, block = std::exchange(rows, {})] { return read(block); });
  }
}

}  // namespace

Draft migrate_format_1(const Manifest& manifest, const WriteContext& context) {
  const fs::path& index = context.folder.path();
  // Verify the index before it is copied, or damage would get a valid checksum.
  require_whole({index}, manifest, Scrutiny::Checksums);
  const Bits deleted_works(index / manifest.links, global_files::deleted_works);
  const Bits deleted_people(index / manifest.links, global_files::deleted_authorities);
  const std::vector<SourceSummary>& sources = manifest.summary.sources;
  const std::uint32_t people_source = source_of_old_people(sources);

  std::deque<OldSegment> segments;
  SegmentWriter writer = context.start_segment();
  SourceGraphs graphs;
  Extent passed;
  for (const std::string& name : manifest.segments) {
    const OldSegment& segment = segments.emplace_back(OldSegment{index / name});
    add_live_rows(writer, deleted_works, passed.works, segment.works.size(),
                  [&](const auto& rows) { return works_in(segment, rows, sources); });
    add_live_rows(writer, deleted_people, passed.authorities, segment.people.size(),
                  [&](const auto& rows) { return people_in(segment, rows, people_source); });
    add_links(segment, graphs);
  }

  Draft draft;
  draft.append(writer.finish());
  draft.sources = sources;
  if (people_source != unknown_source && is_replaced_by_snapshot(sources[people_source]))
    draft.sources[people_source].is_dump = true;
  std::vector<std::uint32_t> numbers(sources.size());
  std::iota(numbers.begin(), numbers.end(), 0);
  std::move(graphs).write(numbers, /*replaced=*/numbers, context, draft);
  return draft;
}

}  // namespace citedex
