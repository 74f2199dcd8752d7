#include "app/cli/command_line.h"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/text/ascii.h"
#include "analysis/text/join.h"
#include "app/cli/arguments.h"
#include "app/cli/commands/all.h"
#include "app/cli/common/indexing.h"
#include "app/cli/crash_guard.h"
#include "app/cli/manuals/completion.h"
#include "app/cli/manuals/man_page.h"
#include "app/cli/terminal/environment.h"
#include "app/cli/terminal/messages.h"
#include "app/cli/usage.h"
#include "app/cli/version.h"
#include "app/http/openapi.h"
#include "corpus/record/error.h"
#include "indexer/update.h"

namespace citedex {
namespace {

std::string generated(const std::string& what, const std::vector<Command>& commands) {
  if (what == "man") return man_page(commands);
  if (what == "bash") return bash_completion(commands);
  if (what == "zsh") return zsh_completion(commands);
  if (what == "openapi") return openapi_document();
  throw UsageError(fmt::format("generate cannot be '{}'; it takes man, bash, zsh or openapi", what));
}

std::string chosen_format(const Command& command, const Invocation& invocation) {
  const auto names = format_names(&command);
  std::string format =
      lower_ascii(invocation.value("format").value_or(invocation.has("columns") ? "tsv" : "text"));
  if (std::ranges::count(names, format) == 0) {
    throw UsageError(
        fmt::format("format cannot be '{}'; {} takes {}", format, command.name, alternatives(names)));
  }
  return format;
}

std::filesystem::path chosen_index(const Invocation& invocation) {
  if (const auto folder = invocation.value("index")) {
    if (folder->empty()) throw UsageError("--index needs the name of a folder");
    return *folder;
  }
  if (const std::filesystem::path folder = environment("CITEDEX_INDEX"); !folder.empty()) return folder;
  // The XDG specification says to ignore a relative path.
  if (const std::filesystem::path data = environment("XDG_DATA_HOME"); data.is_absolute())
    return data / "citedex";
  if (const std::filesystem::path home = environment("HOME"); !home.empty())
    return home / ".local/share/citedex";
  throw UsageError("there is no home folder to keep the index in", "name a folder with --index");
}

void run_on_current_index(const Command& command, const Invocation& invocation, Output& output) {
  const auto run = [&] { command.run(invocation, output); };
  // The server never changes an index.
  if (command.name == "serve") return run();
  with_current_index(invocation.index, run, note_printer());
}

}  // namespace

void run_command_line(const std::vector<std::string>& arguments, Output& output) {
  const auto commands = all_commands();
  auto [command, options, operands] = parse_arguments(arguments, commands);
  Invocation invocation{.operands = std::move(operands), .options = std::move(options)};
  if (invocation.has("version")) {
    output.buffer().append(version_text()) += '\n';
    return;
  }
  if (invocation.has("help")) {
    output.buffer() += command != nullptr ? command_help(*command) : program_help(commands);
    return;
  }
  if (command == nullptr) {
    const auto wanted = invocation.value("generate");
    if (!wanted) throw UsageError("no command was given", help_hint(command));
    output.buffer() += generated(*wanted, commands);
    return;
  }
  check_operands(*command, invocation.operands);
  invocation.format = chosen_format(*command, invocation);
  invocation.index = chosen_index(invocation);
  if (command->name != "verify") blame_crashes_on_damage(invocation.index);
  if ((command->lists_records || command->makes_sheet) && invocation.format == "text") output.allow_pager();
  run_on_current_index(*command, invocation, output);
}

}  // namespace citedex
