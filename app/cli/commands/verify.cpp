#include "indexer/store/verify.h"

#include <fmt/format.h>

#include "analysis/text/join.h"
#include "app/cli/commands/all.h"
#include "app/cli/common/requests.h"
#include "app/protocol/wording.h"
#include "indexer/store/io/files.h"

namespace citedex {
namespace {

void run_verify(const Invocation& invocation, Output& output) {
  const IndexVerdict verdict = verify_index(invocation.index);
  if (invocation.format == "json") {
    write_json(json_stream(output), verdict);
  } else if (verdict.faults.empty()) {
    output.print(Line(fmt::format("The index is whole: {}.", counted(verdict.index.records, "record"))));
  }
  if (verdict.faults.empty()) return;
  try {
    output.flush();
  } catch (const OutputClosed&) {
    // Ignore the closed pipe: the exit status must still report the damage.
  }
  throw_damaged(join(verdict.faults, "; "));
}

}  // namespace

Command verify_command() {
  return {
      .name = "verify",
      .summary = "Check every file of the index against its checksum",
      .notes = "The exit status is 1 if a file is missing, cut short or altered.\n",
      .examples = {{"", "After copying an index, or when a command calls it damaged"}},
      .run = run_verify,
  };
}

}  // namespace citedex
