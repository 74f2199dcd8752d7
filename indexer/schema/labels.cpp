#include "indexer/schema/labels.h"

#include <algorithm>
#include <initializer_list>

namespace citedex {
namespace {

constexpr char separator = '\x1f';

std::string pack_parts(std::initializer_list<std::string_view> parts) {
  std::string packed;
  for (const auto part : parts) (packed += part) += separator;
  packed.erase(packed.find_last_not_of(separator) + 1);
  return packed;
}

std::string_view take_part(std::string_view& packed) {
  const auto part = packed.substr(0, packed.find(separator));
  packed.remove_prefix(std::min(part.size() + 1, packed.size()));
  return part;
}

}  // namespace

std::string pack(const NameLabel& label) {
  return pack_parts({label.name, label.homonym, label.pid, label.orcid});
}

NameLabel unpack_name(std::string_view packed) {
  if (packed.find(separator) == std::string_view::npos) return {packed};
  return {take_part(packed), take_part(packed), take_part(packed), take_part(packed)};
}

std::string pack(const VenueLabel& label) { return pack_parts({label.name, label.stream, label.words}); }

VenueLabel unpack_venue(std::string_view packed) {
  return {take_part(packed), take_part(packed), take_part(packed)};
}

}  // namespace citedex
