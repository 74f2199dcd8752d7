#include "corpus/readers/bibtex/bibtex.h"

#include <fmt/format.h>

#include <optional>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "analysis/text/ascii.h"
#include "corpus/readers/bibtex/crossref.h"
#include "corpus/readers/bibtex/parser/preamble.h"
#include "corpus/readers/bibtex/parser/syntax.h"
#include "corpus/readers/bibtex/record.h"
#include "corpus/readers/bibtex/run.h"
#include "corpus/readers/bibtex/xdata.h"
#include "corpus/readers/common/ignored_label_reporter.h"
#include "corpus/record/months.h"

namespace citedex {
namespace {

/// Nested @strings can expand exponentially, so they may make a file only this many times larger, plus the
/// size of one largest entry.
constexpr std::size_t max_expansion_factor = 64;

constexpr std::size_t max_bytes_awaiting_xdata = std::size_t{64} << 20;

/// Standard fields that stay in `extra`. They are not reported as unread, since none is a misspelt author,
/// year or DOI.
constexpr std::string_view usual_extras =
    " annote date doi eprint eprinttype file howpublished isbn key language note organization others type "
    "urldate"
    " version year ";

class Reader {
 public:
  Reader(const std::string& file, Sink& sink, BibtexRun& run)
      : file_(file), run_(run), sink_(file, "fields", sink), crossrefs_(file, sink_) {
    for (const auto month : month_names) {
      macros_[lower_ascii(month)] = month;
      macros_[lower_ascii(month.substr(0, 3))] = month;
    }
    macros_["sept"] = "September";
  }

  void take(const BibtexEntry& entry) {
    if (!entry.fault.empty()) return refuse(entry, entry.fault);
    if (is_auxiliary_entry(entry.type)) return;
    auto fields = expand(entry);
    if (!fields) return refuse(entry, "its @strings expand to more text than a bibliography can need");
    if (entry.type == "string") {
      for (auto& field : *fields) {
        run_.define(field.name, field.text);
        macros_[field.name] = std::move(field.text);
      }
      return;
    }
    std::erase_if(*fields, [](const NamedText& field) { return trim(field.text).empty(); });
    if (fields->empty()) return refuse(entry, "the entry has no fields");
    report_repeats(entry, *fields);
    if (!entry.mended_field.empty())
      count_notice(entry, fmt::format("{} of the field '{}'", stray_brace_notice, entry.mended_field));
    if (entry.type == "xdata") return xdata_.define(entry.key, std::move(*fields));
    Work work{entry.type, entry.key, entry.line, std::move(*fields)};
    if (std::ranges::count(work.fields, "xdata", &NamedText::name) == 0) return add(std::move(work));
    // An @xdata may come after the entries that name it.
    if (waiting_bytes_ > max_bytes_awaiting_xdata || xdata_.complete(work.fields).missing.empty())
      return add_with_xdata(std::move(work));
    for (const auto& field : work.fields) waiting_bytes_ += sizeof(field) + field.text.size();
    waiting_.push_back(std::move(work));
  }

  void take_preamble(std::string_view preamble) { commands_.define(preamble); }

  void finish() {
    for (auto& work : waiting_) add_with_xdata(std::move(work));
    for (const std::string& key : crossrefs_.awaited_keys()) borrow_parent(key);
    crossrefs_.finish();
    for (auto& [first, others] : repeated_notices_) {
      if (others != 0)
        first.message += fmt::format(" (and in {} more {})", others, others == 1 ? "entry" : "entries");
      sink_.notice(std::move(first));
    }
    sink_.finish();
  }

 private:
  struct Work {
    std::string type;
    std::string key;
    std::size_t line = 0;
    std::vector<NamedText> fields;
  };

  struct RepeatedNotice {
    Diagnostic first;
    std::size_t others = 0;
  };

  void add(Work work) {
    commands_.expand(work.fields);
    Record record = bibtex_to_record(work.type, work.key, std::move(work.fields));
    for (const auto& [name, text] : record.extra) {
      if (!is_one_of_words(name, usual_extras)) sink_.unread(name, text);
    }
    crossrefs_.add(std::move(record), work.line);
  }

  void borrow_parent(const std::string& key) {
    const BibtexEntry* parent = run_.find_parent(key);
    auto fields = parent != nullptr ? expand(*parent) : std::nullopt;
    if (fields) crossrefs_.borrow(bibtex_to_record(parent->type, parent->key, std::move(*fields)));
  }

  void add_with_xdata(Work work) {
    auto [fields, missing] = xdata_.complete(std::move(work.fields));
    if (!missing.empty())
      sink_.notice({file_, work.line, work.key, fmt::format("its xdata '{}' was not found", missing)});
    work.fields = std::move(fields);
    add(std::move(work));
  }

  void notice(const BibtexEntry& entry, std::string message) {
    sink_.notice({file_, entry.line, entry.key, std::move(message)});
  }

