#include "search/ranking/feedback.h"

#include <algorithm>
#include <cmath>

#include "analysis/words/tokens.h"
#include "search/ranking/constants.h"
#include "search/ranking/usage.h"

namespace citedex {
namespace {

// "moss" for "MOSS-V", "moss2" and "mossv2".
std::string without_version(std::string_view name) {
  const std::vector<std::string> words = words_of(name);
  if (words.empty()) return {};
  std::string word = std::ranges::max(words, {}, &std::string::size);
  const std::size_t letters = word.find_last_not_of("0123456789") + 1;
  return word.substr(0, letters - (letters > 3 && letters < word.size() && word[letters - 1] == 'v' ? 1 : 0));
}

}  // namespace

std::vector<Match> likeness_to_best(Engine& engine, std::span<const Match> ranked) {
  const auto models = ranked.first(std::min(ranked.size(), ranking.model_works));
  if (std::ranges::none_of(models,
                           [&](Match model) { return engine.segments().row(model.doc).has_abstract; }) ||
      models.front().score == 0)
    return {};
  std::vector<Subject::Model> weighted;
  for (const auto [doc, score] : models)
    weighted.push_back(
        {doc, std::pow(static_cast<double>(score) / models.front().score, ranking.weight_exponent)});
  const Subject subject(engine, weighted);
  std::vector<double> likeness;
  likeness.reserve(ranked.size());
  for (const Match match : ranked) likeness.push_back(subject.likeness(match.doc));
  const double likest = std::ranges::max(likeness);
  if (likest == 0) return {};
  std::vector<Match> gains;
  gains.reserve(ranked.size());
  for (std::size_t i = 0; i < ranked.size(); ++i)
    gains.push_back({ranked[i].doc, static_cast<Score>(ranking.likeness_share * models.front().score *
                                                       likeness[i] / likest)});
  return gains;
}

std::vector<Match> likeness_to_mentions(Engine& engine, std::span<const std::string> names,
                                        std::span<const DocId> docs) {
  std::vector<Match> gains;
  for (const std::string& name : names) {
    std::string word = without_version(name);
    if (word.size() < 2) continue;
    const Usage usage(engine, std::move(word));
    if (usage.mentions().empty()) continue;
    const Subject subject = usage.subject();
    gains.resize(docs.size());
    for (std::size_t i = 0; i < docs.size(); ++i) {
      const double points =
          ranking.most_points_for_name * std::tanh(subject.likeness(docs[i]) / ranking.most_points_for_name);
      gains[i] = {docs[i], gains[i].score + static_cast<Score>(points * score_unit)};
    }
  }
  return gains;
}

}  // namespace citedex
