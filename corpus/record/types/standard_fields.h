// Where BibTeX, CSL and RIS keep each field of a record. Their readers and writers all walk this one table.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/text/ascii.h"
#include "corpus/record/record.h"
#include "corpus/record/types/subtypes.h"

namespace citedex {

enum class FieldForm : std::uint8_t {
  Text,
  Date,   ///< "2021-05-04", a prefix of that, or free text.
  Names,  ///< "Tarn, Wen and Plaum, Odo".
};

struct StandardField {
  std::string_view name;  ///< The BibTeX or biblatex name, or else the CSL name.
  std::string_view csl;
  std::string_view ris;                   ///< As Zotero and EndNote read it. Empty if RIS has no tag for it.
  std::string Record::*member = nullptr;  ///< Null for a field in `extra`.
  FieldForm form = FieldForm::Text;
  /// The CSL types that the row applies to, each between spaces. A leading "!" negates the list.
  std::string_view types;
};

/// The fields for this kind of work. If two share a CSL variable or a RIS tag, a reader fills the first, and
/// a writer takes the first that has a value.
const std::vector<const StandardField*>& standard_fields(const WorkKind& kind);

std::string_view value_of(const Record& record, const StandardField& field);

/// Does nothing if the field has a value already.
void fill(Record& record, const StandardField& field, std::string text);

void clear(Record& record, const StandardField& field);

/// Year, month and day, as far as "2021-05-04" or "2021/05/04/" gives them. Empty for any other form.
std::vector<int> date_parts(std::string_view text);

std::string iso_date(const std::vector<int>& parts);

/// Year, month and day of publication, as far as they are known. The day is in the extra field `date`, which
/// counts only if it agrees with the record's year and month.
std::vector<int> issued_parts(const Record& record);

/// A user-defined RIS tag. citedex uses it for fields with no tag of their own, as in "pages: 1-300".
inline constexpr std::string_view ris_spare_tag = "U1";

/// Whether SP is the number of pages in a reference of this type.
inline bool ris_counts_pages(std::string_view code) {
  return is_one_of_words(code, " BOOK EBOOK EDBOOK THES MANSCPT ");
}

/// Whether SN is the work's own number in a reference of this type.
inline bool ris_numbers_in_sn(std::string_view code) { return is_one_of_words(code, " RPRT PAT STAND "); }

}  // namespace citedex
