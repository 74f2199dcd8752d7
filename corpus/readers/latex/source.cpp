#include "corpus/readers/latex/source.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "analysis/text/slices.h"
#include "corpus/input/files.h"
#include "corpus/input/whole_input.h"
#include "corpus/readers/latex/macros.h"

namespace citedex {
namespace {

namespace fs = std::filesystem;

/// TeX itself stops at 15 by default.
constexpr std::size_t max_include_depth = 100;
constexpr std::size_t max_nesting = 300;

/// Whether a missing file can be ignored, because it comes with TeX or is a figure or an index.
bool cites_nothing(const fs::path& name) {
  return is_one_of_words(name.stem().string(), " glyphtounicode xy xypic epsf pdfcolor amssym pictex ") ||
         is_one_of_words(name.extension().string(),
                         " .bbl .cfg .clo .def .eps_tex .fd .gls .ind .nls .pdf_t .pdf_tex .pgf .sty .toc ");
}

/// Whether a command of an installed class or package is named like one that includes LaTeX.
bool seems_to_include(std::string_view name) {
  return (starts_with_ignoring_case(name, "include") || name.starts_with("input")) &&
         !contains_any(lower_ascii(name),
                       {"@", "code", "comment", "encoding", "graphic", "inkscape", "listing", "media",
                        "minted", "movie", "only", "pdf", "slide", "svg", "verbatim", "version"});
}

class SourceReader {
 public:
  explicit SourceReader(const fs::path& path) : main_(path), arguments_(path), macros_(arguments_, path) {}

  LatexSource read(const LastRun& last_run) && {
    macros_.set("jobname", {.body = main_.stem()});
    here_.file = main_;
    read_file({main_});
    if (files_from_macros_ != 0) {
      document_.add_remark(
          document_.notices, main_,
          fmt::format("with no current .aux file, its macros were followed to {} of its files",
                      files_from_macros_));
    }
    for (const std::string& name : macros_.unused_hooks())
      add_gap(fmt::format("\\{} is left for other commands to call, and cannot be followed", name));
    LatexSource source{.has_partial_output = has_partial_output_};
    look_at_strays(last_run, source);
    source.document = std::move(document_);
    return source;
  }

 private:
  struct Place {
    fs::path file;
    fs::path folder;                  ///< The folder set by \import, relative to the main file's.
    bool is_package = false;          ///< A class or package, which is read for its definitions.
    std::vector<std::string> macros;  ///< The macros that are being expanded.
  };

  void look_at_strays(const LastRun& last_run, LatexSource& source) {
    if (macros_.has_unused_including_macro()) strays_.note_unused_including_macro();
    const StrayJudge judge = std::exchange(strays_, {});
    LatexDocument own = std::exchange(document_, {});
    auto found =
        judge.judge(main_, own.keys, last_run, [this](const fs::path& path) { return keys_of(path); });
    document_ = std::move(own);
    source.changed_strays = std::move(found.changed);
    if (found.missed.empty() || !document_.gaps.empty()) return;
    add_gap(found.missed.string() +
            " cites other keys, and may be included in a way that cannot be followed");
  }

  /// The keys that a file cites, read with the document's macros. A file that exceeds a limit is read only in
  /// part.
  CitedKeys keys_of(const fs::path& path) {
    document_ = {.parts = {main_}};
    try {
      read_file({path});
    } catch (const Error&) {
      here_ = {main_};
      depth_ = nesting_ = 0;
    }
    return std::move(document_.keys);
  }

  void read_file(Place place) {
    const fs::path path = place.file;
    const auto [seen, is_new] = is_open_.try_emplace(fs::weakly_canonical(path), false);
    // Only cycles and repeated packages are skipped. Another file may be a template that macros fill
    // differently each time.
    if (seen->second || (!is_new && place.is_package)) return;
    if (++depth_ > max_include_depth) {
      throw Error(
          fmt::format("{}: files include each other more than {} deep", path.string(), max_include_depth),
          "LaTeX would stop too. Include them from the main file.");
    }
    if (is_new) document_.parts.push_back(path);
    const std::string text = text_of(path);
    strays_.note_part(path, text);
    constexpr std::size_t cost_of_opening = 1024;
    if (!is_new) macros_.count_work(text.size() + cost_of_opening);
    seen->second = true;
    std::swap(place, here_);
    scan(without_comments(text));
    std::swap(place, here_);
    seen->second = false;
    --depth_;
  }

