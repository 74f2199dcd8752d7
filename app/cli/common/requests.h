// What the commands that ask the index have in common: their options, and how they answer.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/cli/command.h"
#include "app/protocol/reply_json.h"
#include "search/check/further_reading.h"

namespace citedex {

/// The options of a search: filters, facets, order and paging.
std::vector<Option> search_options();

/// The options that `author` and `venue` take.
std::vector<Option> lookup_options();

/// The list of people in a file, or "-" for standard input. Throws Error.
std::vector<ListedPerson> read_people_file(const std::string& path);

/// Applies the invocation's options to `defaults`. Throws UsageError.
Request apply_options(const Invocation& invocation, Request defaults = {});

/// The request for `query` with these options. An export gets every record unless --limit is given.
Request make_request(const Invocation& invocation, std::string query);

/// Resolves each --source against the current folder, if the index has a source at that path. Throws
/// NotFoundError for a value that names no source.
void locate_sources(Request& request, const IndexSummary& index);

JsonStream json_stream(Output& output);

/// The works from which a search follows the citation graph. See Searcher::follow().
struct Origin {
  Field direction;
  std::vector<std::string> ids;
  const Manuscript* manuscript = nullptr;  ///< If set, the search starts from this instead of `ids`.
};

/// Runs the request and writes its reply in the invocation's format.
void answer_search(const Invocation& invocation, Searcher& searcher, Request request, Output& output,
                   const std::optional<Origin>& origin = {});

/// Looks up the name in the operands with Searcher::authors or Searcher::venues, and writes the reply. An
/// export lists the records of that person or venue, and throws Error if the name is ambiguous.
template <typename Candidate>
void answer_lookup(const Invocation& invocation, Candidates<Candidate> (Searcher::*look_up)(const Request&),
                   Output& output);

}  // namespace citedex
