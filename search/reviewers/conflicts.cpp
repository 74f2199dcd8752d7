#include "search/reviewers/conflicts.h"

#include <algorithm>
#include <chrono>
#include <climits>

#include "analysis/keywords/keywords.h"
#include "analysis/text/join.h"
#include "analysis/text/sorted.h"
#include "analysis/words/tokens.h"
#include "search/deadline.h"
#include "search/people/institution.h"
#include "search/people/name_lookup.h"
#include "search/people/person_ids.h"
#include "search/query/parser.h"

namespace citedex {
namespace {

/// A shorter title may well be another work's too.
constexpr std::size_t least_title_words = 4;

/// Splits "UCSD and Google" into two employers. An "and" within a department's name does not split.
std::vector<std::string_view> employers_in(std::string_view affiliation) {
  std::vector<std::string_view> employers;
  const char* begin = affiliation.data();
  for (const auto part : split(affiliation, ",")) {
    if (institution_in(part).empty()) continue;
    const auto words = split(part, " ");
    for (std::size_t i = 0; i + 1 < words.size(); ++i) {
      if (!is_one_of_words(words[i], " and & + ") || is_keyword(folded(words[i + 1]), cue::discipline))
        continue;
      employers.push_back(trim({begin, words[i].data()}));
      begin = words[i + 1].data();
    }
  }
  employers.emplace_back(begin, affiliation.data() + affiliation.size());
  // Keep the whole text too, since the "and" may be part of one name.
  if (employers.size() > 1) employers.push_back(affiliation);
  return employers;
}

std::optional<std::string> shared_affiliation(const Party& author, const Party& reviewer) {
  for (const Affiliation& theirs : author.affiliations) {
    for (const Affiliation& ours : reviewer.affiliations) {
      if (is_same_institution(theirs.institution, ours.institution))
        return theirs.text == ours.text ? ours.text : theirs.text + " / " + ours.text;
    }
  }
  return std::nullopt;
}

bool may_be_same(const Party& author, const Party& reviewer) {
  // Where the index lacks one of the two, only their names can be compared.
  if (author.people.empty() || reviewer.people.empty()) return author.name_key == reviewer.name_key;
  return std::ranges::any_of(reviewer.people,
                             [&](PersonId one) { return std::ranges::binary_search(author.people, one); });
}

std::vector<PersonId> people_who_fit(const Generation& generation, const Contributor& author) {
  for (const std::string& id : {"dblp:" + author.pid, "orcid:" + author.orcid}) {
    if (id.ends_with(':')) continue;
    if (auto people = people_identified_by(generation, id); people && !people->empty()) return *people;
  }
  if (author.name.size() > max_query_bytes) return {};
  std::vector<PersonId> people = people_named(generation, join({author.name, author.homonym}, " "));
  // The index may lack a middle name that the submission gives.
  if (const auto parts = split(author.name, " "); parts.size() > 2 && author.homonym.empty()) {
    const std::string shorter = join({parts.front(), parts.back()}, " ");
    for (const PersonId person : people_named(generation, shorter)) {
      if (folded(generation.segments().name(person).name) == folded(shorter)) people.push_back(person);
    }
  }
  return people;
}

int year_or_newest(const Generation& generation, DocId doc) {
  const int year = generation.segments().row(doc).year;
  return year == 0 ? INT_MAX : year;
}

void add_byline(const Generation& generation, DocId doc, JointWorks& joint) {
  for_each_author(generation, doc, [&](PersonId person) {
    DocId& newest = joint.try_emplace(person, doc).first->second;
    if (year_or_newest(generation, doc) > year_or_newest(generation, newest)) newest = doc;
  });
}

int this_year() {
  const auto today = std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now());
  return static_cast<int>(std::chrono::year_month_day(today).year());
}

}  // namespace

Party make_party(const Generation& generation, std::string name, std::vector<PersonId> people,
                 const std::string& affiliation) {
  Deadline::check();
  std::vector<std::string> words = words_of(name);
  std::ranges::sort(words);
  sort_uniquely(people);
  Party party{std::move(name), join(words, " "), std::move(people)};
  const auto add = [&](std::string_view text) {
    if (std::string institution = institution_in(text); !institution.empty())
      party.affiliations.push_back({std::string(text), std::move(institution)});
  };
  for (const auto one : split(affiliation, ";/")) std::ranges::for_each(employers_in(trim(one)), add);
  for (const PersonId person : party.people) {
    if (const auto entry = entry_of(generation, person)) std::ranges::for_each(entry->affiliations, add);
  }
  return party;
}

JointWorks joint_works_of(const Generation& generation, const Party& party) {
  JointWorks joint;
  for (const Match work : works_of(generation, party.people)) add_byline(generation, work.doc, joint);
  return joint;
}

ConflictFinder::ConflictFinder(Engine& engine, const Submission& submission, std::size_t years)
    : engine_(engine) {
  const Generation& generation = engine.generation();
  for (const auto& [person, affiliation] : submission.authors)
    authors_.push_back(make_party(generation, person.name, people_who_fit(generation, person), affiliation));
  if (words_of(submission.title).size() >= least_title_words) {
    for (const DocId doc : generation.works_with(title_key(submission.title)))
      add_byline(generation, doc, same_title_);
  }
  // Count back from the index's last year at the latest, or an old index would show no recent joint paper.
  const int now =
      std::min(submission.year != 0 ? submission.year : this_year(), generation.manifest().summary.last_year);
  if (years != 0) first_year_ = now - static_cast<std::int64_t>(years);
}

std::optional<DocId> ConflictFinder::recent_work_with(const Party& author, const JointWorks& joint) const {
  for (const PersonId person : author.people) {
    const auto found = joint.find(person);
    if (found != joint.end() && year_or_newest(engine_.generation(), found->second) >= first_year_)
      return found->second;
  }
  return std::nullopt;
}

std::string ConflictFinder::cited(DocId doc) const {
  const int year = engine_.segments().row(doc).year;
  return join({engine_.work(doc).id, year == 0 ? "" : std::to_string(year)}, ", ");
}

std::vector<Conflict> ConflictFinder::conflicts_of(const Party& reviewer, const JointWorks& joint) const {
  for (const Party& author : authors_) {
    if (may_be_same(author, reviewer))
      return {{author.name, "author", author.people.size() > 1 ? "the name fits several people" : ""}};
  }
  std::vector<Conflict> conflicts;
  for (const PersonId person : reviewer.people) {
    if (const auto found = same_title_.find(person); found != same_title_.end())
      conflicts = {{reviewer.name, "author", "of a work with this title: " + cited(found->second)}};
  }
  for (const Party& author : authors_) {
    const std::string doubt = author.people.size() > 1 ? "the name fits several people" : "";
    if (const auto work = recent_work_with(author, joint))
      conflicts.push_back({author.name, "joint paper", join({cited(*work), doubt}, "; ")});
    if (const auto place = shared_affiliation(author, reviewer))
      conflicts.push_back({author.name, "affiliation", join({*place, doubt}, "; ")});
  }
  return conflicts;
}

}  // namespace citedex
