#pragma once

#include <filesystem>

namespace citedex {

/// Xapian trusts its files, and checksums of a large index take too long for every search. So from now on a
/// crash first runs `citedex verify`. If that finds damage, its error ends the program; otherwise the crash
/// does.
void blame_crashes_on_damage(const std::filesystem::path& index);

/// Runs `citedex verify` on that index, if one was named, and lets it print its error.
bool verify_finds_damage();

}  // namespace citedex
