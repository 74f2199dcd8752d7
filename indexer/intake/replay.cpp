#include "indexer/intake/replay.h"

#include <algorithm>

#include "indexer/store/work_store.h"

namespace citedex {

Replay::Replay(const Draft& stored, const std::vector<bool>& wanted_sources)
    : stored_(stored), by_source_(wanted_sources.size()) {
  if (std::ranges::count(wanted_sources, true) == 0) return;
  const auto note = [&](std::uint32_t source, auto list, auto item) {
    if (source != unknown_source && wanted_sources.at(source)) (by_source_[source].*list).push_back(item);
  };
  WorkReader reader;
  for_each_live_work(stored, [&](const PlacedSegment& segment, std::uint32_t local) {
    const DocId doc = segment.base.works + local;
    const Work work = reader.read(stored.segments, doc);
    for (std::uint32_t i = 0; i < work.entries.size(); ++i) {
      const Entry& entry = work.entries[i];
      note(entry.source, &Holdings::entries,
           std::tuple(!entry.has_left, entry.position, EntryAddress{doc, i}));
    }
  });
  for (Holdings& holdings : by_source_) std::ranges::sort(holdings.entries);
  for (std::uint32_t row = 0; row < stored.dead_authorities.size(); ++row) {
    if (!stored.dead_authorities[row])
      note(stored.segments.authority(row).source, &Holdings::authorities, row);
  }
}

void Replay::feed(std::uint32_t source, Sink& sink) const {
  const SourceSummary& file = stored_.sources[source];
  sink.begin_file({file.path, file.path, file.format});
  WorkReader reader;
  for (const auto& [is_there, position, address] : by_source_[source].entries)
    sink.add_record(std::move(reader.read(stored_.segments, address.work).entries.at(address.entry).record),
                    0);
  for (const auto row : by_source_[source].authorities) {
    Authority authority = stored_.segments.authority(row);
    if (auto* person = std::get_if<PersonEntry>(&authority.entry)) {
      sink.add_person(std::move(*person));
    } else {
      sink.add_stream(std::get<StreamEntry>(std::move(authority.entry)));
    }
  }
}

}  // namespace citedex
