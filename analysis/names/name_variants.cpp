#include "analysis/names/name_variants.h"

#include <algorithm>
#include <array>
#include <unordered_map>
#include <utility>

#include "analysis/text/ascii.h"

namespace citedex {
namespace {

constexpr auto familiar_forms = std::to_array<std::string_view>({
    "alexander aleksandr alex sasha",
    "andrew andy drew",
    "anthony tony",
    "benjamin ben",
    "catherine katherine kathryn kathleen cathy kathy kate katie",
    "charles charlie chuck",
    "christian chris",
    "christine chris",
    "christopher chris",
    "christos chris",
    "daniel dan danny",
    "david dave",
    "deborah debbie",
    "donald don",
    "douglas doug",
    "edward ed eddie ted",
    "ekaterina katya katia",
    "elizabeth elisabeth beth betty liz",
    "francisco paco",
    "frederick frederic fred",
    "geoffrey geoff",
    "gerald gerry jerry",
    "gregory greg",
    "henry hank harry",
    "james jim jimmy jamie",
    "jeffrey jeff",
    "jennifer jen jenny",
    "john jack johnny",
    "jonathan jon",
    "jose pepe",
    "joseph joe",
    "joshua josh",
    "kenneth ken",
    "konstantinos kostas costas",
    "lawrence laurence larry",
    "margaret maggie meg peggy",
    "matthew matt",
    "michael mike",
    "mikhail misha",
    "mohammad mohammed mohamed muhammad md",
    "nicholas nicolas nick",
    "patricia pat",
    "patrick pat",
    "peter pete",
    "philip phillip phil",
    "raymond ray",
    "rebecca becky",
    "richard rich rick dick",
    "robert rob bob bobby",
    "ronald ron",
    "samuel sam",
    "stephen steven steve",
    "susan sue",
    "theodore theo ted",
    "thomas tom tommy",
    "timothy tim",
    "william will bill billy",
    "zachary zach zack",
});

/// If several of these replacements apply, the first is used.
constexpr auto phonetic_replacements = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"tsch", "ch"}, {"tch", "ch"}, {"sch", "sh"}, {"kh", "h"},  {"ph", "f"}, {"th", "t"},
    {"dh", "d"},    {"bh", "b"},   {"gh", "g"},   {"ch", "ch"}, {"ck", "k"}, {"ou", "u"},
    {"oo", "u"},    {"ee", "i"},   {"c", "k"},    {"q", "k"},   {"x", "ks"}, {"w", "v"},
    {"ff", "v"},    {"y", "i"},    {"j", "i"},    {"z", "s"},   {"o", "u"},  {"e", "a"},
});

}  // namespace

std::vector<std::string_view> familiar_forms_of(std::string_view given) {
  static const auto forms = [] {
    std::unordered_map<std::string_view, std::vector<std::string_view>> by_form;
    for (const auto line : familiar_forms) {
      const auto group = split(line, " ");
      for (const auto form : group) {
        std::ranges::remove_copy(group, std::back_inserter(by_form[form]), form);
      }
    }
    return by_form;
  }();
  const auto found = forms.find(given);
  return found == forms.end() ? std::vector<std::string_view>{} : found->second;
}

std::string phonetic_key(std::string_view word) {
  std::string sound;
  while (!word.empty()) {
    const auto* const like = std::ranges::find_if(phonetic_replacements, [&](const auto& pair) {
      return word.front() == pair.first.front() && word.starts_with(pair.first);
    });
    const bool is_listed = like != phonetic_replacements.end();
    sound += is_listed ? like->second : word.substr(0, 1);
    word.remove_prefix(is_listed ? like->first.size() : 1);
  }
  sound.erase(std::unique(sound.begin(), sound.end()), sound.end());
  return sound;
}

}  // namespace citedex
