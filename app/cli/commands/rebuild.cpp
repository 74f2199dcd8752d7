
#include <fmt/format.h>

#include "app/cli/commands/all.h"
#include "app/cli/common/indexing.h"
#include "app/cli/common/requests.h"
#include "app/protocol/wording.h"

namespace citedex {
namespace {

void run_rebuild(const Invocation& invocation, Output& output) {
  const IndexSummary summary = rebuild_index(invocation.index, note_printer());
  if (invocation.format == "json") return write_json(json_stream(output), summary);
  output.print(Line(fmt::format("Rebuilt the index of {}.", counted(summary.records, "record"))));
}

}  // namespace

Command rebuild_command() {
  return {
      .name = "rebuild",
      .summary = "Write the index anew from its own records",
      .notes =
          "It needs none of the source files. Other commands do it by themselves when the index was made "
          "with\n"
          "another stemmer or analysis. It also frees the space of removed and replaced records.\n",
      .examples = {{"", "After an upgrade, before starting the server"}},
      .run = run_rebuild,
  };
}

}  // namespace citedex
