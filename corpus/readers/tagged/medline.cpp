#include "corpus/readers/tagged/medline.h"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include "analysis/text/ascii.h"
#include "analysis/text/slices.h"
#include "corpus/readers/common/ignored_label_reporter.h"
#include "corpus/readers/common/lines.h"
#include "corpus/readers/common/record_lines.h"
#include "corpus/readers/common/truncation_detector.h"
#include "corpus/readers/fields/entry.h"
#include "corpus/readers/fields/pubmed_habits.h"
#include "corpus/record/limits.h"

namespace citedex {
namespace {

constexpr auto medline_tags = std::to_array<Label>({
    {"pmid", Role::Pmid},
    {"ti", Role::Text, &Record::title},
    {"tt", Role::Text, &Record::title},
    {"au", Role::Author},
    {"ed", Role::Editor},
    {"jt", Role::Text, &Record::venue},
    {"bti", Role::Text, &Record::venue},
    {"ta", Role::Text, &Record::venue},
    {"dp", Role::Year},
    {"dep", Role::Date},
    {"vi", Role::Text, &Record::volume},
    {"ip", Role::Text, &Record::number},
    {"pg", Role::Text, &Record::pages},
    {"en", Role::Text, &Record::edition},
    {"cti", Role::Text, &Record::series},
    {"pb", Role::Text, &Record::publisher},
    {"is", Role::Text, &Record::issn},
    {"issn", Role::Text, &Record::issn},
    {"isbn", Role::Text, &Record::isbn},
    {"aid", Role::Text, &Record::doi},
    {"lid", Role::Text, &Record::doi},
    {"ab", Role::Text, &Record::abstract},
    {"oab", Role::Text, &Record::abstract},
    {"ot", Role::Keyword},
    {"mh", Role::Keyword},
});

/// Parses a line such as "FAU - Tarn, Wen". A continuation line is indented by six spaces.
std::optional<NamedText> medline_field(std::string_view line) {
  constexpr std::size_t tag_width = 4;
  // A word processor turns the hyphen into an en dash.
  const auto hyphen = std::min(line.find('-'), line.find("\u2013"));
  if (hyphen > tag_width + 1) return std::nullopt;
  const auto tag = trim(line.substr(0, hyphen));
  const auto text = after(line, line[hyphen] == '-' ? "-" : "\u2013");
  const bool is_tag = tag.size() > 1 && std::ranges::all_of(tag, is_upper) && hyphen > 2;
  if (!is_tag || (!text.empty() && !is_space(text.front()))) return std::nullopt;
  return NamedText{std::string(tag), std::string(trim(text))};
}

bool opens_medline_record(std::string_view tag) { return tag == "PMID" || tag == "PMC" || tag == "OWN"; }

class MedlineRecord {
 public:
  explicit MedlineRecord(std::vector<NamedText> fields)
      : fields_(std::move(fields)), has_full_authors_(has("FAU")), has_full_editors_(has("FED")) {}

  Record build(IgnoredLabelReporter& watch) && {
    for (const auto& [tag, text] : fields_) add(tag, text, watch);
    Record record = to_record(std::move(entry_), NameListStyle::Semicolons);
    record.type = has("BTI") ? "incollection" : "article";
    if (has("BTI") && record.title.empty()) {
      record.type = "book";
      std::swap(record.title, record.venue);
    }
    if (is_preprint_) record.type = "misc";
    record.withdrawn = is_retracted_;
    record.pages = with_full_last_page(record.pages);
    if (!record.identifiers.empty()) record.id = record.identifiers.front();
    return record;
  }

 private:
  bool has(std::string_view tag) const { return std::ranges::count(fields_, tag, &NamedText::name) > 0; }

