// Each encoding proposes a reading of the text, and the one that removes the most oddness wins, if any removes
// enough. That undoes one misreading, so it is repeated until the text is sound.
#include "analysis/mojibake.h"

#include <unicode/uchar.h>

#include <algorithm>
#include <vector>

#include "analysis/ascii.h"
#include "analysis/mojibake/misreading.h"
#include "analysis/mojibake/oddness.h"
#include "analysis/utf8.h"

namespace citedex {
namespace {

using mojibake::Encoding;
using mojibake::Stretch;

// All in the units of `oddness`.
constexpr int proof_for_name = 3;     // what a reading must gain in all
constexpr int proof_for_prose = 5;    //
constexpr int benefit_of_doubt = 6;   // what one stretch may lose, when others prove the misreading
constexpr int space_taken = 8;        // most spaces were always spaces
constexpr int sound_neighbour = 14;   // a misreading spares no letter of the word that it hits
constexpr int formula = 30;           // √π is not ù

constexpr int max_rounds = 8;

/// Spaces around the text give every character the neighbours that it is judged with.
constexpr std::u32string_view margin = U"  ";

bool is_letter(char32_t c) { return u_isalpha(static_cast<UChar32>(c)); }
bool is_small(char32_t c) { return u_islower(static_cast<UChar32>(c)); }
bool is_ascii_letter(char32_t c) { return c < 0x80 && is_letter(c); }

/// Mac Roman shows many letters as an operator and a Greek letter or another operator. Those are meant
/// unless a word goes on around them.
bool is_formula(std::u32string_view text, const Stretch& stretch) {
  const auto is_maths = [](char32_t c) {
    return u_charType(static_cast<UChar32>(c)) == U_MATH_SYMBOL || c == U'π' || c == U'µ' || c == U'Ω';
  };
  if (stretch.meant.size() != 1 || stretch.meant == U"°" || stretch.meant == U"±") return false;
  if (!std::ranges::all_of(text.substr(stretch.begin, stretch.end - stretch.begin), is_maths)) return false;
  const bool before = is_ascii_letter(text[stretch.begin - 1]);
  const bool after = is_ascii_letter(text[stretch.end]);
  return !(before && after) && !(before && is_ascii_letter(text[stretch.begin - 2])) &&
         !(after && is_ascii_letter(text[stretch.end + 1]));
}

/// The no-break space in a misread "à" often merges with the space after it, which then has to stay.
/// In prose "à" mostly ends its word (Università di); in a name, only before a capital (Hoàng).
void keep_word_break(std::u32string_view text, Stretch& stretch, TextKind kind) {
  if (stretch.meant.back() != U'à' || text[stretch.end - 1] != U' ' || !is_letter(text[stretch.end])) return;
  if (kind == TextKind::Prose || !is_small(text[stretch.end])) stretch.meant += U' ';
}

/// How much more like real writing `text` becomes when `stretch` is replaced.
int gain_of(std::u32string_view text, const Stretch& stretch, TextKind kind) {
  const auto before = text.substr(stretch.begin - margin.size(), margin.size());
  const auto after = text.substr(stretch.end, margin.size());
  const auto shown = text.substr(stretch.begin - margin.size(), stretch.end - stretch.begin + 2 * margin.size());
  const auto meant = std::u32string(before).append(stretch.meant).append(after);

  int gain = mojibake::oddness(shown, kind) - mojibake::oddness(meant, kind) - space_taken * stretch.spaces_taken;
  for (const char32_t neighbour : {before.back(), after.front()}) {
    if (neighbour >= 0x80 && is_letter(neighbour)) gain -= sound_neighbour;
  }
  if (kind == TextKind::Prose && is_formula(text, stretch)) gain -= formula;
  return gain;
}

struct Reading {
  std::u32string text;
  int gain = 0;  ///< Beyond the proof required, so a reading is believed if this is positive.
};

/// `text` with those stretches replaced that `encoding` may well have damaged, if there are any.
std::optional<Reading> read_as(std::u32string_view text, Encoding encoding, TextKind kind) {
  Reading reading{.text = {}, .gain = kind == TextKind::Name ? -proof_for_name : -proof_for_prose};
  std::size_t copied = 0;
  for (Stretch& stretch : mojibake::find_stretches(text.substr(0, text.size() - margin.size()), encoding)) {
    keep_word_break(text, stretch, kind);
    const int gain = gain_of(text, stretch, kind);
    if (gain < -benefit_of_doubt) continue;
    reading.gain += gain;
    reading.text.append(text.substr(copied, stretch.begin - copied)).append(stretch.meant);
    copied = stretch.end;
  }
  if (copied == 0) return std::nullopt;
  reading.text.append(text.substr(copied));
  return reading;
}

std::vector<Reading> readings_of(std::u32string_view text, TextKind kind) {
  std::vector<Reading> readings;
  for (const Encoding encoding : mojibake::encodings) {
    if (auto reading = read_as(text, encoding, kind)) readings.push_back(std::move(*reading));
  }
  return readings;
}

/// Text misread twice is still garbage after the right first step, so a step is also credited with the best
/// one that it makes possible.
std::optional<std::u32string> undo_one_misreading(std::u32string_view text, TextKind kind) {
  std::optional<std::u32string> best;
  int best_gain = 0;
  for (Reading& reading : readings_of(text, kind)) {
    int gain = reading.gain;
    for (const Reading& next : readings_of(reading.text, kind)) gain = std::max(gain, reading.gain + next.gain);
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
  return std::nullopt;  // no accident nests this deep, and half a repair would not be sound
}

}  // namespace citedex
