// Names and venues as a segment stores them: their parts joined by a control character, which clean text
// never holds. The views point into the label that they were unpacked from.
#pragma once

#include <string>
#include <string_view>

#include "corpus/record.h"

namespace citedex {

/// All that one byline says about one person.
struct NameLabel {
  std::string_view name;
  std::string_view homonym;
  std::string_view pid;
  std::string_view orcid;
};

std::string pack(const NameLabel& label);
NameLabel unpack_name(std::string_view packed);

struct VenueLabel {
  std::string_view name;
  std::string_view stream;
  std::string_view words;  ///< The name, folded.
};

std::string pack(const VenueLabel& label);
VenueLabel unpack_venue(std::string_view packed);

/// Calls `visit` with each person in the record's byline, in the order of its credits.
template <typename AnyRecord, typename Visit>
void for_each_credited(AnyRecord& record, Visit&& visit) {
  for (auto& author : record.authors) visit(author);
  if (!credits_editors(record)) return;
  for (auto& editor : record.editors) visit(editor);
}

}  // namespace citedex
