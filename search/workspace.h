#pragma once

#include <memory>

#include "indexer/schema/generation.h"
#include "indexer/schema/work_store.h"
#include "search/matching/posting_lists.h"
#include "search/matching/year_sets.h"
#include "search/reply.h"
#include "search/tally.h"

namespace citedex {

/// A generation, with what one thread needs of its own to search it.
class Workspace {
 public:
  explicit Workspace(std::shared_ptr<const Generation> generation);

  const Generation& generation() const { return *generation_; }
  const Segments& segments() const { return generation_->segments(); }
  const Links& links() const { return generation_->links(); }

  PostingLists& postings() { return postings_; }
  YearSets& year_sets() { return year_sets_; }

  Work work(DocId doc) { return reader_.read(segments(), doc); }
  /// Without what only the whole index knows: see Searcher::record().
  Record record(DocId doc) { return merged_record(work(doc)); }

  /// Asks memory for the records of the first hits all at once, so that fetching need not wait for each in
  /// turn.
  void prefetch(std::span<const Hit> hits) const;

  /// Large enough for people, venues or years.
  Tally& tally() { return tally_; }

 private:
  std::shared_ptr<const Generation> generation_;
  PostingLists postings_;
  YearSets year_sets_;
  WorkReader reader_;
  Tally tally_;
};

}  // namespace citedex
