#include "analysis/mojibake/misreading.h"

#include <fmt/format.h>
#include <unicode/ucnv.h>

#include <cstdint>
#include <optional>
#include <stdexcept>

#include "analysis/text/utf8.h"

namespace citedex::mojibake {
namespace {

constexpr std::array<const char*, encodings.size()> icu_names{
    "windows-1252", "macintosh", "x-mac-centraleurroman", "windows-1250", "windows-1251"};
constexpr std::uint8_t no_break_space_byte = 0xA0;

/// Maps a character to the non-ASCII byte that each encoding displays as that character, or to 0.
class ByteTable {
 public:
  ByteTable() {
    for (const Encoding encoding : encodings) add(encoding, icu_names.at(static_cast<std::size_t>(encoding)));
    add(Encoding::Windows1252, "ISO-8859-1");
  }

  [[nodiscard]] std::uint8_t byte(char32_t shown, Encoding encoding) const {
    return shown < bytes_.size() ? bytes_[shown][static_cast<std::size_t>(encoding)] : 0;
  }

 private:
  // ICU, like a browser, shows the bytes that a Windows code page leaves undefined as C1 controls.
  void add(Encoding encoding, const char* name) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer converter(ucnv_open(name, &status));
    for (int value = 0x80; value <= 0xFF; ++value) {
      const auto byte = static_cast<char>(value);
      UChar shown = 0;
      ucnv_toUChars(converter.getAlias(), &shown, 1, &byte, 1, &status);
      bytes_[shown][static_cast<std::size_t>(encoding)] = static_cast<std::uint8_t>(value);
    }
    if (U_FAILURE(status))
      throw std::runtime_error(fmt::format("ICU cannot read {}: {}", name, u_errorName(status)));
  }

  using Bytes = std::array<std::uint8_t, encodings.size()>;
  std::vector<Bytes> bytes_ = std::vector<Bytes>(0x10000);
};

const ByteTable& byte_table() {
  static const ByteTable table;
  return table;
}

/// Whether a plain space may once have been byte 0xA0. Not in the Mac encodings, where that is a dagger.
bool may_be_flattened(char32_t shown, Encoding encoding) {
  return shown == U' ' && byte_table().byte(U'\u00A0', encoding) == no_break_space_byte;
}

/// Whether `text` starts with a closing double quote whose last byte, the undefined 0x9D, was dropped. A
/// following "?" or U+FFFD could replace any byte, so it does not count.
bool starts_with_cut_quote(std::u32string_view text, Encoding encoding) {
  const ByteTable& table = byte_table();
  if (text.size() < 2 || table.byte(text[0], encoding) != 0xE2 || table.byte(text[1], encoding) != 0x80)
    return false;
  if (table.byte(U'\x9D', encoding) != 0x9D) return false;
  if (text.size() == 2) return true;
  return !U8_IS_TRAIL(table.byte(text[2], encoding)) && text[2] != U'?' && text[2] != U'\uFFFD';
}

/// Decodes the UTF-8 character whose misread bytes start at `begin`, if there is one.
std::optional<MisreadStretch> read_character(std::u32string_view text, std::size_t begin, Encoding encoding) {
  const ByteTable& table = byte_table();
  const std::uint8_t lead = table.byte(text[begin], encoding);
  if (!U8_IS_LEAD(lead)) return std::nullopt;
  if (starts_with_cut_quote(text.substr(begin), encoding)) return MisreadStretch{begin, begin + 2, U"”"};

  const std::size_t length = 1 + U8_COUNT_TRAIL_BYTES(lead);
  std::string bytes;
  int spaces = 0;
  for (const char32_t shown : text.substr(begin, length)) {
    const bool flattened = may_be_flattened(shown, encoding);
    spaces += flattened ? 1 : 0;
    bytes += static_cast<char>(flattened ? no_break_space_byte : table.byte(shown, encoding));
  }
  std::size_t offset = 0;
  const char32_t meant = next_code_point(bytes, offset);
  if (offset != length) return std::nullopt;
  return MisreadStretch{begin, begin + length, {meant}, spaces};
}

}  // namespace

bool may_be_misread(std::string_view text) {
  const ByteTable& table = byte_table();
  char32_t previous = 0;
  for (std::size_t offset = 0; offset < text.size();) {
    const char32_t shown = next_code_point(text, offset);
    if (previous >= 0x80 && (shown >= 0x80 || shown == U' ')) {
      for (const Encoding encoding : encodings) {
        if (!U8_IS_LEAD(table.byte(previous, encoding))) continue;
        if (U8_IS_TRAIL(table.byte(shown, encoding)) || may_be_flattened(shown, encoding)) return true;
      }
    }
    previous = shown;
  }
  return false;
}

std::vector<MisreadStretch> find_stretches(std::u32string_view text, Encoding encoding) {
  std::vector<MisreadStretch> stretches;
  for (std::size_t at = 0; at < text.size();) {
    auto character = text[at] < 0x80 ? std::nullopt : read_character(text, at, encoding);
    if (!character) {
      ++at;
      continue;
    }
    at = character->end;
    if (stretches.empty() || stretches.back().end != character->begin) {
      stretches.push_back(std::move(*character));
    } else {
      stretches.back().end = character->end;
      stretches.back().meant += character->meant;
      stretches.back().spaces_taken += character->spaces_taken;
    }
  }
  return stretches;
}

}  // namespace citedex::mojibake
