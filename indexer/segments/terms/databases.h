// Xapian writes many small databases and merges them far faster than it grows one.
#pragma once

#include <xapian.h>

#include <filesystem>
#include <vector>

namespace citedex {

/// Turns off Xapian's crash safety, since the database is thrown away after the merge or on any failure.
Xapian::WritableDatabase create_scratch_database(const std::filesystem::path& folder);

/// Merges scratch databases, which it deletes, into the single file `target`. `flags` are Xapian's for
/// compact().
void merge_databases(std::vector<std::filesystem::path> databases, const std::filesystem::path& target,
                     unsigned flags = 0);

}  // namespace citedex
