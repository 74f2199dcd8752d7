#include "corpus/readers/rdf/turtle_skimmer.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "analysis/text/ascii.h"
#include "analysis/text/slices.h"
#include "analysis/text/utf8.h"
#include "corpus/record/error.h"
#include "corpus/record/limits.h"

namespace citedex {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
constexpr std::size_t max_prefixes = 1000;

constexpr auto ends_name = [] {
  std::array<bool, 256> table{};
  for (const char c : std::string_view(" \t\r\n;,<\"'[]()#\\")) table[static_cast<unsigned char>(c)] = true;
  return table;
}();

std::string without_escapes(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '\\' || at + 1 == text.size()) {
      plain += text[at];
    } else if (const char c = text[++at]; c == 'u' || c == 'U') {
      const auto digits = text.substr(at + 1, c == 'u' ? 4 : 8);
      append_utf8(plain, parse_integer<std::uint32_t>(digits, 16).value_or(0xFFFD));
      at += digits.size();
    } else {
      plain += contains("tnrbf", {&c, 1}) ? ' ' : c;
    }
  }
  return plain;
}

/// Splits Turtle into tokens.
class TurtleLexer {
 public:
  enum class Kind { End, Url, Name, Literal, Suffix, Sign };

  explicit TurtleLexer(Input& input) : input_(input) {}

  /// Sets `text` to the token without its brackets or quotes. It is valid until the next call.
  Kind next(std::string_view& text) {
    for (;;) {
      while (at_ < window_.size() && is_space(window_[at_])) ++at_;
      const std::string_view rest = window_.substr(at_);
      Kind kind = Kind::Sign;
      const std::size_t size = rest.empty() ? npos : measure(rest, kind, text);
      if (size == npos && has_ended_)
        return rest.empty() ? Kind::End : fail("the file is cut off within a statement");
      if (size == npos) {
        refill();
      } else if (at_ += size; rest.front() != '#') {
        return kind;
      }
    }
  }

  [[noreturn]] Kind fail(std::string_view cause) const {
    throw Error(fmt::format("{}: at byte {}: {}", input_.name(), passed_ + at_, cause),
                "Download or copy it again.");
  }

 private:
  /// The token's size, or npos if it may run past the end of `rest`.
  std::size_t measure(std::string_view rest, Kind& kind, std::string_view& text) const {
    switch (rest.front()) {
      case '<': {
        const std::size_t end = rest.find('>');
        kind = Kind::Url;
        text = rest.substr(1, end - 1);
        return end == npos ? npos : end + 1;
      }
      case '"':
      case '\'':
        kind = Kind::Literal;
        return measure_literal(rest, text);
      case '#':
        return rest.find_first_of("\r\n");
      case '.':
        if (rest.size() > 1 && is_digit(rest[1])) break;
        [[fallthrough]];
      case ';':
      case ',':
      case '[':
      case ']':
      case '(':
      case ')':
        text = rest.substr(0, 1);
        return rest.size() > 1 ? 1 : npos;
      case '^':
        kind = Kind::Suffix;
        return rest.size() > 2 ? 2 : npos;
      default:
        break;
    }
    std::size_t end = 0;
    for (;; end += 2) {
      while (end < rest.size() && !ends_name[static_cast<unsigned char>(rest[end])]) ++end;
      if (end >= rest.size()) return npos;
      if (rest[end] != '\\') break;
    }
    while (rest[end - 1] == '.' && rest[end - 2] != '\\') --end;
    kind = Kind::Name;
    text = rest.substr(0, end);
    return end;
  }

  static std::size_t measure_literal(std::string_view rest, std::string_view& text) {
    if (rest.size() < 3) return npos;
    const std::size_t quotes = rest[1] == rest[0] && rest[2] == rest[0] ? 3 : 1;
    const std::string_view mark = rest.substr(0, quotes);
    for (std::size_t end = rest.find(rest[0], quotes); end != npos; end = rest.find(rest[0], end + 1)) {
      std::size_t slashes = 0;
      while (rest[end - 1 - slashes] == '\\') ++slashes;
      if (slashes % 2 != 0 || (quotes == 3 && !rest.substr(end).starts_with(mark))) continue;
      text = rest.substr(quotes, end - quotes);
      return end + quotes;
    }
    return npos;
  }

  void refill() {
    if (window_.size() - at_ > max_written_bytes)
      fail(fmt::format("a term is longer than {} bytes", max_written_bytes));
    passed_ += at_;
    buffer_.erase(0, std::exchange(at_, 0));
    const std::string_view piece = input_.read();
    has_ended_ = piece.empty();
    // A line break ends the last token.
    buffer_ += has_ended_ ? "\n" : piece;
    window_ = buffer_;
    if (passed_ == 0 && window_.starts_with(byte_order_mark)) at_ = byte_order_mark.size();
  }

  Input& input_;
  std::string buffer_;
  std::string_view window_;
  std::size_t at_ = 0;
  std::uint64_t passed_ = 0;
  bool has_ended_ = false;
};

class TurtleSkimmer {
 public:
  TurtleSkimmer(Input& input, TripleSkim& skim) : lexer_(input), skim_(skim) {}

  void run() {
    for (advance(); kind_ != Kind::End;) {
      if (take_directive()) continue;
      if (take('[')) {
        skim_.subject({});
        read_predicates();
        expect(']');
      } else {
        skim_.subject(url());
        advance();
      }
      read_predicates();
      expect('.');
    }
  }

