// Helpers for the JSON readers. This includes simdjson, so include it from .cpp files only.
#pragma once

#include <simdjson.h>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace citedex {

/// A value, or the lack of one. Lookups chain without throwing: `value["source"]["name"]`.
using JsonValue = simdjson::simdjson_result<simdjson::dom::element>;

/// A string as it is, a number as text, and "" for anything else.
std::string json_text(const JsonValue& value);

/// A whole number, even one that is written as text or with a decimal point.
std::optional<std::int64_t> json_integer(const JsonValue& value);

/// The items of an array. Any other value is a list of one, and null or nothing is an empty list.
std::vector<JsonValue> json_items(const JsonValue& value);

/// The json_text() of each of json_items(), without the empty ones.
std::vector<std::string> json_texts(const JsonValue& value);

}  // namespace citedex
