#include <algorithm>

#include "analysis/names/name_match.h"
#include "analysis/names/person_name.h"
#include "analysis/text/edit_distance.h"
#include "analysis/text/join.h"
#include "analysis/words/tokens.h"
#include "corpus/comparison/comparers.h"

namespace citedex {
namespace {

using People = std::span<const Contributor>;

// This many names tell any two bylines apart. The limit bounds the time for bylines with thousands.
constexpr std::size_t max_names_compared = 50;

bool may_be_one(const Contributor& a, const Contributor& b) {
  return a.name == b.name || may_be_same_person(a.name, b.name);
}

/// How many of `shorter` are in `longer`, in any order.
template <typename Names, typename AreOne>
std::size_t count_shared(const Names& shorter, const Names& longer, AreOne are_one) {
  const std::size_t size = std::min(longer.size(), max_names_compared);
  std::vector<bool> taken(size);
  for (std::size_t i = 0; i < std::min(shorter.size(), size); ++i) {
    for (std::size_t step = 0; step < size; ++step) {
      const std::size_t j = (i + step) % size;
      if (taken[j] || !are_one(shorter[i], longer[j])) continue;
      taken[j] = true;
      break;
    }
  }
  return static_cast<std::size_t>(std::count(taken.begin(), taken.end(), true));
}

/// Each family name, followed by the initial if there is one.
std::vector<std::string> families_of(People people) {
  std::vector<std::string> families;
  for (const Contributor& person : people.first(std::min(people.size(), max_names_compared))) {
    const PersonName name = parse_name(person.name);
    const std::string family = folded(name.family);
    families.push_back(family.substr(family.rfind(' ') + 1) + ',' + folded(name.given).substr(0, 1));
  }
  return families;
}

/// The worst match between a name in `given` and its counterpart in `listed`.
NameForm form_of_names(People given, People listed, bool is_ordered) {
  if (!is_ordered && listed.size() > 2 * max_names_compared) return NameForm::Other;
  std::vector<std::string_view> names;
  for (const Contributor& person : listed) names.emplace_back(person.name);
  NameForm worst = NameForm::Same;
  auto next = names.begin();
  for (const Contributor& person : given) {
    const auto form_of = [&](std::string_view name) {
      return name == person.name ? NameForm::Same : form_of_name(person.name, name);
    };
    const auto best = std::ranges::min_element(next, is_ordered ? next + 1 : names.end(), {}, form_of);
    worst = std::max(worst, form_of(*best));
    if (worst == NameForm::Other) break;
    std::iter_swap(next++, best);
  }
  return worst;
}

/// Compares bylines whose names do not match one to one, ignoring their order.
Fit fit_in_any_order(People given, People listed, bool sizes_fit) {
  const bool is_shorter = given.size() <= listed.size();
  const People shorter = is_shorter ? given : listed;
  const People longer = is_shorter ? listed : given;
  const std::size_t compared = std::min(shorter.size(), max_names_compared);
  const std::size_t shared = count_shared(shorter, longer, may_be_one);
  if (shared == compared && sizes_fit) return Fit::Slip;
  if (shared == compared) return is_shorter ? Fit::Shortened : Fit::Extended;
  if (shared * 2 >= compared) return Fit::Similar;
  // A wrong given name is a difference to report rather than a sign of another work.
  const std::size_t by_family = count_shared(
      families_of(shorter), families_of(longer),
      [](const std::string& a, const std::string& b) { return a.starts_with(b) || b.starts_with(a); });
  return by_family * 2 >= compared ? Fit::Garbled : Fit::Different;
}

}  // namespace

bool may_be_misprinted(const Description& given, const Description& work) {
  constexpr std::size_t common = 10;
  const auto words_in = [](People people) {
    return words_of(join(people.first(std::min(people.size(), max_names_compared)), " ", &Contributor::name));
  };
  const std::vector<std::string> cited = words_in(given.people);
  const std::vector<std::string> listed = words_in(work.people);
  const auto& frequency = work.facts->frequency;
  return std::ranges::any_of(listed, [&](const std::string& theirs) {
    const auto is_likelier = [&](const std::string& ours) {
      return ours.size() > 2 && edit_distance(ours, theirs, 2) <= 2 &&
             std::ranges::count(listed, ours) == 0 && frequency(ours) != 0 &&
             frequency(theirs) < std::max(common, frequency(ours) / 20);
    };
    return theirs.size() > 2 && std::ranges::count(cited, theirs) == 0 &&
           std::ranges::any_of(cited, is_likelier);
  });
}

bool is_reordered(const Description& given, const Description& work) {
  return given.people.size() == work.people.size() &&
         !std::ranges::equal(given.people, work.people, may_be_one) &&
         fit_in_any_order(given.people, work.people, true) == Fit::Slip;
}

Fit compare_bylines(const Description& given, const Description& work) {
  if (given.printed_byline) return given.printed_byline->fit;
  const bool are_editors =
      given.record.authors.empty() && !given.record.editors.empty() && !work.record.editors.empty();
  const People listed = are_editors ? People(work.record.editors) : work.people;
  const People people = given.people;
  if (people.empty() || listed.empty()) return Fit::Unknown;
  const bool is_record_cut = work.has_others && people.size() > listed.size();
  const bool sizes_fit =
      is_record_cut || people.size() == listed.size() || (given.has_others && people.size() < listed.size());
  if (!sizes_fit) return fit_in_any_order(people, listed, false);
  const bool is_ordered = !work.record.order_uncertain;
  const NameForm form =
      form_of_names(people.first(std::min(people.size(), listed.size())), listed, is_ordered);
  if (form == NameForm::Other) {
    const Fit fit = fit_in_any_order(people, listed, true);
    return fit == Fit::Slip && !is_ordered && listed.size() > 2 * max_names_compared ? Fit::Doubtful : fit;
  }
  if (given.has_others && !work.has_others && people.size() == listed.size()) return Fit::Slip;
  return form == NameForm::Doubtful || is_record_cut ? Fit::Doubtful : Fit::Same;
}

}  // namespace citedex
