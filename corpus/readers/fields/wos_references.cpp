#include "corpus/readers/fields/wos_references.h"

#include <string>
#include <utility>

#include "analysis/text/ascii.h"
#include "corpus/record/identifiers.h"
#include "corpus/record/limits.h"

namespace citedex {
namespace {

/// "V12" or "pD418", but not "VISION" or "P 12 INT C".
bool is_marked_number(std::string_view part, char mark) {
  return to_upper(part.front()) == mark && !contains(part, " ") && std::ranges::any_of(part, is_digit);
}

/// Adds the DOIs in a list such as "[10.1000/a, DOI 10.1000/B;EPUB]".
void add_dois(Reference& reference, std::string_view text) {
  for (auto word : split(text, " ")) {
    if (word.starts_with('[')) word.remove_prefix(1);
    for (auto& doi : identifiers_in(word.substr(0, word.find(";EPUB"))))
      reference.identifiers.push_back(std::move(doi));
  }
}

Reference parse_reference(std::string_view text) {
  Reference reference{.text = std::string(text)};
  if (const auto doi = text.find(", DOI "); doi != npos) {
    add_dois(reference, text.substr(doi));
    text = text.substr(0, doi);
  }
  // In the BibTeX export, each reference ends with a full stop.
  if (text.ends_with('.')) text.remove_suffix(1);
  const auto parts = split(text, ",");
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const auto part = parts[i];
    if (reference.year == 0 && part.size() == 4 && is_number(part)) {
      reference.year = parse_integer(part).value_or(0);
      // The part that was taken for the venue is really the rest of the author's name, as in "Tarn, W".
      if (!reference.venue.empty()) reference.author += ", " + std::exchange(reference.venue, {});
    } else if (i == 0 && parts.size() > 1) {
      // An asterisk marks an organisation.
      if (part != "[Anonymous]") reference.author = part.substr(part.starts_with('*') ? 1 : 0);
    } else if (reference.venue.empty()) {
      reference.venue = part;
    } else if (is_marked_number(part, 'V')) {
      reference.volume = part.substr(1);
    } else if (is_marked_number(part, 'P')) {
      reference.page = part.substr(1);
    }
  }
  return reference;
}

}  // namespace

std::vector<Reference> parse_wos_references(std::string_view list) {
  std::vector<Reference> references;
  // A semicolon with no space after it is inside a DOI.
  const std::string_view separator = contains(list, "\n") ? "\n" : "; ";
  while (!list.empty()) {
    const auto end = std::min(list.find(separator), list.size());
    if (const auto text = trim(list.substr(0, end)); !text.empty())
      add_item(references, parse_reference(text));
    list.remove_prefix(std::min(end + separator.size(), list.size()));
  }
  return references;
}

}  // namespace citedex
