#include "app/mcp/tools.h"

#include <fmt/format.h>

#include "app/protocol/count_sheet.h"
#include "app/protocol/name_report.h"
#include "app/protocol/parameters.h"
#include "app/protocol/review_report.h"
#include "app/protocol/wording.h"
#include "corpus/record/error.h"
#include "search/check/cite.h"
#include "search/check/further_reading.h"
#include "search/check/report.h"
#include "search/export/exporter.h"

namespace citedex {
namespace {

constexpr std::size_t max_hits = 50;
constexpr std::size_t max_references = 500;

std::string labelled(std::string_view label, std::string_view text) {
  return text.empty() ? "" : fmt::format("{}: {}", label, text);
}

std::string listed(const Record& record) {
  return join(
      {record.id, in_brief(record),
       record.cited_by.value_or(0) == 0 ? "" : fmt::format("cited by {}", record.cited_by.value_or(0)),
       record.withdrawn ? "WITHDRAWN" : ""},
      " · ");
}

/// Arguments shared with the command line and HTTP, such as `limit`, have the same meaning as there.
Request request_from(const ToolArguments& arguments, std::string query) {
  Request request{.query = std::move(query)};
  for (const auto& [name, value] : arguments) {
    if (const Parameter* parameter = find_parameter(name)) parameter->apply(request, value);
  }
  if (request.limit == 0 || request.limit > max_hits)
    throw UsageError(fmt::format("limit must be from 1 to {}", max_hits));
  return request;
}

/// The records or the counts that the request asks for, with a line that says how many.
std::string result_lines(const Request& request, const Reply& reply, Searcher& searcher) {
  std::string rows;
  if (!request.count_by.empty()) {
    append_count_sheet(rows, Sheet::Tsv, reply);
    return fmt::format("{}; {} of {}\n{}", counted(reply.total, "record"), reply.table.rows.size(),
                       counted(reply.table.distinct, "row"), trim(rows));
  }
  if (request.only_count) return counted(reply.total, "record");
  Exporter exporter(*find_export_format("tsv"), searcher, request);
  exporter.begin(rows);
  for (const Hit& hit : reply.hits) {
    if (request.columns.empty()) {
      rows += listed(searcher.record(hit.doc)) + '\n';
    } else {
      exporter.append(rows, hit.doc);
    }
  }
  if (!rows.empty()) rows.pop_back();
  return join({fmt::format("{} of {}", reply.hits.size(), counted(reply.total, "record")), rows}, "\n");
}

std::string reading_lines(const Reply& reply) {
  const std::string correction = reply.corrected.empty() || reply.is_topic
                                     ? ""
                                     : "Nothing matches as asked. These match: " + reply.corrected;
  const std::string expansions =
      join(reply.expanded, "; ", [](const Expansion& one) { return one.word + " as " + one.to; });
  return join(
      {std::string(reply.is_topic ? topic_notice : ""), correction,
       labelled("Far more records match", reply.suggestion), labelled("Also matching", expansions),
       join(reply.hints, "\n"), join(reply.names, "\n", reading_text), join(list_remarks(reply.people), "\n"),
       labelled("Profiles for the author tool", join(reply.profiles, ", ", &Count::id))},
      "\n");
}

std::string hit_lines(const Reply& reply, Searcher& searcher, const Request& request = {}) {
  return join({reading_lines(reply), result_lines(request, reply, searcher)}, "\n");
}

std::string search_tool(const ToolArguments& arguments, Searcher& searcher) {
  if (!arguments.contains("query") && !arguments.contains("people") && !arguments.contains("new"))
    throw UsageError("search needs 'query', 'people' or 'new'");
  const Request request = request_from(arguments, arguments.contains("query") ? arguments.at("query") : "");
  require_shown(request, "tsv");
  return hit_lines(searcher.search(request), searcher, request);
}

std::string citations_tool(const ToolArguments& arguments, Searcher& searcher) {
  if (searcher.summary().citations == 0)
    throw Error("this index holds no citations", "Its owner can add them with: citedex update --citations");
  const std::string& way = arguments.at("direction");
  const Field direction = way == "cited-by" ? Field::Cites : way == "refs" ? Field::CitedBy : Field::Related;
  const Reply reply =
      searcher.follow(direction, {arguments.at("id")},
                      request_from(arguments, arguments.contains("query") ? arguments.at("query") : ""));
  return join({hit_lines(reply, searcher), unless_zero(reply.unresolved.size(), "more are not in the index")},
              "\n");
}

std::string topic_tool(const ToolArguments& arguments, Searcher& searcher) {
  Request request = request_from(arguments, arguments.at("query"));
  if (!arguments.contains("limit")) request.limit = overview_limit;
  const Overview overview = searcher.overview(request);
  std::string text = join({reading_lines(overview.search), counted(overview.search.total, "record")}, "\n");
  for (const OverviewList& list : overview_lists) {
    if (!(overview.*list.works).empty()) text += fmt::format("\n{}:", list.heading);
    for (const Hit& hit : overview.*list.works) text += "\n  " + listed(searcher.record(hit.doc));
  }
  const auto count = [](const Count& one) { return fmt::format("{} ({})", one.value, one.count); };
  const auto share = [](const YearShare& one) {
    return fmt::format("{} {}/{}", one.year, one.count, one.records);
  };
  return join({text, labelled("People", join(overview.search.facets.at(0).counts, ", ", count)),
               labelled("Venues", join(overview.search.facets.at(1).counts, ", ", count)),
               labelled("Other words", join(overview.terms, ", ")),
               labelled("Share of each year", join(overview.years, ", ", share))},
              "\n");
}

std::string related_tool(const ToolArguments& arguments, Searcher& searcher) {
  const Manuscript manuscript = parse_manuscript(arguments.at("references"), "the references");
  if (manuscript.bibliography.entries.size() > max_references)
    throw UsageError(fmt::format("at most {} references are read at once", max_references));
  const Request request = request_from(arguments, arguments.contains("query") ? arguments.at("query") : "");
  return hit_lines(further_reading(manuscript, searcher, request), searcher);
}

std::string show_tool(const ToolArguments& arguments, Searcher& searcher) {
  const Record record = searcher.record(searcher.find(arguments.at("id")));
  return join(
      {listed(record), labelled("authors", join(record.authors, ", ", &Contributor::name)),
       labelled("type", record.type), labelled("volume", record.volume), labelled("number", record.number),
       labelled("pages", record.pages), labelled("doi", record.doi),
       labelled("other versions", join(record.versions, ", ")), labelled("abstract", record.abstract)},
      "\n");
}

std::string author_tool(const ToolArguments& arguments, Searcher& searcher) {
  if (arguments.contains("name") == arguments.contains("people"))
    throw UsageError("give either name or people");
  if (arguments.contains("people")) {
    return join(searcher.identify_listed(parse_people_list(arguments.at("people"))), "\n",
                [](const ListLine& line) {
                  return fmt::format("line {}: {}", line.listed.line, verdict_text(line));
                });
  }
  Request request = request_from(arguments, arguments.at("name"));
  request.facet_limit = 3;
  const auto reply = searcher.authors(request);
  std::string text =
      fmt::format("{} of {}", reply.candidates.size(), counted(reply.total, "person", "people"));
  for (const PersonProfile& person : reply.candidates) {
    append_piece(
        text, "\n",
        join({person.id, join({person.name, person.homonym}, " "), person.is_exact ? "" : "a near spelling",
              person.is_disambiguation ? "several people" : "", join(person.affiliations, "; "),
              counted(person.records, "record"), year_span(person.first_year, person.last_year),
              join(person.venues, ", ", &Count::value)},
             " · "));
    for (const Hit& hit : person.hits) text += "\n  " + listed(searcher.record(hit.doc));
  }
  return text;
}

std::string venue_tool(const ToolArguments& arguments, Searcher& searcher) {
  Request request = request_from(arguments, arguments.at("name"));
  request.facet_limit = 5;
  const auto reply = searcher.venues(request);
  const Reply found = searcher.search(request_from({{"venue", request.query}, {"count", "true"}}, ""));
  std::string text = join({join(found.names, "\n", reading_text),
                           fmt::format("{} of {}", reply.candidates.size(), counted(reply.total, "venue"))},
                          "\n");
  for (const VenueProfile& venue : reply.candidates) {
    append_piece(text, "\n",
                 join({venue.id, venue.name, venue.full_names.empty() ? "" : venue.full_names.front(),
                       counted(venue.records, "record"), year_span(venue.first_year, venue.last_year),
                       join(venue.people, ", ", &Count::value)},
                      " · "));
    for (const Hit& hit : venue.hits) text += "\n  " + listed(searcher.record(hit.doc));
  }
  return text;
}

std::string cite_tool(const ToolArguments& arguments, Searcher& searcher) {
  const CitedWork citation = cite_works(std::array{arguments.at("query")}, searcher).front();
  if (citation.work) return std::string(trim(citation.bibtex));
  if (citation.candidates.empty())
    throw Error("the index has no such work", "Do not write its entry from memory.");
  throw Error("no one work is surely meant; if it is one of these, cite its id",
              join(citation.candidates, "\n", [&](DocId doc) { return listed(searcher.record(doc)); }));
}

std::string check_tool(const ToolArguments& arguments, Searcher& searcher) {
  Bibliography bibliography = parse_bibliography(arguments.at("references"), "the references");
  if (bibliography.entries.size() > max_references)
    throw UsageError(fmt::format("at most {} references are checked at once", max_references));
  const CheckReport report = check_bibliography(std::move(bibliography), searcher);
  std::string text;
  for (std::size_t i = 0; i < report.verdicts.size(); ++i) {
    const BibliographyEntry& entry = report.bibliography.entries[i];
    const CheckedEntry& verdict = report.verdicts[i];
    const auto id_of = [&](std::optional<DocId> doc) { return doc ? searcher.record(*doc).id : ""; };
    const auto change = [](const Difference& one) {
      return fmt::format("{} '{}', but the index has '{}'", one.field, one.given, one.found);
    };
    const auto setting = [](const Fix& one) { return fmt::format("{} to '{}'", one.field, one.to); };
    const auto first = report.repeats.find(i);
    append_piece(
        text, "\n",
        join({(entry.has_own_key ? "" : "line ") + entry.given.key, status_name(verdict.status),
              labelled(is_matched(verdict) ? "is" : "may be", id_of(verdict.match)),
              join(verdict.differences, "; ", change), labelled("fix", join(verdict.fixes, "; ", setting)),
              report.key_clashes.contains(i) ? "KEY USED TWICE" : "",
              labelled("unconfirmed", join(verdict.unconfirmed, ", ")),
              labelled("published as", id_of(verdict.published)),
              labelled("same work as", first == report.repeats.end()
                                           ? ""
                                           : report.bibliography.entries[first->second].given.key),
              verdict.withdrawn ? "WITHDRAWN" : ""},
             " · "));
  }
  for (const Diagnostic& skip : report.bibliography.skipped)
    append_piece(text, "\n", "unreadable · " + to_string(skip));
  return text;
}

std::string reviewer_line(const Reviewer& reviewer, const ReviewReport& report) {
  const auto paper = [&](DocId doc) { return report.works.at(doc).id; };
  return "\n  " + join({reviewer.id, reviewer.name, fmt::format("{:.2f}", reviewer.score),
                        join(reviewer.papers, ", ", paper),
                        labelled("CONFLICT", join(reviewer.conflicts, "; ", conflict_text))},
                       " · ");
}

std::string reviewers_tool(const ToolArguments& arguments, Searcher& searcher) {
  const auto option = [&](std::string_view name) {
    const auto found = arguments.find(std::string(name));
    return found == arguments.end() ? std::nullopt : std::optional(found->second);
  };
  const auto list = option("committee");
  const ReviewRequest request =
      review_request(sent_submissions({{"", arguments.at("submissions")}}),
                     list ? parse_people_list(*list) : std::vector<ListedPerson>(), false, option);
  if (request.limit == 0 || request.limit > max_hits)
    throw UsageError(fmt::format("limit must be from 1 to {}", max_hits));
  if (request.submissions.papers.size() > max_hits)
    throw UsageError(fmt::format("at most {} submissions are taken at once", max_hits));
  const ReviewReport report = searcher.reviewers(request);
  std::string text = join(review_remarks(report), "\n");
  for (const ReviewedSubmission& submission : report.submissions) {
    append_piece(text, "\n", join({submission.id, submission.title}, " · "));
    for (const Reviewer& one : submission.reviewers) text += reviewer_line(one, report);
    for (const Reviewer& one : submission.more_conflicts) text += reviewer_line(one, report);
  }
  return text;
}

}  // namespace

const std::vector<Tool>& mcp_tools() {
  static const ToolArgument id{"id", "A record's id, a DOI or an arXiv id", true};
  static const ToolArgument limit{"limit", "How many, up to 50 (10)", false, "integer"};
  static const ToolArgument offset{"offset", "How many to pass over", false, "integer"};
  static const ToolArgument sort{
      "sort", "The order (relevance)", false, "string", {"relevance", "year", "citations"}};
  static const std::vector<Tool> tools = {
      {"search",
       "Find scholarly works. Each line starts with the work's id.",
       {{"query",
         "A question, an abstract, or words that must all match. Also \"a phrase\", a OR b, -a, author:\"A "
         "B\", venue:X, year:2019..2021"},
        {"topic", "Give the works closest to the words, as for a question", false, "boolean"},
        {"people", "Only works by these: a name, id or ORCID a line, or CSV"},
        {"count", "Give only the total", false, "boolean"},
        {"count-by", "Give counts by up to three of author, venue, year, type, track, keyword: venue,year"},
        {"columns", "Give these fields, between tabs: id,year,title,doi"},
        {"new", "Only works that the last update from dblp brought", false, "boolean"},
        sort,
        limit,
        offset},
       search_tool},
      {"show", "One work in full.", {id}, show_tool},
      {"author",
       "The people that a name may mean, with their newest works if it means one.",
       {{"name", "A name, a person's id or an ORCID"},
        {"people", "In place of name: a list of them, a line each, or CSV"},
        sort,
        limit},
       author_tool},
      {"venue",
       "The journals or conferences that a name may mean, with their main authors, and the newest works if "
       "it means one.",
       {{"name", "A name, an acronym or a venue's id", true}, sort, limit},
       venue_tool},
      {"citations",
       "The works that cite a work, that it cites, or that are related to it by citations.",
       {id,
        {"direction", "Which of the three", true, "string", {"cited-by", "refs", "related"}},
        {"query", "Words that narrow the list"},
        sort,
        limit,
        offset},
       citations_tool},
      {"cite",
       "The BibTeX of one work. Fails with candidates unless it is sure.",
       {{"query", "An id, a title or a reference", true}},
       cite_tool},
      {"check",
       "Judge each reference: ok, differs, unsure, not_found, or own (only in the user's files). "
       "Unconfirmed fields could not be checked. Change only what fix lists.",
       {{"references", "BibTeX, or references as they are printed", true}},
       check_tool},
      {"reviewers",
       "Rank reviewers for each submission, with a score from 0 to 1, their closest works and their "
       "conflicts.",
       {{"submissions", "CSV with the header id,title,authors,abstract, or BibTeX", true},
        {"committee", "A name, id or ORCID a line, or CSV. Without it, people are proposed"},
        {"conflict-years", "Years back in which a joint paper is a conflict (4)", false, "integer"},
        limit},
       reviewers_tool},
      {"topic",
       "Map a subject: where to start reading, surveys, recent work, people, venues and other words for it.",
       {{"query", "The subject, as for search", true}, {"limit", "Works in each list (5)", false, "integer"}},
       topic_tool},
      {"related",
       "What to read or cite next. What is given is left out.",
       {{"references", "BibTeX, references as they are printed, or an abstract", true},
        {"query", "Words that narrow the list"},
        sort,
        limit,
        offset},
       related_tool},
  };
  return tools;
}

}  // namespace citedex
