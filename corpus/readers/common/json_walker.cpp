#include "corpus/readers/common/json_walker.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "analysis/text/ascii.h"
#include "analysis/text/utf8.h"
#include "corpus/readers/common/json_extent.h"

namespace citedex {
namespace {

using Kind = JsonExtent::Kind;

/// A longer line may be a whole file, and is scanned before any of it is parsed.
constexpr std::size_t max_quick_line_bytes = std::size_t{1} << 20;

std::string fault_of(Kind kind) {
  if (kind == Kind::TooLong) return fmt::format("the record is longer than {} bytes", max_json_item_bytes);
  if (kind == Kind::TooFull) return fmt::format("the record has more than {} values", max_json_values);
  if (kind == Kind::TooDeep) return fmt::format("the record is nested more than {} deep", max_json_depth);
  return kind == Kind::OpenString ? "bad JSON: a string is not closed on its line"
                                  : "bad JSON: the brackets do not match";
}

std::string child_path(const std::string& path, std::string_view name) {
  return path.empty() ? std::string(name) : fmt::format("{}/{}", path, name);
}

bool is_opener(char c) { return c == '{' || c == '['; }

/// Recursion goes no deeper than the longest of the paths.
class Walker {
 public:
  Walker(Input& input, JsonPaths paths) : file_(input.name()), text_(input), paths_(paths) {}

  void read_all(Sink& sink, const JsonItemTaker& take) {
    sink_ = &sink;
    take_ = &take;
    walk_file();
  }

  std::vector<std::string> first_names(bool (*is_title)(std::string_view)) {
    is_title_ = is_title;
    try {
      walk_file();
    } catch (const Error&) {
      has_seen_enough_ = true;  // The head ended, or stopped being JSON.
    }
    return std::move(first_names_);
  }

 private:
  void walk_file() {
    while (!has_seen_enough_ && find_token()) {
      if (text_.at(offset_) == '[') {
        walk_array();
      } else if (sink_ == nullptr || !take_whole_line()) {
        walk_object("");
      }
    }
  }

  void walk_array() {
    move_to(offset_ + 1);
    while (!has_seen_enough_ && next_token() != ']') read_item(scan(std::nullopt), /*is_enclosed=*/true);
    if (!has_seen_enough_) move_to(offset_ + 1);
  }

  void walk_object(const std::string& path) {
    const bool may_be_item = path.empty() || is_listed(path);
    if (may_be_item) {
      if (const auto extent = scan(path); extent.kind != Kind::Stopped)
        return read_item(extent, !path.empty());
    }
    move_to(offset_ + 1);
    while (!has_seen_enough_ && next_token() != '}') walk_member(path);
    if (!has_seen_enough_) move_to(offset_ + 1);
  }

  void walk_member(const std::string& parent) {
    if (text_.at(offset_) != '"') fail("bad JSON: the name of a member is missing");
    const auto name_end = end_of_value();
    const auto path = child_path(parent, text_.slice(offset_ + 1, name_end - 1));
    move_to(name_end);
    if (next_token() != ':') fail("bad JSON: a colon is missing");
    move_to(offset_ + 1);
    const char opener = next_token();
    if (!leads_to_items(path, opener)) return move_to(end_of_value());
    return opener == '[' ? walk_array() : walk_object(path);
  }

  /// The fast path for JSON Lines: simdjson parses the rest of the line as one item, with no scan beforehand.
  bool take_whole_line() {
    if (offset_ < next_quick_try_) return false;
    std::size_t end = offset_;
    while (end - offset_ < max_quick_line_bytes && text_.has(end)) {
      const auto piece = text_.slice(end, offset_ + max_quick_line_bytes);
      const auto length = piece.find('\n');
      end += std::min(length, piece.size());
      if (length != npos) break;
    }
    next_quick_try_ = end;
    const JsonValue item = parse(end);
    const auto may_wrap = [&](std::string_view path) {
      return item[path.substr(0, path.find('/'))].error() == simdjson::SUCCESS;
    };
    if (!item.is_object() || std::ranges::any_of(paths_, may_wrap)) return false;
    (*take_)(item, line_);
    move_to(end);
    return true;
  }

  /// Scans a value, and stops as soon as the object at `path` proves to be a wrapper. An item in an array has
  /// no path.
  JsonExtent scan(const std::optional<std::string>& path) {
    std::vector<std::string> names;
    const auto extent = json_extent(text_, offset_, [&](std::string_view name, char opener) {
      if (sink_ == nullptr) names.emplace_back(name);
      return path && is_opener(opener) && leads_to_items(child_path(*path, name), opener);
    });
    if (sink_ == nullptr && extent.kind != Kind::Stopped) note_names(std::move(names), extent);
    return extent;
  }

  void note_names(std::vector<std::string> names, const JsonExtent& extent) {
    constexpr std::size_t opening_items = 20;
    const bool has_title = std::ranges::any_of(names, is_title_);
    if (items_seen_++ == 0 || has_title) first_names_ = std::move(names);
    has_seen_enough_ =
        has_title || extent.kind != Kind::Whole || extent.end <= offset_ || items_seen_ == opening_items;
  }

  void read_item(const JsonExtent& extent, bool is_enclosed) {
    if (sink_ == nullptr) return has_seen_enough_ ? void() : move_to(extent.end);
    if (!is_enclosed && text_.at(offset_) != '{') {
      skip(line_, "the line is not a JSON object");
      return pass_line();
    }
    if (extent.kind != Kind::Whole) return recover(extent, is_enclosed);
    const JsonValue item = parse(extent.end);
    if (item.is_object()) {
      (*take_)(item, line_);
    } else if (item.error() == simdjson::SUCCESS) {
      skip(line_, "the item is not a JSON object");
    } else {
      skip(line_, fmt::format("bad JSON: {}", simdjson::error_message(item.error())));
    }
    move_to(extent.end);
  }

