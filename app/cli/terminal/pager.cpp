#include "app/cli/terminal/pager.h"

#include <csignal>
#include <cstdlib>
#include <string>

#include "analysis/text/ascii.h"
#include "platform/processes.h"
#include "platform/system.h"

namespace citedex {
namespace {

std::string pager_command() {
  for (const char* variable : {"CITEDEX_PAGER", "PAGER"}) {
    if (const char* value = std::getenv(variable)) return std::string(trim(value));
  }
  // less reads its keys from the controlling terminal.
  return has_controlling_terminal() ? "command -v less >/dev/null && exec less; cat" : "";
}

}  // namespace

void ClosePager::operator()(std::FILE* pipe) const {
  // Only the pager may act on Ctrl-C. If citedex ended first, the shell and the pager would share the
  // terminal.
  std::signal(SIGINT, SIG_IGN);
  close_shell_pipe(pipe);
}

Pager start_pager() {
  const std::string command = pager_command();
  if (command.empty()) return nullptr;
  // FRX makes less show colours and leave the text on the screen. Status 127 means that the pager is missing.
  const std::string script = "export LESS=\"${LESS-FRX}\"; " + command + "\n[ $? != 127 ] || cat";
  return Pager(open_shell_pipe(script));
}

}  // namespace citedex
