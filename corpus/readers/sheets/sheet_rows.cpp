#include "corpus/readers/sheets/sheet_rows.h"

#include <fmt/format.h>
#include <algorithm>
#include <charconv>
#include <utility>
#include "analysis/text/ascii.h"
#include "analysis/text/utf8.h"
#include "corpus/readers/common/xml_parser.h"
#include "corpus/readers/sheets/workbook.h"
#include "corpus/record/limits.h"

namespace citedex {
namespace {

constexpr std::size_t max_sheet_columns = 16384;

/// Excel writes a character that XML cannot hold as "_x000D_", and a literal "_x" as "_x005F_x".
std::string without_cell_escapes(std::string_view text) {
  constexpr std::size_t escape_size = 7;
  std::string plain;
  while (!text.empty()) {
    const bool has_shape =
        text.starts_with("_x") && text.size() >= escape_size && text[escape_size - 1] == '_';
    const unsigned code = has_shape ? parse_integer<unsigned>(text.substr(2, 4), 16).value_or(0) : 0;
    const bool is_escape = code > 0 && code < 0x80;
    plain += is_escape ? static_cast<char>(code) : text.front();
    text.remove_prefix(is_escape ? escape_size : 1);
  }
  return plain;
}

/// The number as a spreadsheet shows it: "32240769" for "3.2240769E7".
std::string shown_number(const std::string& text) {
  double number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  const bool is_read = error == std::errc() && end == text.data() + text.size();
  return is_read && !is_number(text) ? fmt::format("{:.15g}", number) : text;
}

/// Counted from 1: 28 for "AB7", and 0 for "".
std::size_t column_of(std::string_view reference) {
  constexpr std::size_t letters = 26;
  std::size_t column = 0;
  for (const char c : reference.substr(0, 3)) {
    if (is_upper(c)) column = column * letters + static_cast<std::size_t>(c - 'A') + 1;
  }
  return column;
}

/// Gathers the text of each <si> or <c>, which may come in several runs.
class CellHandler : public XmlHandler {
 public:
  void start_element(const XmlTag& tag) final {
    const auto name = tag.local_name();
    // <rPh> holds the pronunciation of Japanese text.
    is_text_ = (name == "v" || name == "t") && std::ranges::count(open_, "rPh") == 0;
    if (name == "si" || name == "c") text_.clear();
    open_.emplace_back(name);
    opened(tag);
  }

  void add_text(std::string_view text) final {
    if (is_text_) text_ += text;
  }

  void end_element(std::size_t /*depth*/) final {
    is_text_ = false;
    closed(open_.back());
    open_.pop_back();
  }

 protected:
  virtual void opened(const XmlTag& /*tag*/) {}
  virtual void closed(std::string_view name) = 0;
  std::string text() const { return std::string(trim(without_cell_escapes(text_))); }

 private:
  std::vector<std::string> open_;
  std::string text_;
  bool is_text_ = false;
};

class SharedStringHandler : public CellHandler {
 public:
  std::vector<std::string> take_strings() { return std::move(strings_); }

 private:
  void closed(std::string_view name) override {
    if (name == "si") strings_.push_back(text());
  }

  std::vector<std::string> strings_;
};

class SheetHandler : public CellHandler {
 public:
  SheetHandler(const std::string& file, const std::vector<std::string>& strings,
               const std::function<void(TableRow&)>& take)
      : strings_(strings), take_(take), meter_(file) {}

 private:
  /// The file omits empty rows and cells, so each has its position in "r". One without "r" follows the
  /// previous one.
  void opened(const XmlTag& tag) override {
    if (tag.local_name() == "row") {
      row_ = {.line = parse_integer<std::size_t>(tag.attribute("r")).value_or(row_.line + 1)};
      column_ = 0;
    } else if (tag.local_name() == "c") {
      const auto column = column_of(tag.attribute("r"));
      column_ = column != 0 ? column : column_ + 1;
      type_ = tag.attribute("t");
    }
  }

  void closed(std::string_view name) override {
    if (name == "row" && !row_.cells.empty()) take_(row_);
    if (name != "c" || column_ == 0 || column_ > max_sheet_columns) return;
    auto cell = cell_text();
    if (cell.empty()) return;
    meter_.count(cell, std::max<std::size_t>(row_.line, 1));
    if (row_.cells.size() < column_) row_.cells.resize(column_);
    row_.cells[column_ - 1] = std::move(cell);
  }

  std::string cell_text() const {
    if (type_ == "s") {
      const auto index = parse_integer<std::size_t>(text());
      return index && *index < strings_.size() ? strings_[*index] : "";
    }
    if (type_ == "e") return {};  // An error value, such as #N/A.
    if (type_ == "b") return text() == "1" ? "true" : "false";
    return type_.empty() || type_ == "n" ? shown_number(text()) : text();
  }

  const std::vector<std::string>& strings_;
  const std::function<void(TableRow&)>& take_;
  RecordMeter meter_;
  TableRow row_;
  std::size_t column_ = 0;
  std::string type_;
};

}  // namespace

std::vector<std::string> read_shared_strings(Input& xml, Sink& sink) {
  SharedStringHandler handler;
  if (!xml.peek(1).empty()) parse_xml(xml, handler, sink);
  return handler.take_strings();
}

void read_sheet_rows(Input& xml, const std::vector<std::string>& shared_strings, Sink& sink,
                     const std::function<void(TableRow&)>& take) {
  SheetHandler handler(xml.name(), shared_strings, take);
  parse_xml(xml, handler, sink);
}

void read_workbook_rows(Input& bytes, Sink& sink,
                        const std::function<void(std::size_t sheet, TableRow&)>& take) {
  const Workbook book = unpack_workbook(bytes, sink);
  if (book.sheets.empty())
    throw Error(bytes.name() + ": not an .xlsx workbook", "Save it as .xlsx or as CSV (UTF-8).");
  Input shared = input_of(bytes.name(), book.shared_strings_xml);
  const auto strings = read_shared_strings(shared, sink);
  for (std::size_t sheet = 0; sheet < book.sheets.size(); ++sheet) {
    Input xml = input_of(bytes.name(), book.sheets[sheet].xml);
    read_sheet_rows(xml, strings, sink, [&](TableRow& row) { take(sheet, row); });
  }
}

}  // namespace citedex
