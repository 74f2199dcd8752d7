#include "analysis/mojibake/oddness.h"

#include <unicode/uchar.h>
#include <unicode/uscript.h>

#include <algorithm>
#include <array>

namespace citedex::mojibake {
namespace {

// What a character costs wherever it stands. Two everyday characters outweigh one that is merely in use,
// and about equal a rare one.
constexpr int punctuation = 4;
constexpr int everyday = 6;
constexpr int in_use = 8;
constexpr int unusual = 12;
constexpr int rare = 18;
constexpr int control = 24;
constexpr int unassigned = 60;

// What its neighbours add.
constexpr int slight = 3;
constexpr int marked = 6;
constexpr int jarring = 14;

constexpr std::u32string_view word_punctuation = U"‘’“”„‚«»‹›–—‐‑…\u00A0";
constexpr std::u32string_view everyday_latin = U"áàâãäåçéèêíñóôöøúüßčćšžłşğı";
/// Capitals that next to never start a word, but are how the commonest UTF-8 lead bytes look.
constexpr std::u32string_view lead_capitals = U"ÂÃĂÐÑ";
constexpr std::u32string_view one_letter_words = U"àáåéèíóôÀÁÅÉÈÍÓÖØÜŞŁŠŽČ";

struct Range {
  char32_t first;
  char32_t last;
  int rarity;
};

/// The alphabets and signs of widely written languages and of mathematics. The first match counts, and
/// what is not listed is rare: phonetic and historic letters, small scripts, most accents.
constexpr auto ranges = std::to_array<Range>({
    {0x0080, 0x009F, control},     {0x0132, 0x0133, rare},      // Ĳ ĳ
    {0x00A0, 0x017E, in_use},                                   // European Latin
    {0x018F, 0x018F, unusual},     {0x0259, 0x0259, in_use},    // Azerbaijani Ə ə
    {0x0192, 0x0192, unusual},                                  // ƒ
    {0x01A0, 0x01A1, in_use},      {0x01AF, 0x01B0, in_use},    // Vietnamese Ơ ơ Ư ư
    {0x01CD, 0x01DC, unusual},                                  // pinyin
    {0x0218, 0x021B, in_use},                                   // Romanian
    {0x02BB, 0x02BC, unusual},                                  // apostrophes as letters
    {0x0300, 0x0304, in_use},      {0x0306, 0x030C, unusual},   // the accents of decomposed text
    {0x0323, 0x0323, unusual},     {0x0327, 0x0328, unusual},   //
    {0x0386, 0x03CE, everyday},    {0x03D1, 0x03D6, unusual},   // Greek, and its forms in mathematics
    {0x03F5, 0x03F5, unusual},                                  //
    {0x0410, 0x044F, everyday},    {0x0400, 0x045F, in_use},    // Cyrillic
    {0x0490, 0x04E9, unusual},                                  //
    {0x0531, 0x0586, unusual},                                  // Armenian
    {0x05D0, 0x05EA, in_use},      {0x0621, 0x064A, in_use},    // Hebrew, Arabic
    {0x0900, 0x0E7F, unusual},     {0x10D0, 0x10FF, unusual},   // Indic scripts and Thai, Georgian
    {0x1EA0, 0x1EF9, in_use},      {0x1E00, 0x1FFF, unusual},   // Vietnamese, other Latin and Greek
    {0x2000, 0x22FF, in_use},                                   // punctuation, arrows, mathematics
    {0x3000, 0x30FF, in_use},      {0x4E00, 0x9FFF, unusual},   // kana, Han
    {0xAC00, 0xD7A3, unusual},                                  // Hangul
    {0xFB00, 0xFB04, unusual},     {0xFEFF, 0xFFFD, unusual},   // ligatures, wide forms, U+FFFD
});

bool is_among(char32_t c, std::u32string_view set) { return set.find(c) != std::u32string_view::npos; }

int rarity(char32_t c) {
  if (c < 0x80) return 0;
  if (is_among(c, word_punctuation)) return punctuation;
  if (is_among(c, everyday_latin)) return everyday;
  if (is_among(c, lead_capitals)) return unusual;
  if (u_charType(static_cast<UChar32>(c)) == U_UNASSIGNED) return unassigned;
  const auto* range = std::ranges::find_if(ranges, [c](const Range& r) { return r.first <= c && c <= r.last; });
  return range == ranges.end() ? rare : range->rarity;
}

/// `Gap` is whatever may stand beside a word unremarked: spaces, digits, punctuation.
enum class Shape { Gap, Sign, Accent, Lower, Upper, Caseless };

struct Glyph {
  char32_t code = 0;
  Shape shape = Shape::Gap;
  UScriptCode script = USCRIPT_COMMON;

