#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace citedex {

/// Appends compact JSON to a string as it goes, so that a reply of any length can be streamed and no
/// tree is built on the hot path. The caller may empty the string between calls.
class JsonWriter {
 public:
  explicit JsonWriter(std::string& out) : out_(out) {}

  JsonWriter& begin_object() { return open('{'); }
  JsonWriter& end_object() { return close('}'); }
  JsonWriter& begin_array() { return open('['); }
  JsonWriter& end_array() { return close(']'); }
  JsonWriter& key(std::string_view name);

  /// Control characters are escaped, and bytes that are not UTF-8 become U+FFFD.
  JsonWriter& value(std::string_view text);
  JsonWriter& value(const char* text) { return value(std::string_view(text)); }
  JsonWriter& value(bool flag) { return literal(flag ? "true" : "false"); }
  /// Rounds to four decimals.
  JsonWriter& value(double number);
  JsonWriter& value(std::integral auto number) { return literal(std::to_string(number)); }

  template <typename Value>
  JsonWriter& member(std::string_view name, const Value& content) {
    if constexpr (std::convertible_to<Value, std::string_view>) {
      return text_member(name, content);
    } else {
      return key(name).value(content);
    }
  }

  template <typename Values>
  JsonWriter& array_member(std::string_view name, const Values& values) {
    key(name).begin_array();
    for (const auto& item : values) value(item);
    return end_array();
  }

  /// These omit the member if its value is empty or 0.
  JsonWriter& known_member(std::string_view name, std::string_view text) {
    return text.empty() ? *this : member(name, text);
  }
  JsonWriter& known_member(std::string_view name, int number) {
    return number == 0 ? *this : member(name, number);
  }
  JsonWriter& known_member(std::string_view name, const std::vector<std::string>& texts) {
    return texts.empty() ? *this : array_member(name, texts);
  }

 private:
  JsonWriter& text_member(std::string_view name, std::string_view text);
  bool append_short(std::string_view text, bool is_key);
  JsonWriter& open(char bracket);
  JsonWriter& close(char bracket);
  JsonWriter& literal(std::string_view text);

  std::string& out_;
  bool after_value_ = false;
};

}  // namespace citedex