  /// Resumes at the next line that opens an item at the broken item's indentation, or closes their array.
  void recover(const JsonExtent& extent, bool is_enclosed) {
    const auto line = line_;
    if (is_enclosed && !indent_) fail_at(extent);
    const auto indent = indent_.value_or(0);
    std::size_t last_line_start = offset_;
    for (pass_line(); find_token(); pass_line()) {
      const char c = text_.at(offset_);
      const bool resumes = is_enclosed ? (c == '{' && indent_ == indent) ||
                                             (c == ']' && indent_ && (indent_ < indent || indent_ == 0U))
                                       : is_opener(c) && indent_ && indent_ <= indent;
      if (resumes) return skip(line, fault_of(extent.kind));
      last_line_start = offset_;
    }
    const bool ends_open = extent.kind == Kind::OpenString && last_line_start < extent.end;
    line_ = line;
    if (extent.kind == Kind::CutOff || ends_open) fail_as_cut_off();
    if (is_enclosed) fail_at(extent);
    skip(line, fault_of(extent.kind));
  }

  bool is_listed(std::string_view path) const { return std::ranges::find(paths_, path) != paths_.end(); }

  bool leads_to_items(const std::string& path, char opener) const {
    if (path.empty() || !is_opener(opener)) return false;
    const auto is_below = [&](std::string_view listed) { return listed.starts_with(path + "/"); };
    return is_listed(path) || (opener == '{' && std::ranges::any_of(paths_, is_below));
  }

  JsonValue parse(std::size_t end) {
    // simdjson reads a little past the end, and copies the text unless that is safe.
    const bool must_copy = !text_.has(end + simdjson::SIMDJSON_PADDING);
    const auto json = text_.slice(offset_, end);
    return parser_.parse(json.data(), json.size(), must_copy);
  }

  std::size_t end_of_value() {
    const auto extent = json_extent(text_, offset_);
    if (extent.kind != Kind::Whole) fail_at(extent);
    return extent.end;
  }

  /// Passes over space, commas and the byte-order marks of files that were joined. False at the end.
  bool find_token() {
    while (text_.has(offset_)) {
      const char c = text_.at(offset_);
      if (is_space(c) || c == ',') {
        line_ = text_.release_before(++offset_);
        if (indent_) ++*indent_;
        if (c == '\n' || c == '\r') indent_ = 0;
      } else if (c == utf8_byte_order_mark.front() && text_.has(offset_ + 2) &&
                 text_.slice(offset_, offset_ + utf8_byte_order_mark.size()) == utf8_byte_order_mark) {
        offset_ += utf8_byte_order_mark.size();
      } else {
        return true;
      }
    }
    return false;
  }

  char next_token() {
    if (!find_token()) fail_as_cut_off();
    return text_.at(offset_);
  }

  void pass_line() {
    while (text_.has(offset_) && text_.at(offset_) != '\n' && text_.at(offset_) != '\r') move_to(offset_ + 1);
  }

  void move_to(std::size_t offset) {
    offset_ = offset;
    line_ = text_.release_before(offset);
    indent_.reset();
  }

  void skip(std::size_t line, std::string why) { sink_->skip({file_, line, "", std::move(why)}); }

  [[noreturn]] void fail(std::string_view why) const {
    throw Error(fmt::format("{}:{}: {}", file_, line_, why),
                "There is no telling where the next record starts. Mend the file, or export it again.");
  }

  [[noreturn]] void fail_as_cut_off() const {
    throw Error(fmt::format("{}:{}: the file is cut off in the middle of its JSON", file_, line_),
                "Copy or download it again.");
  }

  [[noreturn]] void fail_at(const JsonExtent& extent) const {
    if (extent.kind == Kind::CutOff) fail_as_cut_off();
    fail(fault_of(extent.kind));
  }

  std::string file_;
  TextWindow text_;
  JsonPaths paths_;
  simdjson::dom::parser parser_;
  Sink* sink_ = nullptr;  ///< Null when only the first item's names are wanted.
  const JsonItemTaker* take_ = nullptr;
  bool (*is_title_)(std::string_view) = nullptr;
  std::vector<std::string> first_names_;
  std::size_t items_seen_ = 0;
  bool has_seen_enough_ = false;
  std::size_t offset_ = 0;
  std::size_t line_ = 1;
  std::optional<std::size_t> indent_ = 0;  ///< Unset once the line has had a token.
  std::size_t next_quick_try_ = 0;         ///< The fast path is not retried before this offset.
};

}  // namespace

void for_each_json_item(Input& input, Sink& sink, JsonPaths paths, const JsonItemTaker& take) {
  Walker(input, paths).read_all(sink, take);
}

bool JsonMemberNames::has_any(std::initializer_list<std::string_view> wanted) const {
  return std::ranges::find_first_of(names, wanted) != names.end();
}

bool is_plain_title_member(std::string_view name) { return name == "title"; }

JsonMemberNames first_json_item(std::string_view head, JsonPaths paths, bool (*is_title)(std::string_view)) {
  head = trim(head);
  if (head.empty() || !is_opener(head.front())) return {};
  Input input = input_of("", head);
  return {Walker(input, paths).first_names(is_title)};
}

}  // namespace citedex
