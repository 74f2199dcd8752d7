#include "app/http/api.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <unordered_set>

#include "analysis/text/ascii.h"
#include "analysis/text/join.h"
#include "app/http/check_route.h"
#include "app/http/limits.h"
#include "app/http/responses.h"
#include "app/protocol/count_sheet.h"
#include "app/protocol/form_data.h"
#include "app/protocol/name_report.h"
#include "app/protocol/parameters.h"
#include "app/protocol/review_report.h"
#include "corpus/input/screening.h"
#include "corpus/writers/export_formats.h"
#include "search/check/further_reading.h"
#include "search/deadline.h"
#include "search/export/exporter.h"
#include "search/topics/topic_search.h"

namespace citedex {
namespace {

using SearcherPtr = std::shared_ptr<Searcher>;

constexpr const char* advice_for_many_submissions = "Send them in parts, or use citedex reviewers.";

std::string required(const HttpRequest& http, std::string_view name) {
  auto value = http.parameter(name);
  if (!value || trim(*value).empty()) throw UsageError(fmt::format("the parameter '{}' is missing", name));
  return std::move(*value);
}

std::vector<std::string> repeated(const HttpRequest& http, std::string_view wanted) {
  required(http, wanted);
  std::vector<std::string> values;
  for (const auto& [name, value] : http.parameters) {
    if (name == wanted) values.push_back(value);
  }
  if (values.size() > http_limits::seeds)
    throw UsageError(fmt::format("'{}' can be given at most {} times", wanted, http_limits::seeds));
  return values;
}

// Enforces the maximum. A request for all (0) becomes `most` + 1, so the caller can detect too many results.
std::size_t bounded(std::string_view name, std::size_t asked, std::size_t most) {
  if (asked > most)
    throw UsageError(fmt::format("{} cannot be more than {}", name, most),
                     "Page with offset, or export with format=jsonl.");
  return asked == 0 ? most + 1 : asked;
}

Request request_of(const HttpRequest& http, Request request = {}) {
  if (asks_for_export(http) || http.parameter("count-by") || http.parameter("count_by")) request.limit = 0;
  if (asks_for_export(http)) request.facet_limit = 0;
  request.query = http.parameter("q").value_or("");
  for (auto [name, value] : http.parameters) {
    std::ranges::replace(name, '_', '-');
    if (const Parameter* parameter = find_parameter(name)) parameter->apply(request, value);
  }
  require_shown(request, lower_ascii(http.parameter("format").value_or("json")));
  if (asks_for_export(http)) return request;
  request.limit = bounded("limit", request.limit,
                          request.lists_hits() ? http_limits::page_size : http_limits::facet_values);
  request.facet_limit = bounded("facet-limit", request.facet_limit, http_limits::facet_values);
  return request;
}

HttpResponse export_response(const HttpRequest& http, Reply reply, const SearcherPtr& searcher) {
  const ExportFormat* format = find_export_format(lower_ascii(*http.parameter("format")));
  if (format == nullptr) {
    throw UsageError(
        fmt::format("there is no format '{}'", *http.parameter("format")),
        fmt::format("The formats are json, {}.", join(export_formats(), ", ", &ExportFormat::name)));
  }
  searcher->verify_for_export(reply.hits.size());
  HttpResponse response{200, std::string(format->media_type)};
  if (!contains(response.content_type, "charset")) response.content_type += "; charset=utf-8";
  response.headers = {
      {"Content-Disposition", fmt::format("attachment; filename=\"citedex.{}\"", format->extension)}};
  const Request request = request_of(http);
  if (!request.lists_hits() && format->sheet) {
    append_count_sheet(response.body, *format->sheet, reply);
    return response;
  }
  Exporter exporter(*format, *searcher, request);
  exporter.begin(response.body);
  // The lambda captures the searcher, to keep it out of the pool until the last piece is sent.
  response.more = [format, searcher, hits = std::move(reply.hits), next = std::size_t{0},
                   exporter = std::move(exporter)](std::string& out) mutable {
    constexpr std::size_t piece_bytes = 32 << 10;
    while (next < hits.size() && out.size() < piece_bytes) exporter.append(out, hits[next++].doc);
    if (next == hits.size()) format->append_footer(out);
    return next < hits.size();
  };
  return response;
}

HttpResponse list_response(const HttpRequest& http, Reply reply, const SearcherPtr& searcher) {
  if (asks_for_export(http)) {
    if (!reply.corrected.empty() && !request_of(http).exports_correction) forget_matches(reply);
    // An export has no place to say that a line was left out.
    const auto is_open = [](const ListLine& line) { return line.taken_for.empty(); };
    if (std::ranges::any_of(reply.people, is_open))
      throw UsageError("some lines of the list mean nobody for certain",
                       join(list_remarks(reply.people), "\n"));
    return export_response(http, std::move(reply), searcher);
  }
  bounded("a page", reply.hits.size(), http_limits::page_size);
  bounded("a table's rows", reply.table.rows.size(), http_limits::facet_values);
  for (const Facet& facet : reply.facets)
    bounded("a facet's values", facet.counts.size(), http_limits::facet_values);
  return json_response(reply, *searcher, is_on(http, "highlight"));
}

HttpResponse search(const HttpRequest& http, const SearcherPtr& searcher) {
  return list_response(http, searcher->search(request_of(http)), searcher);
}

template <Field Direction>
HttpResponse follow(const HttpRequest& http, const SearcherPtr& searcher) {
  const std::vector<std::string> ids = repeated(http, "id");
  return list_response(http, searcher->follow(Direction, ids, request_of(http)), searcher);
}

HttpResponse topic(const HttpRequest& http, const SearcherPtr& searcher) {
  required(http, "q");
  const Overview overview = searcher->overview(request_of(http, {.limit = overview_limit}));
  bounded("a page", overview.start.size(), http_limits::page_size);
  for (const Facet& facet : overview.search.facets)
    bounded("a facet's values", facet.counts.size(), http_limits::facet_values);
  return json_response(overview, *searcher);
}

HttpResponse related_to_file(const HttpRequest& http, const SearcherPtr& searcher) {
  Manuscript manuscript;
  try {
    manuscript = parse_manuscript(http.body, "the file");
  } catch (const Error& fault) {
    throw UsageError(fault.what(), fault.hint());
  }
  if (manuscript.bibliography.entries.size() > http_limits::references_checked)
    throw HttpError(413,
                    fmt::format("the file has more than {} references", http_limits::references_checked));
  return list_response(http, further_reading(manuscript, *searcher, request_of(http)), searcher);
}

template <auto LookUp>
HttpResponse look_up(const HttpRequest& http, const SearcherPtr& searcher) {
  required(http, "q");
  const auto reply = ((*searcher).*LookUp)(request_of(http));
  bounded("a page", reply.candidates.size(), http_limits::page_size);
  for (const Profile& profile : reply.candidates) {
    bounded("a page", profile.hits.size(), http_limits::page_size);
    bounded("a facet's values", std::max(profile.people.size(), profile.venues.size()),
            http_limits::facet_values);
  }
  return json_response(reply, *searcher);
}

HttpResponse author_batch(const HttpRequest& http, const SearcherPtr& searcher) {
  const auto lines = searcher->identify_listed(parse_people_list(required(http, "people")));
  if (!asks_for_export(http)) return json_response(lines);
  if (!equals_ignoring_case(*http.parameter("format"), "csv"))
    throw UsageError("the format must be json or csv");
  HttpResponse response{200, "text/csv; charset=utf-8"};
  response.body = list_sheet(lines);
  return response;
}

HttpResponse show(const HttpRequest& http, const SearcherPtr& searcher) {
  if (!asks_for_export(http)) return json_response(searcher->record(searcher->find(required(http, "id"))));
  std::vector<Hit> hits;
  for (const std::string& id : repeated(http, "id")) hits.push_back({searcher->find(id)});
  HttpResponse response = export_response(http, {.hits = std::move(hits)}, searcher);
  for (const auto more = std::exchange(response.more, nullptr); more;) {
    std::string piece;
    const bool goes_on = more(piece);
    response.body += piece;
    if (!goes_on) break;
  }
  return response;
}

struct ListedWorks {
  std::vector<DocId> found;  ///< Without repeats, although several ids may name one merged record.
  std::vector<std::string> missing;
};

ListedWorks works_listed_in(std::string_view lines, Searcher& searcher) {
  ListedWorks works;
  std::unordered_set<DocId> seen;
  for (const auto id : split(lines, "\r\n")) {
    Deadline::check();
    if (trim(id).empty()) continue;
    if (!searcher.has(id)) {
      works.missing.emplace_back(id);
    } else if (const DocId doc = searcher.find(id); seen.insert(doc).second) {
      works.found.push_back(doc);
    }
  }
  return works;
}

HttpResponse show_listed(const HttpRequest& http, const SearcherPtr& searcher) {
  ListedWorks works = works_listed_in(http.body, *searcher);
  // An export has no place to say that an id was left out.
  if (asks_for_export(http) && !works.missing.empty())
    throw NotFoundError("the index has no record " + works.missing.front(), "Leave it out of the list.");
  const Request request = request_of(http);
  Reply reply{.total = works.found.size(), .unresolved = std::move(works.missing)};
  for (std::size_t place = 0; const DocId doc : works.found) {
    if (place++ >= request.offset && (request.limit == 0 || reply.hits.size() < request.limit))
      reply.hits.push_back({doc});
    if (!asks_for_export(http)) reply.seeds.push_back(searcher->listed_record(doc).id);
  }
  return list_response(http, std::move(reply), searcher);
}

HttpResponse related_to_ids(const HttpRequest& http, const SearcherPtr& searcher) {
  ListedWorks works = works_listed_in(http.body, *searcher);
  if (works.found.empty()) throw UsageError("the body holds no id of a record in the index");
  Reply reply = searcher->related({std::move(works.found)}, request_of(http));
  if (!asks_for_export(http)) reply.unresolved = std::move(works.missing);
  return list_response(http, std::move(reply), searcher);
}

HttpResponse info(const HttpRequest& /*http*/, const SearcherPtr& searcher) {
  return json_response(searcher->summary());
}

HttpResponse suggest(const HttpRequest& http, const SearcherPtr& searcher) {
  const Request request = request_of(http, {.limit = 5});
  return json_response(
      searcher->suggest(request.query, std::clamp<std::size_t>(request.limit, 1, http_limits::page_size)));
}

HttpResponse cite(const HttpRequest& http, const SearcherPtr& searcher) {
  return json_response(cite_works(repeated(http, "q"), *searcher), *searcher);
}

/// The body is one file of submissions, or a form with several files and the committee.
ReviewRequest review_request_of(const HttpRequest& http) {
  auto list = http.parameter("committee");
  std::vector<FormPart> parts;
  if (is_form_data(http.content_type)) {
    parts = parse_form_data(http.content_type, http.body);
  } else {
    parts.push_back({"submissions", "", http.body});
  }
  std::vector<SentFile> files;
  std::size_t text_bytes = 0;
  for (const FormPart& part : parts) {
    if (!part.content.starts_with("%PDF")) text_bytes += part.content.size();
    if (part.name == "submissions") {
      files.push_back({part.file_name, part.content});
    } else if (part.name == "committee" && !list) {
      list = part.content;
    } else {
      throw UsageError(fmt::format("the form has a part '{}' too many", part.name),
                       "It takes files as submissions, and one committee.");
    }
  }
  if (files.empty()) throw UsageError("the form has no part 'submissions'");
  if (is_form_data(http.content_type) && text_bytes > http_limits::body_bytes)
    throw HttpError(413, fmt::format("the form has more than {} MiB of text", http_limits::body_bytes >> 20),
                    advice_for_many_submissions);
  return review_request(sent_submissions(files),
                        list ? parse_people_list(*list) : std::vector<ListedPerson>(), asks_for_export(http),
                        [&](std::string_view name) { return http.parameter(name); });
}

HttpResponse reviewers(const HttpRequest& http, const SearcherPtr& searcher) try {
  const bool is_sheet = asks_for_export(http);
  if (is_sheet && !equals_ignoring_case(*http.parameter("format"), "csv"))
    throw UsageError("the format must be json or csv");
  const ReviewRequest request = review_request_of(http);
  if (request.submissions.papers.size() > http_limits::submissions)
    throw HttpError(413, fmt::format("at most {} submissions are taken at once", http_limits::submissions),
                    advice_for_many_submissions);
  bounded("limit", request.limit, http_limits::page_size);
  bounded("a committee", request.committee.size(), http_limits::page_size);
  // A sheet has no place to say that a submission was left out.
  if (is_sheet && !request.submissions.skipped.empty())
    throw UsageError(to_string(request.submissions.skipped.front()));
  const ReviewReport report = searcher->reviewers(request);
  if (!is_sheet) return json_response(report);
  HttpResponse response{200, "text/csv; charset=utf-8"};
  response.body = hotcrp_sheet(report);
  return response;
} catch (const TimeoutError&) {
  throw TimeoutError("finding reviewers takes too long", advice_for_many_submissions);
}

struct Route {
  std::string_view path;
  HttpResponse (*answer)(const HttpRequest&, const SearcherPtr&);
  std::string_view own_parameters;
  bool Parameter::*shared_parameters = nullptr;  ///< Selects the shared parameters that it takes.
  bool takes_body = false;

