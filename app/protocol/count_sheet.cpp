#include "app/protocol/count_sheet.h"

#include <fmt/format.h>

#include "corpus/record/error.h"
#include "corpus/writers/export_formats.h"

namespace citedex {
namespace {

bool has_ids(Field field) { return field == Field::Author || field == Field::Venue; }

/// Id columns tell namesakes apart. They come last, so that the other columns have fixed positions.
std::vector<std::string> table_headings(const CountTable& table) {
  std::vector<std::string> names;
  for (const Field field : table.fields) names.emplace_back(field_info(field).name);
  names.emplace_back("count");
  for (const Field field : table.fields) {
    if (has_ids(field)) names.push_back(fmt::format("{}_id", field_info(field).name));
  }
  return names;
}

std::vector<std::string> table_cells(const CountTable& table, const CountTable::Row& row) {
  std::vector<std::string> cells;
  for (std::size_t i = 0; i < table.fields.size(); ++i) cells.push_back(table.value(row, i).value);
  cells.push_back(std::to_string(row.count));
  for (std::size_t i = 0; i < table.fields.size(); ++i) {
    if (has_ids(table.fields[i])) cells.push_back(table.value(row, i).id);
  }
  return cells;
}

}  // namespace

void require_shown(const Request& request, std::string_view format) {
  const ExportFormat* exported = find_export_format(format);
  const bool is_sheet = exported != nullptr && exported->sheet;
  if (!request.columns.empty() && !request.lists_hits())
    throw UsageError("columns are those of records, and counts have none", "Leave out columns.");
  if (!request.columns.empty() && !is_sheet)
    throw UsageError(fmt::format("{} has no columns to choose", format), "Use the format csv or tsv.");
  if (format == "text" || format == "json") return;
  if (!request.lists_hits() && !is_sheet)
    throw UsageError(fmt::format("{} cannot show counts", format), "Use the format json, csv or tsv.");
  if (!request.facets.empty() && (request.lists_hits() || !request.count_by.empty())) {
    throw UsageError(fmt::format("{} cannot show facets beside other rows", format),
                     "Leave out the facets, or get them alone as csv or tsv with the option count.");
  }
}

void forget_matches(Reply& reply) {
  reply.total = 0;
  reply.hits.clear();
  reply.table = {reply.table.fields};
  for (Facet& facet : reply.facets) facet = {facet.field};
}

void append_count_sheet(std::string& out, Sheet sheet, const Reply& reply) {
  if (!reply.table.fields.empty()) {
    append_sheet_header(out, sheet, table_headings(reply.table));
    for (const auto& row : reply.table.rows) append_sheet_row(out, sheet, table_cells(reply.table, row));
  } else if (reply.facets.empty()) {
    append_sheet_header(out, sheet, {"total"});
    append_sheet_row(out, sheet, {std::to_string(reply.total)});
  } else {
    append_sheet_header(out, sheet, {"facet", "value", "count", "id"});
    append_sheet_row(out, sheet, {"total", "", std::to_string(reply.total), ""});
    for (const Facet& facet : reply.facets) {
      const std::string name(field_info(facet.field).name);
      for (const Count& one : facet.counts)
        append_sheet_row(out, sheet, {name, one.value, std::to_string(one.count), one.id});
    }
  }
}

void write_count_table(JsonWriter& json, const CountTable& table) {
  if (table.fields.empty()) return;
  json.key("counts").begin_array();
  for (const auto& row : table.rows) {
    json.begin_object();
    for (std::size_t i = 0; i < table.fields.size(); ++i) {
      const std::string_view name = field_info(table.fields[i]).name;
      json.member(name, table.value(row, i).value);
      json.known_member(fmt::format("{}_id", name), table.value(row, i).id);
    }
    json.member("count", row.count).end_object();
  }
  json.end_array().member("distinct_counts", table.distinct);
}

}  // namespace citedex
