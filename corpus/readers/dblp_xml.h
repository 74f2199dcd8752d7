// dblp.xml, excerpts of it under any root element, and the XML of one person's page.
#pragma once

#include <cstddef>
#include <string_view>

#include "corpus/input/input.h"
#include "corpus/sink.h"

namespace citedex {

/// A record with a longer field is skipped.
inline constexpr std::size_t max_dblp_field_bytes = 1 << 20;

bool is_dblp_xml(std::string_view head);

/// Gives `homepages/` records as people and all others as works; skips a record that has no key.
/// Throws Error if the XML is ill-formed or cut off.
void read_dblp_xml(Input& input, Sink& sink);

}  // namespace citedex
