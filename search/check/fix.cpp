#include "search/check/fix.h"

#include <algorithm>

#include "analysis/text/join.h"
#include "corpus/cleaning/text.h"
#include "corpus/comparison/preprints.h"
#include "corpus/comparison/printed/fields.h"
#include "corpus/writers/bibtex/bibtex.h"
#include "corpus/writers/common/encode.h"

namespace citedex {
namespace {

constexpr std::string_view fixable = " authors title venue year volume number pages publisher doi arxiv ";

constexpr auto place_fields = std::to_array<RecordField<std::string>>({{"volume", &Record::volume},
                                                                       {"number", &Record::number},
                                                                       {"pages", &Record::pages},
                                                                       {"publisher", &Record::publisher},
                                                                       {"doi", &Record::doi}});

bool is_chosen(const FixOptions& options, std::string_view field) {
  return options.only.empty() || options.only.contains(std::string(field));
}

/// The differences that are to be corrected.
std::vector<Difference> accepted(const CheckedEntry& verdict, const FixOptions& options) {
  std::vector<Difference> differences = verdict.differences;
  std::erase_if(differences,
                [&](const Difference& one) { return !one.is_slip || !is_chosen(options, one.field); });
  return differences;
}

/// Whether a missing field may be added to an entry of this type.
bool has_place_for(std::string_view field, const Record& given, const Record& work) {
  // BibTeX's styles take a volume or a number for proceedings, but not both.
  if (field == "number") return given.type == "article";
  // The volume of a series means nothing without the series.
  if (field == "volume") return work.type == "article" || work.series.empty() || !given.series.empty();
  if (field == "pages") return work.type != "book";
  // Google Scholar names the publisher as the organization, and styles print both.
  if (field == "publisher") return !has_extra(given, "organization");
  if (field == "venue") return given.type == work.type;
  return field != "arxiv";
}

/// Edits an entry towards `work`, and lists each edit that changes it.
class Correction {
 public:
  Correction(std::string entry, const BibtexDialect& dialect, const Record& work)
      : editor_(std::move(entry), dialect), work_(work), listed_(editor_.text()) {}

  void set(std::string_view field) { list(field, editor_.set(field, work_)); }

  void mend(const Difference& difference, const Record& given) {
    if (difference.field == "venue") return move_to_venue(given);
    if (difference.field != "doi" && difference.field != "arxiv") return set(difference.field);
    editor_.replace_identifier(difference.given, difference.found);
    list(difference.field, difference.found);
  }

  void publish() {
    if (editor_.is_locked("venue")) return;
    const std::vector<std::string> stale = editor_.preprint_fields();
    for (const auto* field : {"type", "authors", "title", "venue", "year"}) set(field);
    for (const auto& field : place_fields) set(field.name);
    for (const std::string& field : stale) list(field, editor_.set(field, {}));
    set("editors");
    if (!work_.series.empty()) set("series");
    if (!work_.urls.empty()) set("url");
    editor_.drop_day();
    list("year", std::to_string(work_.year));
  }

  FixedEntry result() && { return {std::move(fixes_), std::move(listed_)}; }

 private:
  // The old volume and number belong to the old venue.
  void move_to_venue(const Record& given) {
    if (editor_.is_locked("venue") || work_.venue.empty()) return;
    const bool is_retyped =
        given.type != work_.type && is_one_of_words(work_.type, " article inproceedings incollection ");
    if (is_retyped) set("type");
    set("venue");
    if (is_retyped || !given.volume.empty()) set("volume");
    if (!given.number.empty()) set("number");
  }

  void list(std::string_view field, std::string to) {
    if (listed_ == editor_.text()) return;
    listed_ = editor_.text();
    std::erase_if(fixes_, [&](const Fix& fix) { return fix.field == field; });
    fixes_.push_back({std::string(field), std::move(to)});
  }

