#include "corpus/writers/common/json_writer.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <utility>

#include "analysis/text/unaligned.h"
#include "analysis/text/utf8.h"

namespace citedex {
namespace {

constexpr auto plain_bytes = [] {
  std::array<bool, 256> table{};
  for (unsigned char c = ' '; c <= '~'; ++c) table[c] = c != '"' && c != '\\';
  return table;
}();

bool is_plain(char c) { return plain_bytes[static_cast<unsigned char>(c)]; }

// Tests all the bytes of a word at once (SWAR).
template <typename Bytes>
bool are_plain(Bytes bytes) {
  constexpr Bytes ones = ~Bytes{0} / 255;
  const Bytes outside = (bytes - ones * ' ') | (bytes + ones) | bytes;
  return ((outside | ((bytes ^ ones * '"') - ones) | ((bytes ^ ones * '\\') - ones)) & ones * 0x80) == 0;
}

std::size_t plain_length(std::string_view text) {
  std::size_t length = 0;
  while (length + 8 <= text.size() && are_plain(load_unaligned<std::uint64_t>(&text[length]))) length += 8;
  while (length < text.size() && is_plain(text[length])) ++length;
  return length;
}

// Copies `text` a word at a time, and returns whether it is plain. The last word overlaps the previous one.
template <typename Bytes>
bool copy_in_pieces(std::string_view text, char* out) {
  const auto copy = [&](std::size_t at) {
    const auto bytes = load_unaligned<Bytes>(&text[at]);
    std::memcpy(out + at, &bytes, sizeof bytes);
    return are_plain(bytes);
  };
  const std::size_t last = text.size() - sizeof(Bytes);
  for (std::size_t at = 0; at < last; at += sizeof(Bytes)) {
    if (!copy(at)) return false;
  }
  return copy(last);
}

/// Writes `text` in quotes and returns the end of the output, or null if it may need an escape.
char* quote_plain(std::string_view text, char* out) {
  *out++ = '"';
  out[text.size()] = '"';
  char* const end = out + text.size() + 1;
  if (text.size() >= 8) return copy_in_pieces<std::uint64_t>(text, out) ? end : nullptr;
  if (text.size() >= 4) return copy_in_pieces<std::uint32_t>(text, out) ? end : nullptr;
  for (const char byte : text) {
    if (!is_plain(*out++ = byte)) return nullptr;
  }
  return end;
}

/// A buffer for assembling a short member, starting with its comma. One append to the output is faster than
/// four.
using Staging = std::array<char, 256>;
constexpr std::size_t most_staged_bytes = Staging().size() - std::string_view(R"(,"":"")").size();

void append_escaped(std::string& out, char32_t code_point) {
  if (code_point == '"' || code_point == '\\') {
    out += '\\';
    out += static_cast<char>(code_point);
  } else if (code_point < 0xA0 || (code_point >= 0x2028 && code_point <= 0x202E) ||
             (code_point >= 0x2066 && code_point <= 0x2069)) {
    // JSON does not require these escapes, but terminals obey C1 and bidi controls, and some readers end a
    // line at U+2028.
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

bool JsonWriter::append_short(std::string_view text, bool is_key) {
  Staging staged;
  staged[0] = ',';
  char* const end = text.size() > most_staged_bytes ? nullptr : quote_plain(text, &staged[1]);
  if (end == nullptr) return false;
  *end = ':';
  const char* const begin = &staged[std::exchange(after_value_, !is_key) ? 0 : 1];
  out_.append(begin, static_cast<std::size_t>(end - begin) + (is_key ? 1 : 0));
  return true;
}

JsonWriter& JsonWriter::text_member(std::string_view name, std::string_view text) {
  Staging staged;
  staged[0] = ',';
  char* const colon = name.size() + text.size() > most_staged_bytes ? nullptr : quote_plain(name, &staged[1]);
  const char* const end = colon == nullptr ? nullptr : quote_plain(text, colon + 1);
  if (end == nullptr) return key(name).value(text);
  *colon = ':';
  const char* const begin = &staged[std::exchange(after_value_, true) ? 0 : 1];
  out_.append(begin, static_cast<std::size_t>(end - begin));
  return *this;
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
