#include "corpus/readers/markup.h"

#include <algorithm>
#include <optional>
#include <string_view>

#include "analysis/ascii.h"
#include "analysis/entities.h"

namespace citedex {
namespace {

// Each name is between spaces. A name with a prefix, such as "jats:", is a tag whether it is listed or not.
constexpr std::string_view inline_names =
    " a b bold em ext-link font formula i inf inline-formula italic math mi mn mo mrow msub msup sc scp small"
    " span strong sub sup tex tex-math tt u underline ";
constexpr std::string_view block_names =
    " abstract br break div h1 h2 h3 h4 label li list list-item ol p sec title ul ";

struct Tag {
  std::size_t length = 0;
  std::string name;  ///< In lower case, without its prefix.
  bool opens = false;
};

std::optional<Tag> leading_tag(std::string_view text) {
  if (!text.starts_with('<')) return std::nullopt;
  const auto end = text.find_first_of("<>", 1);
  if (end == std::string_view::npos || text[end] != '>') return std::nullopt;
  auto inside = text.substr(1, end - 1);
  const bool opens = !inside.starts_with('/') && !inside.ends_with('/');
  if (inside.starts_with('/')) inside.remove_prefix(1);
  if (inside.ends_with('/')) inside.remove_suffix(1);
  const auto name = inside.substr(0, inside.find_first_of(" \t\r\n"));
  const auto attributes = trim(inside.substr(name.size()));
  if (name.empty() || !is_alpha(name.front()) || (!attributes.empty() && !contains(attributes, "="))) {
    return std::nullopt;
  }
  Tag tag{end + 1, lower_ascii(name.substr(name.find(':') + 1)), opens};
  const bool is_prefixed =
      contains(name, ":") && std::ranges::all_of(tag.name, [](char c) { return is_alnum(c) || c == '-'; });
  if (is_prefixed || is_one_of_words(tag.name, inline_names) || is_one_of_words(tag.name, block_names))
    return tag;
  return std::nullopt;
}

}  // namespace

std::string without_markup(std::string text) {
  if (contains(text, "&lt;/")) text = decode_html_entities(text);
  if (!contains(text, "</") && !contains(text, "/>")) return text;
  // A formula may come twice, as MathML and as TeX.
  const bool has_mathml = contains(text, ":math");
  std::string plain;
  bool is_repeat = false;
  for (std::string_view rest = text; !rest.empty();) {
    const auto tag = leading_tag(rest);
    if (tag) {
      is_repeat = tag->opens && has_mathml && (tag->name == "annotation" || tag->name == "tex-math");
      if (is_one_of_words(tag->name, block_names) && !plain.empty() && plain.back() != ' ') plain += ' ';
    } else if (!is_repeat) {
      plain += rest.front();
    }
    rest.remove_prefix(tag ? tag->length : 1);
  }
  return std::string(trim(plain));
}

}  // namespace citedex
