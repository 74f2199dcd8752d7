// The citation graph of a generation. A preprint and its publication are one node, the publication's.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "indexer/store/generation.h"
#include "search/matches/matches.h"

namespace citedex {

/// The other records of the same work, the publication first.
std::vector<DocId> other_versions(const GlobalTables& globals, DocId doc);

/// The works that `doc` cites, sorted and distinct.
std::vector<DocId> works_cited_by(const GlobalTables& globals, DocId doc);

/// The works that cite `doc`, in no order. If there are very many, a sample is returned.
std::vector<DocId> works_citing(const Generation& generation, DocId doc);

/// The works that cite (Field::Cites), are cited by (CitedBy) or are Related to any of `seeds`. With several
/// seeds, a work gets seed_score() for each seed that it is linked to, which outweighs all else.
Matches works_tied_to(const Generation& generation, Field direction, std::span<const DocId> seeds);

inline Score seed_score(std::size_t seeds) {
  return static_cast<Score>(std::min(1000 * score_unit, 0x1p31 / static_cast<double>(seeds + 1)));
}

struct Impact {
  std::uint64_t citations = 0;
  std::uint64_t h_index = 0;
};

/// The citations and h-index of all `works` together. With `no_self_citations`, the citations among them are
/// left out.
Impact impact_of(const GlobalTables& globals, const Matches& works, bool no_self_citations);

/// A quick test. If it is false, works_cited_by() is empty.
inline bool may_cite(const GlobalTables& globals, DocId doc) {
  const DocId work = main_version(globals, doc);
  return (globals.cited_works.size() != 0 && !globals.cited_works[work].empty()) ||
         (globals.work_nodes.size() != 0 && !globals.work_nodes[work].empty());
}

}  // namespace citedex
