#include "corpus/comparison/description.h"

#include <algorithm>

#include "analysis/text/join.h"
#include "analysis/text/slices.h"
#include "analysis/text/sorted.h"
#include "analysis/words/tokens.h"
#include "corpus/comparison/preprints.h"
#include "corpus/record/identifiers.h"

namespace citedex {

bool is_catalogue_format(std::string_view format) {
  return is_one_of_words(format,
                         " dblp-api dblp-xml rdf d2r openalex semantic-scholar arxiv crossref medline wos"
                         " aminer aminer-json ");
}

FieldAuthority authority_of(const Record& entry, std::string_view format) {
  if (entry.extracted) return FieldAuthority::Extracted;
  // People add PubMed ids and links to their own BibTeX, so there only a Scopus or Web of Science id marks a
  // database export.
  const std::string_view schemes = format == "bibtex" ? " scopus wos " : " scopus wos pmid openalex s2 ";
  const auto is_of_catalogue = [&](std::string_view one) {
    return is_one_of_words(one.substr(0, one.find(':')), schemes);
  };
  return is_catalogue_format(format) || !dblp_key(entry).empty() ||
                 std::ranges::any_of(entry.identifiers, is_of_catalogue)
             ? FieldAuthority::Catalogue
             : FieldAuthority::Own;
}

std::string_view extra_of(const Record& record, std::string_view name) {
  const auto found = std::ranges::find(record.extra, name, &NamedText::name);
  return found == record.extra.end() ? std::string_view() : found->text;
}

Description::Description(const Record& described)
    : record(described),
      words(words_of(record.title)),
      letters(folded(record.title, "")),
      identifiers(identifiers_of(record)),
      people(byline_of(record)),
      has_others(has_extra(record, "others")),
      year(record.year != 0 ? std::to_string(record.year) : std::string(extra_of(record, "year"))),
      authorities() {
  sort_uniquely(identifiers);
  authorities.fill(authority_of(record, ""));
  // dblp lists "et al." as the last author.
  if (people.size() > 1 && people.back().name.starts_with("et al")) {
    people = people.first(people.size() - 1);
    has_others = true;
  }
}

std::string Description::text_of(Aspect aspect) const {
  const auto identifier = [&](std::string_view scheme) {
    const auto found = std::ranges::find_if(identifiers, [&](const std::string& one) {
      return one.starts_with(scheme) && !is_arxiv_doi(after(one, ":"));
    });
    return found == identifiers.end() ? "" : found->substr(scheme.size());
  };
  switch (aspect) {
    case Aspect::Title:
      return record.title;
    case Aspect::Authors:
      if (printed_byline) return printed_byline->text;
      return join(people, ", ", &Contributor::name) + (has_others && !people.empty() ? " et al." : "");
    case Aspect::Year:
      return year;
    case Aspect::Venue:
      return record.venue;
    // A preprint's volume is its identifier, which has many spellings.
    case Aspect::Volume:
      return record.volume.empty() || cites_preprint(record) ? "" : record.volume;
    case Aspect::Number:
      return record.number;
    case Aspect::Pages:
      return record.pages;
    case Aspect::Edition:
      return record.edition;
    // arXiv's DOI names the preprint, so it is skipped: it does not contradict a publisher's DOI.
    case Aspect::Doi:
      return record.doi.empty() || is_arxiv_doi(record.doi) ? identifier("doi:") : record.doi;
    case Aspect::Arxiv:
      return identifier("arxiv:");
    case Aspect::Type:
    case Aspect::Identifiers:
      break;
  }
  return {};
}

}  // namespace citedex
