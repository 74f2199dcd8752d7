#include "indexer/store/terms/stems.h"

#include <xapian.h>

#include <algorithm>
#include <array>

#include "analysis/text/ascii.h"
#include "analysis/text/hash.h"
#include "analysis/words/english.h"

namespace citedex {

namespace {

// Endings that keep a word's meaning, each with its replacement. "ity", "al" and "ive" change the meaning.
constexpr auto neutral_endings =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"ness", ""},
                                                                  {"ment", ""},
                                                                  {"ing", ""},
                                                                  {"ion", ""},
                                                                  {"ly", ""},
                                                                  {"ed", ""},
                                                                  {"er", ""},
                                                                  {"or", ""},
                                                                  {"at", ""},
                                                                  {"ical", "ic"},
                                                                  {"abilit", "abl"},
                                                                  {"ilit", ""},
                                                                  {"enc", "ent"},
                                                                  {"anc", "ant"},
                                                                  {"s", ""},
                                                                  {"e", ""},
                                                                  {"y", ""},
                                                                  {"i", ""}});

bool is_stemmed(std::string_view word) { return word.size() > 3 && std::ranges::all_of(word, is_lower); }

}  // namespace

std::string derivation(std::string_view word, std::string_view its_stem) {
  if (!is_stemmed(word)) return {};
  std::string ending = regular_form(word);
  // Ignore a stem's final "e", which "mine" has and "mining" lacks.
  const auto root = its_stem.substr(0, its_stem.size() - (its_stem.ends_with('e') ? 1 : 0));
  ending.erase(ending.begin(), std::ranges::mismatch(ending, root).in1);
  while (!ending.empty()) {
    const auto* neutral = std::ranges::find_if(neutral_endings, [&](const auto& row) {
      return ending.back() == row.first.back() && ending.ends_with(row.first);
    });
    if (neutral == neutral_endings.end()) break;
    ending.resize(ending.size() - neutral->first.size());
    ending += neutral->second;
  }
  // A doubled letter, as in "running", is not a suffix.
  return ending.size() == 1 && its_stem.ends_with(ending) ? "" : ending;
}

std::string lemma(std::string_view word) {
  const std::string stemmed = stem(word);
  return stemmed + '/' + derivation(word, stemmed);
}

std::string stem(std::string_view word) {
  if (!is_stemmed(word)) return std::string(word);
  thread_local const Xapian::Stem english("english");
  std::string stemmed = english(regular_form(word));
  // The stemmer takes "us" for a singular ending, and so misses the plurals GPUs and CPUs.
  const bool is_acronym = word.ends_with("us") && word.find_first_of("aeiouy") == word.size() - 2 &&
                          word.find_first_of("lrh") == std::string_view::npos;
  if (is_acronym) stemmed.pop_back();
  return stemmed;
}

std::uint32_t stem_hash(std::string_view stem) { return static_cast<std::uint32_t>(hash_text(stem)); }

}  // namespace citedex
