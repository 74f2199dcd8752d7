#include "search/ranking/subject.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "analysis/words/stop_words.h"
#include "indexer/store/terms/stems.h"

namespace citedex {
namespace {

constexpr std::size_t words_looked_up = 100;
constexpr std::size_t words_kept = 40;

bool tells_subject(TextWord word) {
  return !word.is_variant() &&
         (word.field() == Field::Title || word.field() == Field::Keyword || word.field() == Field::Abstract);
}

}  // namespace

Subject::Subject(Engine& engine, std::span<const Model> models)
    : engine_(engine), places_(engine.segments().size()) {
  find_words(models);
  for (std::size_t place = 0; place < words_.size(); ++place) {
    for (std::size_t segment = 0; segment < places_.size(); ++segment) {
      for (const Form& form : words_[place].term.segments[segment].forms) {
        prefilter_.set(form.words.begin % prefilter_.size());
        places_[segment][form.words.begin] = place;
      }
    }
  }
}

void Subject::find_words(std::span<const Model> models) {
  std::map<std::string_view, double> weights;
  double total_weight = 0;
  for (const Model model : models) {
    const auto [segment, work] = engine_.segments().place(&Extent::works, model.doc);
    const Text text = engine_.text(model.doc);
    const double weight = model.weight / std::sqrt(static_cast<double>(text.size()));
    total_weight += weight;
    for (const TextWord word : text) {
      if (tells_subject(word)) weights[segment->words[word.word()]] += weight;
    }
  }
  std::map<std::string, TellingWord> by_stem;
  for (const auto& [word, weight] : weights) {
    if (word.size() < 2 || is_stop_word(word)) continue;
    TellingWord& telling = by_stem[stem(word)];
    telling.word = word;
    telling.weight += weight / total_weight;
  }
  for (auto& entry : by_stem) words_.push_back(std::move(entry.second));
  keep_heaviest(words_looked_up);
  for (TellingWord& telling : words_) {
    Query word = Query::word(std::string(telling.word));
    word.reach = Query::Reach::Stem;
    telling.term = look_up_terms(engine_.generation(), word).front();
    telling.weight *= telling.term.rarity;
  }
  keep_heaviest(words_kept);
}

void Subject::keep_heaviest(std::size_t count) {
  std::ranges::stable_sort(words_, std::greater(), &TellingWord::weight);
  words_.resize(std::min(words_.size(), count));
}

double Subject::likeness(DocId doc) const {
  const auto [segment, work] = engine_.segments().place(&Extent::works, doc);
  const Text text = engine_.text(doc);
  const auto& places = places_[segment.index];
  std::vector<FieldCounts> occurrences(words_.size());
  for (const TextWord word : text) {
    if (!prefilter_[word.word() % prefilter_.size()]) continue;
    if (const auto found = places.find(word.word()); found != places.end() && tells_subject(word))
      ++occurrences[found->second][static_cast<std::size_t>(word.field())];
  }
  const FieldCounts lengths = field_lengths(text);
  double sum = 0;
  for (std::size_t place = 0; place < words_.size(); ++place) {
    if (occurrences[place] != FieldCounts{})
      sum += words_[place].weight * impact(occurrences[place], lengths);
  }
  return 2 * sum / (max_impact + 1);
}

}  // namespace citedex
