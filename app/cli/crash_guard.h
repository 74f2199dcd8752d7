#pragma once

#include <filesystem>

namespace citedex {

/// Installs a crash handler that runs `citedex verify`. If that finds damage, the program ends with its
/// error, and says that it crashed. This is needed because Xapian trusts its files, and checksums of a large
/// index take too long to verify before every search.
void blame_crashes_on_damage(const std::filesystem::path& index);

/// Runs `citedex verify` on the index given above, if any. The child prints the damage that it finds.
bool verify_finds_damage();

}  // namespace citedex
