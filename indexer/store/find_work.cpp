#include "indexer/store/find_work.h"

#include <fmt/format.h>

#include "corpus/record/error.h"
#include "corpus/record/identifiers.h"

namespace citedex {

std::vector<DocId> works_identified_by(const Generation& generation, std::string_view text) {
  text = trim(text);
  if (auto docs = generation.works_with(make_key(KeyKind::Id, text)); !docs.empty()) return docs;
  if (text.starts_with("id:")) return generation.works_with(identifier_key(text));
  if (const auto identifier = parse_identifier(text)) {
    if (auto docs = generation.works_with(identifier_key(*identifier)); !docs.empty()) return docs;
    // The base graph may know a work by an identifier that its record lacks.
    const GlobalTables& globals = generation.globals();
    if (const auto node = globals.base.find(identifier_key(*identifier));
        node && globals.node_works[*node] != no_number)
      return {globals.node_works[*node]};
  }
  const Key alias = make_key(KeyKind::Alias, text);
  if (is_retired(generation.globals().retired_ids.all(), alias)) return {};
  return generation.works_with(alias);
}

DocId find_work(const Generation& generation, std::string_view text) {
  const auto docs = works_identified_by(generation, text);
  // A retired id may have been a PDF's, so only the owner learns that it existed.
  const bool may_know = generation.audience() == Audience::Owner;
  if (docs.empty() && may_know &&
      is_retired(generation.globals().retired_ids.all(), make_key(KeyKind::Id, trim(text)))) {
    throw NotFoundError(
        fmt::format("the index has no record {} any more", text),
        "It was removed, and an id never goes to another work. Index its file to bring it back.");
  }
  if (docs.empty()) {
    throw NotFoundError(fmt::format("the index has no record {}", text),
                        "Give an id, a dblp key, a DOI or an arXiv id, or search for its words.");
  }
  return docs.front();
}

DocId find_only_work(const Generation& generation, std::string_view text) {
  if (const auto count = works_identified_by(generation, text).size(); count > 1) {
    throw Error(fmt::format("{} records answer to {}", count, text),
                fmt::format("Name one by its id. To see them: citedex search 'doi:{}'", text));
  }
  return find_work(generation, text);
}

}  // namespace citedex
