// Tries each legacy encoding as the cause of the damage, and takes the repair that lowers oddness() most, if
// it lowers it enough. That undoes one misreading, so it is repeated until no repair is left.
#include "analysis/mojibake/mojibake.h"

#include <unicode/uchar.h>

#include <algorithm>
#include <vector>

#include "analysis/mojibake/misreading.h"
#include "analysis/mojibake/oddness.h"
#include "analysis/text/ascii.h"
#include "analysis/text/unicode.h"
#include "analysis/text/utf8.h"

namespace citedex {
namespace {

using mojibake::Encoding;
using mojibake::is_among;
using mojibake::MisreadStretch;

// How far a repair must lower oddness() in total before it is accepted.
constexpr int min_gain_for_name = 3;
constexpr int min_gain_for_prose = 5;
/// Undoing Windows-1251 turns short Cyrillic words into single letters (Гі into ó), so a repair needs more
/// evidence if undamaged Cyrillic stands nearby.
constexpr int min_gain_beside_cyrillic = 14;

/// How much odder one stretch may become, if the repair as a whole explains every non-ASCII character.
constexpr int benefit_of_doubt = 8;

// Penalties for replacing a stretch.
constexpr int space_taken = 8;           // A space is rarely a former byte 0xA0.
constexpr int undamaged_neighbour = 14;  // A misreading damages every non-ASCII letter of a word.
constexpr int closes_quote = 14;         // «В» is a letter in quotes.

constexpr int max_rounds = 8;

/// The text is padded with spaces, so that every character has the neighbours that oddness() needs.
constexpr std::u32string_view margin = U"  ";

bool is_digit(char32_t c) { return u_isdigit(static_cast<UChar32>(c)); }
bool is_cyrillic(char32_t c) { return ublock_getCode(static_cast<UChar32>(c)) == UBLOCK_CYRILLIC; }

/// Whether `pair` is also scientific notation: √π would be ù, ≈∞ would be Ű, and Å² would be Ų.
bool is_notation(std::u32string_view before, std::u32string_view pair) {
  if (pair.size() != 2) return false;
  if (pair[0] == U'Å' && !is_letter(before[1])) {
    return is_among(pair[1], U"²³") || is_digit(before[1]) ||
           (is_digit(before[0]) && is_among(pair[1], U" \u00A0"));
  }
  return pair == U"¬π" || (is_among(pair[0], U"√≈∆") && is_among(pair[1], U"πµΩ∑∏∫∂∞±"));
}

/// The no-break space in a misread "à" often merges with the space after it, which then has to stay.
/// In prose "à" mostly ends its word (Università di); in a name, only before a capital (Hoàng).
void keep_word_break(std::u32string_view text, MisreadStretch& stretch, TextKind kind) {
  if (stretch.meant.back() != U'à' || text[stretch.end - 1] != U' ' || !is_letter(text[stretch.end])) return;
  if (kind == TextKind::Prose || !is_small(text[stretch.end])) stretch.meant += U' ';
}

/// How far oddness() falls when `stretch` is replaced. Returns nothing if the stretch must not be replaced.
std::optional<int> gain_of(std::u32string_view text, const MisreadStretch& stretch, TextKind kind) {
  const auto before = text.substr(stretch.begin - margin.size(), margin.size());
  const auto shown = text.substr(stretch.begin, stretch.end - stretch.begin);
  const auto after = text.substr(stretch.end, margin.size());
  const auto oddness_with = [&](std::u32string_view middle) {
    return mojibake::oddness(std::u32string(before).append(middle).append(after), kind);
  };

  int gain = oddness_with(shown) - oddness_with(stretch.meant);
  const bool capital_ends_word = shown.size() == 2 && is_small(before[1]) && is_among(shown[0], U"ÂÃĂ");
  if (!capital_ends_word) gain -= space_taken * stretch.spaces_taken;
  for (const char32_t neighbour : {before.back(), after.front()}) {
    if (neighbour >= 0x80 && is_letter(neighbour)) gain -= undamaged_neighbour;
  }
  if (kind == TextKind::Name || !is_notation(before, shown)) return gain;

  // Notation that touches no letter is kept. If it touches one letter, perhaps a variable, it is no evidence
  // of damage.
  const auto letters = (is_letter(before[1]) ? std::ranges::count_if(before, is_letter) : 0) +
                       (is_letter(after[0]) ? std::ranges::count_if(after, is_letter) : 0);
  if (letters == 0) return std::nullopt;
  return letters == 1 ? std::min(gain, 0) : gain;
}

/// Describes the text between the stretches, which is undamaged if the repair is right.
struct Remainder {
  bool all_ascii = true;
  bool has_cyrillic = false;
  bool opens_quote = false;
};

Remainder remainder_of(std::u32string_view text, const std::vector<MisreadStretch>& stretches) {
  Remainder remainder;
  auto next = stretches.begin();
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (next != stretches.end() && at == next->end) ++next;
    if (text[at] < 0x80 || (next != stretches.end() && at >= next->begin)) continue;
    remainder.all_ascii = false;
    remainder.has_cyrillic |= is_cyrillic(text[at]);
    remainder.opens_quote |= is_among(text[at], U"«»‹“„‘");
  }
  return remainder;
}

struct Reading {
  std::u32string text;
  int gain = 0;  ///< The fall in oddness less the required minimum. The repair is accepted if it is positive.
};

/// Replaces stretches of a text, from left to right, and adds up their gains.
class Rewriter {
 public:
  Rewriter(std::u32string_view text, int min_gain) : text_(text), reading_{{}, -min_gain} {}

