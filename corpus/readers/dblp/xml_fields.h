// What the child elements of a dblp record mean, for a work and for a person.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "corpus/record/record.h"

namespace citedex {

/// A person's key is this prefix followed by their pid.
inline constexpr std::string_view person_prefix = "homepages/";

/// One child element, with any markup inside it flattened.
struct DblpField {
  std::string name;
  std::string text;
  std::string type;  ///< `type`, `pid` and `orcid` are XML attributes.
  std::string pid;
  std::string orcid;
  std::string markup;  ///< Set for a title with markup; see rich_text.h.
};

/// Adds a non-empty field. It goes to `extra` if Record has no member for it, or that member is filled.
void add_dblp_field(Record& record, const DblpField& field);

/// Takes a field whose text is not empty, if it is a name, an affiliation, a URL or a redirect.
void add_dblp_field(PersonEntry& person, const DblpField& field);

/// Adds the reference to a dblp key. dblp writes "..." for a work that it does not hold, which adds none.
void add_dblp_cite(Record& record, std::string_view key);

}  // namespace citedex
