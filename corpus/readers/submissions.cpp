#include "corpus/readers/submissions.h"

#include <algorithm>
#include <filesystem>
#include <map>

#include "analysis/text/join.h"
#include "analysis/words/tokens.h"
#include "corpus/cleaning/clean.h"
#include "corpus/cleaning/text.h"
#include "corpus/input/decode.h"
#include "corpus/input/expansion_limit.h"
#include "corpus/input/screening.h"
#include "corpus/input/whole_input.h"
#include "corpus/readers/common/ignored_label_reporter.h"
#include "corpus/readers/formats.h"
#include "corpus/readers/limited_sink.h"
#include "corpus/readers/pdf/pdf.h"
#include "corpus/readers/pdf/words.h"
#include "corpus/readers/read.h"
#include "corpus/record/limits.h"

namespace citedex {
namespace {

constexpr std::size_t max_submissions = 100'000;

/// HotCRP names a download "conf25-paper12.pdf", and EasyChair "CONF_2025_paper_12.pdf".
std::string id_from_name(const std::string& path) {
  const std::string name = std::filesystem::path(path).stem();
  const std::size_t digits = name.find_last_not_of("0123456789") + 1;
  const std::string before = lower_ascii(name.substr(0, digits));
  const bool is_numbered = digits < name.size() && (before.ends_with("paper") || before.ends_with("paper_"));
  return is_numbered ? name.substr(digits) : name;
}

/// About as much of a full text as an abstract and the first paragraph take.
std::string opening_of(std::string_view text) {
  constexpr std::size_t length = 2000;
  const std::size_t heading = lower_ascii(text.substr(0, length)).find("abstract");
  if (heading != npos) text.remove_prefix(heading + std::string_view("abstract").size());
  return std::string(text.substr(0, text.size() > length ? text.rfind(' ', length) : npos).substr(0, length));
}

/// BibTeX splits a list at "and" inside brackets too, so such pieces are joined again.
std::vector<Contributor> with_whole_brackets(const std::vector<Contributor>& byline) {
  std::vector<Contributor> joined;
  const auto closes = [](const Contributor& piece) { return contains(piece.name, ")"); };
  for (auto piece = byline.begin(); piece != byline.end(); ++piece) {
    const std::string_view last = joined.empty() ? std::string_view() : joined.back().name;
    if (std::ranges::count(last, '(') > std::ranges::count(last, ')') &&
        std::any_of(piece, byline.end(), closes)) {
      joined.back().name += " and " + piece->name;
    } else {
      joined.push_back(*piece);
    }
  }
  return joined;
}

/// HotCRP's tables have "Wen Tarn (Fenland University)". CMT adds a star for the contact author.
std::vector<SubmittedAuthor> authors_of(const Record& record) {
  std::vector<std::string> affiliations;
  for (const NamedText& field : record.extra) {
    if (field.name == author_affiliation_field) affiliations.push_back(field.text);
  }
  std::vector<Contributor> people = with_whole_brackets(record.authors);
  affiliations.resize(people.size());
  std::vector<SubmittedAuthor> authors;
  for (std::size_t i = 0; i < people.size(); ++i) {
    std::string& name = people[i].name;
    name.erase(name.find_last_not_of("* ") + 1);
    if (const std::size_t open = name.find('('); open != npos && name.ends_with(')')) {
      affiliations[i] = name.substr(open + 1, name.size() - open - 2);
      name.erase(open);
    }
    tidy_text(affiliations[i]);
    Record holder{.authors = {std::move(people[i])}};
    clean(holder);
    if (holder.authors.empty() || lower_ascii(holder.authors.front().name).starts_with("anonymous")) continue;
    authors.push_back({std::move(holder.authors.front()), std::move(affiliations[i])});
  }
  return authors;
}

class SubmissionSink : public Sink {
 public:
  void begin_file(const SourceFile& file) override { file_ = file; }
  void add_record(Record&& record, std::size_t /*line*/) override {
    require_at_most(max_submissions, read_.papers.size() + 1, "submissions", file_.name);
    const auto number = std::ranges::find(record.extra, running_number_field, &NamedText::name);
    if (number != record.extra.end() && record.id.empty()) record.id = number->text;
    if (file_.format == pdf_format) record.id = id_from_name(file_.name);
    // Add a prefix, since a bare position in the list could be mistaken for the paper's number.
    if (record.id.empty()) record.id = "submission-" + std::to_string(read_.papers.size() + 1);
    auto authors = authors_of(record);
    clean(record);
    std::string summary = join(
        {join(record.keywords, ", "), record.abstract.empty() ? opening_of(record.text) : record.abstract},
        ". ");
    add_paper({record.id, record.title, std::move(summary), std::move(authors), record.year});
  }
  void add_person(PersonEntry /*person*/) override {}
  void add_stream(StreamEntry /*stream*/) override {}
  void add_link(Link /*link*/) override {}
  void skip(Diagnostic why) override { add(read_.skipped, std::move(why)); }
  void notice(Diagnostic what) override {
    if (auto kept = only_about_authors(std::move(what))) add(read_.notices, std::move(*kept));
  }