  /// Reports a fault once, with a count, since a program that writes one faulty entry usually writes many.
  void count_notice(const BibtexEntry& entry, std::string message) {
    constexpr std::size_t max_repeated_notices = 100;
    const auto known = std::ranges::find(
        repeated_notices_, message,
        [](const RepeatedNotice& repeated) -> const std::string& { return repeated.first.message; });
    if (known != repeated_notices_.end()) return void(++known->others);
    if (repeated_notices_.size() == max_repeated_notices) return notice(entry, std::move(message));
    repeated_notices_.push_back({{file_, entry.line, entry.key, std::move(message)}});
  }

  void refuse(const BibtexEntry& entry, const std::string& why) {
    if (entry.type == "string") return notice(entry, "this @string is ignored: " + why);
    sink_.skip({file_, entry.line, entry.key, why});
  }

  /// An undefined @string name is read as literal text, which is usually what the writer meant.
  std::string_view text_of(const BibtexPiece& piece, const BibtexEntry& entry) {
    if (!piece.is_bare || piece.text.empty()) return piece.text;
    const auto name = lower_ascii(piece.text);
    if (const auto found = macros_.find(name); found != macros_.end()) return found->second;
    if (is_digit(name.front())) return piece.text;
    if (const std::string* lent = run_.find_string(name)) return *lent;
    if (undefined_.insert(name).second) {
      notice(entry, fmt::format("no @string defines '{}', so it is read as text", piece.text));
    }
    return piece.text;
  }

  std::optional<std::vector<NamedText>> expand(const BibtexEntry& entry) {
    read_bytes_ = std::max(read_bytes_, entry.range.end);
    const auto allowed = max_bibtex_entry_bytes + max_expansion_factor * read_bytes_ - expanded_bytes_;
    std::size_t bytes = 0;
    for (const auto& field : entry.fields) {
      for (const auto& piece : field.pieces) bytes += text_of(piece, entry).size();
    }
    if (bytes > std::min(allowed, max_bibtex_entry_bytes)) return std::nullopt;
    expanded_bytes_ += bytes;

    std::vector<NamedText> fields;
    fields.reserve(entry.fields.size());
    for (const auto& field : entry.fields) {
      fields.push_back({field.name, {}});
      for (const auto& piece : field.pieces) fields.back().text += text_of(piece, entry);
    }
    return fields;
  }

  void report_repeats(const BibtexEntry& entry, const std::vector<NamedText>& fields) {
    std::unordered_map<std::string_view, std::string_view> first_texts;
    for (const auto& field : fields) {
      if (first_texts.emplace(field.name, field.text).first->second == field.text) continue;
      if (is_bibtex_list(field.name)) continue;
      return count_notice(entry, fmt::format("the field '{}' is repeated; the first is used", field.name));
    }
  }

  std::string file_;
  BibtexRun& run_;
  IgnoredLabelReporter sink_;
  PreambleCommands commands_;
  CrossrefResolver crossrefs_;
  XdataStore xdata_;
  std::vector<Work> waiting_;
  std::vector<RepeatedNotice> repeated_notices_;
  std::size_t waiting_bytes_ = 0;
  std::unordered_map<std::string, std::string> macros_;
  std::unordered_set<std::string> undefined_;
  std::size_t read_bytes_ = 0;
  std::size_t expanded_bytes_ = 0;
};

/// Whether `line` starts with "@type{" or "@type(", and not with a style sheet's "@media (".
bool starts_entry(std::string_view line) {
  constexpr std::size_t max_head_bytes = 80;
  if (!line.starts_with('@')) return false;
  line = trim(line.substr(1, max_head_bytes));
  const std::string_view type(line.begin(), std::ranges::find_if_not(line, is_alpha));
  const auto rest = trim(line.substr(type.size()));
  return !type.empty() && type != "media" && type != "supports" && type != "page" &&
         (rest.starts_with('{') || rest.starts_with('('));
}

/// Whether the line is a % comment. EndNote's "%A Odo Plaum" and "%PDF-1.7" are not.
bool is_comment(std::string_view line) {
  return line == "%" || (line.starts_with('%') && !is_upper(line[1]) && !is_digit(line[1]));
}

}  // namespace

bool recognizes_bibtex(std::string_view head) {
  // A web page that shows an entry is not a bibliography.
  if (trim(head).starts_with('<')) return false;
  bool only_comments = true;
  const auto lines = split(head, "\r\n");
  for (const auto line : lines) {
    if (starts_entry(head.substr(static_cast<std::size_t>(line.data() - head.data())))) return true;
    only_comments = only_comments && is_comment(line);
  }
  return only_comments && !lines.empty();
}

bool is_auxiliary_entry(std::string_view type) {
  return type == "set" || type == "control" || type.ends_with("bstctl");
}

void read_bibtex(Input& input, Sink& sink) {
  BibtexRun alone;
  read_bibtex_of_run(input, sink, alone);
}

void read_bibtex_of_run(Input& input, Sink& sink, BibtexRun& run) {
  Reader reader(input.name(), sink, run);
  parse_bibtex(
      input, [&](const BibtexEntry& entry) { reader.take(entry); },
      [&](std::string_view preamble) { reader.take_preamble(preamble); });
  reader.finish();
}

}  // namespace citedex
