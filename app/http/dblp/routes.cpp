#include "app/http/dblp/routes.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>

#include "analysis/text/ascii.h"
#include "analysis/text/hash.h"
#include "analysis/text/join.h"
#include "analysis/text/slices.h"
#include "app/http/dblp/links.h"
#include "app/http/dblp/names.h"
#include "app/http/dblp/profiles.h"
#include "app/http/dblp/publications.h"
#include "app/http/dblp/records.h"
#include "app/protocol/parameters.h"
#include "corpus/record/error.h"

namespace citedex::dblp {
namespace {

constexpr std::size_t max_count = 1000;
constexpr std::string_view publications_path = "/search/publ/api";
constexpr std::string_view people_path = "/search/author/api";
constexpr std::string_view venues_path = "/search/venue/api";

HttpResponse xml_response(const Element& root) {
  return {200, "application/xml; charset=utf-8", to_xml(root)};
}
HttpResponse html_response(std::string page) { return {200, "text/html; charset=utf-8", std::move(page)}; }
HttpResponse bibtex_response(std::string text) {
  return {200, "text/x-bibtex; charset=utf-8", std::move(text)};
}

/// As on dblp, an empty value counts as absent.
std::string parameter_or(const HttpRequest& request, std::string_view name, std::string_view fallback) {
  const std::string value = request.parameter(name).value_or("");
  return value.empty() ? std::string(fallback) : value;
}

std::size_t count_or(const HttpRequest& request, std::string_view name, std::string_view fallback) {
  return parse_count(name, parameter_or(request, name, fallback));
}

std::optional<BibtexStyle> bibtex_style(std::string_view format) {
  if (format == "bib0") return BibtexStyle::Condensed;
  if (format == "bib" || format == "bib1" || format == "bibtex") return BibtexStyle::Standard;
  if (format == "bib2") return BibtexStyle::Crossref;
  return std::nullopt;
}

Page publications_page(Searcher& searcher, const Search& search) {
  const Reply reply = find_publications(searcher, search.choices, search.first, search.count);
  Page page{reply.total};
  for (const Hit& hit : reply.hits) {
    page.hits.push_back({hit.doc, static_cast<std::uint64_t>(std::max(std::round(hit.score), 1.0)),
                         publication_info(searcher.record(hit.doc), search.base)});
  }
  return page;
}

using Find = Page (*)(Searcher&, const Search&);

/// Completions of the query's last word, each with the number of hits that the completed query has.
Counts completed_words(Searcher& searcher, Find find, const Choices& choices, std::size_t limit) {
  if (limit == 0 || choices.empty() || !choices.back().back().facet.empty() || choices.back().back().is_whole)
    return {};
  std::string typed;
  for (const Choice& choice : choices) {
    if (choice.back().facet.empty() && (choice.size() == 1 || &choice == &choices.back()))
      append_piece(typed, " ", choice.back().text);
  }
  const std::string& last = choices.back().back().text;
  Counts words;
  for (const Count& suggested : searcher.suggest(typed, limit).words) {
    const std::string word = suggested.value.substr(suggested.value.rfind(' ') + 1);
    Search completed{choices};
    completed.choices.back() = {{.text = last.substr(0, last.rfind(' ') + 1) + word, .is_whole = true}};
    if (const std::uint64_t total = find(searcher, completed).total; total != 0)
      words.push_back({word, total});
  }
  std::ranges::stable_sort(words, std::greater(), &Count::count);
  return words;
}

Element completions(const Counts& words) {
  Element all{"completions"};
  for (const Count& word : words) {
    const std::string count = std::to_string(word.count);
    const std::string id = std::to_string(hash_text(word.value) % id_range);
    all.children.push_back({"c", word.value, {{"sc", count}, {"dc", count}, {"oc", count}, {"id", id}}});
  }
  const std::string sent = std::to_string(all.children.size());
  all.attributes = {{"total", sent}, {"computed", sent}, {"sent", sent}};
  return all;
}

Element hits_element(Page page, std::size_t first) {
  const std::string total = std::to_string(page.total);
  Element hits{"hits"};
  hits.attributes = {{"total", total},
                     {"computed", total},
                     {"sent", std::to_string(page.hits.size())},
                     {"first", std::to_string(first)}};
  for (Found& found : page.hits) {
    Element hit{.name = "hit", .shape = Element::Shape::AlwaysInArray};
    hit.attributes = {{"score", std::to_string(found.score)}, {"id", std::to_string(found.id)}};
    hit.children.push_back(std::move(found.info));
    hit.add("url", fmt::format("URL#{}", found.id));
    hits.children.push_back(std::move(hit));
  }
  return hits;
}

HttpResponse answer_search(const HttpRequest& request, std::string_view path, Searcher& searcher) {
  const auto start = std::chrono::steady_clock::now();
  const Search search{parse(parameter_or(request, "q", "")), count_or(request, "f", "0"),
                      std::min(count_or(request, "h", "30"), max_count), request.base_url};
  const std::size_t completion_count = std::min(count_or(request, "c", "10"), max_count);
  const std::string format = lower_ascii(parameter_or(request, "format", "xml"));
  const bool is_of_publications = path == publications_path;
  if (const auto style = bibtex_style(format); style && is_of_publications) {
    const Reply reply = find_publications(searcher, search.choices, search.first, search.count);
    return bibtex_response(to_bibtex(searcher, reply.hits, *style, search.base));
  }
  if (format != "xml" && format != "json") {
    throw UsageError(fmt::format("'{}' is not a format of this search", format),
                     "The formats are xml and json, and for publications bib, bib0, bib1 and bib2.");
  }
  const auto find = is_of_publications ? publications_page : path == people_path ? find_people : find_venues;
  Element hits = hits_element(find(searcher, search), search.first);
  Element words = completions(completed_words(searcher, find, search.choices, completion_count));
  const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;

  Element result{"result"};
  result.children = {{"query", to_string(search.choices)},
                     {"status", "OK", {{"code", "200"}}},
                     {"time", fmt::format("{:.2f}", time.count()), {{"unit", "msecs"}}}};
  result.children.push_back(std::move(words));
  result.children.push_back(std::move(hits));
  return format == "xml" ? xml_response(result) : HttpResponse{200, "application/json", to_json(result)};
}

/// Returns the format named in "KEY.bib" or in the older "bib2/KEY[.EXT]", and strips it from `key`.
std::string take_format(std::string_view& key) {
  std::string format;
  for (const std::string name : {"bib", "xml", "html"}) {
    if (format.empty() && take_suffix(key, '.' + name)) format = name;
  }
  for (const std::string name : {"bib", "bib0", "bib1", "bib2", "bibtex", "xml", "html"}) {
    if (take_prefix(key, name + '/')) return name;
  }
  return format;
}

BibtexStyle chosen_style(const HttpRequest& request, const std::string& format) {
  const auto style = bibtex_style(format == "bib" ? format + parameter_or(request, "param", "1") : format);
  if (!style) throw UsageError("param must be 0, 1 or 2");
  return *style;
}

/// `scheme` is the kind of identifier that `key` is, such as a DOI, or empty if `key` is a record's key.
HttpResponse answer_record(const HttpRequest& request, std::string scheme, std::string_view key,
                           Searcher& searcher) {
  const std::string format = take_format(key);
  const Hit hit{searcher.find(scheme.append(key))};
  if (format == "xml") return xml_response(record_element(searcher.record(hit.doc)));
  if (!format.starts_with("bib")) return html_response(record_signpost(searcher.record(hit.doc)));
  return bibtex_response(to_bibtex(searcher, {&hit, 1}, chosen_style(request, format), request.base_url));
}

template <typename Candidate>
Candidate only_match(Candidates<Candidate> found, std::string_view field, const std::string& id) {
  if (found.candidates.empty() || !found.candidates.front().is_exact)
    throw NotFoundError(fmt::format("the index holds no {} '{}'", field, id));
  return std::move(found.candidates.front());
}

HttpResponse profile_signpost(const Profile& profile, std::string_view page) {
  return html_response(signpost(profile.name, fmt::format("Records: {}", profile.records),
                                fmt::format("/?{}={}", page, percent_encoded(profile.id))));
}

HttpResponse answer_person(const HttpRequest& request, std::string_view pid, Searcher& searcher) {
  const bool is_bibtex = take_suffix(pid, ".bib");
  const bool is_xml = take_suffix(pid, ".xml");
  take_suffix(pid, ".html");
  const std::string id = fmt::format("dblp:{}", pid);
  const std::size_t limit = is_xml || is_bibtex ? 0 : 1;
  const auto person =
      only_match(searcher.authors({.query = id, .facet_limit = limit, .limit = limit}), "author", id);
  if (is_bibtex)
    return bibtex_response(to_bibtex(searcher, person.hits, chosen_style(request, "bib"), request.base_url));
  return is_xml ? xml_response(person_element(person, searcher)) : profile_signpost(person, "person");
}

HttpResponse answer_stream(std::string_view key, Searcher& searcher) {
  const bool is_xml = take_suffix(key, ".xml");
  take_suffix(key, ".html");
  // A volume, such as conf/fpl/fpl2006, leads to its venue.
  if (!is_xml && std::ranges::count(key, '/') == 2) key = key.substr(0, key.rfind('/'));
  const std::string id = fmt::format("streams/{}", key);
  const auto venue = only_match(searcher.venues({.query = id, .facet_limit = 1, .limit = 1}), "venue", id);
  return is_xml ? xml_response(stream_element(venue)) : profile_signpost(venue, "source");
}

bool is_search_path(std::string_view path) {
  take_suffix(path, "/");
  return path == publications_path || path == people_path || path == venues_path;
}

HttpResponse answer_path(const HttpRequest& request, Searcher& searcher) {
  std::string_view path = request.path;
  if (take_prefix(path, "/rec/")) return answer_record(request, "", path, searcher);
  if (take_prefix(path, "/doi/")) return answer_record(request, "doi:", path, searcher);
  take_suffix(path, "/index.html");
  take_suffix(path, "/");
  if (take_prefix(path, "/pid/")) return answer_person(request, path, searcher);
  if (take_prefix(path, "/db/") || take_prefix(path, "/streams/")) return answer_stream(path, searcher);
  if (!is_search_path(path)) throw NotFoundError(fmt::format("there is nothing at {}", request.path));
  return answer_search(request, path, searcher);
}

}  // namespace
}  // namespace citedex::dblp

namespace citedex {

bool is_dblp_route(std::string_view path) {
  return dblp::is_search_path(path) || path.starts_with("/rec/") || path.starts_with("/pid/") ||
         path.starts_with("/doi/") || path.starts_with("/db/") || path.starts_with("/streams/");
}

HttpResponse answer_dblp(const HttpRequest& request, Searcher& searcher) {
  try {
    return dblp::answer_path(request, searcher);
  } catch (const NotFoundError&) {
    // Look for an unsupported format only after the lookup fails, since a DOI or key may end in ".json" too.
    const std::string format = request.path.substr(request.path.rfind('.') + 1);
    if (!is_one_of_words(format, " bib json nt rdf ris rss ttl ") ||
        (format == "bib" && !contains_any(request.path, {"/db/", "/streams/"})))
      throw;
    throw NotFoundError(fmt::format("the format '{}' is not served at this address", format),
                        "Records and people come as .bib and .xml, and venues as .xml.");
  }
}

}  // namespace citedex
