// The only file that includes CLI11, which is slow to compile.
#include "app/cli/command_line.h"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstdlib>
#include <memory>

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

constexpr std::size_t help_column = 26;

std::string example_text(const Command& command, const Example& example) {
  return fmt::format("\n  {}\n      {}", example_line(command, example), example.meaning);
}

/// CLI11 is not given the operands, so it would show them all as optional.
class HelpFormatter : public CLI::Formatter {
 public:
  explicit HelpFormatter(const Command* command) : command_(command) { column_width(help_column); }

  std::string make_usage(const CLI::App* /*app*/, std::string /*name*/) const override {
    if (command_ == nullptr) return "Usage: citedex COMMAND [OPTIONS]\n";
    const Operands& operands = command_->operands;
    std::string usage = "Usage: " + synopsis(*command_) + "\n";
    if (operands.arity == Arity::None) return usage;
    return fmt::format("{}\n  {:<{}}{}\n", usage, operands.name, help_column - 2, operands.help);
  }

 private:
  const Command* command_;
};

void describe_command(CLI::App& app, const Command& command) {
  app.description(command.summary);
  std::string footer = command.notes.empty() ? "Examples:" : command.notes + "\nExamples:";
  for (const auto& example : command.examples) footer += example_text(command, example);
  app.footer(footer);
}

void describe_program(CLI::App& app, const std::vector<Command>& commands) {
  app.description(std::string(program_summary));
  app.set_version_flag("--version", version_text(), "Print the versions of citedex, Xapian and ICU");
  std::string footer = "Examples:";
  for (const auto& command : commands) {
    app.add_subcommand(command.name, command.summary)->group("Commands");
    footer += example_text(command, command.examples.front());
  }
  app.footer(footer + "\n\nEach command has its own --help.");
}

std::string generated(const std::string& what, const std::vector<Command>& commands) {
  if (what == "man") return man_page(commands);
  if (what == "bash") return bash_completion(commands);
  if (what == "zsh") return zsh_completion(commands);
  if (what == "openapi") return openapi_document();
  throw UsageError(fmt::format("generate cannot be '{}'; it takes man, bash, zsh or openapi", what));
}

void add_options(CLI::App& app, const std::vector<Option>& options) {
  for (const auto& option : options) {
    if (option.value_name.empty()) {
      app.add_flag("--" + option.name)->description(option.help);
    } else {
      app.add_option("--" + option.name, CLI::callback_t{}, option.help)
          ->take_all()
          ->option_text(option.value_name);
    }
  }
}

std::vector<OptionValue> given_options(const CLI::App& app, const std::vector<Option>& options) {
  std::vector<OptionValue> given;
  for (const auto& option : options) {
    for (const auto& value : app.get_option("--" + option.name)->results()) {
      given.push_back({option.name, option.value_name.empty() ? "" : value});
    }
  }
  return given;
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
  auto [command, option_words, operands] = sort_arguments(arguments, commands);
  const auto options = options_of(command);

  CLI::App app;
  app.formatter(std::make_shared<HelpFormatter>(command));
  add_options(app, options);
  if (command != nullptr) {
    describe_command(app, *command);
  } else {
    describe_program(app, commands);
  }

  try {
    std::ranges::reverse(option_words);  // CLI11 takes them from the back.
    app.parse(option_words);
  } catch (const CLI::CallForHelp&) {
    output.buffer() += app.help();
    return;
  } catch (const CLI::CallForVersion& version) {
    output.buffer().append(version.what()) += '\n';
    return;
  } catch (const CLI::ParseError& error) {
    throw UsageError(error.what(), help_hint(command));
  }

  if (command == nullptr) {
    const auto& wanted = app.get_option("--generate")->results();
    if (wanted.empty()) throw UsageError("no command was given", help_hint(command));
    output.buffer() += generated(wanted.back(), commands);
    return;
  }
  check_operands(*command, operands);
  Invocation invocation{.operands = std::move(operands), .options = given_options(app, options)};
  invocation.format = chosen_format(*command, invocation);
  invocation.index = chosen_index(invocation);
  if (command->name != "verify") blame_crashes_on_damage(invocation.index);
  if ((command->lists_records || command->makes_sheet) && invocation.format == "text") output.allow_pager();
  run_on_current_index(*command, invocation, output);
}

}  // namespace citedex
