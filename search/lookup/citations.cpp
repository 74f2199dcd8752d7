#include "search/lookup/citations.h"

#include "analysis/text/sorted.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace citedex {
namespace {

/// `related` goes through at most this many of a work's citers or references, so that it is quick for any
/// work.
constexpr std::size_t max_neighbours_followed = 10'000;

/// One direction along the citations, in the base graph and in the overlay.
struct Way {
  Lists<Node> Graph::*base;
  Lists<DocId> GlobalTables::*overlay;
};
constexpr Way to_citing{&Graph::citing, &GlobalTables::citing_works};
constexpr Way to_cited{&Graph::cited, &GlobalTables::cited_works};

void sort_works(std::vector<DocId>& docs, std::size_t works) {
  if (docs.size() < works / 512 + 64) return sort_uniquely(docs);
  std::vector<std::uint64_t> bits(works / 64 + 1);
  for (const DocId doc : docs) bits.at(doc / 64) |= std::uint64_t{1} << (doc % 64);
  docs.clear();
  for (DocId word = 0; word < bits.size(); ++word) {
    for (auto rest = bits[word]; rest != 0; rest &= rest - 1)
      docs.push_back(word * 64 + static_cast<DocId>(std::countr_zero(rest)));
  }
}

/// `doc` must be a main version.
std::vector<DocId> neighbours(const GlobalTables& globals, DocId doc, Way way) {
  std::vector<DocId> docs;
  if (const auto& overlay = globals.*way.overlay; overlay.size() != 0)
    docs.assign(overlay[doc].begin(), overlay[doc].end());
  if (globals.work_nodes.size() == 0) return docs;
  for (const Node node : globals.work_nodes[doc]) {
    for (const Node other : (globals.base.*way.base)[node]) docs.push_back(globals.node_works[other]);
  }
  std::erase_if(docs, [&](DocId other) { return other == no_number || other == doc; });
  sort_works(docs, globals.work_nodes.size());
  return docs;
}

// Samples by the hash of the ids, so that the sample is the same however the index was built.
std::vector<DocId> sample_of(const Segments& segments, std::vector<DocId> docs) {
  if (docs.size() <= max_neighbours_followed) return docs;
  std::vector<Pair> hashed;
  hashed.reserve(docs.size());
  for (const DocId doc : docs) {
    const auto [segment, work] = segments.place(&Extent::works, doc);
    hashed.push_back({segment->id_hashes[work], doc});
  }
  std::ranges::nth_element(hashed, hashed.begin() + max_neighbours_followed);
  docs.resize(max_neighbours_followed);
  for (std::size_t i = 0; i < docs.size(); ++i) docs[i] = hashed[i].value;
  return docs;
}

// Weights each shared neighbour by the Adamic-Adar index: one that is linked to thousands says little about
// any two.
void add_second_neighbours(const Generation& generation, DocId doc, Way out, Way back,
                           std::vector<Matches>& lists) {
  const GlobalTables& globals = generation.globals();
  for (const DocId shared : sample_of(generation.segments(), neighbours(globals, doc, out))) {
    const auto others = neighbours(globals, shared, back);
    const auto weight = static_cast<Score>(score_unit / std::log2(static_cast<double>(others.size()) + 1));
    Matches& list = lists.emplace_back();
    list.reserve(others.size());
    for (const DocId other : others) {
      if (other != doc) list.push_back({other, weight});
    }
  }
}

/// The works that are cited together with `doc` or cite what it cites, scored by how telling that is.
Matches related_works(const Generation& generation, DocId doc) {
  std::vector<Matches> lists;
  add_second_neighbours(generation, doc, to_citing, to_cited, lists);
  add_second_neighbours(generation, doc, to_cited, to_citing, lists);
  return unite(std::move(lists), Combine::Sum);
}

}  // namespace

std::vector<DocId> other_versions(const GlobalTables& globals, DocId doc) {
  std::vector<DocId> versions = {main_version(globals, doc)};
  for (const Pair& preprint : pairs_with_key(globals.preprints, versions.front()))
    versions.push_back(preprint.value);
  std::erase(versions, doc);
  return versions;
}

std::vector<DocId> works_cited_by(const GlobalTables& globals, DocId doc) {
  return neighbours(globals, main_version(globals, doc), to_cited);
}

std::vector<DocId> works_citing(const Generation& generation, DocId doc) {
  const GlobalTables& globals = generation.globals();
  return sample_of(generation.segments(), neighbours(globals, main_version(globals, doc), to_citing));
}

Matches works_tied_to(const Generation& generation, Field direction, std::span<const DocId> seeds) {
  std::vector<DocId> works;
  for (const DocId seed : seeds) works.push_back(main_version(generation.globals(), seed));
  sort_uniquely(works);
  std::vector<Matches> lists;
  for (const DocId work : works) {
    if (direction == Field::Related) {
      lists.push_back(related_works(generation, work));
      continue;
    }
    const auto docs =
        neighbours(generation.globals(), work, direction == Field::Cites ? to_citing : to_cited);
    Matches& list = lists.emplace_back();
    list.reserve(docs.size());
    for (const DocId doc : docs) list.push_back({doc, 0});
  }
  if (seeds.size() == 1) return std::move(lists.front());

  // Scale closeness down, so that it only orders works that are linked to equally many seeds.
  const Score tie = seed_score(seeds.size());
  const double room = tie / 2.0 / static_cast<double>(seeds.size());
  double closest = room;
  for (const Matches& list : lists) {
    for (const Match match : list) closest = std::max<double>(closest, match.score);
  }
  for (Matches& list : lists) {
    for (Match& match : list) match.score = tie + static_cast<Score>(match.score * room / closest);
  }
  Matches tied = unite(std::move(lists), Combine::Sum);
  if (direction == Field::Related)
    std::erase_if(tied, [&](Match match) { return std::ranges::binary_search(works, match.doc); });
  return tied;
}

Impact impact_of(const GlobalTables& globals, const Matches& works, bool no_self_citations) {
  if (globals.citation_counts.size() == 0) return {};
  std::vector<DocId> own;
  for (const Match match : works) own.push_back(main_version(globals, match.doc));
  sort_uniquely(own);

  std::vector<std::uint64_t> counts;
  counts.reserve(own.size());
  for (const DocId doc : own) counts.push_back(citations_of_main(globals, doc).cited_by);
  // Count self-citations from the citing side, since a work has few references but may have a million citers.
  for (std::size_t i = 0; i < own.size() && no_self_citations; ++i) {
    for (const DocId cited : neighbours(globals, own[i], to_cited)) {
      if (const auto found = std::ranges::lower_bound(own, cited); found != own.end() && *found == cited)
        --counts[static_cast<std::size_t>(found - own.begin())];
    }
  }
  std::erase(counts, 0);
  Impact total{std::reduce(counts.begin(), counts.end())};
  std::ranges::sort(counts, std::greater());
  while (total.h_index < counts.size() && counts[total.h_index] > total.h_index) ++total.h_index;
  return total;
}

}  // namespace citedex
