#include "corpus/readers/bibtex/parser/syntax.h"

#include <fmt/format.h>
#include <unicode/utf8.h>

#include <cstdint>
#include <limits>
#include <optional>

#include "analysis/text/ascii.h"
#include "analysis/text/slices.h"
#include "corpus/input/text_window.h"
#include "corpus/readers/bibtex/parser/stray_braces.h"
#include "corpus/readers/common/lines.h"
#include "corpus/record/error.h"

namespace citedex {
namespace {

constexpr std::size_t max_brace_depth = 255;
/// The longest type, key, field name, or value without braces or quotes.
constexpr std::size_t max_word_bytes = 1024;
/// A value may quote this many entries. More means a missing brace, and stopping keeps recovery linear.
constexpr std::size_t max_quoted_entries = 4;
/// Recovery rereads the text after a fault. In total it may reread this many times the file's size, plus a
/// few largest entries.
constexpr std::size_t max_rereading_factor = 64;

constexpr bool is_line_end(char c) { return c == '\n' || c == '\r'; }
constexpr bool is_one_of(char c, std::string_view set) { return set.find(c) != std::string_view::npos; }

std::string_view without_end_blanks(std::string_view word) {
  word = trim(word);
  while (word.ends_with(no_break_space)) word = trim(word.substr(0, word.size() - no_break_space.size()));
  return word;
}

/// Thrown to abandon the parsing of one entry.
struct Fault {
  std::string message;
};

/// The ways to find the end of a value, in the order in which they are tried.
enum class Reading : std::uint8_t {
  Escapes,  ///< Many programs write \{ for an unpaired brace.
  Strict,   ///< BibTeX counts every brace, and so reads "{C:\dir\}" as closed.
  Lines,    ///< A value whose braces do not match ends with its line.
};

class Parser {
 public:
  explicit Parser(Input& input) : name_(input.name()), text_(input) {}

  bool next(BibtexEntry& entry, const std::function<void(std::string_view)>& take_preamble) {
    while (const auto head = find_head()) {
      entry = {};
      entry.type = head->type;
      entry.line = line_ = text_.release_before(at_);
      entry.range = {at_, at_};
      if (entry.type == "comment" || entry.type == "preamble") {
        skip_comment(*head);
        if (entry.type == "preamble" && take_preamble) take_preamble(text_.slice(head->body, at_));
        continue;
      }
      read_entry(*head, entry);
      return true;
    }
    return false;
  }

 private:
  struct Head {
    std::string type;
    std::size_t body;  ///< The offset after the opening brace.
    char closer;       ///< NUL if the opening brace is missing.
  };

  template <typename Predicate>
  std::size_t end_of_run(std::size_t from, Predicate wanted) {
    auto end = from;
    while (end - from < max_word_bytes && text_.has(end) && wanted(text_.at(end))) ++end;
    // A run that is cut short still ends with a whole character.
    while (end - from >= max_word_bytes && U8_IS_TRAIL(text_.at(end))) ++end;
    return end;
  }

  /// The head of the entry that starts with the @ at `offset`. Returns nothing for an @ in prose or in an
  /// e-mail address.
  std::optional<Head> head_at(std::size_t offset, bool starts_line) {
    const auto begin = end_of_run(offset + 1, [](char c) { return c == ' '; });
    const auto end = end_of_run(begin, [](char c) { return is_alnum(c) || c == '_' || c == '-'; });
    if (starts_line && !text_.has(end)) return Head{"", end, '}'};
    if (!is_alpha(text_.at(begin))) return std::nullopt;
    auto type = lower_ascii(text_.slice(begin, end));
    const auto opener = end_of_run(end, is_space);
    if (text_.at(opener) == '{') return Head{type, opener + 1, '}'};
    if (text_.at(opener) == '(') {
      const auto key = end_of_run(opener + 1, is_space);
      const bool is_entry = text_.at(end_of_run(key, [](char c) { return !is_one_of(c, ",=)"); })) != ')';
      if (is_entry || type == "comment") return Head{type, opener + 1, ')'};
    }
    const auto key_end = end_of_run(opener, [](char c) { return !is_space(c) && c != ','; });
    const bool key_follows = opener > end && text_.at(key_end) == ',' && is_line_end(text_.at(key_end + 1));
    if (starts_line && (key_follows || type == "comment")) return Head{type, end, '\0'};
    return std::nullopt;
  }

  /// Moves over the text between entries.
  std::optional<Head> find_head() {
    char previous = at_ == 0 ? '\n' : '}';
    bool starts_line = at_ == 0;
    bool in_comment = false;
    for (; text_.has(at_); ++at_) {
      const char c = text_.at(at_);
      if (c == '@' && !in_comment) {
        if (auto head = head_at(at_, starts_line)) return head;
      }
      if (c == '%' && !is_alnum(previous) && previous != '\\') in_comment = true;
      if (is_line_end(c)) {
        in_comment = false;
        text_.release_before(at_);
      }
      starts_line = is_line_end(c) || (starts_line && is_space(c));
      previous = c;
    }
    return std::nullopt;
  }

