// Labelled texts: the form shared by a table's row and a record of tagged lines.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "corpus/readers/fields/name_list.h"
#include "corpus/record/record.h"
#include "corpus/record/sink.h"

namespace citedex {

/// How the text under a label is read.
enum class Role : std::uint8_t {
  Text,    ///< Copied to Label::member.
  Number,  ///< Like Text, without the ".0" that a spreadsheet adds.
  Key,     ///< The record's id, unless it is a running number.
  Type,
  Author,  ///< One person.
  Editor,
  Authors,  ///< A list of people.
  Editors,
  Year,
  Date,
  LastPage,
  StandardNumber,  ///< An ISBN or an ISSN.
  Keyword,
  Keywords,
  Urls,
  Identifier,  ///< Kept only if it parses as an identifier.
  Pmid,
  Retracted,  ///< "True" for a retracted work.
  CitedIdentifiers,
  References,
  WosReferences,
};

/// A tag or a column's heading. Of two labels for one field, the earlier in its table is preferred.
struct Label {
  std::string_view key;  ///< As label_key() gives it.
  Role role = Role::Text;
  std::string Record::*member = nullptr;
};

/// Null if `labels` has none that is spelt like `name`.
const Label* find_label(std::span<const Label> labels, std::string_view name);

struct LabelledText {
  const Label* label = nullptr;
  std::string text;
};

struct ExportEntry {
  std::size_t line = 0;
  std::vector<LabelledText> texts;  ///< All labels must come from one table.
};

Record to_record(ExportEntry entry, NameListStyle names);

/// Passes the record to the sink, or reports it as skipped if it has no field by which it could be found.
void deliver(Record record, const std::string& file, std::size_t line, Sink& sink);

}  // namespace citedex
