// The macros that a document defines, tracked only as far as they can hide a citation or a file name.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "corpus/readers/latex/syntax.h"

namespace citedex {

struct LatexMacro {
  struct Parameter {
    char kind = 'm';       ///< As in xparse: m is mandatory, o optional, and s a star.
    std::string fallback;  ///< The default of an optional argument.
  };
  std::string body;
  std::vector<Parameter> parameters;
  bool is_uncertain =
      false;               ///< From a package, or redefined, so it may print arguments that its body drops.
  bool is_hook = false;    ///< Replaces a standard command, so LaTeX's own code may call it.
  bool is_unused = false;  ///< Defined in the document itself, and not yet called.
};

/// Groups and conditionals are not tracked. If a macro has several definitions, one that cites or includes is
/// preferred.
class LatexMacros {
 public:
  /// `arguments` must outlive this object. `document` is for messages.
  LatexMacros(ArgumentReader& arguments, std::string document)
      : arguments_(arguments), document_(std::move(document)) {}

  /// Consumes the definition that the command `verb` starts. Returns false if that command defines nothing.
  bool take_definition(std::string_view verb, std::string_view& rest, bool is_in_package);
  void set(std::string_view name, LatexMacro macro);

  bool has(std::string_view name) const { return macros_.contains(name); }
  /// Whether the command cites, includes or names a bibliography, itself or through other macros.
  bool cites_or_includes(std::string_view name);

  /// Whether cites_or_includes(name) holds and the command takes its keys or file names from its arguments.
  bool cites_or_includes_arguments(std::string_view name);
  /// The unused hooks for which cites_or_includes_arguments() holds, such as the \do of a loop.
  std::vector<std::string> unused_hooks();
  bool has_unused_including_macro() const;

  /// Consumes the arguments of the macro `name`, which must be defined, and returns its expansion.
  std::string call(std::string_view name, std::string_view& rest);
  /// A key or a file's name with its macros expanded, or nothing if one of them is unknown.
  std::optional<std::string> resolve(std::string_view text, int depth = 0);

  /// Counts expansion work, and throws Error once it far exceeds that of any real document.
  void count_work(std::size_t bytes);

 private:
  void define(std::string_view verb, std::string_view name, LatexMacro macro);
  LatexMacro take_def(std::string_view& rest);
  LatexMacro take_let(std::string_view& rest);
  std::vector<LatexMacro::Parameter> take_parameters(std::string_view verb, std::string_view& rest);
  std::string_view take_value(const LatexMacro::Parameter& parameter, std::string_view& rest);
  bool text_cites_or_includes(std::string_view text);

  ArgumentReader& arguments_;
  std::string document_;
  std::map<std::string, LatexMacro, std::less<>> macros_;
  std::map<std::string, bool, std::less<>>
      cites_or_includes_;  ///< Caches cites_or_includes() until the next definition.
  std::size_t work_done_ = 0;
};

}  // namespace citedex
