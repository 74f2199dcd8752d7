// What the parser, --help, the man page and the completions all derive from a Command.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/cli/command.h"

namespace citedex {

inline constexpr std::string_view program_summary =
    "Full-text search and citation index for scholarly records";

/// What --format takes. A null `command` stands for the program before a command is named.
std::vector<std::string> format_names(const Command* command);

/// The command's own options and the shared ones. For null, the options that may precede a command's name.
std::vector<Option> options_of(const Command* command);

/// "citedex index [OPTIONS] PATH..."
std::string synopsis(const Command& command);

/// "citedex index papers/ thesis.bib"
std::string example_line(const Command& command, const Example& example);

/// What --help prints. CLI11's own help is not used: its newer releases reflow the tables and examples.
std::string command_help(const Command& command);
std::string program_help(const std::vector<Command>& commands);

/// "see 'citedex index --help'"
std::string help_hint(const Command* command);

}  // namespace citedex
