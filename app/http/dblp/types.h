// dblp's types of publication.
#pragma once

#include <array>
#include <string_view>

#include "corpus/record/identifiers.h"
#include "corpus/record/record.h"

namespace citedex::dblp {

struct Type {
  std::string_view name;
  std::string_view own_types;  ///< The matching values of `type:`. Empty if a record of any type may match.
};

inline constexpr Type journal{"Journal Articles", "article"};
inline constexpr Type conference{"Conference and Workshop Papers", "inproceedings"};
inline constexpr Type book{"Books and Theses", "book thesis"};
inline constexpr Type editorship{"Editorship", "proceedings"};
inline constexpr Type part{"Parts in Books or Collections", "chapter"};
inline constexpr Type reference{"Reference Works", "chapter"};
inline constexpr Type data{"Data and Artifacts", "misc"};
inline constexpr Type informal{"Informal and Other Publications", ""};
inline constexpr Type withdrawn{"Withdrawn Items", ""};

inline constexpr std::array types = {journal,   conference, book,     editorship, part,
                                     reference, data,       informal, withdrawn};

inline Type type_of(const Record& record) {
  if (record.withdrawn) return withdrawn;
  // Only some of dblp's formats give arXiv's preprints a publtype.
  if (has_publtype(record, "informal") || record.stream == "journals/corr") return informal;
  const std::string_view type = record.type;
  if (type == "article") return journal;
  if (type == "inproceedings") return conference;
  if (type == "book" || type == "phdthesis" || type == "mastersthesis") return book;
  if (type == "proceedings") return editorship;
  if (type == "incollection" || type == "inbook")
    return has_publtype(record, "encyclopedia") ? reference : part;
  // BibTeX has no type for data sets, so they are recognised by their dblp key.
  return type == "misc" && dblp_key(record).starts_with("data/") ? data : informal;
}

}  // namespace citedex::dblp
