#include "search/people/institution.h"

#include <algorithm>
#include <array>
#include <vector>

#include "analysis/keywords/keywords.h"
#include "analysis/text/ascii.h"
#include "analysis/text/join.h"
#include "analysis/words/tokens.h"

namespace citedex {
namespace {

struct UniversitySystem {
  std::string_view name;
  std::string_view campuses;
};

/// Only a listed campus narrows a name. Any other town, such as La Jolla, may be the site of a listed campus.
constexpr auto university_systems = std::to_array<UniversitySystem>({
    {"university of california",
     "berkeley,davis,irvine,los angeles,merced,riverside,san diego,san francisco,santa barbara,santa cruz"},
    {"university of colorado", "boulder,colorado springs,denver"},
    {"university of illinois", "chicago,springfield,urbana"},
    {"university of maryland", "baltimore,college park"},
    {"university of massachusetts", "amherst,boston,dartmouth,lowell"},
    {"university of nebraska", "lincoln,omaha"},
    {"university of nevada", "las vegas,reno"},
    {"university of north carolina", "chapel hill,charlotte,greensboro,wilmington"},
    {"university of texas", "arlington,austin,dallas,el paso,san antonio"},
    {"university of wisconsin", "madison,milwaukee"},
    {"state university of new york", "albany,binghamton,buffalo,oswego,stony brook"},
    {"california state university", "fresno,fullerton,long beach,los angeles,northridge,sacramento"},
    {"indian institute of technology", "bombay,delhi,guwahati,hyderabad,kanpur,kharagpur,madras,roorkee"},
});

std::string campus_of(std::string_view institution, std::string_view affiliation) {
  const auto* system = std::ranges::find(university_systems, institution, &UniversitySystem::name);
  if (system == university_systems.end()) return {};
  const std::string text = folded(affiliation) + ' ';
  for (const auto campus : split(system->campuses, ",")) {
    if (contains(text, ' ' + std::string(campus) + ' ')) return std::string(campus);
  }
  return {};
}

/// Whether `acronym` starts with the initials of `name`, as "MIT CSAIL" does. Two letters fit too many names.
bool has_initials_of(std::string_view acronym, std::string_view name) {
  std::string initials;
  for (const auto word : split(name, " ")) {
    if (!is_one_of_words(word, " of and for in de ")) initials += word.front();
  }
  return initials.size() > 2 && acronym.starts_with(initials + ' ');
}

}  // namespace

std::string institution_in(std::string_view affiliation) {
  for (const auto part : split(affiliation, ",")) {
    std::vector<std::string> words = words_of(part);
    std::erase_if(words, [](const std::string& word) { return word == "the" || word == "at"; });
    std::ranges::replace(words, std::string("univ"), std::string("university"));
    if (words.empty() || is_keyword(words.front(), cue::department) ||
        is_one_of_words(words.back(), " department dept "))
      continue;
    if (is_one_of_words(words.front(), " none independent unaffiliated ")) break;
    const bool is_california = words.front() == "uc" && !campus_of("university of california", part).empty();
    const std::string name = is_california ? "university of california" : join(words, " ");
    return join({name, campus_of(name, affiliation)}, " ") + ' ';
  }
  return {};
}

bool is_same_institution(std::string_view a, std::string_view b) {
  if (a.empty() || b.empty()) return false;
  return a.starts_with(b) || b.starts_with(a) || has_initials_of(a, b) || has_initials_of(b, a);
}

}  // namespace citedex
