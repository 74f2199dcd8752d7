#pragma once

#include <string>
#include <vector>

#include "indexer/decide.h"

namespace citedex {

/// Reads the pairs that the user marked in the CSV of `duplicates`, saved as CSV or .xlsx. For a bad row it
/// throws Error with the line number.
std::vector<JudgedPair> read_decision_sheet(const std::string& path);

}  // namespace citedex
