#include "search/check/check.h"

#include <algorithm>
#include <deque>

#include "analysis/words/tokens.h"
#include "corpus/comparison/actions.h"
#include "corpus/comparison/preprints.h"
#include "corpus/comparison/printed/fields.h"
#include "corpus/comparison/printed/parts.h"
#include "corpus/comparison/printed/titles.h"
#include "corpus/comparison/reference_match.h"
#include "search/check/candidates.h"
#include "search/check/evidence.h"
#include "search/check/verdict.h"
#include "search/lookup/citations.h"

namespace citedex {
namespace {

/// The parts of a reference by which candidate works are looked up.
struct Clues {
  std::vector<std::string> identifiers;
  std::vector<std::string> titles;
  std::vector<std::string> words;
};

Clues clues_of(const Description& given) {
  const Record& record = given.record;
  constexpr std::size_t max_authors = 4;
  std::string text = record.title + ' ' + std::to_string(record.year);
  for (std::size_t i = 0; i < std::min(record.authors.size(), max_authors); ++i)
    text += ' ' + record.authors[i].name;
  Clues clues{given.identifiers, {}, words_of(text)};
  if (!record.title.empty()) clues.titles.push_back(record.title);
  return clues;
}

Clues clues_of(const PrintedText& text) {
  Clues clues{text.identifiers(), possible_titles(text), {}};
  for (const PrintedWord& printed : text.words()) clues.words.push_back(printed.word);
  return clues;
}

std::optional<DocId> publication_of(Engine& engine, DocId preprint) {
  for (const DocId version : other_versions(engine.globals(), preprint)) {
    if (!is_preprint(engine.record(version))) return version;
  }
  return std::nullopt;
}

/// Whether the match has another title, and also other authors or another venue, beyond what typos explain. A
/// record from the user's own files with the exact title is then preferred.
bool may_be_other_work(const CheckedEntry& entry) {
  const auto differs = [&](std::string_view field) {
    return std::ranges::any_of(entry.differences,
                               [&](const Difference& one) { return one.field == field && !one.is_slip; });
  };
  return entry.status == CheckStatus::Differs && differs("title") && (differs("authors") || differs("venue"));
}

/// Finds the work of one reference, and judges the reference by it.
class ReferenceCheck {
 public:
  ReferenceCheck(Engine& engine, bool has_catalogue) : engine_(engine), has_catalogue_(has_catalogue) {}

  template <typename Given>
  CheckedEntry run(const Given& given) {
    const Clues clues = clues_of(given);
    consider(given, works_named(engine_, clues.identifiers, clues.titles, clues.words));
    auto choice = choose();
    if (!choice || !choice->is_sure || has_difference(compared_[choice->place].comparison) ||
        !is_evidence(works_[choice->place].authority, has_catalogue_)) {
      consider(given, works_resembling(engine_, clues.words));
      choice = choose();
    }
    if (!choice) return {};
    CheckedEntry entry = verdict_by(given, *choice);
    if (!may_be_other_work(entry)) return entry;
    const auto closest = choose_work(compared_);
    const bool is_own = closest && closest->is_sure &&
                        !is_evidence(works_[closest->place].authority, has_catalogue_) &&
                        compared_[closest->place].comparison[Aspect::Title] == Fit::Same;
    return is_own ? verdict_by(given, *closest) : entry;
  }

 private:
  template <typename Given>
  CheckedEntry verdict_by(const Given& given, const Choice& choice) {
    KnownWork& work = works_[choice.place];
    CheckedEntry entry =
        choice.is_sure ? judge(given, work) : doubt(given, work, compared_[choice.place].comparison);
    entry.match = work.doc;
    return entry;
  }

  template <typename Given>
  void consider(const Given& given, const std::vector<DocId>& docs) {
    for (const DocId doc : docs) {
      if (std::ranges::count(works_, doc, &KnownWork::doc) == 0)
        compared_.push_back(compared_work(given, works_.emplace_back(engine_, doc).description()));
    }
  }

  // If the checked bibliography is indexed, it matches itself best. So a sure match with a trusted work is
  // preferred.
  std::optional<Choice> choose() const {
    std::vector<ComparedWork> trusted;
    std::vector<std::size_t> places;
    for (std::size_t i = 0; i < works_.size(); ++i) {
      if (!is_evidence(works_[i].authority, has_catalogue_)) continue;
      trusted.push_back(compared_[i]);
      places.push_back(i);
    }
    const auto choice = trusted.size() < compared_.size() ? choose_work(trusted) : std::nullopt;
    return choice && choice->is_sure ? Choice{places[choice->place], true} : choose_work(compared_);
  }

  static CheckedEntry doubt(const Description& given, const KnownWork& work, const Comparison& comparison) {
    return verdict_on_candidate(given, work.description(), comparison);
  }

  static CheckedEntry doubt(const PrintedText& text, const KnownWork& work, const Comparison& comparison) {
    const PrintedParts parts = locate_parts(text, work.description());
    return doubt(parts.description(), work, comparison);
  }

  template <typename Given>
  CheckedEntry judge(const Given& given, KnownWork& evidence) {
    const IndexFacts facts = evidence.call_witness(engine_, has_catalogue_);
    Description work = evidence.description();
    work.facts = &facts;
    return judge_fields(given, work, evidence);
  }

  CheckedEntry judge_fields(const PrintedText& text, const Description& work, const KnownWork& evidence) {
    const PrintedFields fields = read_fields(text, work);
    if (!fields.surplus.empty()) {
      return {.status = CheckStatus::Unsure,
              .differences = {{"text", fields.surplus, "(another reference? Give it a line of its own)"}}};
    }
    CheckedEntry entry = judge_fields(fields.description(), work, evidence);
    if (fields.has_other_words && entry.status == CheckStatus::Ok) entry.unconfirmed.emplace_back("text");
    return entry;
  }

  CheckedEntry judge_fields(const Description& given, const Description& work, const KnownWork& evidence) {
    Comparison comparison = compare(given, work);
    if (has_catalogue_) comparison.traits |= trait::catalogued;
    if (!allows(Action::Confirm, comparison)) {
      CheckedEntry entry = verdict_on_candidate(given, work, comparison);
      if (has_catalogue_ && evidence.authority != FieldAuthority::Catalogue) entry.status = CheckStatus::Own;
      return entry;
    }
    CheckedEntry entry = verdict_on(given, work, comparison);
    if (comparison.has(trait::preprint)) {
      entry.published = publication_of(engine_, evidence.doc);
    } else if (comparison.has(trait::other_version)) {
      entry.published = evidence.doc;
    }
    return entry;
  }

  Engine& engine_;
  bool has_catalogue_;
  std::deque<KnownWork> works_;  ///< A deque, since `compared_` points into its items.
  std::vector<ComparedWork> compared_;
};

}  // namespace

CheckedEntry check_reference(Engine& engine, const GivenReference& given, bool index_has_catalogue) {
  ReferenceCheck check(engine, index_has_catalogue);
  return given.text.empty() ? check.run(Description(given.record)) : check.run(PrintedText(given.text));
}

}  // namespace citedex
