#pragma once

#include <span>
#include <string>

namespace citedex {

/// Rebuilds the query that the user typed from the arguments that the shell split it into.
std::string join_query(std::span<const std::string> arguments);

}  // namespace citedex
