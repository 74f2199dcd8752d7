#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace citedex {

/// The track of its venue that a record belongs to, or the reason why it is not a regular publication.
/// Indexes store the numeric value, so add new values at the end.
enum class Track : std::uint8_t { Main, Workshop, Companion, Findings, FrontMatter, Preprint, Withdrawn };

inline constexpr auto track_names = std::to_array<std::string_view>(
    {"main", "workshop", "companion", "findings", "front matter", "preprint", "withdrawn"});

constexpr std::string_view name_of(Track track) { return track_names.at(static_cast<std::size_t>(track)); }

constexpr std::optional<Track> track_named(std::string_view name) {
  const auto* found = std::ranges::find(track_names, name);
  if (found == track_names.end()) return std::nullopt;
  return static_cast<Track>(found - track_names.begin());
}

}  // namespace citedex
