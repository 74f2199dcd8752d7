#include "analysis/text/accents.h"

#include <unicode/normalizer2.h>

#include <array>

#include "analysis/text/ascii.h"
#include "analysis/text/utf8.h"

namespace citedex {
namespace {

/// By code point, up to the end of Latin Extended-B: the ASCII letter under the accents, or 0.
std::array<char, 0x250> bare_letters() {
  std::array<char, 0x250> letters{};
  UErrorCode status = U_ZERO_ERROR;
  const auto* nfd = icu::Normalizer2::getNFDInstance(status);
  icu::UnicodeString parts;
  for (std::size_t c = 0x80; nfd != nullptr && c < letters.size(); ++c) {
    if (nfd->getDecomposition(static_cast<UChar32>(c), parts) != 0 && parts[0] < 0x80)
      letters[c] = static_cast<char>(parts[0]);
  }
  constexpr std::u32string_view stroked = U"ıłŁøØđĐ";
  for (std::size_t i = 0; i < stroked.size(); ++i) letters.at(stroked[i]) = "ilLoOdD"[i];
  return letters;
}

}  // namespace

std::string without_accents(std::string_view text) {
  static const auto letters = bare_letters();
  std::string bare;
  for (std::size_t end = 0; end < text.size();) {
    const std::size_t begin = end;
    const char32_t c = next_code_point(text, end);
    if (c < letters.size() && letters[c] != 0) {
      bare += letters[c];
    } else {
      bare += text.substr(begin, end - begin);
    }
  }
  return bare;
}

std::string with_accents_attached(std::string_view text) {
  constexpr std::u32string_view spacing = U"`´ˆ˜¯˘˙¨˚˝ˇ¸˛";
  constexpr std::u32string_view combining =
      U"\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030A\u030B\u030C\u0327\u0328";
  if (is_ascii(text) && !contains(text, "`")) return std::string(text);
  const auto is_letter = [](char32_t c) { return c == U'ı' || (c < 0x80 && is_alpha(static_cast<char>(c))); };
  const std::u32string given = to_code_points(text);
  std::u32string attached;
  for (std::size_t i = 0; i < given.size(); ++i) {
    const std::size_t accent = spacing.find(given[i]);
    const bool is_in_word = i > 0 && is_letter(given[i - 1]);
    // Some viewers put a space between the accent and its letter. A grave accent that starts a word is a
    // quotation mark.
    const std::size_t letter = i + (is_in_word && i + 1 < given.size() && given[i + 1] == U' ' ? 2 : 1);
    const bool is_small = letter < given.size() && (letter == i + 1 || given[letter] >= U'a');
    if (accent == npos || !is_small || !is_letter(given[letter]) || (accent == 0 && !is_in_word)) {
      attached += given[i];
      continue;
    }
    attached += given[letter] == U'ı' ? U'i' : given[letter];
    attached += combining[accent];
    i = letter;
  }
  return to_utf8(attached);
}

}  // namespace citedex
