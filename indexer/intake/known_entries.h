#pragma once

#include <optional>
#include <string>
#include <vector>

#include "indexer/intake/intake.h"
#include "indexer/store/tables/work_store.h"

namespace citedex {

/// Finds what the index holds already. It reads the draft's segments, which no one changes until all is taken
/// in. For one thread at a time.
class KnownEntries {
 public:
  explicit KnownEntries(const Draft& draft) : draft_(draft) {}

  /// Where the entry is stored just as it is.
  std::optional<EntryAddress> find(const Entry& entry);
  std::optional<std::uint32_t> find(const Authority& authority) const;

  bool shares_a_key_with(const Work& work) const;
  bool has(Key key) const;

 private:
  const Work& read(DocId doc);

  const Draft& draft_;
  WorkReader reader_;
  std::optional<DocId> last_doc_;
  Work last_work_;  ///< The entries of one work tend to arrive in a row.
};

}  // namespace citedex
