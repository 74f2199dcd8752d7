#include "app/protocol/name_report.h"

#include <fmt/format.h>

#include <span>

#include "analysis/text/join.h"
#include "app/protocol/wording.h"
#include "corpus/readers/tables/people_list.h"
#include "corpus/record/error.h"
#include "corpus/writers/csv.h"

namespace citedex {
namespace {

std::string people_text(const Counts& people) {
  return join(people, "; ", [](const Count& one) {
    return fmt::format("{} ({}, {})", one.value, one.id, counted(one.count, "record"));
  });
}

}  // namespace

std::vector<ListedPerson> parse_people_list(std::string_view text) try {
  Input bytes = input_of("the list of people", text);
  return read_people_list(bytes);
} catch (const Error& fault) {
  throw UsageError(fault.what(), fault.hint());
}

std::string reading_text(const NameReading& name) {
  constexpr std::size_t max_shown = 3;
  const bool is_as_typed =
      name.distinct == 1 && name.others.empty() &&
      (name.taken_for.front().value == name.text || name.taken_for.front().id == name.text);
  if (is_as_typed || (name.distinct == 0 && name.others.empty() && name.field != Field::Author)) return {};
  const auto listed = [&](const Counts& readings, std::uint64_t total, bool with_ids) {
    const auto shown = std::span(readings).first(std::min(readings.size(), max_shown));
    const std::string text = join(shown, ", ", [&](const Count& one) {
      return fmt::format("{} ({})", one.value,
                         join({with_ids ? one.id : "", counted(one.count, "record")}, ", "));
    });
    return total > shown.size() ? fmt::format("{} and {} more", text, grouped(total - shown.size())) : text;
  };
  const std::string taken =
      name.distinct == 0 ? "is not known" : "is taken for " + listed(name.taken_for, name.distinct, false);
  const std::string others =
      name.others.empty() ? "" : "; it may mean " + listed(name.others, name.others.size(), true);
  return fmt::format("{} '{}' {}{}", field_info(name.field).name, name.text, taken, others);
}

std::string verdict_text(const ListLine& line) {
  const ListedPerson& listed = line.listed;
  const std::string ids = line.taken_for.empty() || listed.name.empty() ? join(listed.ids, " ") : "";
  const std::string given = join({listed.name, ids, listed.name.empty() ? listed.email : ""}, ", ");
  const std::string status = line.status == ListStatus::Found ? "" : std::string(name_of(line.status));
  const std::string others = line.others.empty() ? "" : "; it may mean " + people_text(line.others);
  return fmt::format("'{}' is {}{}", given, join({status, people_text(line.taken_for)}, " "), others);
}

std::vector<std::string> list_remarks(const std::vector<ListLine>& lines) {
  std::vector<std::string> remarks;
  for (const ListLine& line : lines) {
    if (line.status == ListStatus::Found) continue;
    remarks.push_back(fmt::format("line {}{}: {}", line.listed.line,
                                  line.taken_for.empty() ? " finds no records" : "", verdict_text(line)));
  }
  return remarks;
}

std::string list_sheet(const std::vector<ListLine>& lines) {
  std::string sheet = "\uFEFF";
  append_csv_cells(
      sheet, {"line", "name", "affiliation", "email", "id", "status", "taken_for", "records", "others"});
  for (const auto& [listed, status, taken_for, others] : lines) {
    append_csv_cells(
        sheet, {std::to_string(listed.line), listed.name, listed.affiliation, listed.email,
                taken_for.empty() ? join(listed.ids, " ") : join(taken_for, " ", &Count::id), name_of(status),
                join(taken_for, "; ", &Count::value),
                join(taken_for, "; ", [](const Count& one) { return std::to_string(one.count); }),
                people_text(others)});
  }
  return sheet;
}

}  // namespace citedex
