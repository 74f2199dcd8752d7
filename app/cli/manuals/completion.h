// Scripts that complete commands, options, the options' fixed values, and the names of files.
#pragma once

#include <span>
#include <string>

#include "app/cli/command.h"

namespace citedex {

std::string bash_completion(std::span<const Command> commands);
std::string zsh_completion(std::span<const Command> commands);

}  // namespace citedex
