#include "app/cli/manuals/man_page.h"

#include <fmt/format.h>

#include "analysis/text/ascii.h"
#include "app/cli/usage.h"

namespace citedex {
namespace {

constexpr std::string_view closing_sections = R"(.SH ENVIRONMENT
.TP
.B CITEDEX_INDEX
The index, if \-\-index is not given.
.TP
.B CITEDEX_TOKEN
The owner's token for serve, if \-\-token is not given.
.TP
.B XDG_DATA_HOME
Failing that, the index is the folder citedex in this one, which is \(ti/.local/share by default.
.TP
.B XDG_CACHE_HOME
update downloads into the folder citedex in this one, which is \(ti/.cache by default.
.TP
.B XDG_CONFIG_HOME
Your own names for venues are read from citedex/venues.txt in this folder, which is \(ti/.config by default.
.TP
.B XDG_STATE_HOME
check \-\-fix keeps the checksums of its copies in this folder, which is \(ti/.local/state by default.
.TP
.B https_proxy, http_proxy, all_proxy, no_proxy
The proxy that update downloads through.
.TP
.B NO_COLOR
Turns colour off. Only a terminal gets it in any case.
.SH EXIT STATUS
.TP
.B 0
Done, also with no hits or with bad records skipped.
.TP
.B 1
Failed.
.TP
.B 2
Wrong usage.
.TP
.B 3
check found references that need attention.
)";

/// Escapes a line, so that roff neither interprets it nor typesets characters that could not be pasted.
std::string roff(std::string_view text) {
  std::string escaped = text.starts_with('.') ? "\\&" : "";
  for (const char c : text) {
    switch (c) {
      case '\\':
        escaped += "\\e";
        break;
      case '-':
        escaped += "\\-";
        break;
      case '\'':
        escaped += "\\(aq";
        break;
      case '~':
        escaped += "\\(ti";
        break;
      default:
        escaped += c;
    }
  }
  return escaped;
}

std::string item(std::string_view term, std::string_view meaning) {
  return fmt::format(".TP\n\\fB{}\\fR\n{}\n", roff(term), roff(meaning));
}

std::string option_items(const Command* command) {
  std::string text;
  for (const Option& option : options_of(command))
    text += item(trim("--" + option.name + " " + option.value_name), option.help);
  return text;
}

/// Notes are laid out for --help: paragraphs, and indented rows of two columns.
std::string notes(std::string_view rest) {
  std::string text;
  bool in_paragraph = false;
  while (!rest.empty()) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    const std::size_t gap = line.starts_with("  ") ? line.find("  ", 2) : std::string_view::npos;
    const bool is_prose = !line.empty() && gap == std::string_view::npos;
    if (is_prose) {
      text += (in_paragraph ? "" : ".PP\n") + roff(trim(line)) + "\n";
    } else if (!line.empty()) {
      text += item(trim(line.substr(0, gap)), trim(line.substr(gap)));
    }
    in_paragraph = is_prose;
  }
  return text;
}

std::string section(const Command& command) {
  std::string text = fmt::format(".SS {}\n{}.\n", roff(synopsis(command)), roff(command.summary));
  if (command.operands.arity != Arity::None) text += item(command.operands.name, command.operands.help);
  text += option_items(&command) + notes(command.notes) + ".PP\nExamples:\n";
  for (const Example& example : command.examples)
    text += item(example_line(command, example), example.meaning);
  return text;
}

}  // namespace

std::string man_page(std::span<const Command> commands) {
  std::string text = fmt::format(R"(.\" -*- coding: UTF-8 -*-
.TH CITEDEX 1 "" "citedex {}" "User Commands"
.nh
.ad l
.SH NAME
citedex \- {}
.SH SYNOPSIS
.B citedex
COMMAND [OPTIONS]
.SH DESCRIPTION
citedex indexes dblp and your own bibliographies, and answers offline.
Results go to standard output; progress, warnings and errors to standard error.
)",
                                 CITEDEX_VERSION, roff(program_summary));
  for (const Command& command : commands) text += item(command.name, command.summary);
  text += ".SH OPTIONS\n" + item("-h, --help", "Print the help of the program, or of the command named") +
          item("--version", "Print the versions of citedex, Xapian and ICU") + option_items(nullptr);
  text += ".SH COMMANDS\n";
  for (const Command& command : commands) text += section(command);
  return text.append(closing_sections);
}

}  // namespace citedex
