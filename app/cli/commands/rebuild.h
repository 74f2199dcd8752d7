#pragma once

#include "app/cli/command.h"

namespace citedex {

/// Runs the command, first rebuilding the index if it was made with another stemmer or analysis.
void run_on_current_index(const Command& command, const Invocation& invocation, Output& output);

}  // namespace citedex
