#include "app/http/check_route.h"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/text/ascii.h"
#include "app/http/api.h"
#include "app/http/limits.h"
#include "app/http/responses.h"
#include "app/protocol/parameters.h"
#include "search/check/fix.h"
#include "search/deadline.h"

namespace citedex {
namespace {

constexpr const char* advice_for_long_check = "Check the bibliography in parts, or with citedex check.";

Bibliography sent_bibliography(const HttpRequest& http) {
  ReadOptions options;
  options.format = http.parameter("from").value_or("");
  options.encoding = http.parameter("encoding").value_or("");
  try {
    Bibliography bibliography = parse_bibliography(http.body, "the bibliography", options);
    // The corrected copy is sent inside JSON, so it is UTF-8 whatever the request's encoding was.
    if (bibliography.bibtex) bibliography.bibtex = {"", "UTF-8", std::move(bibliography.bibtex->text)};
    return bibliography;
  } catch (const Error& fault) {
    throw UsageError(fault.what(), fault.hint());
  }
}

/// The entries that one request checks, and how much of a BibTeX file lies before and after them.
struct Part {
  std::size_t total = 0;
  bool is_last = true;
  std::size_t bytes_before = 0;
  std::size_t bytes_after = 0;
};

/// The byte offset of entry number `place`, or of the next entry that has a range in the text.
std::size_t start_of(const Bibliography& bibliography, std::size_t place) {
  for (; place < bibliography.entries.size(); ++place) {
    const ByteRange range = bibliography.entries[place].syntax.range;
    if (range.begin != range.end) return range.begin;
  }
  return bibliography.bibtex->text.size();
}

/// Drops the entries outside `offset` and `limit`.
Part keep_part(const HttpRequest& http, Bibliography& bibliography) {
  auto& entries = bibliography.entries;
  const std::size_t total = entries.size();
  const std::size_t offset = std::min(parse_count("offset", http.parameter("offset").value_or("0")), total);
  const std::size_t limit = parse_count("limit", http.parameter("limit").value_or("0"));
  const std::size_t end = limit == 0 ? total : offset + std::min(limit, total - offset);
  Part part{total, end == total};
  if (bibliography.bibtex) {
    part.bytes_before = offset == 0 ? 0 : start_of(bibliography, offset);
    part.bytes_after = bibliography.bibtex->text.size() - start_of(bibliography, end);
  }
  entries.resize(end);
  entries.erase(entries.begin(), entries.begin() + static_cast<std::ptrdiff_t>(offset));
  if (offset != 0) bibliography.may_be_prose = false;
  return part;
}

/// Returns this part's slice of the corrected copy. The slices of all parts concatenate to the whole copy.
std::string piece_of_copy(CheckReport report, const Part& part, Searcher& searcher, const FixOptions& fixes) {
  // A copy of non-BibTeX input ends with comments on skipped entries, which belong in the last part only.
  if (!part.is_last) report.bibliography.skipped.clear();
  const std::string copy = corrected_bibtex(report, searcher, fixes);
  return copy.substr(part.bytes_before, copy.size() - part.bytes_before - part.bytes_after);
}

}  // namespace

HttpResponse answer_check(const HttpRequest& http, const std::shared_ptr<Searcher>& searcher) try {
  Bibliography bibliography = sent_bibliography(http);
  const Part part = keep_part(http, bibliography);
  if (bibliography.entries.size() > http_limits::references_checked) {
    throw HttpError(413,
                    fmt::format("at most {} references are checked at once", http_limits::references_checked),
                    advice_for_long_check);
  }
  FixOptions fixes{is_on(http, "complete"), is_on(http, "published")};
  if (const auto only = http.parameter("only")) fixes.restrict_to(*only);
  const std::string kept = http.parameter("keep").value_or("");
  for (const auto place : split(kept, ",")) fixes.kept.insert(parse_count("keep", std::string(place)));
  const CheckReport report = check_bibliography(std::move(bibliography), *searcher, fixes);
  ReportOptions options{is_on(http, "problems")};
  if (http.parameter("limit")) options.total = part.total;
  if (is_on(http, "fix") || fixes.completes || fixes.publishes)
    options.fixed = piece_of_copy(report, part, *searcher, fixes);
  return json_response(report, *searcher, options);
} catch (const TimeoutError&) {
  throw TimeoutError("the check takes too long", advice_for_long_check);
}

}  // namespace citedex
