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
  Record record;             ///< Clean, with the source's own key as its id.
  std::uint32_t source = 0;  ///< Its place in the manifest's sources.
  bool is_dblp_xml = false;  ///< Of several such entries in a work, only the last source's counts.
  /// Its place in the file, from 1, which orders the entries that compete for an id. 0 in dblp's XML, where
  /// none do, so that next month's entries equal this month's.
  std::uint32_t position = 0;
  std::vector<std::string> former_ids;  ///< The ids that its work had before, and still answers to.

  /// What a PDF gave is for the index's owner alone.
  bool is_private() const { return record.extracted || !record.text.empty(); }
  bool operator==(const Entry&) const = default;
};

struct Work {
  std::string id;
  std::vector<Entry> entries;  ///< Never empty. The earlier have precedence.

  bool operator==(const Work&) const = default;
};

/// How often a pid may have been merged on into another. A file may also hold a loop.
inline constexpr int max_redirects = 8;

/// Of a person whose file format 1 did not name. No source takes it away, and any source's entry replaces it.
inline constexpr std::uint32_t unknown_source = UINT32_MAX;

/// What a source says of a person or a stream, as against a work.
struct Authority {
  std::variant<PersonEntry, StreamEntry> entry;
  std::uint32_t source = 0;

  bool operator==(const Authority&) const = default;
};

/// The one record that the entries add up to.
Record merged_record(Work work);

/// Each field is a tag and its content, so fields can be added with no new format.
void encode(const Work& work, std::string& out);
void encode(const Authority& authority, std::string& out);
Work decode_work(std::string_view bytes);
/// A list of records shows no references, which may be most of a work's bytes.
enum class References { Needed, Unneeded };
/// Reuses the memory of `work`, of which nothing else is left.
void decode_work(std::string_view bytes, References references, Work& work);
Authority decode_authority(std::string_view bytes);
/// The source of an encoded authority entry, at a fraction of the cost of decoding it.
std::uint32_t authority_source(std::string_view bytes);
/// The same for a person's pid.
std::string_view authority_pid(std::string_view bytes);

}  // namespace citedex
