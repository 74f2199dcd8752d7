// Finds the mentions of each word that is rare enough to be a name (uptake.h).
#pragma once

#include <tsl/robin_set.h>

#include <functional>

#include "indexer/draft/draft.h"

namespace citedex {

/// A name, and the works that have any of its forms in their titles.
struct UsedName {
  std::uint64_t key;
  std::vector<DocId> mentions{};              ///< Live works, in order.
  std::vector<std::string_view> spellings{};  ///< The forms that those titles have.
};

class NameMentions {
 public:
  using Visit = std::function<void(const UsedName&)>;

  /// `deleted_words` must have been written to `folder`.
  NameMentions(const Draft& draft, const std::filesystem::path& folder, std::size_t max_mentions);

  /// Visits every name that has several mentions, in one pass over all titles.
  void visit_all(const Visit& visit) const;

  /// Marks the words of a work that was added, removed or changed. `segments` must outlive this object.
  void touch(const Segments& segments, DocId doc);
  /// Visits the names that the touched works can affect, and returns their keys. If visit_all() is as quick,
  /// it visits none and returns nothing.
  std::optional<tsl::robin_set<std::uint64_t>> visit_touched(const Visit& visit) const;

 private:
  /// A word's key, and its global number.
  using Form = std::pair<std::uint64_t, std::uint32_t>;

  std::size_t frequency(std::span<const Form> forms) const;
  std::string_view spelling(std::uint32_t word) const;
  std::vector<Form> forms_of(std::string_view word, std::uint64_t key) const;
  std::vector<Pair> rare_title_words() const;
  template <typename AddMentions>
  void visit_names(std::span<const Form> forms, AddMentions add_mentions, const Visit& visit) const;

  const Draft& draft_;
  Column<Pair> deleted_words_;
  std::size_t max_mentions_;
  std::vector<std::pair<std::string_view, bool>> touched_;  // A word, and whether it occurred in a title.
  std::vector<TextWord> text_;
};

}  // namespace citedex
