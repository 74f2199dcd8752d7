#include "corpus/cleaning/markup.h"

#include <algorithm>
#include <optional>
#include <string_view>

#include <utility>
#include <vector>
#include "analysis/latex/rich_text.h"
#include "analysis/text/ascii.h"
#include "analysis/text/entities.h"

namespace citedex {
namespace {

// Each name is between spaces. A name with a prefix, such as "jats:", is a tag whether it is listed or not.
constexpr std::string_view inline_names =
    " a b bold em ext-link font formula i inf inline-formula italic math mi mn mo mrow monospace msub msubsup"
    " msup sc scp small"
    " span strong sub sup tex tex-math tt u underline ";
constexpr std::string_view block_names =
    " abstract br break div h1 h2 h3 h4 label li list list-item ol p sec title ul ";

struct Tag {
  std::size_t length = 0;
  std::string name;  ///< In lower case, without its prefix.
  bool opens = false;
  bool closes = false;
};

std::optional<Tag> leading_tag(std::string_view text) {
  if (!text.starts_with('<')) return std::nullopt;
  const auto end = text.find_first_of("<>", 1);
  if (end == std::string_view::npos || text[end] != '>') return std::nullopt;
  auto inside = text.substr(1, end - 1);
  const bool opens = !inside.starts_with('/') && !inside.ends_with('/');
  const bool closes = inside.starts_with('/');
  if (closes) inside.remove_prefix(1);
  if (inside.ends_with('/')) inside.remove_suffix(1);
  const auto name = inside.substr(0, inside.find_first_of(" \t\r\n"));
  const auto attributes = trim(inside.substr(name.size()));
  if (name.empty() || !is_alpha(name.front()) || (!attributes.empty() && !contains(attributes, "="))) {
    return std::nullopt;
  }
  Tag tag{end + 1, lower_ascii(name.substr(name.find(':') + 1)), opens, closes};
  const bool is_prefixed =
      contains(name, ":") && std::ranges::all_of(tag.name, [](char c) { return is_alnum(c) || c == '-'; });
  if (is_prefixed || is_one_of_words(tag.name, inline_names) || is_one_of_words(tag.name, block_names))
    return tag;
  return std::nullopt;
}

/// RichText's name for the element. RichText ignores names that it does not know.
std::string_view style_of(std::string_view name) {
  if (name == "em" || name == "italic") return "i";
  if (name == "monospace") return "tt";
  return name == "inf" ? "sub" : name;
}

class MarkupReader {
 public:
  // A formula may come twice, as MathML and as TeX.
  explicit MarkupReader(std::string_view text) : has_mathml_(contains(text, ":math")) {
    while (!text.empty()) {
      const auto tag = leading_tag(text);
      const auto length = tag ? tag->length : std::min(text.find('<', 1), text.size());
      tag ? add(*tag) : add_text(text.substr(0, length));
      text.remove_prefix(length);
    }
  }

  RichPieces finish() && { return std::move(rich_).finish(); }

 private:
  struct OpenElement {
    std::string name;
    int children = 0;
  };

  void add_text(std::string_view text) {
    if (is_repeat_) return;
    rich_.add_text(text);
    after_space_ = text.ends_with(' ');
  }

  /// In MathML, an element's position among its parent's children says whether it is a sub- or superscript.
  std::string_view style_in_parent(std::string_view name) {
    if (open_.empty()) return style_of(name);
    const std::string_view parent = open_.back().name;
    const int place = open_.back().children++;
    if (place == 1 && (parent == "msub" || parent == "msubsup")) return "sub";
    return place > 0 && (parent == "msup" || parent == "msubsup") ? "sup" : style_of(name);
  }

  void add(const Tag& tag) {
    is_repeat_ = tag.opens && has_mathml_ && (tag.name == "annotation" || tag.name == "tex-math");
    if (is_one_of_words(tag.name, block_names)) {
      if (!after_space_) add_text(" ");
    } else if (tag.opens) {
      rich_.open(style_in_parent(tag.name));
      open_.push_back({tag.name});
    } else if (!tag.closes) {
      style_in_parent(tag.name);  // An empty element counts as a child too.
    } else if (!open_.empty()) {
      rich_.close();
      open_.pop_back();
    }
  }

  RichText rich_;
  std::vector<OpenElement> open_;
  bool has_mathml_;
  bool is_repeat_ = false;
  bool after_space_ = true;
};

/// Removes the tags from `text`, and returns it as rich text. Returns no pieces if it has no tags.
RichPieces flatten(std::string& text) {
  if (contains(text, "&lt;/")) text = decode_html_entities(text);
  if (!contains(text, "</") && !contains(text, "/>")) return {};
  RichPieces pieces = MarkupReader(text).finish();
  text = std::string(trim(plain_text(pieces)));
  return pieces;
}

}  // namespace

std::string without_markup(std::string text) {
  flatten(text);
  return text;
}

void take_title_markup(Record& record) { record.title_markup = to_markup(flatten(record.title)); }

}  // namespace citedex
