#include "analysis/words/folding.h"

#include <unicode/normalizer2.h>
#include <unicode/translit.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>

#include <array>
#include <memory>
#include <stdexcept>
#include <unordered_map>

#include "analysis/text/ascii.h"
#include "analysis/text/utf8.h"

namespace citedex {
namespace {

void check(UErrorCode status) {
  if (U_FAILURE(status))
    throw std::runtime_error(std::string("ICU cannot fold text: ") + u_errorName(status));
}

icu::UnicodeString normalize(const icu::Normalizer2* (*instance)(UErrorCode&),
                             const icu::UnicodeString& text) {
  UErrorCode status = U_ZERO_ERROR;
  const auto* normalizer = instance(status);
  check(status);
  return normalizer->normalize(text, status);
}

UScriptCode script_of(UChar32 code_point) {
  UErrorCode status = U_ZERO_ERROR;
  return uscript_getScript(code_point, &status);
}

// Whether the mark is an accent, which folding drops. Script-specific marks, such as Indic vowels and kana
// voicing, are part of the spelling.
bool is_accent(UChar32 code_point) {
  const auto block = ublock_getCode(code_point);
  return block == UBLOCK_COMBINING_DIACRITICAL_MARKS ||
         block == UBLOCK_COMBINING_DIACRITICAL_MARKS_SUPPLEMENT ||
         block == UBLOCK_COMBINING_MARKS_FOR_SYMBOLS || block == UBLOCK_COMBINING_HALF_MARKS;
}

bool is_word_character(UChar32 code_point) {
  return (U_GET_GC_MASK(code_point) & (U_GC_L_MASK | U_GC_N_MASK | U_GC_M_MASK)) != 0;
}

// Creating ICU's transliterator takes longer than a search, so it is created lazily, and the letters that are
// common in names are mapped without it.
void transliterate_to_ascii(icu::UnicodeString& text) {
  if (const auto place = std::u16string_view(u"ıłøđð").find(text[0]);
      place != std::u16string_view::npos && text.length() == 1) {
    text.setCharAt(0, u"ilodd"[place]);
    return;
  }
  static const auto latin_ascii = [] {
    UErrorCode status = U_ZERO_ERROR;
    std::unique_ptr<icu::Transliterator> made(
        icu::Transliterator::createInstance("Latin-ASCII", UTRANS_FORWARD, status));
    check(status);
    return made;
  }();
  latin_ascii->transliterate(text);
}

std::string fold_letters(UChar32 code_point) {
  using icu::Normalizer2;
  const auto parts = normalize(Normalizer2::getNFDInstance, normalize(Normalizer2::getNFKCCasefoldInstance,
                                                                      icu::UnicodeString(code_point)));
  icu::UnicodeString bare;
  for (int32_t at = 0; at < parts.length(); at = parts.moveIndex32(at, 1)) {
    const UChar32 part = parts.char32At(at);
    if (is_word_character(part) && !is_accent(part)) bare.append(part);
  }
  // Ukrainian often writes г for ґ, whose upturn Unicode does not count as an accent.
  if (bare.length() == 1 && bare[0] == u'ґ') bare.setCharAt(0, u'г');
  if (!bare.isEmpty() && bare.char32At(0) > 0x7F && script_of(bare.char32At(0)) == USCRIPT_LATIN) {
    transliterate_to_ascii(bare);
  }
  std::string text;
  normalize(Normalizer2::getNFCInstance, bare).toUTF8String(text);
  std::erase_if(text, [](char c) { return is_ascii({&c, 1}) && !is_alnum(c); });
  return lower_ascii(text);
}

bool is_unspaced(UChar32 code_point) {
  const auto script = script_of(code_point);
  return script == USCRIPT_HAN || script == USCRIPT_HIRAGANA || script == USCRIPT_KATAKANA ||
         script == USCRIPT_HANGUL ||
         u_getIntPropertyValue(code_point, UCHAR_LINE_BREAK) == U_LB_COMPLEX_CONTEXT;
}

Folding compute_folding(char32_t character) {
  // U+FFFD stands for a lost letter, so the pieces around it are one word.
  if (std::u32string_view(U"‐‑’‘ʼʻʹ´′\uFFFD").find(character) != std::u32string_view::npos) {
    return {CharacterKind::Joiner};
  }
  const auto code_point = static_cast<UChar32>(character);
  if (u_hasBinaryProperty(code_point, UCHAR_DEFAULT_IGNORABLE_CODE_POINT)) return {CharacterKind::Letter};
  if (!is_word_character(code_point)) return {};

  Folding folding{CharacterKind::Letter, fold_letters(code_point)};
  folding.digraph = folding.text;
  const auto lower = static_cast<char32_t>(u_tolower(code_point));
  if (std::u32string_view(U"äöüø\u0308").find(lower) != std::u32string_view::npos) folding.digraph += 'e';
  if (lower == U'å') folding.digraph += 'a';
  if (!greek_letter_name(folding.text).empty()) folding.kind = CharacterKind::Greek;
  if (is_unspaced(code_point) && !folding.text.empty()) folding.kind = CharacterKind::Solo;
  return folding;
}

}  // namespace

const Folding& fold_character(char32_t code_point) {
  thread_local std::unordered_map<char32_t, Folding> known;
  const auto found = known.find(code_point);
  return found != known.end() ? found->second
                              : known.emplace(code_point, compute_folding(code_point)).first->second;
}

std::string_view greek_letter_name(std::string_view letter) {
  static constexpr auto names = std::to_array<std::string_view>(
      {"alpha", "beta",   "gamma",   "delta", "epsilon", "zeta",    "eta",  "theta", "iota",
       "kappa", "lambda", "mu",      "nu",    "xi",      "omicron", "pi",   "rho",   "sigma",
       "sigma", "tau",    "upsilon", "phi",   "chi",     "psi",     "omega"});
  if (letter.size() != 2) return {};
  std::size_t offset = 0;
  const char32_t code_point = next_code_point(letter, offset);
  return code_point >= U'α' && code_point <= U'ω' ? names[code_point - U'α'] : std::string_view();
}

}  // namespace citedex
