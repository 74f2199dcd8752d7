#include "analysis/mojibake/oddness.h"

#include <unicode/uchar.h>
#include <unicode/unorm2.h>
#include <unicode/uscript.h>

#include <algorithm>
#include <array>

namespace citedex::mojibake {
namespace {

// The cost of a character regardless of its neighbours. Two `everyday` characters cost more than one that is
// `in_use`, and as much as an `unusual` one.
constexpr int punctuation = 4;
constexpr int everyday = 6;
constexpr int in_use = 8;
constexpr int unusual = 12;
constexpr int rare = 18;
constexpr int very_rare = 24;
constexpr int unassigned = 60;

// Extra costs for a character that does not suit its neighbours.
constexpr int slight = 3;
constexpr int marked = 6;
constexpr int jarring = 14;

constexpr std::u32string_view word_punctuation = U"‘’“”„–—‐‑…";
constexpr std::u32string_view other_separators = U"ʼ‚«»‹›\u00A0";
constexpr std::u32string_view everyday_characters = U"áàâãäåçéèêíñóôöøúüßčćšžłşğıșț×";
/// These capitals almost never start a word, but the commonest UTF-8 lead bytes are displayed as them.
constexpr std::u32string_view lead_capitals = U"ÂÃĂÐÑ";
constexpr std::u32string_view one_letter_words = U"àáåéèíóôÀÁÅÉÈÍÓÔÖØÜŞŁŠŽČ";

struct Range {
  char32_t first;
  char32_t last;
  int rarity;
};

/// The alphabets and signs of widely written languages and of mathematics. The first match counts, and
/// what is not listed is rare: phonetic and historic letters, small scripts, most accents.
constexpr auto ranges = std::to_array<Range>({
    {0x0080, 0x009F, very_rare},  // controls
    {0x0132, 0x0133, rare},       // Ĳ ĳ
    {0x014E, 0x014E, rare},       // Ŏ
    {0x00A0, 0x017E, in_use},     // European Latin
    {0x018F, 0x0192, unusual},    // Ə ƒ
    {0x01A0, 0x01A1, in_use},     // Vietnamese Ơ ơ
    {0x01AF, 0x01B0, in_use},     // Vietnamese Ư ư
    {0x01CD, 0x01DC, unusual},    // pinyin
    {0x0218, 0x021B, in_use},     // Romanian
    {0x0259, 0x0259, in_use},     // Azerbaijani ə
    {0x02BB, 0x02BC, unusual},    // apostrophes as letters
    {0x0300, 0x0304, in_use},     // the commonest accents of decomposed text
    {0x0306, 0x030C, unusual},    // other accents above
    {0x0323, 0x0323, unusual},    // dot below
    {0x0327, 0x0328, unusual},    // cedilla, ogonek
    {0x0305, 0x036F, very_rare},  // accents for phonetics
    {0x0386, 0x03CE, everyday},   // Greek
    {0x03D1, 0x03D6, in_use},     // ϑ ϕ ϖ
    {0x03F5, 0x03F5, in_use},     // ϵ
    {0x0410, 0x044F, everyday},   // Russian
    {0x0400, 0x045F, in_use},     // other Slavic Cyrillic
    {0x0490, 0x04E9, unusual},    // Cyrillic of Central Asia
    {0x0531, 0x0586, unusual},    // Armenian
    {0x05D0, 0x05EA, in_use},     // Hebrew
    {0x05F3, 0x05F4, in_use},     // Hebrew geresh
    {0x0621, 0x064A, in_use},     // Arabic
    {0x0900, 0x0E7F, unusual},    // Indic scripts, Thai
    {0x10D0, 0x10FF, unusual},    // Georgian
    {0x1EA0, 0x1EF9, in_use},     // Vietnamese
    {0x1E00, 0x1FFF, unusual},    // other Latin, polytonic Greek
    {0x2000, 0x22FF, in_use},     // punctuation, arrows, mathematics
    {0x2300, 0x2AFF, unusual},    // shapes, more mathematics
    {0x3000, 0x30FF, in_use},     // kana
    {0x4E00, 0x9FFF, in_use},     // Han
    {0xAC00, 0xD7A3, in_use},     // Hangul
    {0xFB00, 0xFB04, unusual},    // ligatures
    {0xFEFF, 0xFFFD, unusual},    // byte-order mark, wide forms, U+FFFD
});

int rarity(char32_t c) {
  if (c < 0x80) return 0;
  if (is_among(c, word_punctuation)) return punctuation;
  if (is_among(c, everyday_characters) || is_among(c, other_separators)) return everyday;
  if (is_among(c, lead_capitals)) return unusual;
  if ((U_GET_GC_MASK(static_cast<UChar32>(c)) & (U_GC_CN_MASK | U_GC_CO_MASK)) != 0) return unassigned;
  const auto* range =
      std::ranges::find_if(ranges, [c](const Range& r) { return r.first <= c && c <= r.last; });
  if (range != ranges.end()) return range->rarity;
  // Longer UTF-8 sequences cover more characters, so each is less likely.
  return c < 0x800 ? rare : very_rare;
}

/// `Gap` is any character that is normal beside a word: a space, a digit or punctuation.
enum class Shape { Gap, Sign, Accent, Lower, Upper, Caseless };

struct Glyph {
  char32_t code = 0;
  Shape shape = Shape::Gap;
  UScriptCode script = USCRIPT_COMMON;

