#include "app/cli/arguments.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "analysis/text/ascii.h"
#include "analysis/text/edit_distance.h"
#include "analysis/text/join.h"
#include "app/cli/terminal/messages.h"
#include "app/cli/usage.h"
#include "corpus/record/error.h"

namespace citedex {
namespace {

/// The name that `typed` is a slip for or the start of, or "".
std::string nearest_name(std::string_view typed, const std::vector<std::string>& names) {
  std::size_t least = typed.size() > 4 ? 3 : 2;
  std::string nearest;
  for (const std::string& name : names) {
    const std::size_t edits = typed.size() > 2 && name.starts_with(typed) ? 1 : edit_distance(typed, name, 2);
    if (edits < least) std::tie(least, nearest) = std::pair(edits, name);
  }
  return nearest;
}

std::vector<std::string> option_names(const Command* command) {
  std::vector<std::string> names;
  for (const Option& option : options_of(command)) names.push_back(option.name);
  return names;
}

bool takes_option(const Command* command, std::string_view name) {
  return std::ranges::count(option_names(command), name) != 0;
}

/// In a query, one dash excludes a word. Says so where an option was more likely meant.
void warn_of_single_dash(const Command* command, std::string_view argument) {
  if (argument.size() < 2 || argument[0] != '-' || !is_alpha(argument[1])) return;
  const auto word = argument.substr(1);
  if (word.size() == 1 || takes_option(command, word))
    print_note(fmt::format("'{}' excludes the word '{}'; options have two dashes", argument, word));
}

/// Returns the option at `place` as words for CLI11. Advances `place` if the value is a separate argument.
std::vector<std::string> take_option(const Command* command, const std::vector<std::string>& arguments,
                                     std::size_t& place) {
  const std::string& argument = arguments[place];
  const std::size_t equals = argument.find('=');
  const std::string name = argument.substr(0, equals);
  if (name == "-h" || name == "--help" || (name == "--version" && command == nullptr)) return {name};

  const auto options = options_of(command);
  const auto option =
      std::ranges::find_if(options, [&](const Option& known) { return name == "--" + known.name; });
  if (option == options.end()) {
    const char* remark = command == nullptr ? " before the command" : "";
    const auto meant =
        nearest_name(name.substr(std::min(name.find_first_not_of('-'), name.size())), option_names(command));
    throw UsageError(fmt::format("unknown option '{}'{}", name, remark),
                     meant.empty() ? help_hint(command) : fmt::format("did you mean --{}?", meant));
  }
  if (option->value_name.empty()) {
    if (equals != std::string::npos) throw UsageError(name + " takes no value", help_hint(command));
    return {name};
  }
  if (equals != std::string::npos) return {name, argument.substr(equals + 1)};
  if (++place == arguments.size()) {
    throw UsageError(fmt::format("{} needs a value, as in {} {}", name, name, option->value_name),
                     help_hint(command));
  }
  return {name, arguments[place]};
}

/// "-n 3" or "-n3", as head and git have it.
std::optional<std::string> take_short_limit(const Command* command, const std::vector<std::string>& arguments,
                                            std::size_t& place) {
  if (!arguments[place].starts_with("-n") || !takes_option(command, "limit")) return std::nullopt;
  if (is_number(arguments[place].substr(2))) return arguments[place].substr(2);
  const bool has_number =
      arguments[place] == "-n" && place + 1 < arguments.size() && is_number(arguments[place + 1]);
  return has_number ? std::optional(arguments[++place]) : std::nullopt;
}

bool is_option(const Command* command, std::string_view argument) {
  if (argument.starts_with("--") || argument == "-h") return true;
  const bool takes_query = command != nullptr && (command->operands.arity == Arity::Query ||
                                                  command->operands.arity == Arity::OneThenQuery);
  return !takes_query && argument.size() > 1 && argument[0] == '-' && !is_digit(argument[1]);
}

const Command& command_named(const std::vector<Command>& commands, const std::string& name) {
  const auto found = std::ranges::find(commands, name, &Command::name);
  if (found != commands.end()) return *found;
  std::vector<std::string> names;
  for (const auto& command : commands) names.push_back(command.name);
  const auto meant = nearest_name(name, names);
  throw UsageError(fmt::format("'{}' is not a command", name),
                   meant.empty() ? "use " + alternatives(names) : fmt::format("did you mean '{}'?", meant));
}

}  // namespace

SortedArguments sort_arguments(const std::vector<std::string>& arguments,
                               const std::vector<Command>& commands) {
  SortedArguments sorted;
  bool options_ended = false;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const std::string& argument = arguments[i];
    if (!options_ended && argument == "--") {
      options_ended = true;
    } else if (const auto limit =
                   options_ended ? std::nullopt : take_short_limit(sorted.command, arguments, i)) {
      sorted.options.insert(sorted.options.end(), {"--limit", *limit});
    } else if (!options_ended && is_option(sorted.command, argument)) {
      std::ranges::move(take_option(sorted.command, arguments, i), std::back_inserter(sorted.options));
    } else if (sorted.command != nullptr) {
      if (!options_ended) warn_of_single_dash(sorted.command, argument);
      sorted.operands.push_back(argument);
    } else if (argument == "help") {
      sorted.options.emplace_back("--help");
    } else {
      sorted.command = &command_named(commands, argument);
    }
  }
  return sorted;
}

void check_operands(const Command& command, const std::vector<std::string>& operands) {
  const Arity arity = command.operands.arity;
  if (operands.empty() &&
      (arity == Arity::One || arity == Arity::OneOrMore || arity == Arity::OneThenQuery)) {
    throw UsageError(
        fmt::format("{} needs its {}", command.name, command.operands.name),
        fmt::format("for example: citedex {} {}", command.name, command.examples.front().arguments));
  }
  const bool takes_one = arity == Arity::One || arity == Arity::Optional;
  const std::size_t most = arity == Arity::None ? 0 : takes_one ? 1 : operands.size();
  if (operands.size() > most) {
    throw UsageError(fmt::format("unexpected argument '{}'", operands[most]), help_hint(&command));
  }
}

}  // namespace citedex
