#include "indexer/store/records/labels.h"

#include <algorithm>
#include <initializer_list>

#include "indexer/store/io/files.h"

namespace citedex {
namespace {

constexpr char part_separator = '\x1f';

}  // namespace

std::string pack_parts(std::initializer_list<std::string_view> parts) {
  std::size_t size = 0;
  std::size_t used = 0;  // Empty parts at the end are left out.
  for (const auto part : parts) {
    if (!part.empty()) used = size + part.size();
    size += part.size() + 1;
  }
  std::string packed(used, part_separator);
  std::size_t at = 0;
  for (const auto part : parts) {
    if (!part.empty()) part.copy(&packed[at], part.size());
    at += part.size() + 1;
  }
  return packed;
}

std::string_view take_part(std::string_view& packed) {
  const auto part = packed.substr(0, packed.find(part_separator));
  packed.remove_prefix(std::min(part.size() + 1, packed.size()));
  return part;
}

std::string pack(const NameLabel& label) {
  return pack_parts({label.name, label.homonym, label.pid, label.orcid, label.is_harvested ? "h" : ""});
}

NameLabel unpack_name(std::string_view packed) {
  if (packed.find(part_separator) == std::string_view::npos) return {packed};
  return {take_part(packed), take_part(packed), take_part(packed), take_part(packed), !packed.empty()};
}

std::string pack(const VenueLabel& label) {
  const std::string marks = {static_cast<char>('0' + static_cast<int>(label.track)),
                             label.is_event ? 'e' : '-', label.is_volume ? 'v' : '-'};
  return pack_parts({label.name, label.streams, label.volume, label.short_name, label.full_names, marks,
                     label.issns, label.series});
}

VenueLabel unpack_venue(std::string_view packed) {
  VenueLabel label{take_part(packed), take_part(packed), take_part(packed), take_part(packed),
                   take_part(packed)};
  const std::string_view marks = take_part(packed);
  if (marks.size() != 3) throw_damaged("a venue's label is cut short");
  label.track = static_cast<Track>(marks[0] - '0');
  label.is_event = marks[1] == 'e';
  label.is_volume = marks[2] == 'v';
  label.issns = take_part(packed);
  label.series = take_part(packed);
  return label;
}

std::string pack(const Tag& tag) {
  return static_cast<char>(tag.field) + pack_parts({tag.words, tag.spelling});
}

Tag unpack_tag(std::string_view packed) {
  if (packed.empty()) throw_damaged("a tag is empty");
  const auto field = static_cast<Field>(packed.front());
  packed.remove_prefix(1);
  return {field, take_part(packed), take_part(packed)};
}

}  // namespace citedex
