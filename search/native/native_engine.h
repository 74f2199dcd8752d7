#pragma once

#include <memory>

#include "indexer/store/tables/work_store.h"
#include "search/facets/facets.h"
#include "search/native/matcher.h"
#include "search/plan/engine.h"

namespace citedex {

/// Matches with citedex's own matcher, over the stored posting lists, Xapian's posting lists and the segment
/// tables. It skips the segments that are in shards.
class NativeEngine final : public Engine {
 public:
  /// `generation` and `facets` must outlive this object.
  NativeEngine(const Generation& generation, FacetCounter& facets)
      : Engine(generation), facets_(facets), context_{generation, RareWords(generation)} {}

  Matches find_all(const Plan& plan) override;

  Retrieved retrieve(const Plan& plan, const Request& request, Depth depth) override;
  FacetCounter& facets() override { return facets_; }
  Text text(DocId doc) override;
  void read(DocId doc, References references, Work& work) override {
    reader_.read(segments(), doc, references, work);
  }
  void prefetch_works(std::span<const DocId> docs) override { reader_.prefetch(segments(), docs); }
  void prefetch_texts(std::span<const DocId> docs) const override;

 private:
  bool has_any_abstract(const Matches& matches) const;

  FacetCounter& facets_;
  MatchContext context_;
  WorkReader reader_;
  std::vector<TextWord> text_;
};

}  // namespace citedex
