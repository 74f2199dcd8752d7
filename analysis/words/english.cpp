#include "analysis/words/english.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "analysis/text/slices.h"

namespace citedex {
namespace {

constexpr std::size_t max_letters = 23;

// Uses arrays rather than views, so that the table needs no relocations at start-up.
struct IrregularPlural {
  std::array<char, max_letters + 1> plural;
  std::array<char, max_letters + 1> singular;
};

constexpr auto irregular_plurals = std::to_array<IrregularPlural>({
#include <irregular_plurals.inc>
});

/// A British spelling that changes only after certain roots: "our" becomes "or" in "colour", but not in
/// "contour".
struct Respelling {
  std::string_view british;
  std::string_view american;
  std::string_view roots;
};

constexpr auto respellings = std::to_array<Respelling>({
    {"our", "or", "arm behavi col endeav fav flav harb hon hum lab neighb od rig rum tum vap vig"},
    {"red", "ered", "cent"},
    {"ring", "ering", "cent"},
    {"re", "er", "calib cent fib lit met theat"},
    {"oeuvr", "euver", "man"},
    {"ogu", "og", "anal catal dial"},
    {"nce", "nse", "defe lice offe"},
    {"ys", "yz", "anal catal hydrol paral"},
    {"mme", "m", "progra"},
    {"aem", "em", "an h isch leuk glyc"},
    {"aed", "ed", "p"},
    {"aesth", "esth", "an"},
    {"eing", "ing", "ag"},
    {"efact", "ifact", "art"},
    {"ement", "ment", "judg acknowledg"},
    {"phur", "fur", "sul"},
    {"ium", "um", "alumin"},
    {"ey", "ay", "gr"},
    {"ll", "l", "cance channe labe leve mode signa trave tunne"},
});

/// For each pair of letters, a bit mask of the respellings that begin with it. This rules out most words
/// quickly.
constexpr auto respellings_by_start = [] {
  std::array<std::uint32_t, 1024> table{};
  for (std::size_t row = 0; row < respellings.size(); ++row)
    table[respellings[row].british[0] % 32 * 32 + respellings[row].british[1] % 32] |= 1U << row;
  return table;
}();

std::uint32_t possible_respellings(std::string_view word) {
  std::uint32_t rows = 0;
  for (std::size_t at = 1; at < word.size(); ++at)
    rows |= respellings_by_start[(word[at - 1] & 31) * 32 + (word[at] & 31)];
  return rows;
}

// Faster on one word than std::string::rfind, which calls memcmp at each letter.
std::size_t find_last(std::string_view word, std::string_view letters) {
  for (std::size_t end = word.size(); end >= letters.size(); --end) {
    if (word[end - 1] == letters.back() && word.substr(0, end).ends_with(letters))
      return end - letters.size();
  }
  return npos;
}

/// `endings` are separated by spaces.
bool ends_with_one_of(std::string_view word, std::string_view endings) {
  for (std::size_t begin = 0, end = 0; begin < endings.size() && !word.empty(); begin = end + 1) {
    for (end = begin; end < endings.size() && endings[end] != ' ';) ++end;
    if (endings[end - 1] == word.back() && word.ends_with(endings.substr(begin, end - begin))) return true;
  }
  return false;
}

// These letters are British only before certain endings: "analysis" and "programmed" are American too.
bool may_precede(const Respelling& respelling, std::string_view rest) {
  const std::string_view letters = respelling.british;
  if (letters == "ys") return is_one_of_words(rest, " e ed er ers ing able ");
  if (letters == "ll") return is_one_of_words(rest, " ed er ers ing ings ");
  if (letters == "ey") return is_one_of_words(rest, "  s scale ");
  return (letters != "mme" && letters != "re") || rest.empty() || rest == "s";
}

// Changes "ise" to "ize" in "optimise", but not in "precise", "supervise", "noise", "pairwise" or
// "enterprise".
void respell_ise(std::string& word) {
  const auto at = find_last(word, "is");
  if (at == npos || at < 4 || contains("aeiouvw", word.substr(at - 1, 1))) return;
  if (ends_with_one_of(std::string_view(word).substr(0, at),
                       "pr prec conc exerc prom prem expert advert treat franch parad"))
    return;
  if (is_one_of_words(word.substr(at + 2), " e es ed er ers ing ation ations ational able ability "))
    word[at + 1] = 'z';
}

}  // namespace

std::string american_spelling(std::string_view word) {
  std::string spelt(word);
  for (auto rows = possible_respellings(spelt); rows != 0; rows &= rows - 1) {
    const Respelling& respelling = respellings[static_cast<std::size_t>(std::countr_zero(rows))];
    const auto at = find_last(spelt, respelling.british);
    if (at == npos) continue;
    const std::string_view before = std::string_view(spelt).substr(0, at);
    std::string_view rest = std::string_view(spelt).substr(at + respelling.british.size());
    if (!may_precede(respelling, rest) || !ends_with_one_of(before, respelling.roots)) continue;
    // The silent e is dropped too: "catalogue", "manoeuvres".
    if ((rest == "e" || rest == "es") && respelling.british.front() == 'o') rest.remove_prefix(1);
    spelt = std::string(before).append(respelling.american).append(rest);
  }
  respell_ise(spelt);
  return spelt;
}

std::string regular_form(std::string_view word) {
  // Compares inline, since most rows differ in their first letters and calling strcmp does not pay.
  const auto* row = std::ranges::partition_point(irregular_plurals, [&](const IrregularPlural& one) {
    const auto [ours, theirs] = std::ranges::mismatch(std::span(one.plural).first<max_letters>(), word);
    return theirs != word.end() && (*ours == '\0' || std::char_traits<char>::lt(*ours, *theirs));
  });
  const bool is_irregular = row != irregular_plurals.end() && row->plural.data() == word;
  return american_spelling(is_irregular ? row->singular.data() : word);
}

std::string singular(std::string_view word) {
  std::string form = regular_form(word);
  const auto ends_with_any = [&](std::initializer_list<std::string_view> endings) {
    return std::ranges::any_of(endings, [&](std::string_view ending) { return form.ends_with(ending); });
  };
  if (form.size() < 4 || !form.ends_with('s') || ends_with_any({"ss", "is", "us", "ics", "series"}))
    return form;
  if (form.ends_with("ies")) return form.substr(0, form.size() - 3) + 'y';
  form.resize(form.size() - (ends_with_any({"sses", "xes", "shes", "rches", "oaches"}) ? 2 : 1));
  return form;
}

}  // namespace citedex
