#pragma once

#include <string>
#include <vector>

#include "indexer/decide.h"

namespace citedex {

/// The pairs that are marked in the CSV of `duplicates`, as a spreadsheet saves it, also as .xlsx. Throws
/// Error, with the line, for a bad row.
std::vector<JudgedPair> read_decision_sheet(const std::string& path);

}  // namespace citedex
