// Repairs DOIs and URLs that format converters have damaged.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace citedex {

/// `text` up to a RIS tag that a converter ran into it: "10.5555/a LK - https://example.org".
std::string_view before_stray_tag(std::string_view text);

/// Extracts the DOI from a DOI field, ignoring LaTeX escapes, tags and other ids around it. Returns nothing
/// if the DOI may continue after a space, since a truncated DOI could be another work's.
std::optional<std::string> doi_in_field(std::string_view field);

}  // namespace citedex
