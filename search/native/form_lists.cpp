#include "search/native/form_lists.h"

#include "search/deadline.h"

namespace citedex {

FormLists::FormLists(PostingLists& postings, const PlacedSegment& segment, const Term& term) {
  Deadline::check();
  for (const Form& form : term.segments[segment.index].forms) {
    for (const ListScope scope : scopes_of(*segment.tables, form.words))
      forms_.push_back({postings.list_of(segment, scope), form.weight});
  }
}

Score FormLists::bound() const {
  Score best = 0;
  for (const Weighted& form : forms_) best = std::max(best, form.weight * form.list->best_impact());
  return best;
}

Matches FormLists::matches() const {
  std::vector<Matches> lists;
  lists.reserve(forms_.size());
  for (const Weighted& form : forms_) lists.push_back(form.list->scored(form.weight));
  return unite(std::move(lists), Combine::Best);
}

std::vector<Score> FormLists::scores_in(const Matches& matches) const {
  std::vector<Score> best(matches.size());
  for (const Weighted& form : forms_) form.list->raise(form.weight, matches, best);
  return best;
}

void FormLists::add_to(Overlap& overlap) const {
  for (const Weighted& form : forms_) form.list->add_to(overlap);
}

}  // namespace citedex
