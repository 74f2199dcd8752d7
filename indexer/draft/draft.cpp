#include "indexer/draft/draft.h"

#include "indexer/store/tables/sources.h"
#include "indexer/store/verify.h"

namespace citedex {

Draft::Draft(const IndexFolder& folder, const Manifest& manifest)
    : sources(manifest.summary.sources), dblp_snapshot(manifest.summary.dblp_snapshot) {
  const auto links = folder.path() / manifest.links;
  require_whole_on_opening({folder.path()}, manifest);
  // Verify the deletions before they are copied, or damage would get a valid checksum.
  folder.require_unaltered(links / "dead_");
  for (const auto& name : manifest.segments) append(std::make_shared<const Segment>(folder.path() / name));
  const auto read = [&](ColumnFile<std::uint64_t> file, std::vector<bool>& bits) {
    Bits(links, file).for_each_set(0, static_cast<std::uint32_t>(bits.size()), [&](auto row) {
      bits[row] = true;
    });
  };
  read(global_files::deleted_works, deleted_works);
  read(global_files::deleted_authorities, deleted_authorities);
  if (manifest.summary.format_version < 3) return;
  folder.require_unaltered(links / global_files::retired_ids.name);
  const Column retired(links, global_files::retired_ids);
  retired_ids.assign(retired.all().begin(), retired.all().end());
  if (std::filesystem::exists(links / decisions_file.name)) {
    folder.require_unaltered(links / decisions_file.name);
    const Column decided(links, decisions_file);
    decisions.assign(decided.all().begin(), decided.all().end());
  }
  if (!std::filesystem::exists(links / global_files::arrivals.name)) return;
  folder.require_unaltered(links / global_files::arrivals.name);
  const Column arrived(links, global_files::arrivals);
  arrivals.assign(arrived.all().begin(), arrived.all().end());
}

void Draft::append(std::shared_ptr<const Segment> segment) {
  segments.append(std::move(segment));
  deleted_works.resize(segments.total().works);
  deleted_authorities.resize(segments.total().authorities);
}

std::vector<DocId> works_of_sources(const Draft& draft, const std::vector<bool>& wanted, DocId end) {
  std::vector<DocId> docs;
  for (const PlacedSegment& segment : draft.segments) {
    if (segment.base.works >= end) break;
    std::vector<bool> is_wanted;
    for (const auto& sources : sources_by_tag_set(*segment.tables))
      is_wanted.push_back(std::ranges::any_of(sources, [&](auto source) { return wanted.at(source); }));
    if (std::ranges::count(is_wanted, true) == 0) continue;
    for (std::uint32_t work = 0; work < segment->size(); ++work) {
      const DocId doc = segment.base.works + work;
      if (!draft.deleted_works[doc] && is_wanted.at(segment->tag_set_of(work))) docs.push_back(doc);
    }
  }
  return docs;
}

}  // namespace citedex
