// What the index's own titles and abstracts say of acronyms and of the names of works.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "indexer/store/generation.h"
#include "indexer/store/tables/uptake.h"

namespace citedex {

struct Sense {
  std::string text;
  std::size_t works = 0;  ///< How many works define it this way.
};

/// The long forms, acronyms or singulars that the live works give for `from`, commonest first.
std::vector<Sense> senses_of(const Generation& generation, Gloss gloss, std::string_view from);

/// How many live works hold a word in just this form.
std::size_t works_holding(const Generation& generation, std::string_view word);

/// Whether any long form may begin with these words and have more.
bool starts_long_form(const Generation& generation, std::string_view words);

/// The live works that have a name_key(). A NameKind is dropped if too many works have the name, as with
/// "Introduction".
std::vector<Namesake> works_named(const Generation& generation, std::uint32_t key);

/// The live works whose titles have these initials, in order.
std::vector<DocId> works_with_initials(const Generation& generation, std::string_view letters);

/// Whether enough works have references for citations to be useful evidence.
inline bool has_enough_citations(const Generation& generation) {
  const IndexSummary& index = generation.manifest().summary;
  return index.citations != 0 && 4 * index.citations >= index.records;
}

/// The landmarks of a word, in any of its forms.
std::span<const Landmark> landmarks_of(const Generation& generation, std::string_view word);

}  // namespace citedex
