// What an index holds, and what a run of `index` did to it.
#pragma once

#include <filesystem>

#include "app/cli/terminal/output.h"
#include "indexer/update.h"

namespace citedex {

void print_summary(Output& output, const std::filesystem::path& folder, const IndexSummary& summary);
void print_update(Output& output, const std::filesystem::path& folder, const UpdateReply& reply,
                  double seconds);

}  // namespace citedex