  [[nodiscard]] bool is_letter() const { return shape >= Shape::Lower; }
  [[nodiscard]] bool is_ascii() const { return code < 0x80; }
};

Shape shape_of(char32_t c) {
  if (is_among(c, U"ªºˆˇ")) return Shape::Sign;  // Unicode classes these as letters.
  if (is_among(c, word_punctuation) || is_among(c, other_separators)) return Shape::Gap;
  const auto category = U_GET_GC_MASK(static_cast<UChar32>(c));
  if ((category & U_GC_LL_MASK) != 0) return Shape::Lower;
  if ((category & U_GC_LU_MASK) != 0) return Shape::Upper;
  if ((category & U_GC_L_MASK) != 0) return Shape::Caseless;
  if ((category & U_GC_M_MASK) != 0) return Shape::Accent;
  return c < 0x80 || (category & U_GC_Z_MASK) != 0 ? Shape::Gap : Shape::Sign;
}

Glyph describe(char32_t c) {
  UErrorCode status = U_ZERO_ERROR;
  UScriptCode script = uscript_getScript(static_cast<UChar32>(c), &status);
  if (c == U'µ') script = USCRIPT_GREEK;
  if (script == USCRIPT_HIRAGANA || script == USCRIPT_KATAKANA || script == USCRIPT_HANGUL)
    script = USCRIPT_HAN;
  return {c, shape_of(c), script};
}

int letter_pair_cost(const Glyph& left, const Glyph& right, TextKind kind) {
  if (left.script == right.script || left.script == USCRIPT_COMMON || right.script == USCRIPT_COMMON) {
    return left.shape == Shape::Lower && right.shape == Shape::Upper ? marked : 0;
  }
  const bool greek = left.script == USCRIPT_GREEK || right.script == USCRIPT_GREEK;
  return greek && kind == TextKind::Prose ? slight : jarring;  // μm, ΔT
}

/// A Latin letter takes an accent only if some language needs the pair, and then Unicode composes them.
bool takes_accent(const Glyph& base, const Glyph& accent) {
  if (base.script != USCRIPT_LATIN) return base.is_letter() || base.shape == Shape::Accent;
  UErrorCode status = U_ZERO_ERROR;
  const UNormalizer2* nfc = unorm2_getNFCInstance(&status);
  return U_SUCCESS(status) &&
         unorm2_composePair(nfc, static_cast<UChar32>(base.code), static_cast<UChar32>(accent.code)) >= 0;
}

int pair_cost(const Glyph& left, const Glyph& right, TextKind kind) {
  if (left.is_ascii() && right.is_ascii()) return 0;
  if (left.is_letter() && right.is_letter()) return letter_pair_cost(left, right, kind);
  if (right.shape == Shape::Accent) return takes_accent(left, right) ? 0 : jarring;
  if (left.shape == Shape::Gap || right.shape == Shape::Gap) return 0;
  if (left.shape == Shape::Sign || right.shape == Shape::Sign)
    return kind == TextKind::Name ? marked : slight;
  return 0;
}

/// The cost of `glyph` standing between these two neighbours.
int place_cost(const Glyph& before, const Glyph& glyph, const Glyph& after, TextKind kind) {
  if (before.is_ascii() && glyph.is_ascii() && after.is_ascii()) return 0;
  if (!glyph.is_letter()) {
    const bool splits_word = before.is_letter() && after.is_letter() && !glyph.is_ascii();
    return splits_word && is_among(glyph.code, U"‘“”„‚«»‹›…") ? marked : 0;
  }
  if (before.shape == Shape::Upper && glyph.script == after.script) {
    if (glyph.shape == Shape::Upper && after.shape == Shape::Lower) return marked;
    if (glyph.shape == Shape::Lower && after.shape == Shape::Upper) return slight;
  }
  if (before.shape != Shape::Gap) return 0;

  int cost = kind == TextKind::Name && glyph.shape == Shape::Lower ? slight : 0;
  const bool alone = !glyph.is_ascii() && after.shape == Shape::Gap && after.code != U'.';
  const bool variable = kind == TextKind::Prose && (glyph.script == USCRIPT_GREEK || glyph.code == U'Õ');
  if (alone && !variable && !is_among(glyph.code, one_letter_words)) cost += marked;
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
