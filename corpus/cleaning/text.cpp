#include "corpus/cleaning/text.h"

#include <unicode/uchar.h>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>

#include "analysis/text/ascii.h"
#include "analysis/text/entities.h"
#include "analysis/text/unaligned.h"
#include "analysis/text/unicode.h"
#include "analysis/text/utf8.h"

namespace citedex {
namespace {

/// Cleaning repeats, since a step can expose more to decode ("&amp;ouml;"). Real text needs 2 or 3 rounds.
constexpr int max_rounds = 8;

using EightBytes = signed char __attribute__((vector_size(8)));

/// Returns a non-zero lane for each byte that is not plain. `following` holds the next byte for each lane.
/// Non-ASCII bytes are negative.
EightBytes faults_among(EightBytes bytes, EightBytes following) {
  return (bytes < ' ') | (bytes > '~') | (bytes == '&') | (bytes == '%') |
         ((bytes == ' ') & (following == ' '));
}

/// Whether `text` is printable ASCII with single spaces and no escapes, as nearly all text is. Tests eight
/// bytes at a time.
bool is_plain(std::string_view text) {
  if (text.empty()) return true;
  if (text.front() == ' ' || text.back() == ' ') return false;
  const auto bytes_at = [&](std::size_t at) {
    return std::bit_cast<EightBytes>(load_unaligned<std::uint64_t>(&text[at]));
  };
  std::uint64_t last = 0x2E2E2E2E2E2E2E2E;  // A short text is padded with full stops.
  if (text.size() >= 8) {
    last = load_unaligned<std::uint64_t>(&text[text.size() - 8]);
  } else {
    for (const char c : text) last = last << 8 | static_cast<unsigned char>(c);
  }
  EightBytes faults = faults_among(std::bit_cast<EightBytes>(last), std::bit_cast<EightBytes>(last >> 8));
  for (std::size_t at = 0; at + 8 < text.size(); at += 8)
    faults |= faults_among(bytes_at(at), bytes_at(at + 1));
  return std::bit_cast<std::uint64_t>(faults) == 0;
}

/// The length of the escapes of non-ASCII bytes at the start of `text`.
std::size_t high_escapes_length(std::string_view text) {
  std::size_t length = 0;
  while (length + 3 <= text.size() && text[length] == '%' &&
         parse_integer(text.substr(length + 1, 2), 16).value_or(0) >= 0x80) {
    length += 3;
  }
  return length;
}

void append_with_letters_unescaped(std::string& out, std::string_view word) {
  while (!word.empty()) {
    const auto escapes_length = high_escapes_length(word);
    const auto piece = word.substr(0, std::max<std::size_t>(escapes_length, 1));
    const std::string decoded = decode_percent_escapes(piece);
    out += escapes_length != 0 && is_valid_utf8(decoded) ? std::string_view(decoded) : piece;
    word.remove_prefix(piece.size());
  }
}

/// Decodes "M%C3%BCller" but not "10%25", nor a word with a slash, which may be a URL or a DOI.
std::string unescape_letters(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const auto word = text.substr(0, text.find_first_of(" \t\n", 1));
    if (contains(word, "%") && !contains(word, "/")) {
      append_with_letters_unescaped(result, word);
    } else {
      result += word;
    }
    text.remove_prefix(word.size());
  }
  return result;
}

/// Control characters, and also the soft hyphen, zero-width space and byte-order mark, which split a word
/// invisibly, and the bidi controls, which can reverse a line. Joiners are kept, since Persian needs them.
bool is_control(char32_t c) {
  return c < ' ' || (c >= 0x7F && c <= 0x9F) || c == 0xAD || c == 0x200B || c == 0xFEFF ||
         (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
}

}  // namespace

void tidy_text(std::string& text) {
  if (is_plain(text)) return;
  std::string tidy;
  tidy.reserve(text.size());
  for (std::size_t offset = 0; offset < text.size();) {
    const char32_t c = next_code_point(text, offset);
    if (c > ' ' && c < 0x7F) {
      tidy += static_cast<char>(c);
    } else if (c == ' ' || u_isUWhiteSpace(static_cast<UChar32>(c))) {
      if (!tidy.empty() && tidy.back() != ' ') tidy += ' ';
    } else if (!is_control(c)) {
      append_utf8(tidy, c);
    }
  }
  if (tidy.ends_with(' ')) tidy.pop_back();
  text = is_ascii(tidy) ? std::move(tidy) : to_nfc(tidy);
}

void tidy_link(std::string& text) {
  for (int round = 0; round < max_rounds && !is_plain(text); ++round) {
    const std::string before = std::exchange(text, decode_html_entities(text));
    tidy_text(text);
    if (text == before) break;
  }
}

std::string repair_text(std::string& text, TextKind kind) {
  if (is_plain(text)) return {};
  std::string original = text;
  bool repaired = false;
  for (int round = 0; round < max_rounds; ++round) {
    const std::string before = text;
    if (contains(text, "&")) text = decode_html_entities(text);
    if (contains(text, "%")) text = unescape_letters(text);
    if (auto fixed = repair_mojibake(text, kind)) {
      text = std::move(*fixed);
      repaired = true;
    }
    tidy_text(text);
    if (text == before) break;
  }
  if (!repaired) original.clear();
  return original;
}

}  // namespace citedex
