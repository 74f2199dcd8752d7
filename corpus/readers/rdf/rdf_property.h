#pragma once

#include <span>
#include <string>
#include <string_view>

namespace citedex {

/// A predicate and its object.
struct RdfProperty {
  std::string name;   ///< With its usual prefix: "dc:title".
  std::string value;  ///< A literal without its datatype, or a URL without its angle brackets.
};

/// The first value under `name`, or "".
inline std::string_view value_of(std::span<const RdfProperty> properties, std::string_view name) {
  for (const RdfProperty& property : properties) {
    if (property.name == name) return property.value;
  }
  return {};
}

}  // namespace citedex
