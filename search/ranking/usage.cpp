#include "search/ranking/usage.h"

#include "indexer/store/tables/uptake.h"

namespace citedex {

Usage::Usage(Engine& engine, Query name) : engine_(engine) {
  const std::size_t max_mentions = max_mentions_among(engine.generation().manifest().summary.records);
  name.field = Field::Title;
  const Plan plan(engine.generation(), std::move(name));
  if (plan.sought_terms().size() == 1 && plan.sought_terms().front()->frequency > max_mentions) return;
  const Retrieved found = engine.retrieve(plan, {}, {max_mentions, max_mentions});
  if (found.total > max_mentions) return;
  for (const Match match : found.matches) mentions_.push_back(match.doc);
}

Subject Usage::subject() const {
  constexpr std::size_t max_models = 60;
  const std::vector<DocId> docs = sample_by_id(engine_.segments(), mentions_, max_models);
  engine_.prefetch_texts(docs);
  std::vector<Subject::Model> models;
  models.reserve(docs.size());
  for (const DocId doc : docs) models.push_back({doc});
  return {engine_, models};
}

}  // namespace citedex
