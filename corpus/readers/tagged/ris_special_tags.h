#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "corpus/record/record.h"
#include "corpus/record/types/standard_fields.h"
#include "corpus/record/types/subtypes.h"

namespace citedex {

/// The tags of one RIS record whose meaning depends on the kind of work, or on the database that wrote it.
class RisSpecialTags {
 public:
  std::string code;  ///< The value of TY.
  /// The ID of a record that starts as citedex's exports do. It is a key even if numeric.
  std::string own_key;

  /// Stores the line if it will be needed, and returns whether the tag is a special one.
  bool take(std::string_view tag, std::string_view text);

  /// `name` is a tag, or a field's name from a line of ris_spare_tag.
  void keep(std::string_view name, std::string_view text);

  /// Ovid's PsycInfo lists a work's cited authors on one A2 line, where other databases name an editor.
  bool lists_cited_authors(std::string_view text) const;

  void apply(Record& record) const;

 private:
  std::string_view first(std::string_view name) const;

  bool is_from(std::string_view database) const;

  /// `type` is what bibtex_type_of() made of TY. Null if TY is unknown.
  const WorkKind* find_work_kind(std::string_view type) const;

  void apply_pages(Record& record) const;

  void apply_identifiers(Record& record) const;

  void apply_date(Record& record) const;

  std::string tagged_text(const Record& record, const StandardField& field, const WorkKind& kind) const;

  void apply_standard_fields(Record& record, const WorkKind& kind) const;

  std::vector<NamedText> lines_;
};

}  // namespace citedex
