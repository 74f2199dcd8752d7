// The unit that an index stores: what each source said of one work. Keeping the entries apart lets one
// of them be replaced when its file is read again.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "corpus/record/record.h"

namespace citedex {

struct Entry {
  Record record;             ///< Cleaned, with the source's own key as its id.
  std::uint32_t source = 0;  ///< An index into the manifest's sources.
  bool is_dblp_xml = false;  ///< If a work has several such entries, only the last one's source counts.
  /// The entry's position in its file, from 1, which orders entries that compete for an id. It is 0 in dblp's
  /// XML, where keys are unique, so that an unchanged entry is equal in the next dump.
  std::uint32_t position = 0;
  std::vector<std::string> former_ids;  ///< Ids that the entry's work had before, and that still find it.

  /// Entries from PDFs are visible only to the index's owner.
  bool is_private() const { return record.extracted || !record.text.empty(); }
  bool operator==(const Entry&) const = default;
};

struct Work {
  std::string id;
  std::vector<Entry> entries;  ///< Never empty. Earlier entries take precedence.

  bool operator==(const Work&) const = default;
};

/// The longest chain of pid redirects that is followed. A file may hold a loop.
inline constexpr int max_redirects = 8;

/// The source of a person entry from format 1, which did not record sources. Removing a source never removes
/// such an entry, and an entry from any source replaces it.
inline constexpr std::uint32_t unknown_source = UINT32_MAX;

/// An authority record: what a source says of a person or of a dblp stream.
struct Authority {
  std::variant<PersonEntry, StreamEntry> entry;
  std::uint32_t source = 0;

  bool operator==(const Authority&) const = default;
};

/// Merges the work's entries into one record.
Record merged_record(Work work);

/// Each field is encoded as a tag and its content, so fields can be added without a new format.
void encode(const Work& work, std::string& out);
void encode(const Authority& authority, std::string& out);
Work decode_work(std::string_view bytes);
/// A list of records shows no references, which may be most of a work's bytes.
enum class References { Needed, Unneeded };
/// Overwrites all of `work`, reusing its memory.
void decode_work(std::string_view bytes, References references, Work& work);
Authority decode_authority(std::string_view bytes);
/// The source of an encoded authority entry, at a fraction of the cost of decoding it.
std::uint32_t authority_source(std::string_view bytes);
/// The pid of an encoded person entry, without decoding the rest.
std::string_view authority_pid(std::string_view bytes);

}  // namespace citedex
