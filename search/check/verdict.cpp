#include "search/check/verdict.h"

#include <algorithm>

#include "analysis/words/tokens.h"
#include "corpus/comparison/actions.h"
#include "corpus/comparison/comparers.h"
#include "corpus/record/identifiers.h"

namespace citedex {
namespace {

constexpr std::array judged_aspects = {Aspect::Title, Aspect::Authors, Aspect::Year,
                                       Aspect::Venue, Aspect::Volume,  Aspect::Number,
                                       Aspect::Pages, Aspect::Doi,     Aspect::Arxiv};

constexpr std::string_view details = " month chapter edition series publisher school address isbn issn ";

// Lists mismatches in minor fields as unconfirmed, since sources word those too freely for a mismatch to be
// an error.
void add_unconfirmed_details(const Description& cited, const Description& listed,
                             std::vector<std::string>& fields) {
  const Record& given = cited.record;
  const Record& work = listed.record;
  const std::string how(given.venue.empty() ? extra_of(given, "howpublished") : "");
  if (!how.empty() && compare_venues({.venue = how}, work, listed.facts) != Fit::Same)
    fields.emplace_back("howpublished");
  for (const std::string& identifier : cited.identifiers) {
    const std::string scheme = identifier.substr(0, identifier.find(':'));
    if (!is_one_of_words(scheme, " doi arxiv ") &&
        !std::ranges::binary_search(listed.identifiers, identifier) &&
        std::ranges::count(fields, scheme) == 0)
      fields.push_back(scheme);
  }
  for (const auto& [name, member] : text_fields) {
    const std::string& text = given.*member;
    if (text.empty() || !is_one_of_words(name, details) || folded(text, "") == folded(work.*member, ""))
      continue;
    if (member != &Record::publisher || !is_doi_of_publisher(work.doi, text)) fields.emplace_back(name);
  }
  if (!given.authors.empty() && !given.editors.empty() &&
      compare_bylines(Description({.authors = given.editors}), Description({.authors = work.editors})) !=
          Fit::Same)
    fields.emplace_back("editors");
  const auto is_unknown = [&](const std::string& url) {
    return !parse_identifier(url) && std::ranges::count(work.urls, url) == 0;
  };
  if (std::ranges::any_of(given.urls, is_unknown)) fields.emplace_back("url");
}

Difference difference_in(Aspect aspect, const Description& given, const Description& work) {
  return {std::string(aspect_names.at(place_of(aspect))), given.text_of(aspect), work.text_of(aspect)};
}

}  // namespace

CheckedEntry verdict_on(const Description& given, const Description& work, const Comparison& comparison) {
  CheckedEntry entry{.status = CheckStatus::Ok,
                     .withdrawn = work.record.withdrawn,
                     .is_same_publication = allows(Action::Append, comparison)};
  const bool may_complete = allows(Action::Complete, comparison);
  for (const Aspect aspect : judged_aspects) {
    Difference difference = difference_in(aspect, given, work);
    if (difference.given.empty()) {
      if (may_complete && !difference.found.empty() && has_evidence(comparison, aspect))
        entry.completions.push_back(std::move(difference.field));
      continue;
    }
    const Finding finding = finding_on(aspect, comparison);
    if (finding == Finding::Suspect) entry.status = CheckStatus::Unsure;
    if (finding == Finding::Unconfirmed || finding == Finding::Suspect)
      entry.unconfirmed.push_back(difference.field);
    difference.is_slip = finding == Finding::Slip;
    if (finding >= Finding::Wrong) entry.differences.push_back(std::move(difference));
  }
  if (may_complete && given.record.publisher.empty() && !work.record.publisher.empty())
    entry.completions.emplace_back("publisher");
  add_unconfirmed_details(given, work, entry.unconfirmed);
  if (!entry.differences.empty()) entry.status = CheckStatus::Differs;
  return entry;
}

CheckedEntry verdict_on_candidate(const Description& given, const Description& work,
                                  const Comparison& comparison) {
  CheckedEntry entry{.status = CheckStatus::Unsure,
                     .is_same_publication = allows(Action::Append, comparison)};
  for (const Aspect aspect : judged_aspects) {
    const Fit fit = comparison[aspect];
    if (fit > Fit::Doubtful && fit != Fit::Unknown)
      entry.differences.push_back(difference_in(aspect, given, work));
  }
  return entry;
}

}  // namespace citedex