  void replace(const MisreadStretch& stretch, int gain) {
    reading_.text.append(text_.substr(copied_, stretch.begin - copied_)).append(stretch.meant);
    reading_.gain += gain;
    copied_ = stretch.end;
  }

  /// Adds the result to `readings`, unless nothing was replaced or it repeats the last of them.
  void finish(std::vector<Reading>& readings) {
    if (copied_ == 0) return;
    reading_.text.append(text_.substr(copied_));
    if (!readings.empty() && readings.back().text == reading_.text && readings.back().gain >= reading_.gain)
      return;
    readings.push_back(std::move(reading_));
  }

 private:
  std::u32string_view text_;
  Reading reading_;
  std::size_t copied_ = 0;
};

/// Adds two candidate repairs. One replaces only the stretches that improve. The other replaces all of them,
/// which helps only if it uncovers an earlier misreading.
void add_readings(std::u32string_view text, Encoding encoding, TextKind kind,
                  std::vector<Reading>& readings) {
  auto stretches = mojibake::find_stretches(text.substr(0, text.size() - margin.size()), encoding);
  if (stretches.empty()) return;
  const Remainder remainder = remainder_of(text, stretches);
  int min_gain = kind == TextKind::Name ? min_gain_for_name : min_gain_for_prose;
  if (encoding == Encoding::Windows1251 && remainder.has_cyrillic) min_gain = min_gain_beside_cyrillic;

  Rewriter likely(text, min_gain);
  Rewriter all(text, min_gain);
  for (MisreadStretch& stretch : stretches) {
    keep_word_break(text, stretch, kind);
    auto gain = gain_of(text, stretch, kind);
    if (!gain) continue;
    const bool ends_quote = is_among(text[stretch.end - 1], U"«»›“”’") && !is_letter(text[stretch.end]);
    if (ends_quote && remainder.opens_quote) *gain -= closes_quote;
    const bool trusted = remainder.all_ascii && (kind == TextKind::Name || stretch.spaces_taken == 0);
    if (*gain >= (trusted ? -benefit_of_doubt : 0)) likely.replace(stretch, *gain);
    all.replace(stretch, *gain);
  }
  likely.finish(readings);
  if (remainder.all_ascii) all.finish(readings);
}

std::vector<Reading> readings_of(std::u32string_view text, TextKind kind) {
  std::vector<Reading> readings;
  for (const Encoding encoding : mojibake::encodings) add_readings(text, encoding, kind, readings);
  return readings;
}

/// Text misread twice is still garbage after the right first step, so a step is also credited with the best
/// one that it makes possible.
std::optional<std::u32string> undo_one_misreading(std::u32string_view text, TextKind kind) {
  std::optional<std::u32string> best;
  int best_gain = 0;
  for (Reading& reading : readings_of(text, kind)) {
    int gain = reading.gain;
    for (const Reading& next : readings_of(reading.text, kind))
      gain = std::max(gain, reading.gain + next.gain);
    if (gain > best_gain) {
      best_gain = gain;
      best = std::move(reading.text);
    }
  }
  return best;
}

}  // namespace

std::optional<std::string> repair_mojibake(std::string_view text, TextKind kind) {
  if (is_ascii(text) || !mojibake::may_be_misread(text)) return std::nullopt;

  auto current = std::u32string(margin).append(to_code_points(text)).append(margin);
  for (int round = 0; round < max_rounds; ++round) {
    if (auto better = undo_one_misreading(current, kind)) {
      current = std::move(*better);
      continue;
    }
    if (round == 0) return std::nullopt;
    return to_utf8(std::u32string_view(current).substr(margin.size(), current.size() - 2 * margin.size()));
  }
  return std::nullopt;  // Real damage is never this deep, and a partial repair would be wrong.
}

}  // namespace citedex
