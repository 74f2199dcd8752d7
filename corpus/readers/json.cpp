#include "corpus/readers/json.h"

#include <fmt/core.h>

#include "analysis/ascii.h"

namespace citedex {
namespace {

/// What can be told of an object that need be neither whole nor valid.
struct Outline {
  std::vector<std::string_view> member_names;
  bool is_open = false;
};

/// The offset of the quote that ends the string opened at `start`, or one beyond the text.
std::size_t closing_quote(std::string_view text, std::size_t start) {
  std::size_t i = start + 1;
  while (i < text.size() && text[i] != '"') i += text[i] == '\\' ? 2 : 1;
  return i;
}

Outline outline_of(std::string_view text) {
  text = trim(text);
  if (!text.starts_with('{')) return {};
  Outline outline;
  std::string_view last_string;
  std::size_t depth = 1;
  for (std::size_t i = 1; i < text.size() && depth > 0; ++i) {
    const char c = text[i];
    if (c == '"') {
      const auto end = closing_quote(text, i);
      last_string = text.substr(i + 1, end - i - 1);
      i = end;
    }
    if (c == '{' || c == '[') ++depth;
    if (c == '}' || c == ']') --depth;
    if (c == ':' && depth == 1) outline.member_names.push_back(last_string);
  }
  outline.is_open = depth > 0;
  return outline;
}

bool has_only_space_left(Input& input) {
  constexpr std::size_t most_trailing_space = 4096;
  const auto rest = input.peek(most_trailing_space);
  return rest.size() < most_trailing_space && trim(rest).empty();
}

}  // namespace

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

std::vector<std::string_view> json_member_names(std::string_view head) {
  return outline_of(head).member_names;
}

void for_each_json_line(Input& input, Sink& sink,
                        const std::function<void(const JsonValue& object, std::size_t line)>& take) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  simdjson::dom::parser parser;
  for (std::string_view line; input.read_line(line);) {
    // Files that were joined with cat each bring their own.
    if (line.starts_with(byte_order_mark)) line.remove_prefix(byte_order_mark.size());
    if (trim(line).empty()) continue;
    const auto number = input.line_number();
    const JsonValue value = parser.parse(line.data(), line.size());
    if (value.is_object()) {
      take(value, number);
    } else if (value.error() == simdjson::SUCCESS) {
      sink.skip({input.name(), number, "", "the line is not a JSON object"});
    } else if (outline_of(line).is_open && has_only_space_left(input)) {
      throw Error(fmt::format("{}:{}: the file is cut off in the middle of a record", input.name(), number),
                  "Copy or download it again. JSON Lines has one whole record on each line.");
    } else {
      sink.skip(
          {input.name(), number, "", fmt::format("bad JSON: {}", simdjson::error_message(value.error()))});
    }
  }
}

}  // namespace citedex
