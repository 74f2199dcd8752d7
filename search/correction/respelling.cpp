#include "search/correction/respelling.h"

#include <algorithm>
#include <map>

#include <cmath>
#include "analysis/text/ascii.h"
#include "search/lookup/glossary.h"
#include "search/lookup/near_words.h"
#include "search/people/name_lookup.h"

namespace citedex {
namespace {

constexpr std::size_t max_candidates = 40;
constexpr double probability_of_wrong_letter = 3e-5;
constexpr double probability_of_second_edit = 3e-3;

// The relative odds of a kind of typo. A swap or an omission is likelier than any one wrong letter.
double odds_of_slip(std::string_view meant, std::string_view typed) {
  constexpr double swapped_letters = 20;
  constexpr double dropped_letter = 8;
  if (meant.size() > typed.size()) return dropped_letter;
  if (std::ranges::is_permutation(meant, typed)) return swapped_letters;
  const auto extra = static_cast<std::size_t>(std::ranges::mismatch(meant, typed).in2 - typed.begin());
  const bool is_doubled = meant.size() < typed.size() && extra > 0 && typed[extra] == typed[extra - 1];
  return is_doubled ? dropped_letter : 1;
}

bool has_digit(std::string_view word) { return std::ranges::any_of(word, is_digit); }

}  // namespace

std::vector<Respelling> respellings_within(const Generation& generation, const std::string& typed,
                                           std::size_t edits) {
  if (typed.size() < (edits == 1 ? 2U : 6U) || has_digit(typed)) return {};
  std::map<std::string, std::size_t> frequencies;
  for (const PlacedSegment& segment : generation.segments()) {
    for (const auto word : near_words(*segment.tables, typed, edits))
      frequencies[std::string(segment->words[word])] += generation.frequency(segment, word);
  }
  for (std::size_t cut = 3; edits == 1 && is_ascii(typed) && cut + (cut > 3 ? 2 : 3) <= typed.size(); ++cut) {
    frequencies[typed.substr(0, cut) + ' ' + typed.substr(cut)] = std::min(
        works_holding(generation, typed.substr(0, cut)), works_holding(generation, typed.substr(cut)));
  }
  std::vector<Respelling> candidates;
  const double of_edits = probability_of_wrong_letter * (edits == 1 ? 1 : probability_of_second_edit);
  for (const auto& [word, frequency] : frequencies) {
    if (frequency == 0 || word == typed || word.size() < 2 || has_digit(word)) continue;
    candidates.push_back({word, of_edits * (contains(word, " ") ? 1 : odds_of_slip(word, typed))});
  }
  std::ranges::stable_sort(candidates, std::greater(), [&](const Respelling& candidate) {
    return candidate.probability * static_cast<double>(frequencies.at(candidate.text));
  });
  candidates.resize(std::min(candidates.size(), max_candidates));
  return candidates;
}

bool may_be_slip_for(const Generation& generation, std::size_t frequency, std::string_view meant) {
  // One or two records may have any typo, but hardly one writer in a hundred makes the same one.
  return works_holding(generation, meant) >= frequency * (frequency <= 2 ? 20 : 100);
}

double probability_of_intrusion(const Generation& generation, std::string_view word, std::size_t frequency) {
  constexpr double intruding_words = 0.05;
  constexpr double words_per_work = 15;
  // Smoothing, since a small index says little of how common a word is.
  constexpr double unseen_words = 1e7;
  // A work's nickname is typed far more often than titles have it. A longer unknown word is likelier to be a
  // typo.
  constexpr double frequency_of_nickname = 1500;
  const double letters_too_many = word.size() > 3 ? static_cast<double>(word.size() - 3) : 0;
  const double words =
      words_per_work * static_cast<double>(generation.manifest().summary.records) + unseen_words;
  return intruding_words *
         (static_cast<double>(frequency) + frequency_of_nickname / std::pow(2, letters_too_many)) / words;
}

double fallibility(const Generation& generation, std::string_view word, std::size_t frequency) {
  constexpr double of_name = 0.01;
  std::size_t signed_works = 0;
  for (const PersonId person :
       frequency == 0 || word.size() < 2 ? std::vector<PersonId>() : people_named(generation, word))
    signed_works += generation.globals().person_sizes[person];
  return 2 * signed_works > frequency ? of_name : 1;
}

}  // namespace citedex
