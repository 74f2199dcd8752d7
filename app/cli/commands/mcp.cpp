#include "app/cli/commands/all.h"
#include "app/mcp/inbox.h"
#include "app/mcp/protocol.h"
#include "indexer/store/verify.h"
#include "search/searcher.h"

namespace citedex {
namespace {

void run_mcp(const Invocation& invocation, Output& output) {
  verify_files_as_they_are_opened();
  // Open the index now, to report a missing one at startup and to migrate an old one before any request.
  Searcher(invocation.index).summary();
  Inbox inbox;
  Input input("standard input", [&] { return inbox.take(); });
  for (std::string_view line; input.read_line(line);) {
    output.buffer() += answer_mcp_message(line, invocation.index, [&] { return inbox.waiting(); });
    output.flush();
  }
}

}  // namespace

Command mcp_command() {
  return {
      .name = "mcp",
      .summary = "Serve writing assistants, by the Model Context Protocol",
      .notes = "It speaks on standard input and output, and never changes the index or any file.\n",
      .examples = {{"--index ~/dblp", "The command to give an assistant"}},
      .run = run_mcp,
  };
}

}  // namespace citedex