  std::string text_of(const fs::path& path) {
    if (const auto found = document_.embedded.find(path); found != document_.embedded.end())
      return found->second;
    Input input = open_file(path, [this](std::size_t size) {
      require_at_most(max_whole_bytes, bytes_ += size, "bytes in all its files", main_.string());
    });
    return read_all(input);
  }

  void scan(std::string_view rest) {
    require_at_most(max_nesting, ++nesting_, "levels of nested macros", main_.string());
    for (auto name = take_command(rest); !name.empty(); name = take_command(rest)) {
      if (!macros_.take_definition(name, rest, here_.is_package) && !handle_control_command(name, rest))
        handle_command(name, rest);
    }
    --nesting_;
  }

  /// Handles a command that decides which text is read. Returns false for any other command.
  bool handle_control_command(std::string_view name, std::string_view& rest) {
    if (name == "iffalse") {
      skip_false_branch(rest);
    } else if (name == "begin") {
      begin_environment(rest);
    } else if (name == "end") {
      if (arguments_.text(rest) == "document") rest = {};
    } else if (is_one_of_words(
                   name, " excludecomment excludeversion lstnewenvironment DefineVerbatimEnvironment ")) {
      is_hidden_.emplace(arguments_.text(rest), true);
    } else if (is_one_of_words(name, " includecomment includeversion specialcomment ")) {
      is_hidden_[std::string(arguments_.text(rest))] = false;
    } else if (name == "foreach") {
      loop(rest);
    } else if (name == "csname") {
      handle_csname(rest);
    } else if (name == "IfFileExists") {
      choose_by_file(rest);
    } else if (is_one_of_words(name, " documentclass LoadClass usepackage RequirePackage ")) {
      load_packages(arguments_.text(rest), contains(name, "lass") ? ".cls" : ".sty");
    } else if (is_one_of_words(name,
                               " string noexpand ifdefined ifdef ifx patchcmd pretocmd apptocmd xpatchcmd "
                               "xpretocmd xapptocmd soulregister ")) {
      arguments_.token(rest);
    } else {
      return false;
    }
    return true;
  }

  void handle_command(std::string_view name, std::string_view& rest) {
    has_partial_output_ |= !here_.is_package && is_one_of_words(name, " includeonly newcites putbib ");
    if (is_including_command(name) && (!macros_.has(name) || name == "input" || name == "include"))
      return include(name, rest);
    if (is_bibliography_command(name)) return add_bibliographies(arguments_.text(rest));
    if (rest.starts_with("}{") && macros_.cites_or_includes_arguments(name))
      return add_gap(fmt::format("\\{} is handed to another command, and cannot be followed", name));
    if (expand(name, rest)) return;
    if (name == "putbib") {
      add_bibliographies(take_option(rest).value_or(""));
    } else if (name == "bibitem" && !here_.is_package && here_.macros.empty()) {
      document_.add_bibliography(here_.file);
    } else if (name == "newcites") {
      for (const auto kind : split(arguments_.text(rest), ","))
        macros_.set(fmt::format("bibliography{}", kind), {.body = "\\bibliography"});
    } else if (name == "defbibentryset") {
      const auto key = arguments_.text(rest);
      for (const auto member : split(arguments_.text(rest), ",")) document_.set_members.emplace(key, member);
    } else if (is_citing_command(name) && !here_.is_package) {
      cite(name, rest);
    } else if (seems_to_include(name) && !macros_.has(name) && rest.starts_with('{')) {
      add_gap(fmt::format("\\{} is not defined here, and may include a file", name));
    } else if (!here_.is_package) {
      strays_.note_arguments(name, rest);
    }
  }

  void handle_csname(std::string_view& rest) {
    constexpr std::string_view ending = "\\endcsname";
    constexpr std::size_t longest_name = 200;
    const std::size_t end = rest.substr(0, longest_name).find(ending);
    const auto name = end == npos ? std::nullopt : macros_.resolve(trim(rest.substr(0, end)));
    if (!name || name->empty()) return;
    rest.remove_prefix(end + ending.size());
    handle_command(*name, rest);
  }

