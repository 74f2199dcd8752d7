#pragma once

#include <string>

namespace citedex {

/// A line each for the program and for the Xapian and ICU that it is running with. No final newline.
std::string version_text();

}  // namespace citedex
