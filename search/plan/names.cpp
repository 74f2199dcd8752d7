#include "search/plan/names.h"

#include <algorithm>

#include "search/people/name_lookup.h"
#include "search/venues/venue_resolver.h"

namespace citedex {
namespace {

constexpr std::size_t max_listed_readings = 10;

Counts largest_readings(const Generation& generation, std::vector<std::uint32_t> numbers) {
  const auto& sizes = generation.globals().person_sizes;
  const auto end =
      numbers.begin() + static_cast<std::ptrdiff_t>(std::min(numbers.size(), max_listed_readings));
  std::partial_sort(numbers.begin(), end, numbers.end(), [&](std::uint32_t a, std::uint32_t b) {
    return std::pair(sizes[b], a) < std::pair(sizes[a], b);
  });
  Counts counts;
  for (auto at = numbers.begin(); at != end; ++at) counts.push_back(person_count(generation, *at));
  std::ranges::sort(counts, [](const Count& a, const Count& b) {
    return std::tie(b.count, a.value, a.id) < std::tie(a.count, b.value, b.id);
  });
  return counts;
}

// Near spellings are sought here rather than while planning, since a correction makes hundreds of plans.
Counts near_spellings(const Generation& generation, std::string_view name) {
  Counts people;
  for (const PersonCandidate& near : people_like(generation, name)) {
    if (people.size() < max_listed_readings) people.push_back(person_count(generation, near.person));
  }
  return people;
}

void add_name_readings(const Generation& generation, const Clause& clause, std::vector<NameReading>& names) {
  if (const auto& name = clause.name; name && name->field == Field::Venue) {
    names.push_back(read_venue_name(generation, name->text));
  } else if (name) {
    names.push_back({name->field, name->text, largest_readings(generation, name->taken_for),
                     largest_readings(generation, name->others), name->taken_for.size()});
    if (name->taken_for.empty()) names.back().others = near_spellings(generation, name->text);
  }
  for (const Clause& child : clause.children) {
    add_name_readings(generation, child, names);
    // Report only the first alternative. The others are expansions that the user did not type.
    if (clause.combine == Combine::Best) break;
  }
}

}  // namespace

std::vector<NameReading> names_in(const Generation& generation, const Plan& plan) {
  std::vector<NameReading> names;
  add_name_readings(generation, plan.root(), names);
  return names;
}

}  // namespace citedex
