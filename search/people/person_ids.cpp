#include "search/people/person_ids.h"

#include <algorithm>
#include <cstring>

#include "analysis/text/ascii.h"
#include "analysis/text/slices.h"
#include "analysis/words/tokens.h"
#include "search/people/name_candidates.h"

namespace citedex {
namespace {

using People = std::vector<PersonId>;

bool take_through(std::string_view& text, std::string_view mark) {
  const auto at = text.find(mark);
  if (at == std::string_view::npos) return false;
  text.remove_prefix(at + mark.size());
  return true;
}

bool looks_like_orcid(std::string_view text) {
  constexpr std::string_view shape = "0000-0000-0000-000";
  return text.size() == shape.size() + 1 &&
         std::equal(shape.begin(), shape.end(), text.begin(),
                    [](char a, char b) { return a == '-' ? b == '-' : is_digit(b); });
}

void add_owner(const Generation& generation, std::uint32_t name, People& people) {
  const PersonId person = generation.globals().name_people[name];
  if (person != no_number && std::ranges::find(people, person) == people.end()) people.push_back(person);
}

/// Calls `visit` with each name whose packed label has `text` in it. The labels lie end to end, so one pass
/// over their bytes finds them.
template <typename Visit>
void for_each_label_with(const Strings& labels, std::string_view text, Visit&& visit) {
  if (labels.size() == 0 || text.empty()) return;
  const auto end_of = [&](std::uint32_t row) { return labels[row].data() + labels[row].size(); };
  const char* const end = end_of(labels.size() - 1);
  for (std::uint32_t row = 0; row < labels.size(); ++row) {
    const char* const from = labels[row].data();
    const void* const hit = memmem(from, static_cast<std::size_t>(end - from), text.data(), text.size());
    if (hit == nullptr) return;
    row = first_row_not(row, labels.size(), [&](std::uint32_t at) { return end_of(at) <= hit; });
    visit(row);
  }
}

People people_signing(const Generation& generation, std::string_view NameLabel::*field,
                      std::string_view value) {
  People people;
  for (const PlacedSegment& segment : generation.segments()) {
    for_each_label_with(segment->names, value, [&](std::uint32_t name) {
      if (unpack_name(segment->names[name]).*field == value)
        add_owner(generation, segment.base.names + name, people);
    });
  }
  return people;
}

People people_with_entry(const Generation& generation, std::string_view key) {
  const auto entries = generation.segments().holders_of(make_key(KeyKind::Authority, key));
  People people;
  if (entries.empty()) return people;
  for (const Pair& owner : generation.globals().person_entries.all()) {
    if (std::ranges::binary_search(entries, owner.value)) people.push_back(owner.key);
  }
  people.erase(std::unique(people.begin(), people.end()), people.end());
  return people;
}

/// Follows redirects to the pid that `pid` was last merged into. Returns `pid` if there are none.
std::string surviving_pid(const Generation& generation, std::string pid) {
  for (int step = 0; step < max_redirects; ++step) {
    std::optional<Authority> last;
    for (const auto row : generation.segments().holders_of(make_key(KeyKind::Authority, pid))) {
      if (generation.globals().deleted_authorities[row]) continue;
      if (Authority found = generation.segments().authority(row); !last || found.source > last->source)
        last = std::move(found);
    }
    const auto* person = last ? std::get_if<PersonEntry>(&last->entry) : nullptr;
    if (person == nullptr || person->redirect.empty()) break;
    pid = person->redirect;
  }
  return pid;
}

People people_with_pid(const Generation& generation, std::string_view typed) {
  const std::string pid = surviving_pid(generation, std::string(typed));
  const People people = people_with_entry(generation, pid);
  return people.empty() ? people_signing(generation, &NameLabel::pid, pid) : people;
}

People people_with_orcid(const Generation& generation, std::string_view orcid) {
  People people = people_signing(generation, &NameLabel::orcid, orcid);
  // A mistyped ORCID can be on the bylines of several people, but is the public id of one.
  const std::string id = "orcid:" + std::string(orcid);
  const auto owner =
      std::ranges::find_if(people, [&](PersonId one) { return public_id(generation, one) == id; });
  if (owner != people.end()) return {*owner};
  const People listed = people_with_entry(generation, id);
  return listed.empty() ? people : listed;
}

People people_with_name_id(const Generation& generation, std::string_view name) {
  const std::string id = "name:" + std::string(name);
  auto words = words_of(name);
  // The last word may be a homonym number, which is not indexed.
  if (!words.empty() && is_number(words.back())) words.pop_back();
  People people;
  for (const PlacedSegment& segment : generation.segments()) {
    const auto consider = [&](std::uint32_t local) {
      const std::uint32_t global = segment.base.names + local;
      if (generation.globals().name_people[global] == global && public_id(generation, global) == id) {
        people.push_back(global);
      }
    };
    if (words.empty()) {
      for_each_label_with(segment->names, name.substr(0, std::max<std::size_t>(name.find('_'), 1)), consider);
    } else {
      std::ranges::for_each(names_with_words(*segment.tables, words), consider);
    }
  }
  return people;
}

}  // namespace

std::optional<People> people_identified_by(const Generation& generation, std::string_view typed) {
  typed = trim(typed);
  if (take_any_prefix(typed, {"name:"})) return people_with_name_id(generation, typed);
  if (take_any_prefix(typed, {"dblp:", "homepages/"})) return people_with_pid(generation, typed);
  if (take_any_prefix(typed, {"orcid:"}) || looks_like_orcid(typed)) {
    const People people = people_with_orcid(generation, trim(typed));
    return people.empty() && typed.ends_with('x') ? people_with_orcid(generation, upper_ascii(typed))
                                                  : people;
  }
  if (!contains(typed, "/") || contains(typed, " ")) return std::nullopt;
  if (take_through(typed, "orcid.org/")) {
    return people_with_orcid(generation, upper_ascii(typed.substr(0, typed.find_first_of("/?#"))));
  }
  if (take_through(typed, "/pid/")) {
    typed = typed.substr(0, typed.find_first_of(".?#"));
    if (typed.ends_with('/')) typed.remove_suffix(1);
    return people_with_pid(generation, typed);
  }
  People people = people_with_pid(generation, typed);
  if (people.empty()) return std::nullopt;
  return people;
}

}  // namespace citedex
