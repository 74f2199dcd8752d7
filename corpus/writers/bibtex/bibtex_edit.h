// Corrections to a BibTeX entry that leave every other byte as it is.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "corpus/readers/bibtex/parser/syntax.h"
#include "corpus/record/record.h"

namespace citedex {

/// What an edit must know of the file that holds the entry.
struct BibtexDialect {
  bool is_biblatex = false;                   ///< If set, added fields get biblatex's names.
  std::map<std::string, std::string> macros;  ///< The LaTeX of each @string, by its name in lower case.
};

BibtexDialect dialect_of(std::string_view file);

/// A field that holds an undefined macro is never changed, since its value is unknown. An inherited field is
/// overridden in the entry itself, since other entries may share its parent.
class BibtexEditor {
 public:
  /// `entry` is the text of one whole entry. `dialect` must outlive the editor.
  BibtexEditor(std::string entry, const BibtexDialect& dialect);

  /// Gives `field` the value that `work` has, or removes it if `work` has none. The field is "type",
  /// "authors", "editors", "venue" or a name of BibTeX's. Returns the new value as plain text.
  std::string set(std::string_view field, const Record& work);

  /// Replaces a DOI or an arXiv id in each field that holds it. An empty `right` removes it.
  void replace_identifier(std::string_view wrong, std::string_view right);

  /// The fields that describe the entry's preprint, and that updating it to a publication would not
  /// overwrite.
  std::vector<std::string> preprint_fields() const;

  /// Leaves only the year of a biblatex date.
  void drop_day();

  /// Whether an undefined macro keeps `field` from being set.
  bool is_locked(std::string_view field) const;

  const std::string& text() const { return text_; }

 private:
  const BibtexField* find(std::string_view field) const;
  std::string latex_of(std::string_view field) const;
  std::string set_people(std::string_view field, const Record& work);
  std::string set_title(const Record& work);
  void set_venue(const Record& work);
  void set_year(int year);
  /// Rewrites, adds or removes the field.
  void put(std::string_view field, const std::string& latex);
  void rewrite(const BibtexField& field, std::string_view latex);
  void remove(const BibtexField& field);
  void splice(ByteRange range, std::string_view text);

  std::string text_;
  BibtexEntry entry_;  ///< Parsed anew after each change of `text_`.
  const BibtexDialect* dialect_;
};

}  // namespace citedex