  bool takes(std::string name) const {
    std::ranges::replace(name, '_', '-');
    const auto own = split(own_parameters, " ");
    const Parameter* shared = shared_parameters == nullptr ? nullptr : find_parameter(name);
    return std::ranges::find(own, name) != own.end() || (shared != nullptr && shared->*shared_parameters);
  }

  std::string_view methods() const {
    if (takes_body) return "POST";
    return takes("people") ? "GET, HEAD, POST" : "GET, HEAD";
  }
};

constexpr auto routes = std::to_array<Route>({
    {"/api/search", search, "q format highlight", &Parameter::is_for_searches},
    {"/api/cited-by", follow<Field::Cites>, "id q format highlight", &Parameter::is_for_searches},
    {"/api/refs", follow<Field::CitedBy>, "id q format highlight", &Parameter::is_for_searches},
    {"/api/related", follow<Field::Related>, "id q format highlight", &Parameter::is_for_searches},
    {"/api/related-to-file", related_to_file, "q format highlight", &Parameter::is_for_searches, true},
    {"/api/related-to-ids", related_to_ids, "q format highlight", &Parameter::is_for_searches, true},
    {"/api/topic", topic, "q", &Parameter::is_for_overviews},
    {"/api/author", look_up<&Searcher::authors>, "q", &Parameter::is_for_lookups},
    {"/api/author-batch", author_batch, "people format"},
    {"/api/venue", look_up<&Searcher::venues>, "q", &Parameter::is_for_lookups},
    {"/api/show", show, "id format full-paths"},
    {"/api/show", show_listed, "format full-paths limit offset", nullptr, true},
    {"/api/info", info, ""},
    {"/api/suggest", suggest, "q limit"},
    {"/api/check", answer_check, "fix complete published only problems keep offset limit encoding from",
     nullptr, true},
    {"/api/reviewers", reviewers, "committee limit conflict-years format", nullptr, true},
    {"/api/cite", cite, "q"},
});

/// Takes the list of people from the body, since a long list does not fit in a URL.
HttpRequest with_body_as_people(HttpRequest request) {
  if (request.parameter("people")) throw UsageError("the list of people is both the body and a parameter");
  request.parameters.emplace_back("people", std::move(request.body));
  return request;
}

}  // namespace

bool is_on(const HttpRequest& request, std::string_view name) {
  const auto value = request.parameter(name);
  return value && parse_switch(name, *value);
}

bool asks_for_export(const HttpRequest& request) {
  return !equals_ignoring_case(request.parameter("format").value_or("json"), "json");
}

std::string methods_of(std::string_view path) {
  std::string methods;
  for (const Route& route : routes) {
    if (route.path == path) append_piece(methods, ", ", route.methods());
  }
  return methods.empty() ? "GET, HEAD" : methods;
}

HttpResponse answer_api(const HttpRequest& request, const SearcherPtr& searcher) {
  const auto* first = std::ranges::find(routes, request.path, &Route::path);
  if (first == routes.end())
    throw NotFoundError("there is no route " + request.path, "See /api/openapi.json.");
  const auto* route = std::ranges::find_if(routes, [&](const Route& one) {
    return one.path == request.path && contains(one.methods(), request.method);
  });
  if (route == routes.end())
    throw HttpError(405, fmt::format("{} takes {}", request.path, first->takes_body ? "POST" : "GET"));
  for (const auto& [name, value] : request.parameters) {
    if (!route->takes(name) && !(name == "format" && equals_ignoring_case(value, "json"))) {
      throw UsageError(fmt::format("{} has no parameter '{}'", request.path, name), "See /api/openapi.json.");
    }
  }
  try {
    if (request.method == "POST" && !route->takes_body)
      return route->answer(with_body_as_people(request), searcher);
    return route->answer(request, searcher);
  } catch (const NoBibliography& fault) {
    throw UsageError(fault.what(), fault.hint());
  }
}

}  // namespace citedex
