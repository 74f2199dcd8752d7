#include "corpus/readers/tagged/wos.h"

#include <fmt/format.h>

#include <utility>

#include "analysis/text/ascii.h"
#include "analysis/text/utf8.h"
#include "corpus/readers/common/ignored_label_reporter.h"
#include "corpus/readers/common/lines.h"
#include "corpus/readers/common/record_lines.h"
#include "corpus/readers/fields/columns.h"
#include "corpus/record/limits.h"

namespace citedex {
namespace {

/// The tag that starts the line, or "" if the line continues the one before.
std::string_view tag_of(std::string_view line) {
  const bool is_tagged =
      line.size() >= 2 && is_upper(line[0]) && is_alnum(line[1]) && (line.size() == 2 || line[2] == ' ');
  return is_tagged && !is_lower(line[1]) ? line.substr(0, 2) : "";
}

/// People and references have a line each; other text is wrapped.
std::string_view line_joint(Role role) {
  if (role == Role::WosReferences) return "\n";
  return role == Role::Authors || role == Role::Editors ? "; " : " ";
}

Error no_closing_line(const Input& input) {
  return Error(fmt::format("{}:{}: the file is cut off here, before its closing line 'EF'", input.name(),
                           input.line_number()),
               "Export it again. If no record is missing, add the line 'EF'.");
}

}  // namespace

bool recognizes_wos(std::string_view head) {
  const auto plain = with_plain_spaces(head);
  const auto lines = opening_lines(plain);
  const auto type = std::ranges::find_if(lines, [](auto line) { return tag_of(line) == "PT"; });
  return lines.end() - type > 1 && trim(type->substr(2)).size() == 1 && !tag_of(type[1]).empty();
}

void read_wos(Input& input, Sink& sink) {
  IgnoredLabelReporter watch(input.name(), "tags", sink);
  ExportEntry entry;
  const Label* last = nullptr;
  RecordMeter meter(input.name());
  bool has_heading = false;
  bool has_ended = false;
  for (std::string_view given; input.read_line(given);) {
    meter.count(given, entry.line);
    const auto plain = with_plain_spaces(without_byte_order_mark(given));
    const std::string_view line = plain;
    const auto tag = tag_of(line);
    const auto text = trim(line.substr(tag.size()));
    const bool is_heading = tag == "FN" || tag == "VR";
    // Another export was joined to one that stops inside a record.
    if (is_heading && entry.line != 0) break;
    has_heading = has_heading || is_heading;
    if (!tag.empty()) has_ended = tag == "EF";
    if ((tag == "ER" || tag == "PT") && entry.line != 0) {
      const auto first_line = entry.line;
      deliver(to_record(std::exchange(entry, {}), NameListStyle::Semicolons), input.name(), first_line,
              watch);
    }
    if (!tag.empty()) {
      last = find_label(wos_tags(), tag);
      if (last == nullptr && entry.line != 0) watch.unread(tag, text);
      if (last == nullptr) continue;
      if (entry.line == 0) entry.line = input.line_number();
      entry.texts.push_back({last, std::string(text)});
    } else if (last != nullptr && !text.empty()) {
      entry.texts.back().text.append(line_joint(last->role)).append(text);
    }
  }
  if (entry.line != 0) throw cut_off_in_record(input.name(), entry.line);
  // Records that were copied out of an export have neither its heading nor its closing line.
  if (has_heading && !has_ended) throw no_closing_line(input);
  watch.finish();
}

}  // namespace citedex
