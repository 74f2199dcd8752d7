// The search fields of other databases, and their equivalents in citedex.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace citedex {

enum class Database { Scopus, Ieee, Acm, WebOfScience };

/// The name of a field with its signs: `TITLE (`, `"Document Title":`, `[Abstract:` or `TS=`.
struct ReviewField {
  Database database;
  std::string_view name;    ///< As typed.
  std::string_view fields;  ///< The equivalent citedex fields, or "any". Empty if there is none.
  std::size_t length = 0;   ///< The bytes before the value, which in Scopus starts with the bracket.
};

/// The field that `text` starts with.
std::optional<ReviewField> review_field_at(std::string_view text);

/// The citedex fields for a Scopus field, as in ReviewField::fields.
std::string_view fields_for_scopus(std::string_view name);

/// The type of record for a code of Scopus or a name of Web of Science, or "".
std::string_view type_for(std::string_view code);

}  // namespace citedex
