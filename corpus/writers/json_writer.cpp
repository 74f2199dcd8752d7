#include "corpus/writers/json_writer.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <utility>

#include "analysis/text/utf8.h"

namespace citedex {
namespace {

constexpr auto plain_bytes = [] {
  std::array<bool, 256> table{};
  for (unsigned char c = ' '; c <= '~'; ++c) table[c] = c != '"' && c != '\\';
  return table;
}();

bool is_plain(char c) { return plain_bytes[static_cast<unsigned char>(c)]; }

// Eight bytes at a time, by the carries of whole-word arithmetic.
std::size_t plain_length(std::string_view text) {
  constexpr std::uint64_t ones = 0x0101010101010101;
  std::size_t length = 0;
  for (std::uint64_t bytes = 0; length + sizeof bytes <= text.size(); length += sizeof bytes) {
    std::memcpy(&bytes, text.data() + length, sizeof bytes);
    const std::uint64_t outside = (bytes - ones * ' ') | (bytes + ones) | bytes;
    if (((outside | ((bytes ^ ones * '"') - ones) | ((bytes ^ ones * '\\') - ones)) & ones * 0x80) != 0)
      break;
  }
  while (length < text.size() && is_plain(text[length])) ++length;
  return length;
}

void append_escaped(std::string& out, char32_t code_point) {
  if (code_point == '"' || code_point == '\\') {
    out += '\\';
    out += static_cast<char>(code_point);
  } else if (code_point < 0xA0 || (code_point >= 0x2028 && code_point <= 0x202E) ||
             (code_point >= 0x2066 && code_point <= 0x2069)) {
    // Beyond what JSON demands: terminals obey C1 and bidi controls; some readers end a line at U+2028.
    out += fmt::format("\\u{:04x}", static_cast<unsigned>(code_point));
  } else {
    append_utf8(out, code_point);
  }
}

}  // namespace

JsonWriter& JsonWriter::open(char bracket) {
  literal({&bracket, 1});
  after_value_ = false;
  return *this;
}

JsonWriter& JsonWriter::close(char bracket) {
  out_ += bracket;
  after_value_ = true;
  return *this;
}

JsonWriter& JsonWriter::literal(std::string_view text) {
  if (after_value_) out_ += ',';
  out_ += text;
  after_value_ = true;
  return *this;
}

// Names and most values are short and plain, and one append costs less than four.
bool JsonWriter::append_short(std::string_view text, bool is_key) {
  std::array<char, 128> quoted;
  if (text.size() + 4 > quoted.size() || plain_length(text) != text.size()) return false;
  quoted[0] = ',';
  quoted[1] = '"';
  char* const end = std::ranges::copy(text, &quoted[2]).out;
  end[0] = '"';
  end[1] = ':';
  const char* const begin = &quoted[std::exchange(after_value_, !is_key) ? 0 : 1];
  out_.append(begin, static_cast<std::size_t>(end - begin) + (is_key ? 2 : 1));
  return true;
}

JsonWriter& JsonWriter::key(std::string_view name) {
  if (append_short(name, /*is_key=*/true)) return *this;
  value(name);
  out_ += ':';
  after_value_ = false;
  return *this;
}

JsonWriter& JsonWriter::value(std::string_view text) {
  if (append_short(text, /*is_key=*/false)) return *this;
  if (std::exchange(after_value_, true)) out_ += ',';
  out_ += '"';
  for (std::size_t offset = 0; offset < text.size();) {
    const auto rest = text.substr(offset);
    const std::size_t plain = plain_length(rest);
    out_.append(rest.data(), plain);
    offset += plain;
    if (offset < text.size()) append_escaped(out_, next_code_point(text, offset));
  }
  out_ += '"';
  return *this;
}

JsonWriter& JsonWriter::value(double number) {
  return literal(fmt::format("{}", std::round(number * 1e4) / 1e4));
}

}  // namespace citedex
