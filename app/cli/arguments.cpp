// The only file that includes CLI11, which is slow to compile.
#include "app/cli/arguments.h"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>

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

std::optional<Option> option_spelled(const Command* command, std::string_view word) {
  for (const Option& option : options_of(command)) {
    if (word == "--" + option.name) return option;
  }
  return std::nullopt;
}

/// Spells out what CLI11 would misread. Given `-h` and `-n`, it would also take `-hadoop` and `-neural` for
/// them. It takes the word after `--venue=` for the value, and `--force=` for `--force`.
std::vector<std::string> in_long_form(const Command* command, const std::vector<std::string>& words) {
  const bool has_limit = option_spelled(command, "--limit").has_value();
  std::vector<std::string> spelled;
  auto word = words.begin();
  for (; word != words.end() && *word != "--"; ++word) {
    const std::string name = word->substr(0, word->find('='));
    const auto option = option_spelled(command, name);
    const bool is_switch = option && option->value_name.empty();
    if (is_switch && *word != name) throw UsageError(name + " takes no value", help_hint(command));
    const bool has_next = word + 1 != words.end();
    if (*word == "-h") {
      spelled.emplace_back("--help");
    } else if (has_limit && word->starts_with("-n") && is_number(word->substr(2))) {
      spelled.push_back("--limit=" + word->substr(2));
    } else if (has_limit && *word == "-n" && has_next && is_number(word[1])) {
      spelled.push_back("--limit=" + *++word);
    } else if (option && *word == name + "=") {
      spelled.insert(spelled.end(), {name, ""});
    } else {
      spelled.push_back(*word);
      if (option && !is_switch && *word == name && has_next) spelled.push_back(*++word);
    }
  }
  spelled.insert(spelled.end(), word, words.end());
  return spelled;
}

struct Parsed {
  std::vector<OptionValue> options;
  std::vector<std::string> rest;  ///< The words that are no known option or its value, in order.
  std::string fault;              ///< Not thrown, since the options may not be those of the command.
};

/// Operands are not declared to CLI11, which would read `[a,b]` as a list and set `-word` apart from them.
Parsed parse_options(const Command* command, const std::vector<std::string>& words) {
  CLI::App app;
  app.allow_extras()->set_help_flag();
  auto options = options_of(command);
  options.push_back({"help"});
  if (command == nullptr) options.push_back({"version"});
  for (const Option& option : options) {
    if (option.value_name.empty()) {
      app.add_flag("--" + option.name);
    } else {
      app.add_option("--" + option.name)->take_all();
    }
  }

  Parsed parsed;
  try {
    auto stack = in_long_form(command, words);
    std::ranges::reverse(stack);  // CLI11 takes words from the back.
    app.parse(stack);
  } catch (const CLI::ParseError& error) {
    // Only the last word can lack its value.
    const auto last = option_spelled(command, words.back());
    parsed.fault = last ? fmt::format("--{0} needs a value, as in --{0} {1}", last->name, last->value_name)
                        : error.what();
  }
  parsed.rest = app.remaining();
  for (const Option& option : options) {
    for (const std::string& value : app.get_option("--" + option.name)->results()) {
      parsed.options.push_back({option.name, option.value_name.empty() ? "" : value});
    }
  }
  return parsed;
}

[[noreturn]] void reject_option(const Command* command, const std::string& word) {
  std::vector<std::string> names;
  for (const Option& option : options_of(command)) names.push_back(option.name);
  const std::string name = word.substr(0, word.find('='));
  const auto meant = nearest_name(name.substr(std::min(name.find_first_not_of('-'), name.size())), names);
  throw UsageError(
      fmt::format("unknown option '{}'{}", name, command == nullptr ? " before the command" : ""),
      meant.empty() ? help_hint(command) : fmt::format("did you mean --{}?", meant));
}

/// In a query, one dash excludes a word. Says so where an option was more likely meant.
void warn_of_single_dash(const Command* command, const std::string& word) {
  if (word.size() < 2 || word[0] != '-' || !is_alpha(word[1])) return;
  if (word.size() == 2 || option_spelled(command, "-" + word))
    print_note(fmt::format("'{}' excludes the word '{}'; options have two dashes", word, word.substr(1)));
}

bool looks_like_option(const Command* command, std::string_view argument) {
  if (argument.starts_with("--")) return true;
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

/// The first word that is neither a shared option nor `help` names the command.
const Command* find_command(const std::vector<std::string>& words, const std::vector<Command>& commands) {
  for (const std::string& word : parse_options(nullptr, words).rest) {
    if (word == "help" || word == "--") continue;
    if (looks_like_option(nullptr, word)) reject_option(nullptr, word);
    return &command_named(commands, word);
  }
  return nullptr;
}

}  // namespace

Arguments parse_arguments(const std::vector<std::string>& words, const std::vector<Command>& commands) {
  const Command* command = find_command(words, commands);
  Parsed parsed = parse_options(command, words);
  Arguments arguments{.command = command, .options = std::move(parsed.options)};
  bool options_ended = false;
  bool command_passed = false;
  for (const std::string& word : parsed.rest) {
    if (!options_ended && word == "--") {
      options_ended = true;
    } else if (!options_ended && looks_like_option(command, word)) {
      reject_option(command, word);
    } else if (command_passed) {
      if (!options_ended) warn_of_single_dash(command, word);
      arguments.operands.push_back(word);
    } else if (word == "help") {
      arguments.options.push_back({"help", ""});
    } else {
      command_passed = true;
    }
  }
  if (!parsed.fault.empty()) throw UsageError(parsed.fault, help_hint(command));
  return arguments;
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
