#include "corpus/readers/common/json.h"

#include <fmt/format.h>

#include "analysis/text/ascii.h"

namespace citedex {

std::string json_text(const JsonValue& value) {
  if (std::string_view text; value.get(text) == simdjson::SUCCESS) return std::string(text);
  if (std::int64_t whole = 0; value.get(whole) == simdjson::SUCCESS) return std::to_string(whole);
  if (double number = 0; value.get(number) == simdjson::SUCCESS) return fmt::format("{}", number);
  return {};
}

std::optional<std::int64_t> json_integer(const JsonValue& value) {
  if (std::int64_t whole = 0; value.get(whole) == simdjson::SUCCESS) return whole;
  return parse_integer<std::int64_t>(trim(json_text(value)));
}

std::vector<JsonValue> json_items(const JsonValue& value) {
  if (value.error() != simdjson::SUCCESS || value.is_null()) return {};
  simdjson::dom::array array;
  if (value.get(array) != simdjson::SUCCESS) return {value};
  std::vector<JsonValue> items;
  items.reserve(array.size());
  for (simdjson::dom::element item : array) items.emplace_back(simdjson::dom::element(item));
  return items;
}

std::vector<std::string> json_texts(const JsonValue& value) {
  std::vector<std::string> texts;
  for (const JsonValue& item : json_items(value)) {
    if (std::string text = json_text(item); !text.empty()) texts.push_back(std::move(text));
  }
  return texts;
}

}  // namespace citedex