  /// Scans a macro's expansion. Returns false if `name` is not a macro, or is not worth expanding.
  bool expand(std::string_view name, std::string_view& rest) {
    if (!macros_.has(name)) return false;
    if (std::ranges::count(here_.macros, name) != 0) {
      if (!is_citing_command(name) && macros_.cites_or_includes(name))
        add_gap(fmt::format("\\{} calls itself, and cannot be followed", name));
      return false;
    }
    // A macro called directly in the document is always expanded, since it may set a file name or hide its
    // argument.
    const bool is_in_text = here_.macros.empty() && !here_.is_package;
    if (!is_in_text && !macros_.cites_or_includes(name)) return false;
    const std::string text = macros_.call(name, rest);
    here_.macros.emplace_back(name);
    scan(text);
    here_.macros.pop_back();
    return true;
  }

  void skip_false_branch(std::string_view& rest) {
    std::string_view ahead = rest;
    for (auto name = take_command(ahead); !name.empty(); name = take_command(ahead)) {
      if (name != "fi" && name != "else") continue;
      rest = ahead;
      return;
    }
    if (here_.macros.empty()) arguments_.count_unclosed();
  }

  void begin_environment(std::string_view& rest) {
    const auto name = arguments_.text(rest);
    if (name.starts_with("filecontents")) return embed(name, rest);
    if (const auto found = is_hidden_.find(name); found != is_hidden_.end() && found->second) {
      const std::size_t end = rest.find(fmt::format("\\end{{{}}}", name));
      return end == npos ? arguments_.count_unclosed() : rest.remove_prefix(end);
    }
    if (name == "refsection") return add_bibliographies(take_option(rest).value_or(""));
    if (name == "btSect") return add_bibliographies(arguments_.text(rest));
    if (name.ends_with("cquote")) return cite(name, rest);
    if (macros_.has(name) && macros_.cites_or_includes(name)) expand(name, rest);
  }

  void embed(std::string_view environment, std::string_view& rest) {
    const bool overwrites = contains_any(take_option(rest).value_or(""), {"overwrite", "force"});
    const auto name = macros_.resolve(arguments_.text(rest));
    const std::size_t end = rest.find(fmt::format("\\end{{{}}}", environment));
    if (end == npos) return arguments_.count_unclosed();
    const fs::path path = (main_.parent_path() / name.value_or("")).lexically_normal();
    if (name && (overwrites || !is_file(path))) document_.embedded[path] = trim(rest.substr(0, end));
    rest.remove_prefix(end);
  }

  void loop(std::string_view& rest) {
    std::string_view ahead = rest;
    std::string_view variable = arguments_.token(ahead);
    take_option(ahead);
    ahead = trim(ahead);
    if (!take_prefix(variable, "\\") || !take_prefix(ahead, "in")) return;
    const auto list = macros_.resolve(arguments_.token(ahead));
    const auto body = arguments_.group(ahead);
    if (!list || !body) return;
    rest = ahead;
    for (std::string& item : loop_items(*list)) {
      macros_.count_work(body->size());
      macros_.set(variable, {.body = std::move(item)});
      scan(*body);
    }
    // Makes the variable unresolvable, so that a later loop that cannot be followed does not reuse the last
    // item.
    macros_.set(variable, {.body = "#"});
  }

  void choose_by_file(std::string_view& rest) {
    const auto name = macros_.resolve(arguments_.text(rest));
    if (!name) return;
    const auto if_present = arguments_.text(rest);
    // A missing file may be installed with TeX, so the "else" branch is always scanned too.
    if (!locate(*name, ".tex", here_.folder).empty()) scan(if_present);
  }

  void load_packages(std::string_view names, const char* extension) {
    for (const auto name : split(names, ",")) {
      document_.uses_biblatex |= name.starts_with("biblatex") && !here_.is_package;
      const fs::path path = locate(std::string(name), extension, here_.folder);
      if (path.extension() == extension) read_file({path, here_.folder, true});
    }
  }

