// One conference or journal, with all its names.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/venues/track.h"

namespace citedex {

struct Venue {
  std::string name;  ///< A short name that no other venue has: "NeurIPS".
  std::string stream;
  std::string acronym;
  std::vector<std::string> full_names;  ///< The current one first.
  std::vector<std::string> former_names;
  std::vector<std::string> aliases;  ///< Other ways to write its name.
  std::vector<std::string> issns;
  bool is_event = false;
  bool shares_stream = false;  ///< Another venue has the same stream, so the stream cannot be this one's id.

  /// The id that users see, which is also the value of a filter for just this venue.
  std::string id() const { return stream.empty() || shares_stream ? '=' + name : stream; }
  /// The names that stand for the whole venue.
  std::vector<std::string> all_names() const;
};

/// The packed form starts with the name and the stream, as parts that take_part() can read.
std::string pack(const Venue& venue);
Venue unpack_whole_venue(std::string_view packed);

/// The venue and the track that the catalog assigned to a venue label.
struct LabelLink {
  std::uint32_t venue = UINT32_MAX;
  Track track = Track::Main;
  bool has_other_venues = false;
  std::uint16_t spare = 0;
};

/// How well a name stands for a venue. The better ones come last.
enum class NameRole : std::uint32_t {
  StreamKey,  ///< "nips" of "conf/nips"
  Part,       ///< The name of only some of the venue's labels: a workshop, or one year's title.
  Full,
  Other,
  Own,
};

struct NameLink {
  std::uint32_t venue;
  NameRole role;
};

}  // namespace citedex
