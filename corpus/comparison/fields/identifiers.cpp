// Compares DOIs and other identifiers.
#include <algorithm>

#include "analysis/text/join.h"
#include "analysis/text/slices.h"
#include "analysis/words/tokens.h"
#include "corpus/comparison/comparers.h"
#include "corpus/comparison/preprints.h"
#include "corpus/record/types/renaming.h"

namespace citedex {
namespace {

/// The DOI prefixes of large publishers, each with words that only its names and imprints have.
constexpr auto doi_publishers = std::to_array<Renaming>({
    {"10.1002", " wiley "},
    {"10.1006", " elsevier academic "},
    {"10.1007", " springer kluwer birkhauser "},
    {"10.1016", " elsevier holland kaufmann pergamon "},
    {"10.1017", " cambridge "},
    {"10.1023", " springer kluwer "},
    {"10.1038", " nature "},
    {"10.1080", " taylor routledge "},
    {"10.1093", " oxford "},
    {"10.1103", " aps physical "},
    {"10.1109", " ieee "},
    {"10.1111", " wiley blackwell "},
    {"10.1126", " aaas "},
    {"10.1137", " siam industrial "},
    {"10.1145", " acm machinery "},
    {"10.1162", " mit "},
    {"10.1177", " sage "},
    {"10.1201", " crc chapman "},
    {"10.1287", " informs "},
    {"10.1371", " plos "},
    {"10.1609", " aaai "},
    {"10.14778", " vldb "},
    {"10.18653", " acl linguistics "},
    {"10.21437", " isca "},
    {"10.23919", " ieee "},
    {"10.24963", " ijcai "},
    {"10.3115", " acl linguistics "},
    {"10.3233", " ios "},
    {"10.3390", " mdpi "},
    {"10.4230", " dagstuhl "},
    {"10.5555", " acm machinery "},
});

std::string_view doi_prefix(std::string_view doi) { return doi.substr(0, doi.find('/')); }

/// Whether the work's publisher could have issued `doi`, which the work's record lacks.
bool is_plausible_doi(std::string_view doi, const Record& work, const IndexFacts& facts) {
  if (work.venue.empty() && work.publisher.empty()) return true;
  const std::string names =
      join({work.publisher, work.venue, join(work.venue_names, " "), facts.volume_title}, " ");
  if (is_doi_of_publisher(doi, names)) return true;
  const std::vector<std::string> others = facts.venue_dois();
  if (std::ranges::count(others, doi_prefix(doi), doi_prefix) != 0) return true;
  // If the index knows nothing of the publisher, any large publisher's prefix is plausible.
  return others.empty() && work.publisher.empty() && renamed(doi_prefix(doi), doi_publishers).has_value();
}

bool has_identifier(const Description& work, const std::string& identifier) {
  return std::ranges::binary_search(work.identifiers, identifier);
}

bool is_of_other_work(const std::string& identifier, const Description& work) {
  return work.facts != nullptr && work.facts->names_other_work(identifier);
}

}  // namespace

bool is_doi_of_publisher(std::string_view doi, std::string_view text) {
  const auto names = renamed(doi_prefix(doi), doi_publishers);
  return names && std::ranges::any_of(words_of(text),
                                      [&](const std::string& word) { return is_one_of_words(word, *names); });
}

Fit compare_dois(const Description& given, const Description& work) {
  const std::string ours = given.text_of(Aspect::Doi);
  if (ours.empty()) return Fit::Unknown;
  if (has_identifier(work, "doi:" + ours)) return Fit::Same;
  if (is_of_other_work("doi:" + ours, work)) return Fit::Different;
  const std::string theirs = work.text_of(Aspect::Doi);
  if (theirs.empty()) {
    if (work.facts == nullptr) return Fit::Unknown;
    return is_plausible_doi(ours, work.record, *work.facts) ? Fit::Doubtful : Fit::Garbled;
  }
  // A work may have a second DOI: joint publishers each issue one, and ACM issues one per printing, with the
  // same last number.
  const auto last_number = [](std::string_view doi) { return doi.substr(doi.find_last_of("./") + 1); };
  const bool may_be_second = doi_prefix(ours) == doi_prefix(theirs)
                                 ? doi_prefix(ours) == "10.1145" && last_number(ours) == last_number(theirs)
                                 : renamed(doi_prefix(ours), doi_publishers).has_value();
  return may_be_second ? Fit::Similar : Fit::Different;
}

Fit compare_arxiv_ids(const Description& given, const Description& work) {
  const std::string ours = given.text_of(Aspect::Arxiv);
  if (ours.empty()) return Fit::Unknown;
  if (has_identifier(work, "arxiv:" + ours)) return Fit::Same;
  return !work.text_of(Aspect::Arxiv).empty() || is_of_other_work("arxiv:" + ours, work) ? Fit::Different
                                                                                         : Fit::Unknown;
}

Fit compare_identifiers(const Description& given, const Description& work) {
  if (!shared_identifier(given, work).empty()) return Fit::Same;
  for (const std::string& ours : given.identifiers) {
    const auto scheme = ours.substr(0, ours.find(':') + 1);
    const auto theirs = std::ranges::lower_bound(work.identifiers, scheme);
    if (theirs != work.identifiers.end() && theirs->starts_with(scheme) && *theirs != ours)
      return Fit::Different;
  }
  return Fit::Unknown;
}

std::string_view shared_identifier(const Description& a, const Description& b) {
  std::string_view shared;
  for (const std::string& identifier : a.identifiers) {
    if (!std::ranges::binary_search(b.identifiers, identifier)) continue;
    if (identifier.starts_with("arxiv:") && are_different_versions(a.record, b.record)) continue;
    // Prefer any other identifier to a DOI, which a whole book or supplement may share.
    if (shared.empty() || shared.starts_with("doi:")) shared = identifier;
  }
  return shared;
}

}  // namespace citedex
