#include "corpus/readers/tagged/ris.h"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "analysis/text/ascii.h"
#include "analysis/text/slices.h"
#include "analysis/text/utf8.h"
#include "corpus/readers/common/ignored_label_reporter.h"
#include "corpus/readers/common/lines.h"
#include "corpus/readers/common/record_lines.h"
#include "corpus/readers/fields/entry.h"
#include "corpus/readers/tagged/ris_special_tags.h"
#include "corpus/record/limits.h"
#include "corpus/record/types/standard_fields.h"

namespace citedex {
namespace {

constexpr auto ris_tags = std::to_array<Label>({
    {"ty", Role::Type},
    {"id", Role::Key},
    {"ti", Role::Text, &Record::title},
    {"t1", Role::Text, &Record::title},
    {"ct", Role::Text, &Record::title},
    {"au", Role::Author},
    {"ed", Role::Editor},
    {"t2", Role::Text, &Record::venue},
    {"jf", Role::Text, &Record::venue},
    {"bt", Role::Text, &Record::venue},
    {"jo", Role::Text, &Record::venue},
    {"ja", Role::Text, &Record::venue},
    {"j2", Role::Text, &Record::venue},
    {"j1", Role::Text, &Record::venue},
    {"py", Role::Year},
    {"y1", Role::Year},
    {"da", Role::Date},
    {"vl", Role::Text, &Record::volume},
    {"is", Role::Text, &Record::number},
    {"sp", Role::Text, &Record::pages},
    {"c7", Role::Text, &Record::pages},
    {"ep", Role::LastPage},
    {"et", Role::Text, &Record::edition},
    {"t3", Role::Text, &Record::series},
    {"pb", Role::Text, &Record::publisher},
    {"pu", Role::Text, &Record::publisher},
    {"cy", Role::Text, &Record::address},
    {"pp", Role::Text, &Record::address},
    {"pi", Role::Text, &Record::address},
    {"sn", Role::StandardNumber},
    {"do", Role::Text, &Record::doi},
    {"di", Role::Text, &Record::doi},
    {"ab", Role::Text, &Record::abstract},
    {"n2", Role::Text, &Record::abstract},
    {"n1", Role::Text, &Record::note},
    {"kw", Role::Keyword},
    {"ur", Role::Urls},
    {"an", Role::Identifier},
    {"pm", Role::Pmid},
    {"references", Role::References},
    // Lists that citedex stores under ris_spare_tag.
    {"url", Role::Urls},
    {"identifier", Role::Identifier},
});

struct TaggedLine {
  std::string tag;  ///< In upper case.
  std::string_view text;
  bool is_standard = false;  ///< Has two spaces before the hyphen, which prose never does.
};

std::optional<TaggedLine> parse_line(std::string_view line) {
  line = trim(without_byte_order_mark(line));
  if (line.size() < 3 || !is_alpha(line[0]) || !is_alnum(line[1])) return std::nullopt;
  const auto hyphen = line.find_first_not_of(" \t", 2);
  if (hyphen == std::string_view::npos) return std::nullopt;
  // A word processor turns the hyphen into an en dash.
  const std::string_view dash = line[hyphen] == '-' ? "-" : "\u2013";
  if (!line.substr(hyphen).starts_with(dash)) return std::nullopt;
  if (hyphen == 2 && line.size() > 3 && !is_space(line[3])) return std::nullopt;
  return TaggedLine{upper_ascii(line.substr(0, 2)), trim(line.substr(hyphen + dash.size())), hyphen > 3};
}

/// Maps the two tags for one role to a single tag, so that people keep their order.
std::string_view usual_tag(std::string_view tag) {
  if (tag == "A1") return "AU";
  return tag == "A2" ? "ED" : tag;
}

/// EndNote writes each further item of a list on its own line, with no tag.
bool is_one_a_line(Role role) { return role != Role::Text && role != Role::References; }

/// Whether a database added the note about the export itself, rather than about the work.
bool is_export_note(std::string_view note) {
  return note.starts_with("Export Date:") || note.starts_with("Cited By") || note.starts_with("Times Cited");
}

/// The first SN is the work's number, unless IS gives that or the text is marked as an ISBN or an ISSN.
void relabel_own_number(ExportEntry& entry) {
  const Label* number = find_label(ris_tags, "is");
  if (std::ranges::count(entry.texts, number, &LabelledText::label) != 0) return;
  const auto first = std::ranges::find(entry.texts, find_label(ris_tags, "sn"), &LabelledText::label);
  if (first != entry.texts.end() && !contains(first->text, "(IS")) first->label = number;
}

class RisReader {
 public:
  RisReader(Input& input, Sink& sink) : input_(input), sink_(input.name(), "tags", sink) {}

