// The proceedings and books that hold papers, for citing those papers in full.
#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "search/searcher.h"

namespace citedex {

/// Remembers the volumes that it has looked up. For one export, while `searcher` lives.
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

  /// The volume that `crossref` names, if the index holds it; else null. Valid until the next call.
  const Volume* holding(const Record& paper);

  /// With its volume's full title as its venue, and the editors, series, volume and publisher that it lacks.
  Record in_full(Record paper);

  /// The same for a citation, which has none of the user's remarks.
  Record cited_in_full(DocId doc) { return in_full(searcher_->record(doc, Purpose::Citing)); }

 private:
  std::optional<Volume> look_up(const std::string& key);

  Searcher* searcher_;
  std::unordered_map<std::string, std::optional<Volume>> known_;
};

}  // namespace citedex
