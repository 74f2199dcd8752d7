#include "search/check/cite.h"

#include <fmt/format.h>

#include "app/cli/commands/all.h"
#include "app/cli/common/bib_file.h"
#include "app/cli/common/output_file.h"
#include "app/cli/common/requests.h"
#include "app/cli/terminal/messages.h"
#include "app/protocol/wording.h"
#include "corpus/input/decode.h"

namespace citedex {
namespace {

std::vector<CitedWork> cite_into(const std::string& path, const Invocation& invocation, Searcher& searcher) {
  const std::string encoding = invocation.value("encoding").value_or("");
  require_known_encoding(encoding);
  require_regular_file(path);
  if (is_same_file(path, "/dev/stdout")) {
    throw UsageError(fmt::format("'{}' is standard output, where the keys are printed", path),
                     "leave out --append to have the entries printed");
  }
  std::vector<CitedWork> citations;
  update_file(path, [&](const std::string& bytes) {
    const BibFile file(path, bytes, encoding);
    citations = cite_works(invocation.operands, searcher, file.text());
    const bool is_sure =
        std::ranges::all_of(citations, [](const CitedWork& one) { return one.work.has_value(); });
    return is_sure ? file.bytes_with(citations) : bytes;
  });
  return citations;
}

void require_sure(std::span<const CitedWork> citations, Searcher& searcher) {
  std::vector<std::string> unsure;
  for (const CitedWork& citation : citations) {
    if (citation.work) continue;
    unsure.push_back('\'' + citation.query + '\'');
    for (const DocId doc : citation.candidates) {
      const Record record = searcher.record(doc);
      print_note(fmt::format("{} may be {}: {}", unsure.back(), record.id, in_brief(record)));
    }
  }
  if (unsure.empty()) return;
  const bool has_candidates =
      std::ranges::any_of(citations, [](const auto& one) { return !one.candidates.empty(); });
  throw Error(
      fmt::format("no one work is surely meant by {}; nothing was written", alternatives(unsure)),
      has_candidates ? "Give its id, or its whole title in quotes." : "The index has nothing like it.");
}

void run_cite(const Invocation& invocation, Output& output) {
  const auto file = invocation.value("append");
  Searcher searcher(invocation.index);
  const auto citations =
      file ? cite_into(*file, invocation, searcher) : cite_works(invocation.operands, searcher);
  if (invocation.format == "json") {
    write_json(json_stream(output), citations, searcher);
    output.flush();
  }
  require_sure(citations, searcher);
  for (const CitedWork& citation : citations) {
    if (citation.work && searcher.record(*citation.work).withdrawn)
      print_note(citation.key + " was withdrawn or retracted");
    if (invocation.format != "json") output.buffer() += file ? citation.key + '\n' : citation.bibtex;
  }
}

}  // namespace

Command cite_command() {
  return {
      .name = "cite",
      .summary = "Give the BibTeX of the works that you name",
      .operands = {Arity::OneOrMore, "QUERY_OR_ID",
                   "For each work an id, or in quotes a title, a reference or words"},
      .options = {{"append", "FILE.bib", "Add what this file lacks, and print the keys"},
                  {"encoding", "NAME", "That file's encoding (else as it declares, else UTF-8)"}},
      .notes =
          "If any argument may mean several works, or none, it lists the candidates and writes nothing.\n",
      .examples = {{"10.1201/b10376-18", "By its DOI"},
                   {"'instruction scheduling for the gpu on the gpu' --append refs.bib",
                    "Add it, unless it is there"}},
      .run = run_cite,
  };
}

}  // namespace citedex