  [[nodiscard]] bool is_letter() const { return shape >= Shape::Lower; }
  [[nodiscard]] bool is_ascii() const { return code < 0x80; }
};

Shape shape_of(char32_t c) {
  if (is_among(c, U"ªºˆˇ")) return Shape::Sign;  // letters to Unicode, but not to a reader
  const auto category = U_GET_GC_MASK(static_cast<UChar32>(c));
  if ((category & U_GC_LL_MASK) != 0) return Shape::Lower;
  if ((category & U_GC_LU_MASK) != 0) return Shape::Upper;
  if ((category & U_GC_L_MASK) != 0) return Shape::Caseless;
  if ((category & U_GC_M_MASK) != 0) return Shape::Accent;
  return c < 0x80 || (category & U_GC_Z_MASK) != 0 || is_among(c, word_punctuation) ? Shape::Gap : Shape::Sign;
}

Glyph describe(char32_t c) {
  UErrorCode status = U_ZERO_ERROR;
  UScriptCode script = uscript_getScript(static_cast<UChar32>(c), &status);
  if (c == U'µ') script = USCRIPT_GREEK;
  if (script == USCRIPT_HIRAGANA || script == USCRIPT_KATAKANA || script == USCRIPT_HANGUL) script = USCRIPT_HAN;
  return {c, shape_of(c), script};
}

int letter_pair_cost(const Glyph& left, const Glyph& right, TextKind kind) {
  if (left.script == right.script || left.script == USCRIPT_COMMON || right.script == USCRIPT_COMMON) {
    return left.shape == Shape::Lower && right.shape == Shape::Upper ? marked : 0;
  }
  const bool greek = left.script == USCRIPT_GREEK || right.script == USCRIPT_GREEK;
  return greek && kind == TextKind::Prose ? slight : jarring;  // μm, ΔT
}

int pair_cost(const Glyph& left, const Glyph& right, TextKind kind) {
  if (left.is_ascii() && right.is_ascii()) return 0;
  if (left.is_letter() && right.is_letter()) return letter_pair_cost(left, right, kind);
  if (right.shape == Shape::Accent) return left.is_letter() || left.shape == Shape::Accent ? 0 : jarring;
  if (left.shape == Shape::Gap || right.shape == Shape::Gap) return 0;
  if (left.shape == Shape::Sign || right.shape == Shape::Sign) return kind == TextKind::Name ? marked : slight;
  return 0;
}

/// What it costs for `glyph` to hold its place in a word.
int place_cost(const Glyph& before, const Glyph& glyph, const Glyph& after, TextKind kind) {
  if (before.is_ascii() && glyph.is_ascii() && after.is_ascii()) return 0;
  if (!glyph.is_letter()) {
    const bool splits_word = before.is_letter() && after.is_letter() && !glyph.is_ascii();
    return splits_word && is_among(glyph.code, U"‘“”„‚«»‹›…") ? marked : 0;
  }
  if (before.shape == Shape::Upper && glyph.shape == Shape::Upper && after.shape == Shape::Lower) return marked;
  if (before.shape == Shape::Upper && glyph.shape == Shape::Lower && after.shape == Shape::Upper) return slight;
  if (before.shape != Shape::Gap) return 0;

  int cost = kind == TextKind::Name && glyph.shape == Shape::Lower ? slight : 0;
  const bool alone = !glyph.is_ascii() && after.shape == Shape::Gap && after.code != U'.';
  if (alone && glyph.script != USCRIPT_GREEK && !is_among(glyph.code, one_letter_words)) cost += marked;
  return cost;
}

}  // namespace

int oddness(std::u32string_view text, TextKind kind) {
  if (text.size() < 3) return 0;
  int total = 0;
  Glyph before = describe(text[0]);
  Glyph glyph = describe(text[1]);
  for (const char32_t next : text.substr(2)) {
    const Glyph after = describe(next);
    total += rarity(glyph.code) + pair_cost(before, glyph, kind) + place_cost(before, glyph, after, kind);
    before = glyph;
    glyph = after;
  }
  return total;
}

}  // namespace citedex::mojibake