  void include(std::string_view command, std::string_view& rest) {
    const bool has_folder = command.ends_with("import") || command.ends_with("from");
    const std::string given_folder(has_folder ? arguments_.text(rest) : "");
    std::string_view given = arguments_.text(rest);
    if (given.empty() && command.ends_with("input") && rest.substr(0, 1).find_first_of(" \\") == 0) {
      rest = trim(rest);
      given = rest.substr(0, rest.find_first_of(" \t\r\n}"));
      given = given.substr(0, given.find('\\', 1));
    }
    if (given.empty())
      return add_gap(fmt::format("an \\{} with no name after it cannot be followed", command));
    const auto folder = macros_.resolve(given_folder);
    const auto name = macros_.resolve(given);
    if (!folder || !name) {
      if (!cites_nothing(given))
        add_gap(fmt::format("\\{}{{{}{}}} cannot be followed", command, given_folder, given));
      return;
    }
    const fs::path within = (has_folder && !command.starts_with("sub") ? fs::path() : here_.folder) / *folder;
    if (const auto path = locate(*name, ".tex", within); !path.empty()) {
      files_from_macros_ += !here_.is_package && (!here_.macros.empty() || *name != given) ? 1 : 0;
      read_file({path, within, here_.is_package && path.extension() != ".tex"});
    } else if (command != "InputIfFileExists" && command != "@input" && !cites_nothing(*name)) {
      add_gap(fmt::format("it includes {}, which was not found", *name));
    }
  }

  void cite(std::string_view command, std::string_view& rest) {
    const bool names_language =
        command.ends_with("cquote") && contains_any(command, {"foreign", "hyphen", "hybrid"});
    do {
      if (names_language || contains(lower_ascii(command), "volcite")) arguments_.text(rest);
      const bool is_opened = after_options(rest).starts_with('{');
      const auto given = arguments_.group(rest);
      if (!given) {
        if (is_opened) add_gap(fmt::format("the argument of a \\{} is never closed", command));
        return;
      }
      if (const auto keys = macros_.resolve(*given)) {
        document_.cite(*keys);
      } else {
        add_gap(fmt::format("\\{}{{{}}} cannot be followed", command, *given));
      }
    } while (command.ends_with("cites") && rest.substr(0, 1).find_first_of("{[") == 0);
  }

  void add_bibliographies(std::string_view given) {
    const auto names = macros_.resolve(given);
    if (!names) return add_gap(fmt::format("the bibliography {} cannot be followed", given));
    for (const auto name : split(*names, ",")) {
      if (const auto path = locate(std::string(name), ".bib", here_.folder); !path.empty()) {
        document_.add_bibliography(path);
        continue;
      }
      document_.add_remark(document_.absent_bibliographies, here_.file,
                           fmt::format("it names {}, which was not found", name));
    }
  }

  void add_gap(const std::string& cause) {
    if (here_.is_package) return;
    constexpr std::size_t longest_cause = 300;
    document_.add_remark(
        document_.gaps, here_.file,
        fmt::format("{:.{}}, so citations may be missed; run LaTeX, and check again", cause, longest_cause));
  }

  fs::path locate(std::string name, const char* extension, const fs::path& folder) const {
    std::erase(name, '"');
    const fs::path root = main_.parent_path();
    for (fs::path& path :
         places_of(std::string(trim(name)), extension, {root / folder, root, here_.file.parent_path()})) {
      if (document_.embedded.contains(path) || is_file(path)) return std::move(path);
    }
    return {};
  }

  fs::path main_;
  ArgumentReader arguments_;
  LatexMacros macros_;
  LatexDocument document_;
  Place here_;
  std::map<fs::path, bool> is_open_;  ///< Every file seen so far, and whether it is being read.
  /// For each environment, whether its body is skipped.
  std::map<std::string, bool, std::less<>> is_hidden_;
  StrayJudge strays_;
  std::size_t depth_ = 0;
  std::size_t nesting_ = 0;
  std::size_t bytes_ = 0;
  std::size_t files_from_macros_ = 0;
  bool has_partial_output_ = false;
};

}  // namespace

LatexSource read_latex_source(const fs::path& path, const LastRun& last_run) {
  return SourceReader(path).read(last_run);
}

}  // namespace citedex
