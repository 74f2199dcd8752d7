#include "app/cli/usage.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "analysis/text/join.h"
#include "app/cli/common/export.h"

namespace citedex {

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

std::string help_hint(const Command* command) {
  return fmt::format("see 'citedex {}--help'", command != nullptr ? command->name + " " : "");
}

}  // namespace citedex
