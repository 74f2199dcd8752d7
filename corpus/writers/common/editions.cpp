#include "corpus/writers/common/editions.h"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/text/ascii.h"
#include "corpus/record/identifiers.h"
#include "corpus/record/types/subtypes.h"

namespace citedex {
namespace {

std::string doi_link(std::string_view doi) {
  std::string link = "https://doi.org/";
  for (const char c : doi) {
    const bool is_plain = is_alnum(c) || contains("-._~/():;", {&c, 1});
    link += is_plain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return link;
}

}  // namespace

bool is_catalogue_link(const std::string& url) {
  const auto identifier = parse_identifier(url).value_or("");
  return contains(url, "wikidata.org/") ||
         is_one_of_words(identifier.substr(0, identifier.find(':')), " dblp openalex omid s2 ");
}

bool is_own_address(const Record& record, const std::string& url) {
  return !is_catalogue_link(url) || kind_of(record).name == "webpage";
}

std::vector<std::string> editions_of(const Record& record) {
  std::vector<std::string> links = record.open_access;
  const auto is_its_doi = [&](const std::string& url) {
    return parse_identifier(url) == "doi:" + record.doi;
  };
  if (!record.doi.empty() && std::ranges::none_of(links, is_its_doi)) links.push_back(doi_link(record.doi));
  for (const std::string& url : record.urls) {
    if (std::ranges::count(record.open_access, url) == 0) links.push_back(url);
  }
  return links;
}

}  // namespace citedex