  void add(std::string_view tag, std::string text, IgnoredLabelReporter& watch) {
    // Each person is named twice, in full and by initials. Older records have only the initials.
    if ((tag == "AU" && has_full_authors_) || (tag == "ED" && has_full_editors_)) return;
    if (tag == "FAU" || tag == "FED") tag.remove_prefix(1);
    if (tag == "CN") {
      tag = "AU";
      text += ',';
    }
    if (tag == "PT") {
      is_retracted_ = is_retracted_ || text == "Retracted Publication";
      is_preprint_ = is_preprint_ || text == "Preprint";
      return;
    }
    if ((tag == "AID" || tag == "LID") && !text.ends_with("[doi]") && !contains(text, "doi.org/")) return;
    if (tag == "IS") text.resize(std::min(text.find(" ("), text.size()));
    if (tag == "ISSN" && contains(text, "ISSN-")) text = std::string(after(text, "ISSN-"));
    // A star marks a main topic.
    if (tag == "MH" || tag == "OT") std::erase(text, '*');
    if (const Label* label = find_label(medline_tags, tag)) {
      entry_.texts.push_back({label, std::move(text)});
    } else {
      watch.unread(tag, text);
    }
  }

  std::vector<NamedText> fields_;
  bool has_full_authors_;
  bool has_full_editors_;
  ExportEntry entry_;
  bool is_retracted_ = false;
  bool is_preprint_ = false;
};

/// PubMed ends each article with its source, "SO", and gives each the date of its last revision, "LR".
bool lacks_pubmed_ending(const std::vector<NamedText>& fields, const TruncationDetector& cuts) {
  const auto has = [&](std::string_view tag) {
    return std::ranges::count(fields, tag, &NamedText::name) > 0;
  };
  if (cuts.is_closed() || !has("PMID") || has("BTI")) return false;
  if (!has("SO")) return has("LR") || cuts.is_usual("SO") || fields.size() == 1;
  return has("LR") && cuts.stops_within_line() && fields.back().name == "SO" &&
         !fields.back().text.ends_with('.');
}

/// Blank lines alone do not separate records, since mail programs and editors add and drop them.
bool ends_medline_record(const std::vector<NamedText>& fields, std::string_view tag, bool after_blank) {
  return !fields.empty() &&
         (tag == fields.front().name || (tag == "PMID" && after_blank && fields.size() > 1));
}

}  // namespace

bool recognizes_medline(std::string_view head) {
  const auto plain = with_plain_spaces(head);
  const auto lines = opening_lines(plain);
  for (std::size_t i = 0; i + 1 < lines.size(); ++i) {
    if (const auto first = medline_field(lines[i]))
      return opens_medline_record(first->name) && medline_field(lines[i + 1]);
  }
  return false;
}

void read_medline(Input& input, Sink& sink) {
  IgnoredLabelReporter watch(input.name(), "tags", sink);
  RecordMeter meter(input.name());
  std::vector<NamedText> fields;
  std::size_t first_line = 0;
  TruncationDetector cuts("DP");
  const auto end_record = [&](bool ends_file) {
    if (ends_file && (cuts.seems_cut() || lacks_pubmed_ending(fields, cuts))) {
      watch.skip(seems_cut_off(input.name(), first_line));
    } else {
      deliver(MedlineRecord(std::move(fields)).build(watch), input.name(), first_line, watch);
    }
    fields.clear();
    cuts.end_record();
  };
  bool after_blank = false;
  RecordLines lines(input, "PMID- ");
  for (std::string_view line; lines.read(line);) {
    meter.count(line, first_line);
    auto field = medline_field(line);
    if (field && ends_medline_record(fields, field->name, after_blank)) end_record(cuts.stops_within_line());
    if (field && fields.empty() && !opens_medline_record(field->name)) continue;
    cuts.add_line(field ? field->name : "", line, lines.has_line_break());
    if (field) {
      if (fields.empty()) first_line = input.line_number();
      fields.push_back(std::move(*field));
    } else if (!fields.empty() && !trim(line).empty() && (!after_blank || is_space(line.front()))) {
      fields.back().text.append(" ").append(trim(line));
    }
    after_blank = trim(line).empty();
  }
  if (!fields.empty()) end_record(true);
  watch.finish();
}

}  // namespace citedex
