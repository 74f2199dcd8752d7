#include "app/cli/reports/check.h"

#include <algorithm>

#include "analysis/text/join.h"
#include "app/protocol/wording.h"

namespace citedex {
namespace {

constexpr std::size_t status_columns = 11;
constexpr std::size_t label_columns = 13;

Line status_label(const CheckedEntry& verdict) {
  if (verdict.withdrawn) return Line("withdrawn", Style::Failure);
  switch (verdict.status) {
    case CheckStatus::Ok:
      if (verdict.published) return Line("preprint", Style::Warning);
      return verdict.unconfirmed.empty() ? Line("right", Style::Accent) : Line("found", Style::Warning);
    case CheckStatus::Own:
      return Line("own", Style::Warning);
    case CheckStatus::Differs:
      return Line("differs", Style::Warning);
    case CheckStatus::Unsure:
      return Line("unsure", Style::Warning);
    case CheckStatus::NotFound:
      break;
  }
  return Line("not found", Style::Failure);
}

void print_row(Output& output, std::string_view label, const Line& text) {
  output.print(Line().pad_to(status_columns).add(label, Style::Faint).pad_to(status_columns + label_columns),
               text);
}

void print_work(Output& output, std::string_view label, const Record& work) {
  print_row(output, label,
            Line(in_brief(work))
                .add(work.withdrawn ? " · withdrawn" : "", Style::Failure)
                .add(" · " + work.id, Style::Faint));
}

void print_changes(Output& output, const CheckedEntry& verdict) {
  const auto is_fixed = [&](const std::string& field) {
    return std::ranges::count(verdict.fixes, field, &Fix::field) != 0;
  };
  for (const auto& difference : verdict.differences) {
    Line change(difference.given.empty() ? "(none)" : difference.given, Style::Warning);
    change.add(is_fixed(difference.field) ? " → " : " ≠ ");
    print_row(
        output, difference.field,
        change.add(difference.found.empty() ? "(that of another work)" : difference.found, Style::Accent));
  }
  if (!verdict.fixes.empty()) {
    print_row(output, "--fix sets", Line(join(verdict.fixes, ", ", &Fix::field)));
  } else if (verdict.status == CheckStatus::Differs) {
    print_row(output, "no fix",
              Line("it may be another publication, or the record may be wrong", Style::Faint));
  }
}

void print_entry(Output& output, const CheckReport& report, std::size_t place, Searcher& searcher) {
  const auto name_of_entry = [&](std::size_t at) {
    const BibliographyEntry& entry = report.bibliography.entries[at];
    if (entry.page != 0) return "page " + std::to_string(entry.page) + ", no. " + entry.given.key;
    return entry.has_own_key ? entry.given.key : "line " + entry.given.key;
  };
  const GivenReference& given = report.bibliography.entries[place].given;
  const CheckedEntry& verdict = report.verdicts[place];
  Line heading(name_of_entry(place), Style::Strong);
  heading.add("  ").add(given.text.empty() ? in_brief(given.record) : given.text);
  output.print(status_label(verdict).pad_to(status_columns), heading);
  if (!verdict.unconfirmed.empty())
    print_row(output, "unconfirmed", Line(join(verdict.unconfirmed, ", "), Style::Faint));
  if (const auto first = report.repeats.find(place); first != report.repeats.end())
    print_row(output, "same work as", Line(name_of_entry(first->second), Style::Warning));
  if (const auto first = report.key_clashes.find(place); first != report.key_clashes.end()) {
    const std::size_t line = report.bibliography.entries[first->second].line;
    print_row(output, "same key as", Line("the entry in line " + std::to_string(line), Style::Failure));
  }
  if (verdict.match && verdict.match != verdict.published &&
      (verdict.status != CheckStatus::Ok || verdict.published || verdict.withdrawn)) {
    const char* label = verdict.status == CheckStatus::Own ? "yours" : is_matched(verdict) ? "is" : "may be";
    print_work(output, label, searcher.record(*verdict.match));
  }
  print_changes(output, verdict);
  if (verdict.published) print_work(output, "published", searcher.record(*verdict.published));
}

void print_totals(Output& output, const CheckReport& report) {
  const auto& verdicts = report.verdicts;
  const auto with_status = [&](CheckStatus status) -> std::size_t {
    return std::ranges::count(verdicts, status, &CheckedEntry::status);
  };
  const auto published = std::ranges::count_if(verdicts, [](auto& one) { return one.published.has_value(); });
  const auto partly = static_cast<std::size_t>(std::ranges::count_if(
      verdicts, [](auto& one) { return one.status == CheckStatus::Ok && !one.unconfirmed.empty(); }));
  const std::size_t skipped = report.bibliography.unreadable();
  const std::string outcomes = join({unless_zero(with_status(CheckStatus::Ok) - partly, "right"),
                                     unless_zero(partly, "with unconfirmed fields"),
                                     unless_zero(with_status(CheckStatus::Differs), "with differences"),
                                     unless_zero(with_status(CheckStatus::Unsure), "unsure"),
                                     unless_zero(with_status(CheckStatus::Own), "only in your own files"),
                                     unless_zero(with_status(CheckStatus::NotFound), "not in the index"),
                                     unless_zero(skipped, "unreadable")},
                                    ", ");
  output.print(Line(counted(verdicts.size() + skipped, "reference"), Style::Strong)
                   .add(outcomes.empty() ? "." : ": " + outcomes + "."));
  if (report.bibliography.gaps != 0)
    output.print(Line("Citations may have been missed, so the check is not complete.", Style::Failure));
  if (!report.key_clashes.empty())
    output.print(Line(counted(report.key_clashes.size(), "has", "have") + " the key of an earlier entry."));
  if (!report.repeats.empty())
    output.print(Line(counted(report.repeats.size(), "repeats", "repeat") + " an earlier reference."));
  if (const auto& usage = report.bibliography.usage) {
    if (!usage->missing.empty())
      output.print(Line("Cited, but with no entry: ", Style::Failure), Line(join(usage->missing, ", ")));
    if (!usage->unused.empty())
      output.print(Line("Never cited, and not checked: ", Style::Faint), Line(join(usage->unused, ", ")));
  }
  if (published != 0) {
    output.print(Line(counted(published, "preprint has", "preprints have") + " been published since."));
  }
  if (const auto withdrawn = std::ranges::count(verdicts, true, &CheckedEntry::withdrawn); withdrawn != 0) {
    output.print(Line(counted(withdrawn, "work has", "works have") + " been withdrawn or retracted."));
  }
  if (with_status(CheckStatus::NotFound) != 0) {
    output.print(Line("A reference that this index does not hold may well exist: look it up elsewhere."));
  }
}

}  // namespace

void print_report(Output& output, const CheckReport& report, Searcher& searcher, bool only_problems) {
  for (std::size_t i = 0; i < report.verdicts.size(); ++i) {
    if (!only_problems || !is_all_right(report, i)) print_entry(output, report, i, searcher);
  }
  output.print();
  print_totals(output, report);
}

}  // namespace citedex
