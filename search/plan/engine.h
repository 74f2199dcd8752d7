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
  std::size_t with_abstracts;        ///< If any of those has an abstract.
  std::optional<WorkBits> listed{};  ///< Asks for every match among these works too, if that is cheap.
};

/// What a reply needs to know of all matches.
struct Retrieved {
  std::uint64_t total = 0;
  Matches matches;  ///< The best are among them.
  std::vector<Facet> facets;
  std::optional<Matches> listed{};  ///< See Depth. It may hold further matches, and its scores mean nothing.
};

/// Runs plans on one generation, and fetches its works. For one thread at a time.
class Engine {
 public:
  /// `generation` must outlive it.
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

  /// Valid until the next text or work is asked for.
  virtual Text text(DocId doc) = 0;
  /// Reuses the memory of `work`.
  virtual void read(DocId doc, References references, Work& work) = 0;
  /// Hints that these will soon be asked for, so that the waits for memory can overlap.
  virtual void prefetch_texts(std::span<const DocId> /*docs*/) const {}
  /// The same for a few works, which will be read in this order.
  virtual void prefetch_works(std::span<const DocId> /*docs*/) {}

  Work work(DocId doc) {
    Work whole;
    read(doc, References::Needed, whole);
    return whole;
  }
  /// Without what only the whole index knows: see Searcher::record().
  Record record(DocId doc) { return merged_record(work(doc)); }
  std::optional<Score> score(const Plan& plan, DocId doc) {
    return score_of(plan.root(), globals(), segments().place(&Extent::works, doc), text(doc));
  }

 private:
  const Generation& generation_;
  VersionFolder versions_;
};

}  // namespace citedex
