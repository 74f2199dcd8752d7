#pragma once

#include <string>
#include <vector>

#include "app/cli/terminal/output.h"

namespace citedex {

/// Runs the command that `arguments` name, or prints the help that they ask for. Throws UsageError for
/// a wrong command line, and whatever the command throws.
void run_command_line(const std::vector<std::string>& arguments, Output& output);

}  // namespace citedex
