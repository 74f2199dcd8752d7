#include "app/cli/views/results.h"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/text/join.h"
#include "app/cli/views/counts.h"
#include "app/protocol/name_report.h"
#include "app/protocol/wording.h"
#include "corpus/comparison/preprints.h"
#include "search/snippets/highlight.h"
#include "search/snippets/snippets.h"

namespace citedex {
namespace {

using Sought = std::span<const SoughtWord>;

constexpr std::size_t max_names = 10;
constexpr std::size_t excerpt_lead = 30;
constexpr std::size_t excerpt_columns = 160;

Line marked(std::string_view text, Field field, Sought sought, Style style = Style::Plain) {
  Line line;
  std::size_t offset = 0;
  for (const Span& span : find_highlights(text, field, sought)) {
    line.add(text.substr(offset, span.begin - offset), style);
    line.add(text.substr(span.begin, span.end - span.begin), Style::Match);
    offset = span.end;
  }
  return line.add(text.substr(offset), style);
}

/// Lists the people at the ascending indexes `kept`, with an ellipsis for each gap and a count of the rest.
Line name_list(const std::vector<Contributor>& people, const std::vector<std::size_t>& kept, Sought sought) {
  Line line;
  std::size_t next = 0;
  for (const std::size_t place : kept) {
    if (place > 0) line.add(place == next ? ", " : ", … ");
    line.add(marked(people[place].name, Field::Author, sought));
    next = place + 1;
  }
  if (kept.size() < people.size())
    line.add(fmt::format(" +{} more", people.size() - kept.size()), Style::Faint);
  return line;
}

/// The first name and those that match the query best, then as many of the others as fit.
Line byline(const Record& record, Sought sought, std::size_t room) {
  const auto& people = byline_of(record);
  if (people.empty()) return {};
  const Line role(record.authors.empty() ? "Edited by " : "", Style::Faint);

  std::vector<std::size_t> matches;
  std::vector<std::size_t> by_priority;
  for (const auto& person : people) {
    by_priority.push_back(matches.size());
    matches.push_back(find_highlights(person.name, Field::Author, sought).size());
  }
  std::ranges::stable_sort(by_priority.begin() + 1, by_priority.end(), std::greater{},
                           [&](std::size_t place) { return matches[place]; });

  for (std::size_t count = std::min(people.size(), max_names);; --count) {
    std::vector<std::size_t> kept(by_priority.data(), by_priority.data() + count);
    const bool can_shorten = count > 2 || (count == 2 && matches[kept.back()] == 0);
    std::ranges::sort(kept);
    Line line = Line(role).add(name_list(people, kept, sought));
    if (line.width() <= room || !can_shorten) return line;
  }
}

std::string version_note(const Record& record) {
  if (is_preprint(record)) return record.versions.empty() ? "preprint" : "preprint, published since";
  return record.versions.empty() ? "" : "has a preprint";
}

/// A workshop is shown under its own name, so that its papers are not mistaken for the conference's.
std::string venue_label(const Record& record) {
  if (record.venue_name.empty() || record.track == "workshop") return record.venue;
  const bool is_side_track =
      record.track == "companion" || record.track == "findings" || record.track == "front matter";
  return is_side_track ? fmt::format("{} ({})", record.venue_name, record.track) : record.venue_name;
}

Line source_line(const Record& record, Sought sought, std::uint32_t seeds) {
  const std::string venue = venue_label(record);
  Line line = marked(venue, Field::Venue, sought, Style::Accent);
  if (const std::string year = year_after(venue, record.year); !year.empty()) {
    line.add(line.empty() ? "" : " ").add(marked(year, Field::Year, sought, Style::Accent));
  }
  if (record.withdrawn) line.add(line.empty() ? "" : " · ", Style::Faint).add("withdrawn", Style::Failure);
  const auto cited_by = record.cited_by.value_or(0);
  std::string cited = cited_by != 0 || record.cited_from_outside != 0 ? "cited by " + grouped(cited_by) : "";
  if (record.cited_from_outside != 0)
    cited += fmt::format(" (and {} outside)", grouped(record.cited_from_outside));
  const std::string details =
      join({seeds != 0 ? "tied to " + counted(seeds, "seed") : "", version_note(record),
            record.extracted ? "extracted" : "", cited, record.id},
           " · ");
  return line.add(line.empty() ? "" : " · ", Style::Faint).add(details, Style::Faint);
}

/// The text from a little before its first match; nothing if it has none.
Line excerpt(std::string_view text, Field field, Sought sought) {
  const auto spans = find_highlights(text, field, sought);
  if (spans.empty()) return {};
  const std::size_t match = spans.front().begin;
  if (match <= excerpt_lead) return marked(text, field, sought, Style::Faint);
  const std::size_t start = std::min(text.find(' ', match - excerpt_lead), match);
  return Line("…", Style::Faint).add(marked(text.substr(start), field, sought, Style::Faint));
}

void print_hit(Output& output, const Line& label, const Hit& hit, const Record& record, Sought sought) {
  const Line margin = Line().pad_to(label.width());
  const std::size_t room = output.room(label.width());
  output.print();
  output.print(label, record.title.empty() ? Line("(no title)", Style::Faint)
                                           : marked(record.title, Field::Title, sought, Style::Strong));
  if (const Line names = byline(record, sought, room); !names.empty()) output.print(margin, names);
  output.print(margin, source_line(record, sought, hit.seeds));

  Line context = excerpt(record.abstract, Field::Abstract, sought);
  if (context.empty()) context = excerpt(join(record.keywords, ", "), Field::Keyword, sought);
  if (!context.empty()) output.print(margin, context.cut(std::min(room, excerpt_columns)));

  for (const auto& [page, text] : find_snippets(record.text, sought))
    output.print(Line(margin).add(fmt::format("p. {}  ", page), Style::Accent),
                 marked(text, Field::Text, sought, Style::Faint));

  if (hit.explanation.empty()) return;
  for (const auto& part : hit.explanation) {
    output.print(Line(margin).add(fmt::format("{:8.3f}  ", part.score)), Line(part.reason, Style::Faint));
  }
  output.print(Line(margin).add(fmt::format("{:8.3f}  ", hit.score), Style::Strong),
               Line("in all", Style::Faint));
}

void print_no_hits(Output& output, const Request& request, const IndexSummary& index) {
  output.print(Line("No records match.", Style::Strong));
  const auto suggest = [&](const std::string& text) { output.print(Line("  "), Line(text)); };
  const bool asks_year = contains(request.query, "year:") ||
                         std::ranges::count(request.filters, Field::Year, &Filter::field) != 0;
  if (!request.any && split(request.query, " ").size() > 1) {
    suggest("Every word must match: try fewer of them, or --any.");
  } else if (!request.query.empty()) {
    suggest("Try another word, or the start of one, as in hetero*.");
  }
  if (request.exact) suggest("Without --exact, words are respelt, dropped or expanded.");
  if (!request.filters.empty()) suggest("Every filter must match too: try leaving one out.");
  const std::string years = asks_year ? year_span(index.first_year, index.last_year) : "";
  suggest(fmt::format("The index holds {}.", join({counted(index.records, "record"), years}, ", from ")));
}

}  // namespace

std::string expansions_text(std::span<const Expansion> expansions) {
  return join(expansions, "; ",
              [](const Expansion& one) { return fmt::format("{} as '{}'", one.word, one.to); });
}

Line rank_label(std::size_t rank, std::size_t last) {
  return Line(fmt::format("{:>{}}. ", rank, std::to_string(last).size()), Style::Faint);
}

Line paging_line(std::size_t offset, std::size_t shown, std::uint64_t total, std::string_view total_text) {
  if (shown == total) return Line(total_text, Style::Strong);
  if (shown == 0) return Line(total_text, Style::Strong).add(fmt::format(", none after --offset {}", offset));
  const std::size_t end = offset + shown;
  Line line(shown == 1 ? grouped(end) : grouped(offset + 1) + "–" + grouped(end));
  line.add(" of ").add(total_text, Style::Strong);
  if (end < total) line.add(fmt::format(" · next: --offset {}", end), Style::Faint);
  return line;
}

void print_hits(Output& output, std::span<const Hit> hits, std::size_t offset, Sought sought,
                Searcher& searcher) {
  std::size_t rank = offset;
  for (const auto& hit : hits) {
    print_hit(output, rank_label(++rank, offset + hits.size()), hit, searcher.record(hit.doc), sought);
  }
}

void print_reading(Output& output, const Reply& reply) {
  // A topic search corrects no word of the query, and prints its own notice.
  if (!reply.corrected.empty() && !reply.is_topic) {
    output.print(Line("Nothing matches as typed; showing results for ", Style::Warning)
                     .add(reply.corrected, Style::Strong));
  }
  if (!reply.suggestion.empty())
    output.print(Line("Far more records match ", Style::Warning).add(reply.suggestion, Style::Strong));
  if (reply.is_topic && reply.total != 0) output.print(Line(topic_notice, Style::Faint));
  if (!reply.dropped.empty())
    output.print(Line("Left out: ", Style::Warning), Line(join(reply.dropped, ", ")));
  if (!reply.expanded.empty() && reply.total != 0)
    output.print(Line("Also matching ", Style::Faint), Line(expansions_text(reply.expanded), Style::Faint));
  for (const std::string& remark : list_remarks(reply.people)) output.print(Line(remark, Style::Warning));
  for (const Count& person : reply.profiles) {
    output.print(Line(fmt::format("{} has {}; for the profile: citedex author {}", person.value,
                                  counted(person.count, "record"), person.id),
                      Style::Faint));
  }
  for (const NameReading& name : reply.names) {
    if (const std::string text = reading_text(name); !text.empty()) output.print(Line(text, Style::Faint));
  }
  for (const std::string& hint : reply.hints) output.print(Line(hint, Style::Warning));
  if (!reply.tree.empty()) output.print(Line("Read as ", Style::Faint), Line(reply.tree));
}

void print_results(Output& output, const Request& request, const Reply& reply, const Counts& timeline,
                   Searcher& searcher) {
  print_reading(output, reply);
  if (reply.total == 0) {
    print_no_hits(output, request, searcher.summary());
    return;
  }
  output.print(paging_line(request.offset, reply.hits.size(), reply.total, counted(reply.total, "record")));
  print_hits(output, reply.hits, request.offset, reply.sought, searcher);
  for (const auto& facet : reply.facets) print_facet(output, facet);
  if (reply.total > reply.hits.size()) print_timeline(output, timeline);
}

}  // namespace citedex
