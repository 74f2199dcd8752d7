// The fields of one BibTeX entry, while they are moved into a record.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "corpus/record/record.h"

namespace citedex {

/// Whether this field holds a link or a path, and not LaTeX.
bool is_bibtex_verbatim(std::string_view name);

/// The field's LaTeX, link or path as plain text.
std::string plain_text_of(const NamedText& field);

/// The fields that have not yet been moved into the record.
class BibtexFields {
 public:
  explicit BibtexFields(std::vector<NamedText> fields) : fields_(std::move(fields)) {}

  /// The plain text of the first field of this name, or "".
  std::string peek(std::string_view name) const;
  /// Like peek(), but returns the field's LaTeX.
  std::string_view peek_latex(std::string_view name) const;
  /// Like peek(), and removes the fields of this name unless the text is "".
  std::string take(std::string_view name);
  /// Removes every field of this name, and returns their LaTeX.
  std::vector<std::string> take_all(std::string_view name);
  void drop(std::string_view name);

  void move_rest_to(std::vector<NamedText>& extra) const;

 private:
  std::vector<NamedText> fields_;  ///< A dropped field has an empty name.
};

}  // namespace citedex
