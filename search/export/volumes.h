// The proceedings and books that hold papers, for citing those papers in full.
#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "search/searcher.h"

namespace citedex {

/// Looks up and caches volumes for one export. `searcher` must outlive this object.
class Volumes {
 public:
  struct Volume {
    DocId doc = 0;
    std::string title;
    std::vector<Contributor> editors;
    std::string series;
    std::string volume;
    std::string publisher;
  };

  explicit Volumes(Searcher& searcher) : searcher_(&searcher) {}

  /// The volume that the paper's `crossref` names, or null if the index lacks it. Valid until the next call.
  const Volume* holding(const Record& paper);

  /// Returns the paper with its volume's full title as the venue, and with any missing editors, series,
  /// volume and publisher.
  Record in_full(Record paper);

  /// Like in_full(), for a citation, which has none of the user's remarks.
  Record cited_in_full(DocId doc) { return in_full(searcher_->record(doc, Purpose::Citing)); }

 private:
  std::optional<Volume> look_up(const std::string& key);

  Searcher* searcher_;
  std::unordered_map<std::string, std::optional<Volume>> known_;
};

}  // namespace citedex
