#include "search/answers/scope.h"

#include <algorithm>

#include "analysis/text/sorted.h"
#include "corpus/record/error.h"
#include "search/people/person_list.h"

namespace citedex {
namespace {

Query just_works(std::string_view label, std::vector<DocId> docs) {
  sort_uniquely(docs);
  Query leaf = Query::value(Field::Doi, label);
  leaf.works = std::make_shared<const std::vector<DocId>>(std::move(docs));
  return leaf;
}

Query works_of_listed(const Generation& generation, const std::vector<ListedPerson>& list,
                      std::vector<ListLine>& lines) {
  std::vector<PersonId> people;
  for (const ListedPerson& listed : list) {
    const ListedMatch match = match_listed(generation, listed);
    people.insert(people.end(), match.people.begin(), match.people.end());
    lines.push_back(describe_listed(generation, listed, match));
  }
  std::vector<DocId> docs;
  for (const Match match : works_of(generation, people)) docs.push_back(match.doc);
  return just_works("people", std::move(docs));
}

Query new_works(const Generation& generation, std::vector<std::string>& hints) {
  const IndexSummary& summary = generation.manifest().summary;
  if (summary.dblp_snapshot.empty())
    throw NotFoundError("this index has had no update, so nothing in it is new", "Run: citedex update");
  const auto arrivals = generation.globals().arrivals.all();
  const auto dump = std::ranges::find(summary.sources, true, &SourceSummary::is_dump);
  if (arrivals.empty()) hints.emplace_back("the last update left no list of new records");
  if (arrivals.size() == 1 && arrivals.front() == global_files::all_arrived &&
      dump != summary.sources.end()) {
    hints.emplace_back("the last update was the first, so all that it brought is new");
    return Query::value(Field::Source, dump->path);
  }
  std::vector<DocId> docs;
  for (const Key key : arrivals) std::ranges::copy(generation.works_with(key), std::back_inserter(docs));
  return just_works("new", std::move(docs));
}

}  // namespace

Scope::Scope(const Generation& generation, const Request& request) : given_(request) {
  if (request.people.empty() && !request.only_new) return;
  std::vector<Query> parts = {request.tree};
  if (!request.people.empty()) parts.push_back(works_of_listed(generation, request.people, lines_));
  if (request.only_new) parts.push_back(new_works(generation, hints_));
  confined_ = request;
  confined_->people.clear();
  confined_->only_new = false;
  confined_->tree = Query::branch(Query::Kind::And, std::move(parts));
}

void Scope::describe(Reply& reply) const {
  reply.people = lines_;
  reply.hints.insert(reply.hints.end(), hints_.begin(), hints_.end());
}

}  // namespace citedex
