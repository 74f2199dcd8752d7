#pragma once

#include <span>
#include <string>

#include "corpus/record/record.h"

namespace citedex {

/// Shows each repaired text before and after. A long text is cut to the part around its first change.
std::string describe_repairs(std::span<const NamedText> originals);

}  // namespace citedex