  Submissions take() {
    if (read_.papers.empty())
      throw NoBibliography(file_.name, "no submission could be read",
                           read_.skipped.empty() ? "" : to_string(read_.skipped.front()));
    return std::move(read_);
  }

 private:
  /// HotCRP gives abstracts and authors in two files. The same id and title make them one submission.
  void add_paper(Submission paper) {
    const auto [place, is_new] = places_.try_emplace({paper.id, folded(paper.title)}, read_.papers.size());
    if (is_new) return read_.papers.push_back(std::move(paper));
    Submission& known = read_.papers[place->second];
    if (known.summary.empty()) known.summary = std::move(paper.summary);
    if (known.year == 0) known.year = paper.year;
    for (SubmittedAuthor& author : paper.authors) {
      const auto same = std::ranges::find_if(known.authors, [&](const SubmittedAuthor& one) {
        return one.person.name == author.person.name &&
               (one.affiliation.empty() || author.affiliation.empty() ||
                one.affiliation == author.affiliation);
      });
      if (same == known.authors.end()) {
        add_item(known.authors, std::move(author));
      } else if (same->affiliation.empty()) {
        same->affiliation = std::move(author.affiliation);
      }
    }
  }

  void add(std::vector<Diagnostic>& list, Diagnostic diagnostic) const {
    require_at_most(max_submissions, list.size() + 1, "faults", file_.name);
    list.push_back(std::move(diagnostic));
  }

  SourceFile file_;
  Submissions read_;
  std::map<std::pair<std::string, std::string>, std::size_t> places_;
};

void read_sent(const SentFile& file, Sink& sink) {
  const std::string name = file.name.empty() ? "the submissions" : file.name;
  ExpansionLimit growth(name);
  growth.count_read(file.bytes.size());
  LimitedSink limited(sink, growth);
  SourceFile source{name};
  if (is_pdf(file.bytes) && !file.name.empty()) source.format = pdf_format;
  limited.begin_file(source);
  Input raw = input_of(name, file.bytes);
  if (is_pdf(file.bytes)) {
    read_pdf(raw, limited);
    return;
  }
  Input text = decode(raw, take_encoding(raw, ""));
  const Format* format = recognize_format(text.peek(format_head_bytes));
  if (format == nullptr)
    throw NoBibliography(name, "the format is not known",
                         "Send a PDF, or CSV with the header id,title,abstract.");
  format->read(text, limited);
}

}  // namespace

Submissions read_submissions(const std::vector<std::string>& paths) {
  SubmissionSink sink;
  read_paths(paths, {}, sink);
  return sink.take();
}

Submissions parse_submissions(const std::vector<SentFile>& files) {
  SubmissionSink sink;
  for (const SentFile& file : files) read_sent(file, sink);
  return sink.take();
}

}  // namespace citedex
