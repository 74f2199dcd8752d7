#pragma once

#include <string>
#include <tuple>
#include <vector>

#include "corpus/comparison/description.h"
#include "indexer/intake/intake.h"
#include "indexer/store/format/work_id.h"

namespace citedex {

/// An entry of a neighbourhood that is being clustered.
struct Member {
  Member(Entry stored, EntryAddress where, const SourceSummary& source)
      : entry(std::move(stored)),
        address(where),
        file(source.deleted_from.value_or(entry.source)),
        is_in_dump(source.is_dump) {}
  Member(const Member&) = delete;
  Member& operator=(const Member&) = delete;

  bool is_deleted() const { return entry.source != file; }
  /// The order of precedence: by the order in which files were first indexed, then by position in the file.
  /// Deleted entries come last.
  auto rank() const { return std::tuple(is_deleted(), file, entry.position, address); }
  bool claims(std::string_view id) const { return claim == id || claim == without_suffix(id); }

  Entry entry;
  EntryAddress address;
  std::uint32_t file;  ///< The entry's source, or the source that it was deleted from.
  bool is_in_dump;
  Description description{entry.record};
  std::string claim = natural_id(entry.record);
  std::vector<Key> keys = keys_of(entry.record);
  std::string held_id;             ///< The published id of the entry's work, if that id came from this entry.
  const Member* former = nullptr;  ///< The entry's previous version, if it is an edit.
  bool is_altered = false;         ///< The entry's source, DOI or former ids differ from the stored ones.
};

using Members = std::vector<Member*>;

/// The entries of one work.
struct Cluster {
  Members members;  ///< Earlier members take precedence.
  std::string id;   ///< Until IdGiver assigns an id: the dblp key, if any.
};

}  // namespace citedex
