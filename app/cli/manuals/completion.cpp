#include "app/cli/manuals/completion.h"

#include <fmt/format.h>

#include "analysis/text/join.h"
#include "app/cli/usage.h"

namespace citedex {
namespace {

bool names_a_file(std::string_view value_name) {
  return value_name == "PATH" || value_name == "FILE" || value_name == "DIR" || value_name.starts_with("OUT");
}

bool takes_a_list(const Option& option) { return option.value_name.ends_with(",..."); }

// Bash splits --sort=year into three words. The branches of `case` set `words`, or `files`.
constexpr std::string_view bash_start = R"sh(# bash completion for citedex
_citedex() {
  local current=$2 previous=$3 command='' words='' files='' lead='' i
  [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
  [[ $current == = ]] && current=''
  for ((i = 1; i < COMP_CWORD; i++)); do
    case ${COMP_WORDS[i - 1]} in --index | --format | =) continue ;; esac
    case ${COMP_WORDS[i]} in -* | = | help) continue ;; esac
    command=${COMP_WORDS[i]}
    break
  done
  case $command:$previous:$current in
)sh";

constexpr std::string_view bash_end = R"sh(  esac
  COMPREPLY=()
  if [[ $files ]]; then
    compopt -o default
  else
    mapfile -t COMPREPLY < <(compgen -P "$lead" -W "$words" -- "${current#"$lead"}")
  fi
}
complete -F _citedex citedex
)sh";

std::string bash_branches(const Command* command) {
  const std::string name = command != nullptr ? command->name : "";
  std::string text;
  std::string all = command != nullptr ? "--help" : "--help --version";
  for (const Option& option : options_of(command)) {
    all += " --" + option.name;
    if (option.value_name.empty()) continue;
    std::string action =
        names_a_file(option.value_name) ? "files=1" : "words='" + join(option.choices, " ") + "'";
    if (takes_a_list(option)) action += R"( lead=${current%"${current##*,}"})";
    text += fmt::format("    {}:--{}:*) {} ;;\n", name, option.name, action);
  }
  text += fmt::format("    {}:*:-*) words='{}' ;;\n", name, all);
  if (command != nullptr && names_a_file(command->operands.name))
    text += fmt::format("    {}:*) files=1 ;;\n", name);
  return text;
}

/// Escapes a description for single quotes. zsh's _arguments and _describe also interpret [] and colons.
std::string zsh_escaped(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (c == '[' || c == ']' || c == ':' || c == '\\') escaped += '\\';
    escaped += c == '\'' ? std::string("'\\''") : std::string(1, c);
  }
  return escaped;
}

std::string zsh_action(const Option& option) {
  if (names_a_file(option.value_name)) return "_files";
  const std::string words = join(option.choices, " ");
  if (words.empty()) return " ";
  return takes_a_list(option) ? "_sequence compadd - " + words : "(" + words + ")";
}

std::string zsh_options(const Command* command) {
  std::string text = " \\\n    '--help[Print the help]'";
  for (const Option& option : options_of(command)) {
    const std::string help = zsh_escaped(option.help);
    text += " \\\n    ";
    text += option.value_name.empty()
                ? fmt::format("'--{}[{}]'", option.name, help)
                : fmt::format("'*--{}=[{}]:{}:{}'", option.name, help, option.value_name, zsh_action(option));
  }
  return text;
}

std::string zsh_branch(const Command& command) {
  std::string text = fmt::format("  {}) _arguments -S{}", command.name, zsh_options(&command));
  const Operands& operands = command.operands;
  if (operands.arity != Arity::None) {
    const char* place = operands.arity == Arity::One ? "1" : "*";
    if (operands.arity == Arity::Optional) place = "1:";
    text += fmt::format(" \\\n    '{}:{}:{}'", place, operands.name,
                        names_a_file(operands.name) ? "_files" : "()");
  }
  return text + " ;;\n";
}

}  // namespace

std::string bash_completion(std::span<const Command> commands) {
  std::string text(bash_start);
  std::vector<std::string> names;
  for (const Command& command : commands) {
    text += bash_branches(&command);
    names.push_back(command.name);
  }
  text += bash_branches(nullptr) + fmt::format("    :*) words='{}' ;;\n", join(names, " "));
  return text.append(bash_end);
}

std::string zsh_completion(std::span<const Command> commands) {
  std::string summaries;
  std::string branches;
  for (const Command& command : commands) {
    summaries += fmt::format("  '{}:{}'\n", command.name, zsh_escaped(command.summary));
    branches += zsh_branch(command);
  }
  return fmt::format(R"sh(#compdef citedex
local curcontext=$curcontext state state_descr line
local -A opt_args
local -a subcommands=(
{})
_arguments -C{} \
    '--version[Print the versions]' '(-)1:command:->command' '(-)*::argument:->argument' && return
case $state in
command) _describe command subcommands ;;
argument) case $words[1] in
{}  esac ;;
esac
)sh",
                     summaries, zsh_options(nullptr), branches);
}

}  // namespace citedex
