// The kinds of work, with their names in CSL and RIS. A record's type is one of BibTeX's few, and biblatex's
// `entrysubtype` tells apart the kinds that share one.
#pragma once

#include <span>
#include <string_view>

#include "corpus/record/record.h"

namespace citedex {

struct WorkKind {
  std::string_view name;  ///< The type itself, or the subtype.
  std::string_view type;
  std::string_view csl;
  std::string_view ris;
  std::string_view genre;  ///< Distinguishes kinds that have the same CSL or RIS name.
};

/// If several kinds share a name in a format, that name is read as the first of them.
std::span<const WorkKind> work_kinds();

/// Null if no kind has this `name` in that `column`.
const WorkKind* find_kind(std::string_view name, std::string_view WorkKind::*column = &WorkKind::name);

/// Notes the subtype that a source's lower-case `type` stands for, unless the record shows it already.
void note_subtype(Record& record, std::string_view type);

const WorkKind& kind_of(const Record& record);

/// The kind of a thesis whose source describes it as `genre`. Returns "thesis" if BibTeX has no type for the
/// degree.
std::string_view thesis_kind(std::string_view genre);

/// The first web address in `text`, or "".
std::string_view link_in(std::string_view text);

/// The address that classic BibTeX, which has no `url`, gives in `howpublished` or in a `misc`'s note.
std::string_view link_in_remarks(const Record& record);

/// The record's bare arXiv id, or "".
std::string_view arxiv_id_of(const Record& record);

}  // namespace citedex
