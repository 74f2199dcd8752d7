// Comparisons of two names, which need no index. Safe to call from any thread.
#pragma once

#include <string_view>

#include "analysis/names/name_parts.h"

namespace citedex {

/// Whether each part of `typed` matches a distinct part of `name`, in any order, joined or apart. A typed
/// initial matches a given name. `name` may lack a typed middle initial, unless it has another name in that
/// place.
bool name_contains(const NameParts& name, const NameParts& typed);

/// How alike two names are, from the closest to the farthest.
enum class Likeness {
  Same,        ///< Equal except for case, accents, order and hyphens.
  Compatible,  ///< Differs by initials, short forms, omitted parts, or a typo in a long word.
  Near,        ///< Similar, but as likely to be someone else: "Wen Tarn" and "Wei Tarn".
  SameFamily,
  Unrelated,
};

struct NameDistance {
  Likeness likeness = Likeness::Unrelated;
  int cost = 0;             ///< Orders candidates: 0 for the same name, about 5 for a typo.
  bool is_respelt = false;  ///< A word is spelt differently, not just shortened.
  bool is_cut = false;      ///< A given name is a prefix of the other, but not a known short form.
};

NameDistance name_distance(const NameParts& name, const NameParts& typed);

/// Whether two names could be the same person's, as "W. Tarn", "Tarn WJ" and "Wen Tarn" could.
bool may_be_same_person(std::string_view a, std::string_view b);

enum class NameForm {
  Same,      ///< Equal except for initials, known short forms or omitted parts.
  Doubtful,  ///< "Kai" for "Kaiming", or the family name taken for the given one.
  Other,
};

/// Stricter than may_be_same_person(): no word may be spelt differently.
NameForm form_of_name(std::string_view cited, std::string_view name);

}  // namespace citedex
