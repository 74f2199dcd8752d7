// Names and venues as a segment stores them: their parts are joined by a control character that cleaned text
// never holds. The string views point into the packed label.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "analysis/venues/track.h"
#include "corpus/record/record.h"
#include "indexer/store/terms/fields.h"

namespace citedex {

/// All that one byline says about one person.
struct NameLabel {
  std::string_view name;
  std::string_view homonym;
  std::string_view pid;
  std::string_view orcid;
  bool is_harvested = false;  ///< The ORCID comes from a dblp byline, where dblp has not verified it.
};

std::string pack(const NameLabel& label);
NameLabel unpack_name(std::string_view packed);

/// All that one record says about where it appeared. Lists are joined by line breaks.
struct VenueLabel {
  std::string_view name;
  std::string_view streams;  ///< The record's own stream is first.
  std::string_view volume;   ///< The key of the proceedings that holds the record, or that the record is.
  std::string_view short_name;
  std::string_view full_names;
  Track track = Track::Main;  ///< The track that the names alone suggest.
  bool is_event = false;
  bool is_volume = false;
  std::string_view issns;   ///< Only set for a journal with no stream.
  std::string_view series;  ///< The book series, if the stream may be that series.

  std::string_view stream() const { return streams.substr(0, streams.find('\n')); }
};

std::string pack(const VenueLabel& label);
VenueLabel unpack_venue(std::string_view packed);

/// One spelling of one value of a tag field, such as a keyword.
struct Tag {
  Field field;
  std::string_view words;  ///< Folded.
  std::string_view spelling;
};

std::string pack(const Tag& tag);
Tag unpack_tag(std::string_view packed);

/// A work has a Field::Source tag for each source of its entries. The tag's `words` hold the source's number.
inline std::uint32_t source_of(const Tag& tag) { return parse_integer<std::uint32_t>(tag.words).value_or(0); }

std::string pack_parts(std::initializer_list<std::string_view> parts);
/// Takes the first part off `packed`.
std::string_view take_part(std::string_view& packed);

}  // namespace citedex
