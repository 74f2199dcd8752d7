#include "search/reviewers/reviewers.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "search/people/person_list.h"
#include "search/reviewers/conflicts.h"
#include "search/reviewers/expertise.h"

namespace citedex {
namespace {

constexpr std::size_t papers_shown = 3;
constexpr std::size_t least_proposed = 100;

struct Member {
  Reviewer named;  ///< Only the fields that do not depend on the submission.
  Party party;
  WorkVectors vectors;
  std::optional<JointWorks> joint;  ///< Computed on first use.
};

class Panel {
 public:
  Panel(Engine& engine, const ReviewRequest& request)
      : engine_(engine), generation_(engine.generation()), request_(request), expertise_(engine) {
    report_.skipped = request.submissions.skipped;
    // Members point to their lines, which therefore must not move.
    report_.committee.reserve(request.committee.size());
    for (const ListedPerson& listed : request.committee) add_member(listed);
  }

  void review(const Submission& submission) {
    const std::vector<Hit> neighbours = expertise_.set_submission(submission);
    if (request_.committee.empty()) propose(neighbours);
    std::vector<std::pair<double, Member*>> ranked;
    ranked.reserve(members_.size());
    for (Member& member : members_) ranked.emplace_back(expertise_.score(member.vectors), &member);
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& one) { return one.first; });

    const ConflictFinder finder(engine_, submission, request_.conflict_years);
    ReviewedSubmission reviewed{submission.id, submission.title, !submission.authors.empty()};
    for (const auto& [score, member] : ranked) {
      const bool is_shown = request_.limit == 0 || reviewed.reviewers.size() < request_.limit;
      if (!is_shown && request_.committee.empty()) break;
      if (!member->joint) member->joint = joint_works_of(generation_, member->party);
      Reviewer reviewer = member->named;
      reviewer.score = std::round(score * 1e6) / 1e6;
      reviewer.conflicts = finder.conflicts_of(member->party, *member->joint);
      if (is_shown) {
        reviewer.papers = papers_of(*member);
        reviewed.reviewers.push_back(std::move(reviewer));
      } else if (!reviewer.conflicts.empty()) {
        reviewed.more_conflicts.push_back(std::move(reviewer));
      }
    }
    report_.submissions.push_back(std::move(reviewed));
  }

  ReviewReport take_report() { return std::move(report_); }

 private:
  /// An ambiguous line gets no expertise, but gets the conflicts of everybody whom it may mean.
  void add_member(const ListedPerson& listed) {
    const ListedMatch match = match_listed(generation_, listed);
    const ListLine& line = report_.committee.emplace_back(describe_listed(generation_, listed, match));
    const Count person = line.taken_for.empty() ? Count{listed.name} : line.taken_for.front();
    const auto& possible = match.status == ListStatus::Ambiguous ? match.others : match.people;
    members_.push_back({{person.id, person.value, &line},
                        make_party(generation_, listed.name.empty() ? person.value : listed.name, possible,
                                   listed.affiliation),
                        expertise_.vectors_of(works_of(generation_, match.people))});
  }

  /// Proposes the people who wrote most of the nearest works. Each is then scored by all their works.
  void propose(std::span<const Hit> neighbours) {
    std::map<PersonId, double> votes;
    for (const Hit& hit : neighbours)
      for_each_author(generation_, hit.doc, [&](PersonId person) { votes[person] += hit.score * hit.score; });
    std::vector<std::pair<PersonId, double>> ranked(votes.begin(), votes.end());
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& one) { return one.second; });
    members_.clear();
    for (const auto& [person, vote] : ranked) {
      if (members_.size() == std::max(least_proposed, request_.limit)) break;
      if (const auto entry = entry_of(generation_, person); entry && entry->is_disambiguation) continue;
      const Count named = person_count(generation_, person);
      Party party = make_party(generation_, named.value, {person}, "");
      WorkVectors vectors = expertise_.vectors_of(works_of(generation_, party.people));
      members_.push_back({{named.id, named.value}, std::move(party), std::move(vectors)});
    }
  }

  std::vector<DocId> papers_of(const Member& member) {
    std::vector<DocId> papers = expertise_.closest_works(member.vectors, papers_shown);
    for (const DocId doc : papers) {
      if (report_.works.contains(doc)) continue;
      Record record = engine_.record(doc);
      report_.works[doc] = {std::move(record.id), std::move(record.title), record.year};
    }
    return papers;
  }

  Engine& engine_;
  const Generation& generation_;
  const ReviewRequest& request_;
  Expertise expertise_;
  std::vector<Member> members_;
  ReviewReport report_;
};

}  // namespace

ReviewReport find_reviewers(Engine& engine, const ReviewRequest& request) {
  Panel panel(engine, request);
  for (const Submission& submission : request.submissions.papers) panel.review(submission);
  return panel.take_report();
}

}  // namespace citedex
