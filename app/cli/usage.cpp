#include "app/cli/usage.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "analysis/text/join.h"
#include "app/cli/common/export.h"

namespace citedex {
namespace {

/// A term that fills its column has its meaning on the next line.
std::string help_row(std::string_view term, std::string_view meaning) {
  constexpr std::size_t width = 24;
  if (term.size() < width) return fmt::format("  {:<{}}{}\n", term, width, meaning);
  return fmt::format("  {}\n{}", term, help_row("", meaning));
}

std::string options_help(const Command* command) {
  std::string text = "\nOptions:\n" + help_row("-h,--help", "Print this help message and exit");
  for (const Option& option : options_of(command))
    text += help_row(join({"--" + option.name, option.value_name}, " "), option.help);
  return text;
}

std::string example_help(const Command& command, const Example& example) {
  return fmt::format("  {}\n      {}\n", example_line(command, example), example.meaning);
}

}  // namespace

std::vector<std::string> format_names(const Command* command) {
  std::vector<std::string> names{"text", "json"};
  if (command != nullptr && command->lists_records) {
    std::ranges::move(export_names(), std::back_inserter(names));
  }
  if (command != nullptr && command->makes_sheet) names.emplace_back("csv");
  return names;
}

std::vector<Option> options_of(const Command* command) {
  auto options = command != nullptr ? command->options : std::vector<Option>{};
  options.push_back(
      {"index", "DIR", "The index or a shard file (else $CITEDEX_INDEX, else ~/.local/share/citedex)"});
  options.push_back({"format", "FORMAT", alternatives(format_names(command)), format_names(command)});
  if (command == nullptr)
    options.push_back({"generate",
                       "WHAT",
                       "Print man, the man page; bash or zsh, a completion; or openapi",
                       {"man", "bash", "zsh", "openapi"}});
  return options;
}

std::string synopsis(const Command& command) {
  std::string start = "citedex " + command.name + " [OPTIONS]";
  const std::string& name = command.operands.name;
  switch (command.operands.arity) {
    case Arity::Optional:
      return start + " [" + name + "]";
    case Arity::One:
      return start + " " + name;
    case Arity::OneOrMore:
      return start + " " + name + "...";
    case Arity::Any:
    case Arity::Query:
      return start + " [" + name + "...]";
    case Arity::OneThenQuery:
      return start + " " + name + " [QUERY...]";
    case Arity::None:
      break;
  }
  return start;
}

std::string example_line(const Command& command, const Example& example) {
  return join({"citedex", command.name, example.arguments}, " ");
}

std::string command_help(const Command& command) {
  std::string text = fmt::format("{}\nUsage: {}\n", command.summary, synopsis(command));
  if (command.operands.arity != Arity::None)
    text += "\n" + help_row(command.operands.name, command.operands.help);
  text += options_help(&command) + "\n";
  if (!command.notes.empty()) text += command.notes + "\n";
  text += "Examples:\n";
  for (const Example& example : command.examples) text += example_help(command, example);
  return text;
}

std::string program_help(const std::vector<Command>& commands) {
  std::string text =
      fmt::format("{}\nUsage: citedex COMMAND [OPTIONS]\n{}", program_summary, options_help(nullptr));
  text += help_row("--version", "Print the versions of citedex, Xapian and ICU") + "\nCommands:\n";
  for (const Command& command : commands) text += help_row(command.name, command.summary);
  text += "\nExamples:\n";
  for (const Command& command : commands) text += example_help(command, command.examples.front());
  return text + "\nEach command has its own --help.\n";
}

std::string help_hint(const Command* command) {
  return fmt::format("see 'citedex {}--help'", command != nullptr ? command->name + " " : "");
}

}  // namespace citedex
