#include "corpus/readers/rdf/d2r_byline.h"

#include <algorithm>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "analysis/names/person_name.h"
#include "analysis/text/ascii.h"
#include "analysis/words/tokens.h"
#include "corpus/cleaning/people.h"

namespace citedex {
namespace {

/// The letters before the year: "MuyanOzcelikS" from "conf/x/Muyan-OzcelikS23a".
std::string letters_of_key(std::string_view key) {
  std::string letters;
  for (const char c : key.substr(key.rfind('/') + 1)) {
    if (is_digit(c)) break;
    if (is_alpha(c)) letters += c;
  }
  return letters;
}

/// The surname as dblp's keys use it: the last word, folded, with no particle or suffix.
std::string surname_of(Contributor person) {
  clean_contributor(person);
  const std::string family = parse_name(person.name).family;
  return folded(std::string_view(family).substr(family.rfind(' ') + 1), "");
}

struct Lead {
  std::size_t author = 0;
  bool is_certain = true;
};

/// Finds the author whose surname starts the key. The rest must be initials, so "LiN" means Li and not Lin.
std::optional<Lead> find_lead(const std::vector<std::string>& surnames, std::string_view letters) {
  std::optional<Lead> lead;
  std::pair<bool, std::size_t> best_fit;
  for (std::size_t i = 0; i < surnames.size(); ++i) {
    if (surnames[i].empty() || !starts_with_ignoring_case(letters, surnames[i])) continue;
    const std::pair fit(letters.size() - surnames[i].size() == surnames.size() - 1, surnames[i].size());
    if (!lead || fit > best_fit) {
      lead = Lead{i};
      best_fit = fit;
    } else if (fit == best_fit) {
      lead->is_certain = false;
    }
  }
  return lead;
}

}  // namespace

bool restore_byline(std::vector<Contributor>& authors, std::string_view key) {
  if (authors.size() < 2) return true;
  std::vector<std::string> surnames;
  surnames.reserve(authors.size());
  for (const Contributor& author : authors) surnames.push_back(surname_of(author));
  const std::string letters = letters_of_key(key);
  const auto lead = find_lead(surnames, letters);
  if (!lead) return false;

  std::map<char, std::deque<std::size_t>> by_initial;
  for (std::size_t i = 0; i < authors.size(); ++i) {
    if (i != lead->author) by_initial[surnames[i].empty() ? ' ' : surnames[i].front()].push_back(i);
  }
  bool is_certain = lead->is_certain;
  std::vector<std::size_t> order{lead->author};
  for (const char initial : letters.substr(surnames[lead->author].size())) {
    auto& candidates = by_initial[to_lower(initial)];
    is_certain = is_certain && candidates.size() == 1;
    if (candidates.empty()) continue;
    order.push_back(candidates.front());
    candidates.pop_front();
  }
  const auto placed = static_cast<std::ptrdiff_t>(order.size());
  is_certain = is_certain && order.size() == authors.size();
  for (const auto& group : by_initial) order.insert(order.end(), group.second.begin(), group.second.end());
  std::sort(order.begin() + placed, order.end());

  std::vector<Contributor> ordered;
  ordered.reserve(order.size());
  for (const std::size_t i : order) ordered.push_back(std::move(authors[i]));
  authors = std::move(ordered);
  // Two authors have only one order once the first is known.
  return is_certain || (lead->is_certain && authors.size() == 2);
}

}  // namespace citedex
