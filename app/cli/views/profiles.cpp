#include "app/cli/views/profiles.h"

#include <fmt/format.h>

#include "analysis/text/join.h"
#include "app/cli/views/counts.h"
#include "app/cli/views/details.h"
#include "app/cli/views/results.h"
#include "app/protocol/name_report.h"
#include "app/protocol/wording.h"

namespace citedex {
namespace {

/// The words in which the views of people and of venues differ.
struct Vocabulary {
  std::string_view command;
  std::string_view noun;
  std::string_view plural;
  std::string_view venues_heading;
  std::string_view people_heading;
};

constexpr Vocabulary person_words{"author", "person", "people", "Venues", "Co-authors"};
constexpr Vocabulary venue_words{"venue", "venue", "venues", "With its joint events", "Authors"};

constexpr std::size_t values_in_brief = 3;

std::string leading_values(const Counts& counts) {
  std::vector<std::string> values;
  for (std::size_t i = 0; i < std::min(counts.size(), values_in_brief); ++i)
    values.push_back(counts[i].value);
  return join(values, ", ");
}

Line heading(const PersonProfile& person) {
  Line line(person.name, Style::Strong);
  if (!person.homonym.empty()) line.add(" " + person.homonym, Style::Accent);
  if (person.is_disambiguation)
    line.add("  disambiguation page: namesakes not yet told apart", Style::Warning);
  return line;
}

Line heading(const VenueProfile& venue) {
  Line line(venue.name, Style::Strong);
  if (!venue.acronym.empty() && venue.acronym != venue.name) line.add(" " + venue.acronym, Style::Accent);
  return line;
}

std::string activity(const Profile& profile) {
  std::vector<std::string> facts{counted(profile.records, "record"),
                                 year_span(profile.first_year, profile.last_year)};
  if (profile.citations != 0) {
    facts.push_back(counted(profile.citations, "citation"));
    facts.push_back("h-index " + grouped(profile.h_index));
  }
  return join(facts, " · ");
}

std::vector<std::string> distinctions(const PersonProfile& person) {
  return {person.affiliations.empty() ? "" : person.affiliations.front(),
          join({activity(person), leading_values(person.venues)}, " · "),
          person.people.empty() ? "" : "with " + leading_values(person.people)};
}

std::vector<std::string> distinctions(const VenueProfile& venue) { return {activity(venue)}; }

void add_particulars(Details& details, const PersonProfile& person) {
  details.add("also known as", join(person.aliases, "; "));
  details.add_each("affiliation", person.affiliations);
  details.add_each("ORCID", person.orcids);
  details.add_each("links", person.urls);
}

void add_particulars(Details& details, const VenueProfile& venue) {
  details.add_each("full name", venue.full_names);
  details.add("formerly", join(venue.former_names, "; "));
  details.add("ISSN", join(venue.issns, ", "));
  details.add("tracks", join(venue.tracks, " · ",
                             [](const Count& track) { return track.value + ' ' + grouped(track.count); }));
}

template <typename Candidate>
void print_profile(Output& output, const Candidate& profile, const Vocabulary& words, Sort sort,
                   Searcher& searcher) {
  output.print(heading(profile));
  output.print(Line(activity(profile)));
  Details details;
  details.add("id", profile.id);
  add_particulars(details, profile);
  details.print(output);
  print_timeline(output, profile.years);
  const bool only_own_name = profile.venues.size() == 1 && profile.venues.front().value == profile.name;
  if (!only_own_name) print_counts(output, words.venues_heading, profile.venues);
  print_counts(output, words.people_heading, profile.people);

  Line title(sort == Sort::Citations ? "Most cited records" : "Newest records", Style::Strong);
  if (profile.hits.size() < profile.records) {
    title.add(fmt::format("  {} of {} · all: --limit 0", profile.hits.size(), grouped(profile.records)),
              Style::Faint);
  }
  output.print();
  output.print(title);
  print_hits(output, profile.hits, 0, {}, searcher);
}

template <typename Candidate>
void print_brief(Output& output, const Line& label, const Candidate& candidate) {
  const Line margin = Line().pad_to(label.width());
  output.print();
  output.print(label, heading(candidate));
  if (!candidate.aliases.empty()) {
    output.print(margin, Line("also " + join(candidate.aliases, "; ")).cut(output.room(label.width())));
  }
  for (const auto& text : distinctions(candidate)) {
    if (!text.empty()) output.print(margin, Line(text).cut(output.room(label.width())));
  }
  output.print(margin, Line("id " + candidate.id, Style::Faint));
}

template <typename Candidate>
void print_reply(Output& output, const Request& request, const Candidates<Candidate>& reply,
                 const Vocabulary& words, Searcher& searcher) {
  if (reply.total == 0) {
    output.print(Line(fmt::format("No {} matches '{}'.", words.noun, request.query), Style::Strong));
    output.print(Line("  "), Line("Try a part of the name, or 'citedex search' to look in every field."));
    return;
  }
  std::span<const Candidate> others = reply.candidates;
  const bool has_profile = !others.empty() && !others.front().hits.empty();
  if (has_profile) {
    print_profile(output, others.front(), words, request.sort, searcher);
    others = others.subspan(1);
    if (others.empty()) return;
    output.print();
    output.print(Line("The name may also mean", Style::Strong));
  } else {
    output.print(paging_line(request.offset, others.size(), reply.total,
                             counted(reply.total, words.noun, words.plural)));
  }
  const std::size_t last = request.offset + reply.candidates.size();
  std::size_t rank = last - others.size();
  for (const auto& candidate : others) print_brief(output, rank_label(++rank, last), candidate);
  if (others.empty()) return;
  output.print();
  output.print(Line(fmt::format("For a full profile: citedex {} ID", words.command), Style::Faint));
}

/// Says what `search --venue` finds for the name, where that differs from the profiles shown. It finds more
/// for a conference that moved to a journal, which has two profiles, and less for a name like "ICSE 2014".
void print_joint_reading(Output& output, const Request& request, const std::vector<VenueProfile>& shown,
                         Searcher& searcher) {
  Request count;
  count.filters = request.filters;
  count.filters.push_back({Field::Venue, request.query});
  count.only_count = true;
  count.exact = request.exact;
  const Reply reply = searcher.search(count);
  if (reply.names.empty() || reply.names.front().distinct == 0) return;
  NameReading reading = reply.names.front();
  const auto narrows = [&](const VenueProfile& one) {
    return reading.taken_for.front().id.starts_with(one.id + " in ");
  };
  if (reading.distinct == 1 && std::ranges::none_of(shown, narrows)) return;
  reading.others.clear();
  output.print(Line(reading_text(reading)));
  if (reading.distinct > 1)
    output.print(Line(fmt::format("Together, search --venue finds {}.", counted(reply.total, "record"))));
  output.print();
}

}  // namespace

void print_candidates(Output& output, const Request& request, const Candidates<PersonProfile>& reply,
                      Searcher& searcher) {
  print_reply(output, request, reply, person_words, searcher);
}

void print_candidates(Output& output, const Request& request, const Candidates<VenueProfile>& reply,
                      Searcher& searcher) {
  if (reply.total > 0) print_joint_reading(output, request, reply.candidates, searcher);
  print_reply(output, request, reply, venue_words, searcher);
}

}  // namespace citedex