  void skip_comment(const Head& head) {
    at_ = head.body;
    if (head.closer == '\0') return skip_line();
    start_entry(head, Reading::Strict);
    // A comment may quote any number of entries, except in text that was already searched in vain for the end
    // of an earlier comment.
    if (at_ >= unclosed_until_) quotable_entries_ = std::numeric_limits<std::size_t>::max();
    try {
      read_until(head.closer);
    } catch (const Fault&) {
      unclosed_until_ = std::max(unclosed_until_, at_);
      back_up(head, at_);
    }
  }

  void read_entry(const Head& head, BibtexEntry& entry) {
    const bool is_whole = try_entry(head, entry, Reading::Escapes);
    const auto stop = at_;
    // A stray closing brace may have ended the entry before its last fields.
    if (is_whole && !starts_bibtex_field(line_after(stop))) return;
    const bool has_escapes = saw_escape_;
    for (const Reading reading : {Reading::Strict, Reading::Lines}) {
      if (reading == Reading::Strict && (is_whole || !has_escapes)) continue;
      if (auto again = entry; try_entry(head, again, reading)) {
        entry = std::move(again);
        return;
      }
    }
    if (is_whole) {
      count_rereading(head, at_);
      at_ = stop;
      return;
    }
    if (!text_.has(stop) && is_cut_off(head.body, stop)) {
      throw Error(to_string({name_, entry.line, entry.key, "the file is cut off inside this entry"}),
                  "Download or export the file again, or close the entry's braces.");
    }
    back_up(head, stop);
  }

  /// Goes back from the `stop` of a faulty entry to look for others inside it.
  void back_up(const Head& head, std::size_t stop) {
    count_rereading(head, stop);
    at_ = head.body;
  }

  void count_rereading(const Head& head, std::size_t stop) {
    reread_ += stop - head.body;
    if (reread_ > max_quoted_entries * max_bibtex_entry_bytes + max_rereading_factor * head.body) {
      throw Error(to_string({name_, line_, "", "too many entries in a row are never closed"}));
    }
  }

  /// Whether an entry that runs from `begin` to the `end` of the input lacks its end, not just one brace.
  bool is_cut_off(std::size_t begin, std::size_t end) {
    const auto body = trim(text_.slice(begin, end));
    if (body.ends_with("\n}") || body.ends_with("\r}")) return false;
    for (auto offset = begin; offset < end; ++offset) {
      if (text_.at(offset) == '@' && head_at(offset, false)) return false;
    }
    return true;
  }

  void start_entry(const Head& head, Reading reading) {
    at_ = head.body;
    limit_ = at_ + max_bibtex_entry_bytes;
    closer_ = head.closer;
    reading_ = reading;
    saw_escape_ = false;
    line_end_ = 0;
    quotable_entries_ = max_quoted_entries;
  }

  bool try_entry(const Head& head, BibtexEntry& entry, Reading reading) {
    start_entry(head, reading);
    entry.mended_field.clear();
    entry.fields.clear();
    entry.fault.clear();
    try {
      if (closer_ == '\0') throw Fault{"the entry has no opening brace"};
      if (entry.type != "string") entry.key = read_key();
      for (skip_blanks(","); peek() != closer_; skip_blanks(",")) entry.fields.push_back(read_field(entry));
      entry.range.end = ++at_;
    } catch (const Fault& fault) {
      entry.fault = fault.message;
    }
    return entry.fault.empty();
  }

  char peek() {
    if (!text_.has(at_)) throw Fault{"the entry is never closed"};
    if (at_ >= limit_)
      throw Fault{fmt::format("the entry is not closed within {} MiB", max_bibtex_entry_bytes >> 20)};
    return text_.at(at_);
  }

  void skip_line() {
    while (text_.has(at_) && !is_line_end(text_.at(at_))) ++at_;
  }

  /// Moves over white space, % comments and any of `others`.
  void skip_blanks(std::string_view others = {}) {
    for (char c = peek();; c = peek()) {
      if (c == no_break_space[0] && text_.at(at_ + 1) == no_break_space[1]) {
        at_ += no_break_space.size();
      } else if (c == '%') {
        skip_line();
      } else if (is_space(c) || is_one_of(c, others)) {
        ++at_;
      } else {
        return;
      }
    }
  }

  /// Leaves the cursor on the first field, even if the key or its comma is missing.
  std::string read_key() {
    skip_blanks();
    const auto begin = at_;
    int depth = 0;
    for (char c = peek(); c != ',' && !is_line_end(c) && (c != closer_ || depth > 0); c = peek()) {
      if (at_ - begin > max_word_bytes) throw Fault{"the entry's key has no end"};
      if (c == '%' && is_space(text_.at(at_ - 1))) break;
      if (c == '=' && !is_one_of(text_.at(at_ + 1), "=,")) {
        const auto words = trim(text_.slice(begin, at_));
        at_ = begin + (words.find_last_of(" \t") + 1);
        break;
      }
      depth += static_cast<int>(c == '{') - static_cast<int>(c == '}');
      ++at_;
    }
    return std::string(trim(text_.slice(begin, at_)));
  }

