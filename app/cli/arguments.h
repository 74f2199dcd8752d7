// Reads a command line with CLI11.
#pragma once

#include <string>
#include <vector>

#include "app/cli/command.h"

namespace citedex {

struct Arguments {
  const Command* command = nullptr;  ///< Null if none is named.
  std::vector<OptionValue> options;  ///< With "help" and "version", if they are given.
  std::vector<std::string> operands;
};

/// Throws UsageError for an unknown command or option, and for a value that is missing or not wanted.
Arguments parse_arguments(const std::vector<std::string>& words, const std::vector<Command>& commands);

/// Throws UsageError if the command is given too few or too many operands.
void check_operands(const Command& command, const std::vector<std::string>& operands);

}  // namespace citedex
