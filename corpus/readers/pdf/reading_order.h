#pragma once

#include <string>

namespace citedex {

/// Converts a line from visual (left-to-right) order to logical order, for Arabic, Hebrew and similar
/// scripts.
std::string in_reading_order(std::string drawn);

}  // namespace citedex
