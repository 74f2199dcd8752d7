// Finds the users of each word that is rare enough to be a name (uptake.h).
#pragma once

#include <tsl/robin_set.h>

#include <functional>

#include "indexer/draft/draft.h"

namespace citedex {

/// The forms of one word.
struct UsedName {
  std::uint64_t key;
  std::vector<DocId> users{};                 ///< The live ones, in order.
  std::vector<std::string_view> spellings{};  ///< The forms that they have.
};

class NameUsers {
 public:
  using Visit = std::function<void(const UsedName&)>;

  /// `folder` must have its `deleted_words`.
  NameUsers(const Draft& draft, const std::filesystem::path& folder, std::size_t max_users);

  /// Visits every name that has several users, in one pass over all titles.
  void visit_all(const Visit& visit) const;

  /// Notes the words of a work that has come, gone or changed. `segments` must outlive this.
  void touch(const Segments& segments, DocId doc);
  /// Visits the names that those works can affect, and gives their keys. It visits none and gives nothing if
  /// visit_all() is as quick.
  std::optional<tsl::robin_set<std::uint64_t>> visit_touched(const Visit& visit) const;

 private:
  /// A word's key, and its global number.
  using Form = std::pair<std::uint64_t, std::uint32_t>;

  std::size_t frequency(std::span<const Form> forms) const;
  std::string_view spelling(std::uint32_t word) const;
  std::vector<Form> forms_of(std::string_view word, std::uint64_t key) const;
  std::vector<Pair> rare_title_words() const;
  template <typename AddUsers>
  void visit_names(std::span<const Form> forms, AddUsers add_users, const Visit& visit) const;

  const Draft& draft_;
  Column<Pair> deleted_words_;
  std::size_t max_users_;
  std::vector<std::pair<std::string_view, bool>> touched_;  // A word, and whether a title has it.
  std::vector<TextWord> text_;
};

}  // namespace citedex
