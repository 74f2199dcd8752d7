#include "corpus/readers/fields/pubmed_habits.h"

#include <algorithm>
#include "analysis/text/ascii.h"
#include "analysis/text/slices.h"

namespace citedex {

std::string with_full_last_page(std::string_view pages) {
  const auto first = pages.substr(0, pages.find('-'));
  const auto last = after(pages, "-");
  const std::string_view digits(std::ranges::find_if_not(first, is_alpha), first.end());
  if (!is_number(digits) || !is_number(last) || last.size() > digits.size() ||
      last <= digits.substr(digits.size() - last.size())) {
    return std::string(pages);
  }
  return std::string(first).append("-").append(first.substr(0, first.size() - last.size())).append(last);
}

bool uses_pmids(std::string_view database) {
  const auto name = lower_ascii(database);
  // Embase lists MEDLINE among its sources, but has its own accession numbers.
  return name == "nlm" ||
         (contains_any(name, {"pubmed", "medline"}) && !contains_any(name, {"embase", "central"}));
}

}  // namespace citedex
