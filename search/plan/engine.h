#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "search/lookup/versions.h"
#include "search/plan/plan.h"
#include "search/reply.h"
#include "search/request.h"

namespace citedex {

class FacetCounter;

/// A bit for each work. Empty stands for all works.
using WorkBits = std::span<const std::uint64_t>;

/// How many of the best matches ranking needs. An engine may give more.
struct Depth {
  std::size_t usual;
  std::size_t with_abstracts;        ///< The depth if any of the `usual` best has an abstract.
  std::optional<WorkBits> listed{};  ///< Also asks for every match among these works, if that is cheap.
};

/// What a reply needs to know of all matches.
struct Retrieved {
  std::uint64_t total = 0;
  Matches matches;  ///< Includes at least the best matches.
  std::vector<Facet> facets;
  /// See Depth::listed. It may hold further matches, and its scores mean nothing.
  std::optional<Matches> listed{};
};

/// Runs plans on one generation, and fetches its works. For one thread at a time.
class Engine {
 public:
  /// `generation` must outlive this object.
  explicit Engine(const Generation& generation) : generation_(generation), versions_(generation) {}
  virtual ~Engine() = default;

  const Generation& generation() const { return generation_; }
  const Segments& segments() const { return generation_.segments(); }
  const GlobalTables& globals() const { return generation_.globals(); }
  VersionFolder& versions() { return versions_; }
  virtual FacetCounter& facets() = 0;

  /// The request gives the order and the facets.
  virtual Retrieved retrieve(const Plan& plan, const Request& request, Depth depth) = 0;
  /// Every live work that matches.
  virtual Matches find_all(const Plan& plan) = 0;
  virtual std::uint64_t count(const Plan& plan) { return find_all(plan).size(); }

  /// The result is valid until the next call of text() or read().
  virtual Text text(DocId doc) = 0;
  /// Reuses the memory of `work`.
  virtual void read(DocId doc, References references, Work& work) = 0;
  /// Hints that these texts will soon be read, so that the cache misses can overlap.
  virtual void prefetch_texts(std::span<const DocId> /*docs*/) const {}
  /// Hints that these few works will be read in this order.
  virtual void prefetch_works(std::span<const DocId> /*docs*/) {}

  Work work(DocId doc) {
    Work whole;
    read(doc, References::Needed, whole);
    return whole;
  }
  /// The merged record, without the derived fields that Searcher::record() adds.
  Record record(DocId doc) { return merged_record(work(doc)); }
  std::optional<Score> score(const Plan& plan, DocId doc) {
    return score_of(plan.root(), globals(), segments().place(&Extent::works, doc), text(doc));
  }

 private:
  const Generation& generation_;
  VersionFolder versions_;
};

}  // namespace citedex
