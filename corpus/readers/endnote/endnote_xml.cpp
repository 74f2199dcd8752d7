#include "corpus/readers/endnote/endnote_xml.h"

#include <array>
#include <utility>
#include "analysis/text/ascii.h"
#include "corpus/input/xml_head.h"
#include "corpus/readers/common/xml_parser.h"
#include "corpus/readers/endnote/endnote_record.h"
#include "corpus/readers/fields/entry.h"
#include "corpus/record/limits.h"
#include "corpus/record/types/renaming.h"

namespace citedex {
namespace {

/// The kinds of work by number, for a <ref-type> that has no name.
constexpr auto numbered_kinds = std::to_array<Renaming>({
    {"5", "Book Section"},
    {"6", "Book"},
    {"10", "Conference Proceedings"},
    {"17", "Journal Article"},
    {"27", "Report"},
    {"28", "Edited Book"},
    {"32", "Thesis"},
    {"47", "Conference Paper"},
});

std::string_view markup_of_face(std::string_view face) {
  if (contains(face, "subscript")) return "sub";
  if (contains(face, "superscript")) return "sup";
  return contains(face, "italic") ? "i" : "";
}

class EndnoteHandler : public XmlHandler {
 public:
  EndnoteHandler(const std::string& file, IgnoredLabelReporter& watch)
      : file_(file), watch_(watch), meter_(file) {}

  void start_element(const XmlTag& tag) override {
    if (open_.empty()) {
      if (tag.name != "record") return;
      line_ = tag.line;
    }
    meter_.count(tag.name, line_);
    Element element;
    if (!open_.empty() && is_one_of_words(tag.name, " style i b u sub sup ")) {
      const auto markup = tag.name == "style" ? markup_of_face(tag.attribute("face")) : tag.name;
      if (open_.back().name == "title") element.markup = markup;
    } else {
      const bool is_item = !open_.empty() && is_one_of_words(tag.name, " author keyword url date ");
      element.name = is_item ? open_.back().name : tag.name;
    }
    if (tag.name == "ref-type") kind_ = tag.attribute("name");
    open_.push_back(std::move(element));
  }

  void add_text(std::string_view text) override {
    if (open_.empty()) return;
    meter_.count(text, line_);
    open_.back().text += text;
  }

  void end_element(std::size_t /*depth*/) override {
    if (open_.empty()) return;
    auto [name, markup, text] = std::move(open_.back());
    open_.pop_back();
    if (open_.empty()) {
      deliver(endnote_record(std::exchange(fields_, {}), watch_), file_, line_, watch_);
      meter_.count("", 0);
    } else if (name.empty()) {
      open_.back().text += markup.empty() ? text : "<" + markup + ">" + text + "</" + markup + ">";
    } else if (name == "ref-type") {
      fields_.push_back(
          {name, kind_.empty() ? std::string(renamed(trim(text), numbered_kinds).value_or(text)) : kind_});
    } else if (!trim(text).empty()) {
      fields_.push_back({std::move(name), std::move(text)});
    }
  }

 private:
  struct Element {
    std::string name;  ///< Empty for a run of styled text, which belongs to the element round it.
    std::string markup;
    std::string text;
  };

  std::string file_;
  IgnoredLabelReporter& watch_;
  RecordMeter meter_;
  std::vector<Element> open_;  ///< The open elements, outermost first.
  std::vector<NamedText> fields_;
  std::string kind_;
  std::size_t line_ = 0;
};

}  // namespace

bool recognizes_endnote_xml(std::string_view head) {
  const auto root = document_type(head);
  return (root == "xml" || root == "records") && contains(head, "<record") &&
         contains_any(head, {"<ref-type", "<titles", "<contributors"});
}

void read_endnote_xml(Input& input, Sink& sink) {
  IgnoredLabelReporter watch(input.name(), "elements", sink);
  EndnoteHandler handler(input.name(), watch);
  parse_xml(input, handler, watch);
  watch.finish();
}

}  // namespace citedex
