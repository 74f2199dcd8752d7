// Converts the properties of dblp's D2R vocabulary to a record, whatever syntax they came in.
#pragma once

#include <optional>
#include <span>

#include "corpus/readers/rdf/rdf_property.h"
#include "corpus/record/record.h"

namespace citedex {

/// Builds a record from one subject's properties, in any order. Returns nothing if they have neither a key
/// nor a title. Restores what the vocabulary omits: the order of the authors, and a name for the venue.
std::optional<Record> record_from_d2r(std::span<const RdfProperty> properties);

}  // namespace citedex
