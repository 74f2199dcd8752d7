#pragma once

#include <optional>
#include <string>
#include <vector>

#include "indexer/intake/intake.h"
#include "indexer/store/tables/work_store.h"

namespace citedex {

/// Finds the entries that the index already holds. It reads the draft's segments, which do not change during
/// intake. For one thread at a time.
class KnownEntries {
 public:
  explicit KnownEntries(const Draft& draft) : draft_(draft) {}

  /// The address of an identical stored entry, if there is one.
  std::optional<EntryAddress> find(const Entry& entry);
  std::optional<std::uint32_t> find(const Authority& authority) const;

  bool shares_a_key_with(const Work& work) const;
  bool has(Key key) const;

 private:
  const Work& read(DocId doc);

  const Draft& draft_;
  WorkReader reader_;
  std::optional<DocId> last_doc_;
  Work last_work_;  ///< Cached, since the entries of one work tend to arrive in a row.
};

}  // namespace citedex
