// The named parameters of a request: options on the command line, query parameters over HTTP.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "search/request.h"

namespace citedex {

struct Parameter {
  std::string name;        ///< "facet-limit"
  std::string value_name;  ///< "N". Empty for a switch, which takes nothing, "true" or "false".
  std::string help;
  /// Throws UsageError for a bad value. Repeated filters and facets accumulate; otherwise the last value
  /// wins. A FILE parameter gets the file's content, since only the command line may open files.
  std::function<void(Request&, std::string_view value)> apply;
  bool is_for_lookups = false;  ///< Whether `author` and `venue` take it.
  bool is_for_searches = true;
  std::vector<std::string> choices;  ///< Empty if any value is allowed.
  bool is_for_overviews = false;     ///< Whether `topic` takes it.
};

std::span<const Parameter> parameters();

/// Null if there is none.
const Parameter* find_parameter(std::string_view name);

/// The value of a switch. Throws UsageError.
bool parse_switch(std::string_view name, std::string_view value);

/// The whole number, 0 or more, in the value of parameter `name`. Throws UsageError.
std::size_t parse_count(std::string_view name, std::string_view value);

}  // namespace citedex