  BibtexEditor editor_;
  const Record& work_;
  std::string listed_;  ///< The entry as it was after the last of `fixes_`.
  std::vector<Fix> fixes_;
};

/// Converts a printed reference to a record. Fields that `work` does not confirm keep their printed values.
Record as_record(const std::string& text, const CheckedEntry& verdict, const Record& work) {
  const IndexFacts facts;
  Description listed(work);
  listed.facts = &facts;
  const PrintedFields fields = read_fields(PrintedText(text), listed);
  const Record& said = fields.record;
  const auto is_disputed = [&](std::string_view field) {
    return std::ranges::count(verdict.unconfirmed, field) != 0 ||
           std::ranges::count(verdict.differences, field, &Difference::field) != 0;
  };
  Record record = work;
  if (is_disputed("venue") || !verdict.is_same_publication) {
    // The work's venue, volume and pages may be those of another publication, so keep the printed ones.
    record = said;
    record.type = cites_preprint(said) ? "article" : work.type;
    record.extra.clear();
    record.authors = work.authors;
    record.title = work.title;
    record.title_markup = work.title_markup;
  }
  if (is_disputed("title")) {
    record.title = said.title;
    record.title_markup.clear();
  }
  if (is_disputed("authors") && !said.authors.empty()) {
    record.authors = said.authors;
    if (fields.has_others) record.extra.push_back({"others", "true"});
  }
  if (is_disputed("year")) record.year = said.year;
  if (is_disputed("arxiv")) record.identifiers = said.identifiers;
  for (const auto& [name, member] : place_fields) {
    if (is_disputed(name)) record.*member = said.*member;
  }
  if (is_disputed("doi") || is_disputed("url")) record.urls = said.urls;
  return record;
}

/// Keeps the entry's own key if BibTeX allows it, since a document may cite that key.
std::string key_for(const BibliographyEntry& entry, const CheckedEntry& verdict, Searcher& searcher) {
  const std::string& key = entry.given.key;
  const bool is_allowed = key.find_first_of(" \t\r\n,{}()\"#%\\~=@") == std::string::npos;
  if (entry.has_own_key) return is_allowed ? key : bibtex_key({.id = key});
  return verdict.match && is_matched(verdict) ? bibtex_key(searcher.record(*verdict.match)) : "line" + key;
}

std::string as_entry(const Record& record, const std::string& key) {
  std::string entry;
  append_bibtex_entry(entry, record, key);
  return std::string(trim(entry));
}

void append_comment(std::string& out, std::string text) {
  tidy_text(text);
  if (text.empty()) return;
  out += "% ";
  // Classic BibTeX knows no comments: it starts an entry at any @.
  for (const char& c : text) out += c == '@' ? "(at)" : std::string_view(&c, 1);
  out += '\n';
}

std::string remark_on(const CheckedEntry& verdict, const FixOptions& options, Searcher& searcher) {
  if (verdict.status == CheckStatus::Own) return "Only in your own files";
  if (!is_matched(verdict)) return verdict.match ? "The match is unsure" : "Not in the index";
  if (!verdict.published || options.publishes) return {};
  return "Published since as " + searcher.record(*verdict.published).id;
}

}  // namespace

void FixOptions::restrict_to(std::string_view fields) {
  const std::string advice = "The fields are " + join(split(fixable, " "), ", ") + '.';
  if (publishes) throw UsageError("a preprint cannot be turned into its publication in only some fields");
  for (const auto word : split(fields, ", ")) {
    std::string field = lower_ascii(word);
    if (field == "author") field = "authors";
    if (field == "journal" || field == "booktitle") field = "venue";
    if (!is_one_of_words(field, fixable))
      throw UsageError("'" + field + "' is no field that can be fixed", advice);
    only.insert(std::move(field));
  }
  if (only.empty()) throw UsageError("the list of fields to fix is empty", advice);
  completes = true;
}

Fixer::Fixer(const CheckReport& report, Searcher& searcher, FixOptions options)
    : report_(&report), searcher_(&searcher), options_(std::move(options)), volumes_(searcher) {
  const Bibliography& bibliography = report.bibliography;
  if (bibliography.bibtex) {
    dialect_ = dialect_of(bibliography.bibtex->text);
    return;
  }
  BibtexKeys keys;
  for (std::size_t i = 0; i < report.verdicts.size(); ++i)
    keys_.push_back(keys.claim(key_for(bibliography.entries[i], report.verdicts[i], searcher)));
}

FixedEntry Fixer::fix(std::size_t place) {
  const BibliographyEntry& entry = report_->bibliography.entries[place];
  const CheckedEntry& verdict = report_->verdicts[place];
  const std::string& printed = entry.given.text;
  const bool is_usable = verdict.match && is_matched(verdict);
  Record work =
      is_usable ? volumes_.in_full(searcher_->record(*verdict.match, Purpose::Correcting)) : Record();
  Record given = entry.given.record;
  // A note from another format is a private remark, so it goes to `annote`, which LaTeX does not print.
  if (entry.syntax.fields.empty() && !given.note.empty())
    given.extra.push_back({"annote", std::exchange(given.note, {})});
  if (!printed.empty())
    given = is_usable ? as_record(printed, verdict, work) : Record{.type = "misc", .note = printed};
  const auto& source = report_->bibliography.bibtex;
  const ByteRange range = entry.syntax.range;
  std::string text =
      source ? source->text.substr(range.begin, range.end - range.begin) : as_entry(given, keys_[place]);
  if (!is_usable || options_.kept.contains(place)) return {{}, std::move(text)};

  const bool publishes = options_.publishes && verdict.published;
  if (publishes)
    work = for_citing(volumes_.in_full(searcher_->record(*verdict.published, Purpose::Correcting)));
  Correction correction(std::move(text), dialect_, work);
  if (publishes) {
    correction.publish();
    return std::move(correction).result();
  }
  const auto differences = accepted(verdict, options_);
  for (const Difference& difference : differences) correction.mend(difference, given);
  // If a wrong venue stays, the work's pages and DOI would not fit the entry, so nothing is added.
  const bool keeps_wrong_venue = std::ranges::count(verdict.differences, "venue", &Difference::field) >
                                 std::ranges::count(differences, "venue", &Difference::field);
  if (options_.completes && !keeps_wrong_venue) {
    for (const std::string_view field : verdict.completions) {
      if (is_chosen(options_, field) && has_place_for(field, given, work)) correction.set(field);
    }
  }
  return std::move(correction).result();
}

std::string corrected_bibtex(const CheckReport& report, Searcher& searcher, const FixOptions& options) {
  Fixer fixer(report, searcher, options);
  const auto& entries = report.bibliography.entries;
  std::string out;
  if (const auto& source = report.bibliography.bibtex) {
    std::size_t copied = 0;
    for (std::size_t i = 0; i < entries.size(); ++i) {
      const ByteRange range = entries[i].syntax.range;
      if (range.begin == range.end) continue;
      out.append(source->text, copied, range.begin - copied).append(fixer.fix(i).bibtex);
      copied = range.end;
    }
    return source->byte_order_mark + encode(out.append(source->text, copied), source->encoding);
  }
  for (std::size_t i = 0; i < entries.size(); ++i) {
    append_comment(out, remark_on(report.verdicts[i], options, searcher));
    // Keep the printed text as a comment, since it may say more than the fields do.
    if (is_matched(report.verdicts[i])) append_comment(out, entries[i].given.text);
    out.append(fixer.fix(i).bibtex).append("\n\n");
  }
  for (const auto& skip : report.bibliography.skipped) append_comment(out, "Not read: " + to_string(skip));
  return out;
}

}  // namespace citedex
