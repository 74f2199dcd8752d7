#include "app/cli/reports/pile.h"

#include <fmt/format.h>

#include <map>

#include "analysis/text/join.h"
#include "app/protocol/wording.h"

namespace citedex {
namespace {

struct Tally {
  std::size_t references = 0;
  std::size_t right = 0;
  std::map<CheckStatus, std::size_t> problems;
  std::size_t unreadable = 0;

  void add(const CheckReport& report) {
    references += report.verdicts.size() + report.bibliography.unreadable();
    unreadable += report.bibliography.unreadable();
    for (std::size_t i = 0; i < report.verdicts.size(); ++i)
      ++(is_all_right(report, i) ? right : problems[report.verdicts[i].status]);
  }
};

std::string heading_of(CheckStatus status) {
  // The entry matches its record, but has another problem, such as a withdrawal or a duplicate.
  if (status == CheckStatus::Ok) return "to review";
  return join(split(status_name(status), "_"), " ");
}

using Cells = std::vector<std::pair<std::string, std::size_t>>;

/// A kind of problem gets a column only if at least one file has it.
Cells cells_of(Tally tally, const Tally& total) {
  Cells cells{{"references", tally.references}, {"right", tally.right}};
  for (const auto& [status, count] : total.problems)
    cells.emplace_back(heading_of(status), tally.problems[status]);
  if (total.unreadable != 0) cells.emplace_back("unreadable", tally.unreadable);
  return cells;
}

std::string remark_on(const CheckedFile& file) {
  if (!file.report) return "not checked";
  const auto& usage = file.report->bibliography.usage;
  const std::size_t missing = usage ? usage->missing.size() : 0;
  return join({missing == 0 ? "" : counted(missing, "key") + " with no entry",
               file.report->bibliography.gaps != 0 ? "citations may be missed" : "",
               file.error ? "no copy written" : ""},
              ", ");
}

}  // namespace

void print_pile_table(Output& output, const std::vector<CheckedFile>& files) {
  constexpr std::size_t least_width = 6;
  Tally total;
  for (const CheckedFile& file : files) {
    if (file.report) total.add(*file.report);
  }
  const auto row = [&](const Tally& tally, const auto& text_of) {
    std::string text;
    for (const auto& cell : cells_of(tally, total))
      text += fmt::format("{:>{}}  ", text_of(cell), std::max(cell.first.size(), least_width));
    return text;
  };
  output.print(Line(row(total, [](const auto& cell) { return cell.first; }) + "file", Style::Strong));
  for (const CheckedFile& file : files) {
    Tally tally;
    if (file.report) tally.add(*file.report);
    Line name(file.file.path);
    if (const std::string remark = remark_on(file); !remark.empty())
      name.add(" (" + remark + ')', Style::Failure);
    output.print(Line(row(tally, [&](const auto& cell) { return file.report ? grouped(cell.second) : "-"; })),
                 name);
  }
  output.print(
      Line(row(total, [](const auto& cell) { return grouped(cell.second); }) + counted(files.size(), "file"),
           Style::Strong));
}

}  // namespace citedex
