#include "corpus/readers/rdf/d2r.h"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "analysis/text/ascii.h"
#include "corpus/readers/common/record_lines.h"
#include "corpus/readers/rdf/d2r_record.h"
#include "corpus/record/limits.h"

namespace citedex {
namespace {

constexpr std::string_view page_mark = "[RDF data]";
constexpr auto vocabularies =
    std::to_array<std::string_view>({"dc:", "dcterms:", "foaf:", "owl:", "rdf:", "rdfs:", "swrc:"});

/// Parses `dc:title A Title. (xsd:string)` or `dc:creator <URL>`.
std::optional<RdfProperty> parse_line(std::string_view line) {
  line = trim(line);
  const auto gap = line.find_first_of(" \t");
  const bool is_property =
      std::ranges::any_of(vocabularies, [&](auto prefix) { return line.starts_with(prefix); });
  if (!is_property || gap == std::string_view::npos) return std::nullopt;
  auto value = trim(line.substr(gap));
  if (const auto type = value.rfind("(xsd:"); type != std::string_view::npos && value.ends_with(')')) {
    value = trim(value.substr(0, type));
  } else if (value.starts_with('<') && value.ends_with('>')) {
    value = value.substr(1, value.size() - 2);
  }
  return RdfProperty{std::string(line.substr(0, gap)), std::string(value)};
}

class PageReader {
 public:
  PageReader(Input& input, Sink& sink) : input_(input), sink_(sink) {}

  void read() {
    RecordMeter meter(input_.name());
    for (std::string_view line; input_.read_line(line);) {
      auto property = parse_line(line);
      if (!property) {
        // The mark may follow a byte-order mark, where pages were concatenated.
        if (trim(line).ends_with(page_mark)) end_page();
        continue;
      }
      meter.count(line, first_line_);
      // A page saved with no final newline has the next one's mark on its last line.
      if (line.ends_with(page_mark)) {
        if (auto last = parse_line(line.substr(0, line.size() - page_mark.size()))) add(std::move(*last));
        end_page();
      } else {
        add(std::move(*property));
      }
    }
    if (is_cut_off()) throw cut_off_in_record(input_.name(), first_line_);
    end_page();
  }

 private:
  /// A page has no closing line, but its properties are sorted, and every work has a type near the end.
  bool is_cut_off() const {
    if (page_.empty()) return false;
    const std::string_view last = page_.back().value;
    if (last.starts_with("<http") || contains(last, " (xsd:")) return true;
    return has_citation_ && std::ranges::count(page_, "rdf:type", &RdfProperty::name) == 0;
  }

  void add(RdfProperty property) {
    // Each page starts with this property, so it separates pages that were copied without their heading.
    if (property.name == "dcterms:bibliographicCitation") {
      if (has_citation_) end_page();
      has_citation_ = true;
    }
    if (page_.empty()) first_line_ = input_.line_number();
    page_.push_back(std::move(property));
  }

  void end_page() {
    if (page_.empty()) return;
    if (auto record = record_from_d2r(page_)) {
      sink_.add_record(std::move(*record), first_line_);
    } else {
      sink_.skip({input_.name(), first_line_, "", "the page has neither a dblp key nor a title"});
    }
    page_.clear();
    has_citation_ = false;
  }

  Input& input_;
  Sink& sink_;
  std::vector<RdfProperty> page_;
  std::size_t first_line_ = 0;
  bool has_citation_ = false;
};

}  // namespace

bool recognizes_d2r(std::string_view head) {
  constexpr std::size_t max_heading_lines = 6;
  auto lines = split(head, "\r\n");
  lines.resize(std::min(lines.size(), max_heading_lines));
  // Turtle has the same properties, but punctuation after each value.
  return std::ranges::any_of(lines, [](std::string_view line) {
    return line == page_mark || (parse_line(line) && (line.ends_with(')') || line.ends_with('>')));
  });
}

void read_d2r(Input& input, Sink& sink) { PageReader(input, sink).read(); }

}  // namespace citedex
