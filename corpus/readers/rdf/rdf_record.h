// Converts the properties of dblp's RDF schema (https://dblp.org/rdf/schema) to a work, a person or a stream.
#pragma once

#include <functional>
#include <span>
#include <string_view>

#include "corpus/readers/rdf/rdf_property.h"
#include "corpus/record/record.h"

namespace citedex {

/// The properties of another subject; none if it is not described.
using RdfLookup = std::function<std::span<const RdfProperty>(const std::string& subject)>;

struct RdfWork {
  Record record;
  bool lacks_names = false;  ///< `look_up` gave no name for some author or editor.
};

/// People come from the work's signatures, in their order; failing those, from their own descriptions.
RdfWork work_from_rdf(std::string_view subject, std::span<const RdfProperty> properties,
                      const RdfLookup& look_up);

PersonEntry person_from_rdf(std::string_view subject, std::span<const RdfProperty> properties);

StreamEntry stream_from_rdf(std::string_view subject, std::span<const RdfProperty> properties);

}  // namespace citedex