  BibtexField read_field(BibtexEntry& entry) {
    if (peek() == '@') throw Fault{"the entry is never closed"};
    BibtexField field;
    field.begin = at_;
    at_ = end_of_run(at_, [](char c) { return is_alpha(c) || !is_one_of(c, "={}\",@\r\n"); });
    field.name = lower_ascii(without_end_blanks(text_.slice(field.begin, at_)));
    skip_blanks();
    if (peek() != '=' || field.name.empty()) {
      throw Fault{field.name.empty() ? fmt::format("expected a field's name, not '{}'", peek())
                                     : fmt::format("expected '=' after '{}'", field.name)};
    }
    do {
      ++at_;
      skip_blanks();
      if (field.pieces.empty()) field.value.begin = at_;
      auto mended = reading_ == Reading::Lines && field.pieces.empty() ? read_unmatched_line() : std::nullopt;
      if (mended && entry.mended_field.empty()) entry.mended_field = field.name;
      field.pieces.push_back(mended ? BibtexPiece{std::move(*mended)} : read_piece());
      field.value.end = at_;
      skip_blanks();
    } while (peek() == '#');
    return field;
  }

  /// The start of the next line with any text, if the line of `offset` ends soon.
  std::string_view line_after(std::size_t offset) {
    const auto end = end_of_run(offset, [](char c) { return !is_line_end(c) && c != '@'; });
    if (!is_line_end(text_.at(end))) return {};
    const auto begin = end_of_run(end, is_space);
    const auto last = end_of_run(begin, [](char c) { return !is_line_end(c) && c != '{'; });
    return last > begin ? text_.slice(begin, last) : std::string_view();
  }

  /// Reads a value in braces that do not match, if its field has a line of its own.
  std::optional<std::string> read_unmatched_line() {
    if (peek() != '{' || at_ < line_end_) return std::nullopt;
    for (line_end_ = at_; line_end_ < limit_ && text_.has(line_end_) && !is_line_end(text_.at(line_end_));) {
      if (text_.at(++line_end_) == '@' && head_at(line_end_, false)) return std::nullopt;
    }
    const std::string next(trim(line_after(line_end_)));
    if (next != "}" && next != "}," && !starts_bibtex_field(next)) return std::nullopt;
    std::string_view value = trim(text_.slice(at_ + 1, line_end_));
    take_suffix(value, ",");
    if (!take_suffix(value, "}")) return std::nullopt;
    auto mended = without_stray_braces(value);
    if (mended) at_ = line_end_;
    return mended;
  }

  BibtexPiece read_piece() {
    const char opener = peek();
    if (opener == '{' || opener == '"') {
      const auto begin = ++at_;
      read_until(opener == '{' ? '}' : '"');
      return {std::string(text_.slice(begin, at_ - 1)), false};
    }
    const auto end = end_of_run(at_, [&](char c) { return c != closer_ && !is_one_of(c, ",#{}\"\r\n"); });
    auto word = text_.slice(at_, end);
    word = word.substr(0, std::min(word.find(" %"), word.find("\t%")));
    // Several bare words are one value, unless a comma is missing and the next field has begun.
    if (contains(word, "=")) word = word.substr(0, word.find_first_of(" \t"));
    word = without_end_blanks(word);
    at_ += word.size();
    return {std::string(word), true};
  }

  /// Moves past the first `closer` outside braces.
  void read_until(char closer) {
    std::size_t depth = 0;
    for (char c = peek(); c != closer || depth > 0; c = peek()) {
      if (c == '\\' && reading_ != Reading::Strict && is_one_of(text_.at(at_ + 1), "{}\"\\")) {
        saw_escape_ = true;
        ++at_;
      } else if (c == '{' && ++depth > max_brace_depth) {
        throw Fault{fmt::format("braces are nested more than {} deep", max_brace_depth)};
      } else if (c == '}' && depth-- == 0) {
        throw Fault{"a quotation mark is never closed"};
      } else if (c == '@' && is_entry_in_value() && quotable_entries_-- == 0) {
        throw Fault{"the entry is never closed"};
      }
      ++at_;
    }
    ++at_;
  }

  /// Whether an entry starts here, inside a value. "Recall@k{...}" is not an entry.
  bool is_entry_in_value() {
    const char previous = text_.at(at_ - 1);
    return (is_space(previous) || previous == '}') && head_at(at_, false);
  }

  std::string name_;
  TextWindow text_;
  std::size_t at_ = 0;
  std::size_t unclosed_until_ = 0;
  std::size_t reread_ = 0;

  // The line of the entry being read.
  std::size_t line_ = 0;
  std::size_t limit_ = 0;
  std::size_t line_end_ = 0;  ///< The end of the last line that was searched for a stray brace.
  std::size_t quotable_entries_ = 0;
  char closer_ = '}';
  Reading reading_ = Reading::Escapes;
  bool saw_escape_ = false;
};

}  // namespace

void parse_bibtex(Input& input, const std::function<void(const BibtexEntry&)>& take,
                  const std::function<void(std::string_view)>& take_preamble) {
  Parser parser(input);
  for (BibtexEntry entry; parser.next(entry, take_preamble);) take(entry);
}

}  // namespace citedex
