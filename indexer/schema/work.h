// The unit that an index stores: what each source said of one work. Keeping the entries apart lets one
// of them be replaced when its file is read again.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "corpus/record.h"

namespace citedex {

struct Entry {
  Record record;             ///< Clean, with the source's own key as its id.
  std::uint32_t source = 0;  ///< Its place in the manifest's sources.

  bool operator==(const Entry&) const = default;
};

struct Work {
  std::string id;
  std::vector<Entry> entries;  ///< Oldest first; never empty.

  bool operator==(const Work&) const = default;
};

/// The one record that the entries add up to.
Record merged_record(Work work);

/// Each field is a tag and its content, so fields can be added with no new format.
void encode(const Work& work, std::string& out);
void encode(const PersonEntry& person, std::string& out);
Work decode_work(std::string_view bytes);
PersonEntry decode_person(std::string_view bytes);

}  // namespace citedex
