#pragma once

#include <vector>

#include "search/native/postings/posting_lists.h"
#include "search/plan/term.h"

namespace citedex {

/// The posting lists of a term's forms in one segment, read as one: a work scores by its best form.
class FormLists {
 public:
  FormLists(PostingLists& postings, const PlacedSegment& segment, const Term& term);

  /// No work scores more.
  Score bound() const;
  Matches matches() const;

  /// Only by the postings that `keeps(match, payload)` accepts.
  template <typename Keeps>
  Matches matches_if(Keeps keeps) const {
    std::vector<Matches> lists;
    lists.reserve(forms_.size());
    for (const Weighted& form : forms_) lists.push_back(form.list->scored_if(form.weight, keeps));
    return unite(std::move(lists), Combine::Best);
  }

  /// The score in the work of each match, or 0.
  std::vector<Score> scores_in(const Matches& matches) const;
  void add_to(Overlap& overlap) const;

 private:
  struct Weighted {
    PostingLists::Shared list;
    Score weight;
  };

  std::vector<Weighted> forms_;
};

}  // namespace citedex