 private:
  using Kind = TurtleLexer::Kind;

  void advance() { kind_ = lexer_.next(text_); }
  bool is_at(char sign) const { return kind_ == Kind::Sign && text_.front() == sign; }

  bool take(char sign) {
    if (!is_at(sign)) return false;
    advance();
    return true;
  }

  void expect(char sign) {
    if (!take(sign)) fail();
  }

  [[noreturn]] void fail() const {
    lexer_.fail(kind_ == Kind::End ? "the file is cut off within a statement"
                                   : "not valid Turtle or N-Triples");
  }

  bool take_directive() {
    if (kind_ != Kind::Name) return false;
    const bool has_stop = text_.starts_with('@');
    const std::string_view word = text_.substr(has_stop ? 1 : 0);
    if (equals_ignoring_case(word, "base")) {
      advance();
      base_ = url();
    } else if (equals_ignoring_case(word, "prefix")) {
      advance();
      std::string label(text_);
      advance();
      std::string value(url());
      std::erase_if(prefixes_, [&](const auto& prefix) { return prefix.first == label; });
      prefixes_.emplace_back(std::move(label), std::move(value));
      if (prefixes_.size() > max_prefixes)
        lexer_.fail(fmt::format("there are more than {} prefixes", max_prefixes));
    } else {
      return false;
    }
    advance();
    if (has_stop) expect('.');
    return true;
  }

  void read_predicates() {
    while (kind_ != Kind::Sign) {
      const bool is_wanted = skim_.predicate(url());
      do {
        advance();
        read_object(is_wanted);
      } while (is_at(','));
      if (!is_at(';')) return;
      while (take(';')) {
      }
    }
  }

  void read_object(bool is_wanted) {
    if (is_at('[') || is_at('(')) return pass_brackets();
    if (kind_ != Kind::Literal) {
      if (kind_ != Kind::Url && kind_ != Kind::Name) fail();
      if (is_wanted) skim_.object(kind_ == Kind::Name && !contains(text_, ":") ? text_ : url());
      return advance();
    }
    if (is_wanted) skim_.object(without_escapes(text_));
    advance();
    if (kind_ == Kind::Suffix) {
      advance();
      advance();
    } else if (kind_ == Kind::Name && text_.starts_with('@')) {
      advance();
    }
  }

  void pass_brackets() {
    std::size_t depth = 0;
    do {
      if (kind_ == Kind::End) fail();
      depth += is_at('[') || is_at('(') ? 1 : 0;
      depth -= is_at(']') || is_at(')') ? 1 : 0;
      advance();
    } while (depth != 0);
  }

  /// The expanded URL of the current token.
  std::string_view url() {
    if (kind_ == Kind::Url) return text_.starts_with("http") || base_.empty() ? text_ : resolved();
    if (kind_ != Kind::Name) fail();
    if (text_ == "a") return "http://www.w3.org/1999/02/22-rdf-syntax-ns#type";
    if (text_.starts_with("_:")) return text_;
    const std::size_t colon = text_.find(':');
    const std::string_view label = text_.substr(0, colon + 1);
    // Try the last prefix first, since a statement's predicates usually share one.
    if (last_prefix_ >= prefixes_.size() || prefixes_[last_prefix_].first != label) {
      const auto found =
          std::ranges::find_if(prefixes_, [&](const auto& prefix) { return prefix.first == label; });
      if (colon == npos) fail();
      if (found == prefixes_.end())
        lexer_.fail(fmt::format("the prefix '{}' is not declared", label.substr(0, 40)));
      last_prefix_ = static_cast<std::size_t>(found - prefixes_.begin());
    }
    const std::string_view local = text_.substr(colon + 1);
    spelled_ = prefixes_[last_prefix_].second;
    return contains(local, "\\") ? spelled_ += without_escapes(local) : spelled_ += local;
  }

  std::string_view resolved() {
    std::string_view path = text_;
    if (path.find(':') < path.find_first_of("/#")) return path;
    if (path.empty() || path.front() == '#') return spelled_.assign(base_, 0, base_.find('#')) += path;
    const std::size_t root = std::min(base_.find('/', base_.find("//") + 2), base_.size());
    spelled_.assign(base_, 0, take_prefix(path, "/") ? root : std::max(root, base_.rfind('/')));
    take_prefix(path, "./");
    while (take_prefix(path, "../"))
      spelled_.resize(std::min(spelled_.size(), std::max(root, spelled_.rfind('/'))));
    return (spelled_ += '/') += path;
  }

  TurtleLexer lexer_;
  TripleSkim& skim_;
  Kind kind_ = Kind::End;
  std::string_view text_;
  std::vector<std::pair<std::string, std::string>> prefixes_;  // Each label has its colon.
  std::size_t last_prefix_ = 0;
  std::string base_;
  std::string spelled_;
};

}  // namespace

void skim_turtle(Input& input, TripleSkim& skim) { TurtleSkimmer(input, skim).run(); }

bool starts_like_turtle(std::string_view head) {
  take_prefix(head, byte_order_mark);
  for (head = trim(head); head.starts_with('#');) head = trim(after(head, "\n"));
  const std::string_view line = head.substr(0, head.find_first_of("\r\n"));
  if (take_any_prefix(head, {"@prefix", "@base", "prefix ", "base "})) return contains(line, "<");
  return (line.starts_with("<http") || line.starts_with("_:")) && contains(head.substr(1, 2048), "<http");
}

}  // namespace citedex
