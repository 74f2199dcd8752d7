#include "search/reviewers/expertise.h"

#include <algorithm>
#include <cmath>

#include "analysis/text/sorted.h"
#include "analysis/words/stop_words.h"
#include "indexer/store/terms/stems.h"
#include "search/deadline.h"
#include "search/ranking/retrieval.h"

namespace citedex {
namespace {

constexpr std::uint32_t title_repeats = 2;
constexpr std::size_t stems_sought = 16;
constexpr std::size_t neighbours_read = 1000;
constexpr std::uint32_t not_looked_up = no_number - 1;

Query any_form_of(std::string word) {
  Query leaf = Query::word(std::move(word));
  leaf.reach = Query::Reach::Stem;
  return leaf;
}

}  // namespace

Expertise::Expertise(Engine& engine) : engine_(engine) {
  for (const PlacedSegment& segment : engine.segments())
    word_stems_.emplace_back(segment->words.size(), not_looked_up);
}

std::uint32_t Expertise::stem_of(std::string_view word) {
  if (word.size() < 2 || is_number(word) || is_stop_word(word)) return no_number;
  const auto [entry, is_new] = numbers_.try_emplace(stem(word), static_cast<std::uint32_t>(stems_.size()));
  if (is_new) {
    const Term term = look_up_terms(engine_.generation(), any_form_of(std::string(word))).front();
    stems_.push_back({std::string(word), term.frequency == 0 ? 0 : static_cast<float>(term.rarity)});
  }
  return entry->second;
}

const std::vector<std::uint32_t>& Expertise::stems_in(DocId doc) {
  const PlacedSegment& segment = engine_.segments().place(&Extent::works, doc).segment;
  of_work_.clear();
  for (const TextWord word : engine_.text(doc)) {
    const Field field = word.field();
    if (word.is_variant() || (field != Field::Title && field != Field::Keyword && field != Field::Abstract))
      continue;
    std::uint32_t& known = word_stems_[segment.index].at(word.word());
    if (known == not_looked_up) known = stem_of(segment->words[word.word()]);
    if (known != no_number) of_work_.push_back(known);
  }
  sort_uniquely(of_work_);
  return of_work_;
}

void Expertise::count(std::uint32_t stem, std::uint32_t times) {
  if (stem == no_number || stems_[stem].rarity == 0) return;
  if (stems_[stem].count == 0) counted_.push_back(stem);
  stems_[stem].count += times;
}

// The square root keeps a prolific author's main subject from hiding their other subjects.
StemVector Expertise::take_vector() {
  StemVector vector;
  float squares = 0;
  for (const auto number : counted_) {
    const float square = static_cast<float>(std::exchange(stems_[number].count, 0)) * stems_[number].rarity;
    vector.push_back({number, square});
    squares += square;
  }
  counted_.clear();
  for (WeightedStem& one : vector) one.weight = std::sqrt(one.weight / squares);
  return vector;
}

WorkVectors Expertise::vectors_of(const Matches& works) {
  Deadline::check();
  WorkVectors vectors;
  for (const Match work : works) {
    for (const auto stem : stems_in(work.doc)) count(stem);
    vectors.works.emplace_back(work.doc, take_vector());
  }
  for (const auto& work : vectors.works) {
    for (const WeightedStem one : work.second) count(one.stem);
  }
  vectors.stems = take_vector();
  return vectors;
}

std::vector<Hit> Expertise::neighbours_of(StemVector own) {
  if (own.empty()) return {};
  // Each weight becomes count times rarity.
  for (WeightedStem& one : own) one.weight *= one.weight;
  std::ranges::stable_sort(own, std::greater(), &WeightedStem::weight);
  own.resize(std::min(own.size(), stems_sought));
  const auto repeats = [&](WeightedStem one) { return one.weight / stems_[one.stem].rarity; };
  const float most = repeats(std::ranges::max(own, {}, repeats));
  std::vector<Query> words;
  for (const WeightedStem one : own)
    words.emplace_back(any_form_of(stems_[one.stem].word)).weight = std::sqrt(repeats(one) / most);
  return best_matches(engine_, Plan(engine_.generation(), Query::branch(Query::Kind::Or, std::move(words))),
                      neighbours_read);
}

// Titles share few words with any one abstract, so half of the subject's vector comes from the nearest works.
std::vector<Hit> Expertise::set_submission(const Submission& submission) {
  Deadline::check();
  for (const std::string& word : subject_words(submission.title)) count(stem_of(word), title_repeats);
  for (const std::string& word : subject_words(submission.summary)) count(stem_of(word));
  const StemVector own = take_vector();
  std::vector<Hit> neighbours = neighbours_of(own);
  std::vector<DocId> docs(neighbours.size());
  std::ranges::transform(neighbours, docs.begin(), &Hit::doc);
  engine_.prefetch_texts(docs);
  for (const DocId doc : docs) {
    for (const auto stem : stems_in(doc)) count(stem);
  }
  for (Stem& stem : stems_) stem.in_subject = 0;
  for (const StemVector& half : {own, take_vector()}) {
    for (const WeightedStem one : half) stems_[one.stem].in_subject += one.weight / 2;
  }
  return neighbours;
}

double Expertise::closeness(const StemVector& vector) const {
  float sum = 0;
  for (const WeightedStem one : vector) sum += one.weight * stems_[one.stem].in_subject;
  return std::min(sum, 1.0F);
}

std::vector<DocId> Expertise::closest_works(const WorkVectors& vectors, std::size_t most) const {
  std::vector<std::pair<double, DocId>> close;
  for (const auto& [doc, stems] : vectors.works) {
    if (const double score = closeness(stems); score > 0) close.emplace_back(score, doc);
  }
  const auto best = std::span(close).first(std::min(most, close.size()));
  std::partial_sort(close.begin(), close.begin() + std::ssize(best), close.end(), std::greater());
  std::vector<DocId> docs;
  for (const auto& one : best) docs.push_back(one.second);
  return docs;
}

}  // namespace citedex
