#include "app/cli/common/requests.h"

#include <fmt/format.h>

#include <filesystem>
#include <utility>

#include "analysis/text/join.h"
#include "app/cli/common/export.h"
#include "app/cli/terminal/messages.h"
#include "app/cli/views/counts.h"
#include "app/cli/views/links.h"
#include "app/cli/views/profiles.h"
#include "app/cli/views/results.h"
#include "app/protocol/count_sheet.h"
#include "app/protocol/name_report.h"
#include "app/protocol/parameters.h"
#include "app/protocol/wording.h"
#include "corpus/input/files.h"
#include "corpus/readers/tables/people_list.h"
#include "corpus/writers/export_formats.h"
#include "indexer/store/tables/sources.h"

namespace citedex {
namespace {

std::vector<Option> options_from_parameters(bool Parameter::*is_taken) {
  std::vector<Option> options;
  for (const auto& parameter : parameters()) {
    if (!(parameter.*is_taken)) continue;
    options.push_back({parameter.name, parameter.value_name, parameter.help, parameter.choices});
  }
  return options;
}

template <typename Candidate>
std::span<const Hit> records_of_one(const Candidates<Candidate>& reply, const Request& request) {
  for (const auto& candidate : reply.candidates) {
    if (candidate.hits.empty()) continue;
    if (!candidate.is_exact)
      print_note(
          fmt::format("nothing is called '{}'; these are the records of {}", request.query, candidate.name));
    return candidate.hits;
  }
  if (reply.candidates.empty() || (reply.total == 1 && reply.candidates.front().records == 0)) return {};
  throw Error(fmt::format("it is not certain whose records '{}' means ({})", request.query,
                          counted(reply.total, "candidate")),
              fmt::format("give an id, such as '{}'; without --format the candidates are listed",
                          reply.candidates.front().id));
}

/// Exports and counts have no place for remarks, so those go to standard error.
void print_remarks(const Request& request, Reply& reply) {
  if (reply.is_topic) print_note(topic_notice);
  for (const std::string& hint : reply.hints) print_note(hint);
  if (!reply.suggestion.empty()) print_note("far more records match " + reply.suggestion);
  if (!reply.corrected.empty() && !request.exports_correction) {
    print_note("nothing matches as typed; --correct exports the results for " + reply.corrected);
    forget_matches(reply);
  } else if (!reply.corrected.empty()) {
    print_note("nothing matched; these are the results for " + reply.corrected);
  }
  if (!reply.expanded.empty() && reply.total != 0)
    print_note("also matching " + expansions_text(reply.expanded));
  for (const std::string& remark : list_remarks(reply.people)) print_note(remark);
  for (const NameReading& name : reply.names) {
    if (const std::string text = reading_text(name); !text.empty()) print_note(text);
  }
  if (!reply.unresolved.empty()) {
    print_note("left out, as not in the index: " + counted(reply.unresolved.size(), "reference"));
  }
}

}  // namespace

std::vector<Option> search_options() { return options_from_parameters(&Parameter::is_for_searches); }

std::vector<Option> lookup_options() { return options_from_parameters(&Parameter::is_for_lookups); }

std::vector<ListedPerson> read_people_file(const std::string& path) {
  Input bytes = open_file(path);
  return read_people_list(bytes);
}

Request apply_options(const Invocation& invocation, Request defaults) {
  for (const auto& option : invocation.options) {
    if (option.name == "people") {
      defaults.people = read_people_file(option.value);
    } else if (const auto* parameter = find_parameter(option.name)) {
      parameter->apply(defaults, option.value);
    }
  }
  return defaults;
}

Request make_request(const Invocation& invocation, std::string query) {
  Request defaults{.query = std::move(query)};
  if (is_export(invocation.format) || invocation.has("count-by")) defaults.limit = 0;
  if (is_export(invocation.format) && invocation.has("count")) defaults.facet_limit = 0;
  Request request = apply_options(invocation, std::move(defaults));
  require_shown(request, invocation.format);
  return request;
}

void locate_sources(Request& request, const IndexSummary& index) {
  for (Filter& filter : request.filters) {
    if (filter.field != Field::Source) continue;
    // A folder is not expanded into a filter per file: comparing each with every source would be quadratic.
    if (!sources_at(index.sources, filter.value).empty()) {
      filter.value = std::filesystem::weakly_canonical(std::filesystem::absolute(filter.value));
    } else if (sources_named(index.sources, filter.value).empty()) {
      throw_no_source(filter.value);
    }
  }
}

JsonStream json_stream(Output& output) {
  return {output.buffer(), [&output] { output.flush_if_full(); }};
}

void answer_search(const Invocation& invocation, Searcher& searcher, Request request, Output& output,
                   const std::optional<Origin>& origin) {
  locate_sources(request, searcher.summary());
  const auto find = [&] {
    if (origin && origin->manuscript != nullptr)
      return further_reading(*origin->manuscript, searcher, request);
    return origin ? searcher.follow(origin->direction, origin->ids, request) : searcher.search(request);
  };
  const auto ask = [&] {
    Reply reply = find();
    // For a list this long, verifying the whole index adds little to the time.
    if (reply.hits.size() >= std::max<std::uint64_t>(1000, searcher.summary().records / 4))
      searcher.verify_for_export(reply.hits.size());
    return reply;
  };
  if (invocation.format == "json") {
    write_json(json_stream(output), ask(), searcher);
  } else if (is_export(invocation.format) || !request.lists_hits()) {
    Reply reply = ask();
    print_remarks(request, reply);
    if (request.lists_hits()) {
      export_records(output, invocation, reply.hits, searcher, request.columns);
    } else if (const ExportFormat* format = find_export_format(invocation.format);
               format != nullptr && format->sheet) {
      append_count_sheet(output.buffer(), *format->sheet, reply);
    } else {
      print_only_counts(output, reply);
    }
  } else {
    const bool adds_timeline = output.is_terminal() && request.facets.empty();
    if (adds_timeline) {
      request.facets = {Field::Year};
      request.facet_limit = 0;
    }
    Reply reply = ask();
    Counts timeline;
    if (adds_timeline && !reply.facets.empty()) timeline = std::exchange(reply.facets, {}).front().counts;
    for (std::size_t i = 0; origin && i < origin->ids.size(); ++i)
      print_origin(output, origin->direction, searcher.record(searcher.find(origin->ids[i])));
    if (origin && reply.total == 0 && request.query.empty() && request.filters.empty()) {
      print_no_links(output, searcher.summary());
    } else {
      print_results(output, request, reply, timeline, searcher);
    }
    print_unresolved(output, reply.unresolved);
  }
}

template <typename Candidate>
void answer_lookup(const Invocation& invocation, Candidates<Candidate> (Searcher::*look_up)(const Request&),
                   Output& output) {
  const Request request = make_request(invocation, join(invocation.operands, " "));
  Searcher searcher(invocation.index);
  const auto reply = (searcher.*look_up)(request);
  if (invocation.format == "json") {
    write_json(json_stream(output), reply, searcher);
  } else if (is_export(invocation.format)) {
    export_records(output, invocation, records_of_one(reply, request), searcher);
  } else {
    print_candidates(output, request, reply, searcher);
  }
}

template void answer_lookup(const Invocation&, Candidates<PersonProfile> (Searcher::*)(const Request&),
                            Output&);
template void answer_lookup(const Invocation&, Candidates<VenueProfile> (Searcher::*)(const Request&),
                            Output&);

}  // namespace citedex
