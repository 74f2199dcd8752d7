#include <fmt/format.h>

#include "app/cli/commands/all.h"
#include "app/cli/common/indexing.h"
#include "app/cli/common/requests.h"
#include "app/protocol/wording.h"

namespace citedex {
namespace {

void run_remove(const Invocation& invocation, Output& output) {
  RemoveRequest request{.ids = invocation.operands};
  for (const auto& option : invocation.options) {
    if (option.name == "source") request.sources.push_back(option.value);
  }
  if (request.ids.empty() && request.sources.empty())
    throw UsageError("remove needs its ID, or --source", "for example: citedex remove smith2020");
  const RemoveReply reply = remove_from_index(invocation.index, request, note_printer());
  if (invocation.format == "json") return write_json(json_stream(output), reply);
  for (const auto& id : reply.removed) output.print(Line("Removed " + id));
  for (const auto& [key, source, work] : reply.entries)
    output.print(Line(
        fmt::format("Removed the entry {} of {}. It was merged into {}, which stays.", key, source, work)));
  for (const auto& path : reply.sources) output.print(Line("Removed all that came from " + path));
  output.print(Line(fmt::format("The index holds {}.", counted(reply.index.records, "record"))));
}

}  // namespace

Command remove_command() {
  return {
      .name = "remove",
      .summary = "Take records, or all that a file gave, out of the index",
      .operands = {Arity::Any, "ID", "A record's id or any of its identifiers"},
      .options = {{"source", "PATH", "A file or folder that was indexed; it need not exist any more"}},
      .notes =
          "The key of an entry that was merged into another record takes out that entry alone.\n"
          "If one of them is not found, none is removed. Indexing a record's file again brings it back,\n"
          "but update does not. Its id never goes to another work.\n",
      .examples = {{"smith2020 10.1201/b10376-18", "Two records, by id and by DOI"},
                   {"--source wrong.bib", "Undo the indexing of a file"}},
      .run = run_remove,
  };
}

}  // namespace citedex
