#pragma once

#include <xapian.h>

#include <memory>
#include <optional>
#include <vector>

#include "indexer/schema/generation.h"
#include "indexer/schema/work_store.h"
#include "search/tally.h"

namespace citedex {

/// A generation, with what one thread needs of its own to search it.
class Workspace {
 public:
  explicit Workspace(std::shared_ptr<const Generation> generation);

  const Generation& generation() const { return *generation_; }
  const Segments& segments() const { return generation_->segments(); }
  const Links& links() const { return generation_->links(); }

  const Xapian::Database& terms(const PlacedSegment& segment);

  Work work(DocId doc) { return reader_.read(segments(), doc); }
  /// Without what only the whole index knows: see Searcher::record().
  Record record(DocId doc) { return merged_record(work(doc)); }

  /// Large enough for people, venues or years.
  Tally& tally() { return tally_; }

 private:
  std::shared_ptr<const Generation> generation_;
  std::vector<std::optional<Xapian::Database>> terms_;
  WorkReader reader_;
  Tally tally_;
};

}  // namespace citedex
