#pragma once

#include <span>
#include <string>

#include "app/cli/command.h"

namespace citedex {

/// citedex(1), in roff.
std::string man_page(std::span<const Command> commands);

}  // namespace citedex