  void read() {
    RecordMeter meter(input_.name());
    RecordLines lines(input_, "TY  - ");
    for (std::string_view line; lines.read(line);) {
      meter.count(line, entry_.line);
      const auto tagged = parse_line(line);
      if (tagged && (tagged->is_standard || !is_standard_ || !is_open() || tagged->tag == "ER")) {
        add(*tagged);
      } else if (trim(line) == "ER") {
        end_record();
      } else {
        continue_text(trim(line));
      }
      if (is_open() && !lines.has_line_break()) break;
    }
    if (is_open())
      throw cut_off_in_record(input_.name(), entry_.line, ", or end the record with the line 'ER  -'");
    sink_.finish();
  }

 private:
  bool is_open() const { return entry_.line != 0; }

  bool follows_type_and_key() const {
    return entry_.texts.size() == 2 && entry_.texts.back().label->role == Role::Key;
  }

  void add(const TaggedLine& line) {
    if (line.tag == "ER" || (line.tag == "TY" && !special_.code.empty())) end_record();
    const auto* label = find_label(ris_tags, usual_tag(line.tag));
    if (!is_open()) {
      if (label == nullptr || (!line.is_standard && line.tag != "TY")) return;
      entry_.line = input_.line_number();
      is_standard_ = line.is_standard;
    }
    if (line.tag == ris_spare_tag && add_spare(line.text)) return;
    if (!special_.take(line.tag, line.text) && label == nullptr) sink_.unread(line.tag, line.text);
    if (line.tag == "TI" && follows_type_and_key()) special_.own_key = entry_.texts.back().text;
    last_ = line.tag == "N1" && is_export_note(line.text) ? nullptr : label;
    auto text = line.text;
    // Scopus gives the references as a note.
    if (constexpr std::string_view mark = "References:"; line.tag == "N1" && text.starts_with(mark)) {
      last_ = find_label(ris_tags, mark);
      text.remove_prefix(mark.size());
    }
    if (last_ != nullptr) entry_.texts.push_back({last_, std::string(text)});
  }

  bool add_spare(std::string_view line) {
    const auto name = line.substr(0, line.find(": "));
    if (name == "url" || name == "identifier") {
      entry_.texts.push_back({find_label(ris_tags, name), std::string(after(line, ": "))});
    } else if (!name.empty() && name.size() < line.size() && is_lower(name.front()) && name != "doi") {
      special_.keep(name, after(line, ": "));
    } else {
      return false;
    }
    last_ = nullptr;
    return true;
  }

  void continue_text(std::string_view text) {
    if (last_ == nullptr || text.empty()) return;
    if (is_one_a_line(last_->role)) {
      entry_.texts.push_back({last_, std::string(text)});
    } else {
      entry_.texts.back().text.append(" ").append(text);
    }
  }

  void end_record() {
    if (!is_open()) return;
    const auto line = entry_.line;
    if (ris_numbers_in_sn(special_.code)) relabel_own_number(entry_);
    std::erase_if(entry_.texts, [&](const LabelledText& item) {
      return item.label->role == Role::Editor && special_.lists_cited_authors(item.text);
    });
    auto record = to_record(std::exchange(entry_, {}), NameListStyle::Semicolons);
    std::exchange(special_, {}).apply(record);
    last_ = nullptr;
    deliver(std::move(record), input_.name(), line, sink_);
  }

  Input& input_;
  IgnoredLabelReporter sink_;
  ExportEntry entry_;
  RisSpecialTags special_;
  const Label* last_ = nullptr;  ///< The label that an untagged line would continue.
  bool is_standard_ = true;
};

}  // namespace

bool recognizes_ris(std::string_view head) {
  const auto plain = with_plain_spaces(head);
  return std::ranges::any_of(opening_lines(plain), [](std::string_view line) {
    const auto tagged = parse_line(line);
    return tagged && tagged->tag == "TY" && std::ranges::all_of(tagged->text, is_alpha);
  });
}

void read_ris(Input& input, Sink& sink) { RisReader(input, sink).read(); }

}  // namespace citedex
