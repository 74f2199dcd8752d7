#include "app/cli/reports/check.h"

#include <thread>

#include "analysis/text/ascii.h"
#include "analysis/text/join.h"
#include "app/cli/commands/all.h"
#include "app/cli/common/corrected_copy.h"
#include "app/cli/common/requests.h"
#include "app/cli/reports/pile.h"
#include "app/cli/terminal/messages.h"
#include "search/check/fix.h"

namespace citedex {
namespace {

void print_verdicts(const CheckReport& report, const Invocation& invocation, Searcher& searcher,
                    Output& output) {
  if (invocation.format == "json") {
    write_json(json_stream(output), report, searcher, {invocation.has("problems")});
    return;
  }
  print_report(output, report, searcher, invocation.has("problems"));
  if (const auto fixed = invocation.value("fix"))
    output.print(Line("The corrected copy is ").add(*fixed, Style::Strong).add("."));
}

void print_diagnostics(const Bibliography& bibliography) {
  for (const auto& notice : bibliography.notices) print_diagnostic(notice, "note", Style::Accent);
  for (const auto& skip : bibliography.skipped) print_diagnostic(skip, "skipped", Style::Warning);
}

/// Returns whether anything needs attention.
bool check_one(const Invocation& invocation, const ReadOptions& reading, const FixOptions& fixing,
               Output& output) {
  const std::string& path = invocation.operands.front();
  std::optional<CorrectedCopy> copy;
  if (const auto fixed = invocation.value("fix")) copy.emplace(*fixed, path, reading);
  const bool prints_copy = copy && copy->is_standard_output();
  if (prints_copy && invocation.format == "json")
    throw UsageError("the copy and the JSON cannot both go to standard output", "give --fix a file's name");
  Searcher searcher(invocation.index);

  Bibliography bibliography = read_bibliography(path, reading);
  print_diagnostics(bibliography);
  const CheckReport report = check_bibliography(std::move(bibliography), searcher, fixing);

  // The copy is written before the report, because the command ends if its output pipe is closed early.
  if (copy)
    copy->write(corrected_bibtex(report, searcher, fixing), report.bibliography, invocation.has("force"),
                output);
  if (!prints_copy) print_verdicts(report, invocation, searcher, output);
  return needs_attention(report);
}

void print_file(const CheckedFile& checked, const Invocation& invocation, Searcher& searcher,
                Output& output) {
  // Remarks on standard error belong after what has been printed so far.
  output.flush();
  if (checked.report) print_diagnostics(checked.report->bibliography);
  if (checked.error) print_error(checked.error->what(), checked.error->hint());
  if (!checked.report || invocation.format == "json") return;
  if (invocation.has("problems") && !has_problems(*checked.report)) return;
  output.print(Line("==> " + checked.file.path + " <==", Style::Strong));
  print_report(output, *checked.report, searcher, invocation.has("problems"));
  output.print();
}

/// Returns whether anything needs attention.
bool check_several(const Invocation& invocation, ReadOptions reading, const FixOptions& fixing,
                   Output& output) {
  Pile pile = list_pile(invocation.operands, reading);
  std::optional<CopyFolder> copies;
  if (const auto fixed = invocation.value("fix")) copies.emplace(*fixed, invocation.operands, pile, reading);
  Searcher searcher(invocation.index);

  std::vector<std::string> paths;
  for (const PileFile& file : pile.files) paths.push_back(file.path);
  reading.shared_bibtex_definitions = bibtex_lender_of(paths, reading.encoding);

  std::vector<CheckedFile> files;
  check_pile(pile, reading, fixing, searcher, [&](CheckedFile checked) {
    try {
      if (copies && checked.report) {
        copies->copy_of(checked.file)
            .write(corrected_bibtex(*checked.report, searcher, fixing), checked.report->bibliography,
                   invocation.has("force"), output);
      }
    } catch (const Error& fault) {
      checked.error = fault;
    }
    // All copies are written before any report, because the command ends if its output pipe is closed early.
    if (!copies) print_file(checked, invocation, searcher, output);
    files.push_back(std::move(checked));
  });
  if (copies) {
    for (const CheckedFile& checked : files) print_file(checked, invocation, searcher, output);
  }
  output.flush();
  for (const Diagnostic& other : pile.passed_over) print_diagnostic(other, "passed over", Style::Faint);
  if (std::ranges::none_of(files, [](const CheckedFile& one) { return one.report.has_value(); }))
    throw Error("no bibliography could be read from " + join(invocation.operands, ", "));

  if (invocation.format == "json") {
    write_json(json_stream(output), files, searcher, invocation.has("problems"));
  } else {
    print_pile_table(output, files);
  }
  output.flush();
  if (std::ranges::any_of(files, [](const CheckedFile& one) { return one.report && one.error; }))
    throw Error("not every corrected copy was written");
  return std::ranges::any_of(
      files, [](const CheckedFile& one) { return !one.report || needs_attention(*one.report); });
}

void run_check(const Invocation& invocation, Output& output) {
  const ReadOptions reading{.format = lower_ascii(invocation.value("from").value_or("")),
                            .encoding = invocation.value("encoding").value_or(""),
                            .threads = std::thread::hardware_concurrency()};
  FixOptions fixing{invocation.has("complete"), invocation.has("published")};
  if (const auto only = invocation.value("only")) fixing.restrict_to(*only);
  if (!invocation.has("fix") && (fixing.completes || fixing.publishes || invocation.has("force")))
    throw UsageError("--complete, --published, --only and --force go with --fix OUT.bib");
  const bool is_pile = invocation.operands.size() > 1 || is_folder(invocation.operands.front());
  if (!(is_pile ? check_several(invocation, reading, fixing, output)
                : check_one(invocation, reading, fixing, output)))
    return;
  output.flush();
  throw AttentionNeeded();
}

}  // namespace

Command check_command() {
  return {
      .name = "check",
      .summary = "Check each reference of a bibliography against the index",
      .operands = {Arity::OneOrMore, "FILE",
                   "What index reads, a PDF, plain references, a .bbl, .tex or .aux, or a folder; - is "
                   "standard input"},
      .options = {{"fix", "OUT.bib", "Write a corrected copy; - prints it in place of the report"},
                  {"force", "", "Let the copy overwrite a file that is not an earlier copy of FILE"},
                  {"complete", "", "In the copy, add the fields that entries lack"},
                  {"published", "", "In the copy, turn preprints into their publications"},
                  {"only", "FIELDS", "In the copy, change or add just these fields, such as doi,pages"},
                  {"problems", "", "Print only what needs attention"},
                  {"from", "FORMAT", "text, or a format of index (else told by the content)",
                   bibliography_format_names()},
                  {"encoding", "NAME", "The file's encoding (else as it declares, else UTF-8)"}},
      .notes =
          "The exit status is 3 if a reference differs, is unsure, is not in the index or only in your\n"
          "own files, cannot be read, was withdrawn, is a preprint that has been published since, has\n"
          "two keys or another's key, or is cited and has no entry.\n\n"
          "In a copy of BibTeX, --fix mends only slips. It leaves alone what may be another publication,\n"
          "and never changes FILE.\n\n"
          "Several files, or a folder, are each reported, and then summed up in a table. A file that\n"
          "cannot be read gives status 3. --fix then names a folder for the copies.\n",
      .examples = {{"thesis.bib --fix fixed.bib", "Report what differs, and correct it in a copy"},
                   {"references.txt --fix references.bib", "Turn a pasted list into BibTeX"},
                   {"paper.tex --problems", "What the paper cites, with missing and unused keys"},
                   {"submissions/ --problems", "Each paper of a folder, and a table of all"},
                   {"paper.bbl --format json", "What LaTeX printed, for a script"}},
      .run = run_check,
  };
}

}  // namespace citedex
