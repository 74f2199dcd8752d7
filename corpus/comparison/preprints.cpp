#include "corpus/comparison/preprints.h"

#include <algorithm>

#include "analysis/keywords/keywords.h"
#include "analysis/words/tokens.h"
#include "corpus/record/identifiers.h"

namespace citedex {

bool is_preprint(const Record& record) {
  // dblp gives some conference papers a key under journals/corr, and those are not preprints.
  const bool is_in_corr = record.stream == "journals/corr" && record.type != "inproceedings";
  if (is_in_corr || equals_ignoring_case(record.venue, "corr")) return true;
  if (record.venue.empty()) {
    const auto is_arxiv = [](const std::string& identifier) { return identifier.starts_with("arxiv:"); };
    return (record.doi.empty() || is_arxiv_doi(record.doi)) &&
           std::ranges::any_of(record.identifiers, is_arxiv);
  }
  return leading_keyword(record.venue, cue::preprint_server) != 0;
}

bool cites_preprint(const Record& given) {
  if (is_preprint(given)) return true;
  const bool has_place = !given.venue.empty() || !given.doi.empty();
  const std::string place = folded(has_place ? given.venue : given.note);
  return contains_any(place, {"arxiv", "computing research repository"}) || place == "preprint" ||
         place.starts_with("corr ");
}

bool are_different_versions(const Record& a, const Record& b) {
  return is_preprint(a) != is_preprint(b) && !(is_preprint(a) ? b : a).venue.empty();
}

}  // namespace citedex
