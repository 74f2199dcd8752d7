// The macros that a document defines, as far as they can hide a citation or the name of a file.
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
    char kind = 'm';       ///< As xparse has them: m is mandatory, o optional, and s a star.
    std::string fallback;  ///< For an optional argument that is left out.
  };
  std::string body;
  std::vector<Parameter> parameters;
  bool is_uncertain =
      false;               ///< It is a package's, or one of several, so it may print what it seems to drop.
  bool is_hook = false;    ///< It replaces an installed command, so installed code may call it.
  bool is_unused = false;  ///< The document itself defines it, and has not been seen to call it.
};

/// Groups and conditions are not tracked, so where definitions compete, the one that finds more counts.
class LatexMacros {
 public:
  /// `arguments` must outlive this object. `document` is for messages.
  LatexMacros(ArgumentReader& arguments, std::string document)
      : arguments_(arguments), document_(std::move(document)) {}

  /// Takes the definition that the command `verb` starts. False if that command defines nothing.
  bool take_definition(std::string_view verb, std::string_view& rest, bool is_in_package);
  void set(std::string_view name, LatexMacro macro);

  bool has(std::string_view name) const { return macros_.contains(name); }
  /// Whether the command cites, includes or names a bibliography, itself or through other macros.
  bool matters(std::string_view name);

  /// Whether the command matters, and takes what it cites or includes from its arguments.
  bool matters_by_arguments(std::string_view name);
  /// The unused hooks that matter by their arguments, such as the \do of a loop.
  std::vector<std::string> unused_hooks();
  bool has_unused_including_macro() const;

  /// Takes the arguments of the macro `name`, which has() must know, and gives the text that it stands for.
  std::string call(std::string_view name, std::string_view& rest);
  /// A key or a file's name with its macros expanded, or nothing if one of them is unknown.
  std::optional<std::string> resolve(std::string_view text, int depth = 0);

  /// Throws Error once macros have cost far more work than those of any real document.
  void spend(std::size_t bytes);

 private:
  void define(std::string_view verb, std::string_view name, LatexMacro macro);
  LatexMacro take_def(std::string_view& rest);
  LatexMacro take_let(std::string_view& rest);
  std::vector<LatexMacro::Parameter> take_parameters(std::string_view verb, std::string_view& rest);
  std::string_view take_value(const LatexMacro::Parameter& parameter, std::string_view& rest);
  bool text_matters(std::string_view text);

  ArgumentReader& arguments_;
  std::string document_;
  std::map<std::string, LatexMacro, std::less<>> macros_;
  std::map<std::string, bool, std::less<>> mattering_;  ///< A cache, until the next definition.
  std::size_t spent_ = 0;
};

}  // namespace citedex
