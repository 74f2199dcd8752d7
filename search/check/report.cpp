#include "search/check/report.h"

#include "corpus/input/screening.h"
#include "search/check/fix.h"
#include "search/deadline.h"

namespace citedex {
namespace {

bool has_undefined_venue(const BibtexEntry& entry, const BibtexDialect& dialect) {
  const auto is_undefined = [&](const BibtexPiece& piece) {
    return piece.is_bare && !is_number(piece.text) && !dialect.macros.contains(lower_ascii(piece.text));
  };
  return std::ranges::any_of(entry.fields, [&](const BibtexField& field) {
    return is_one_of_words(field.name, " journal journaltitle booktitle ") &&
           std::ranges::any_of(field.pieces, is_undefined);
  });
}

// A venue that is an undefined macro is not compared, since another file may define it as anything.
CheckedEntry check_entry(const BibliographyEntry& entry, const BibtexDialect& dialect, Searcher& searcher) {
  CheckedEntry verdict = searcher.check(entry.given);
  if (verdict.status == CheckStatus::Ok || !has_undefined_venue(entry.syntax, dialect)) return verdict;
  GivenReference given = entry.given;
  given.record.venue.clear();
  verdict = searcher.check(given);
  if (is_matched(verdict)) verdict.unconfirmed.emplace_back("venue");
  verdict.completions.clear();
  return verdict;
}

void find_key_clashes(CheckReport& report) {
  std::map<std::string, std::size_t> first_entries;
  const auto& entries = report.bibliography.entries;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    // Only LaTeX cites by key. The ids of other formats may well repeat.
    if (!entries[i].has_own_key || (!report.bibliography.bibtex && entries[i].given.text.empty())) continue;
    if (const auto [first, is_new] = first_entries.try_emplace(lower_ascii(entries[i].given.key), i); !is_new)
      report.key_clashes[i] = first->second;
  }
}

void list_fixes(CheckReport& report, Searcher& searcher, const FixOptions& options) {
  std::optional<Fixer> fixer;
  for (std::size_t i = 0; i < report.verdicts.size(); ++i) {
    CheckedEntry& verdict = report.verdicts[i];
    if (verdict.status != CheckStatus::Differs && !options.completes && !options.publishes) continue;
    Deadline::check();
    if (!fixer) fixer.emplace(report, searcher, options);
    verdict.fixes = fixer->fix(i).fixes;
  }
}

bool has_fault(const CheckReport& report, std::size_t place) {
  const CheckedEntry& verdict = report.verdicts[place];
  // Two keys for one work print it twice, which is a fault. A pasted list may well repeat a work.
  const bool is_second_key = report.repeats.contains(place) && report.bibliography.entries[place].has_own_key;
  return verdict.status != CheckStatus::Ok || verdict.published || verdict.withdrawn || is_second_key ||
         report.key_clashes.contains(place);
}

}  // namespace

CheckReport check_bibliography(Bibliography bibliography, Searcher& searcher, const FixOptions& options) {
  constexpr std::size_t lines_tried = 30;
  CheckReport report{std::move(bibliography)};
  const auto& entries = report.bibliography.entries;
  const auto& source = report.bibliography.bibtex;
  const BibtexDialect dialect = source ? dialect_of(source->text) : BibtexDialect();
  std::map<DocId, std::size_t> first_entries;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    Deadline::check();
    const CheckedEntry& verdict = report.verdicts.emplace_back(check_entry(entries[i], dialect, searcher));
    if (verdict.match && (is_matched(verdict) || verdict.status == CheckStatus::Own)) {
      if (const auto [first, is_new] = first_entries.try_emplace(*verdict.match, i); !is_new)
        report.repeats[i] = first->second;
    }
    // A list of bare titles looks like prose too, so reject the text only if none of its first lines is
    // found.
    if (report.bibliography.may_be_prose && report.bibliography.skipped.empty() && first_entries.empty() &&
        i + 1 == std::min(lines_tried, entries.size())) {
      throw NoBibliography(report.bibliography.name, "this does not look like a list of references",
                           "Give only the list. To have each line judged all the same, use --from text.");
    }
  }
  find_key_clashes(report);
  list_fixes(report, searcher, options);
  return report;
}

bool is_all_right(const CheckReport& report, std::size_t place) {
  return !has_fault(report, place) && report.verdicts[place].unconfirmed.empty();
}

bool needs_attention(const CheckReport& report) {
  for (std::size_t i = 0; i < report.verdicts.size(); ++i) {
    if (has_fault(report, i)) return true;
  }
  const auto& usage = report.bibliography.usage;
  return !report.bibliography.skipped.empty() || (usage && !usage->missing.empty());
}

bool has_problems(const CheckReport& report) {
  return needs_attention(report) || std::ranges::any_of(report.verdicts, [](const CheckedEntry& one) {
           return !one.unconfirmed.empty();
         });
}

}  // namespace citedex
