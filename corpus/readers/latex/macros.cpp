#include "corpus/readers/latex/macros.h"

#include <algorithm>
#include <set>

#include "analysis/text/slices.h"
#include "corpus/input/whole_input.h"

namespace citedex {
namespace {

constexpr std::size_t max_parameters = 9;
constexpr int max_name_depth = 16;

bool is_followed_command(std::string_view name) {
  return is_citing_command(name) || is_including_command(name) || is_bibliography_command(name);
}

/// Whether `text` ends in a command, which then takes the arguments after the macro:
/// \newcommand{\cp}{\citep}.
bool ends_with_command(std::string_view text) {
  text = text.substr(std::min(text.rfind('\\'), text.size()));
  return !take_command(text).empty() && after_options(text).empty();
}

}  // namespace

bool LatexMacros::take_definition(std::string_view verb, std::string_view& rest, bool is_in_package) {
  const bool is_def = is_one_of_words(verb, " def gdef edef xdef ");
  const bool is_let = is_one_of_words(verb, " let LetLtxMacro NewCommandCopy RenewCommandCopy ");
  const bool is_environment =
      is_one_of_words(verb, " newenvironment renewenvironment NewDocumentEnvironment ");
  const bool is_cite =
      is_one_of_words(verb, " DeclareCiteCommand DeclareMultiCiteCommand DeclareAutoCiteCommand ");
  if (!is_def && !is_let && !is_environment && !is_cite &&
      !is_one_of_words(
          verb,
          " newcommand renewcommand providecommand DeclareRobustCommand newrobustcmd renewrobustcmd "
          "NewDocumentCommand RenewDocumentCommand ProvideDocumentCommand DeclareDocumentCommand "))
    return false;
  take_prefix(rest, "*");
  std::string_view name = trim(arguments_.token(rest));
  if ((!take_prefix(name, "\\") && !is_environment) || name == "csname") return true;

  LatexMacro macro;
  if (is_def) {
    macro = take_def(rest);
    if (verb == "edef" || verb == "xdef") macro.body = resolve(macro.body).value_or(macro.body);
  } else if (is_let) {
    macro = take_let(rest);
  } else if (is_cite) {
    macro.body = contains(verb, "Multi") ? "\\cites" : "\\cite";
    while (arguments_.group(rest)) {
    }
  } else {
    macro.parameters = take_parameters(verb, rest);
    const auto from_body = rest;
    macro.body = arguments_.token(rest);
    if (is_environment) macro.body.append(" ").append(arguments_.token(rest)).append("{}");
    // The document class may print the redefined macro, so its body is scanned as ordinary text too.
    if (verb == "renewcommand" && macro.parameters.empty() && !has(name)) rest = from_body;
  }
  macro.is_uncertain = is_in_package;
  macro.is_unused = !is_in_package;
  macro.is_hook =
      name == "do" || (starts_with_ignoring_case(verb, "renew") && !has(name) && !is_followed_command(name));
  define(verb, name, std::move(macro));
  return true;
}

LatexMacro LatexMacros::take_def(std::string_view& rest) {
  constexpr std::size_t longest_pattern = 200;
  LatexMacro macro;
  const std::size_t open = rest.substr(0, longest_pattern).find('{');
  if (open == npos) return macro;
  const auto pattern = trim(rest.substr(0, open));
  rest.remove_prefix(open);
  macro.body = arguments_.token(rest);
  // Delimited parameters are left as # in the body, which then cannot be resolved.
  if (pattern.find_first_not_of("#123456789") == npos)
    macro.parameters.resize(std::min(pattern.size() / 2, max_parameters));
  return macro;
}

LatexMacro LatexMacros::take_let(std::string_view& rest) {
  if (!take_prefix(rest, "=")) take_prefix(rest, " =");
  const auto original = arguments_.token(rest);
  const auto found = macros_.find(original.substr(original.empty() ? 0 : 1));
  // An alias of an unknown command gets the unresolvable body "#", so that it follows no later definition and
  // names no file.
  if (found == macros_.end())
    return {.body =
                original.size() > 1 && is_followed_command(original.substr(1)) ? std::string(original) : "#"};
  count_work(found->second.body.size());
  return found->second;
}

std::vector<LatexMacro::Parameter> LatexMacros::take_parameters(std::string_view verb,
                                                                std::string_view& rest) {
  std::vector<LatexMacro::Parameter> parameters;
  if (!contains(verb, "Document")) {
    const auto count = parse_integer<std::size_t>(trim(take_option(rest).value_or("0")));
    parameters.resize(std::min(count.value_or(0), max_parameters));
    if (const auto fallback = take_option(rest); fallback && !parameters.empty())
      parameters.front() = {'o', std::string(*fallback)};
    return parameters;
  }
  for (auto kinds = arguments_.text(rest); !kinds.empty() && parameters.size() < max_parameters;) {
    const char kind = kinds.front();
    kinds.remove_prefix(1);
    if (is_space(kind) || kind == '+' || kind == '!') continue;
    if (!contains("moOs", {&kind, 1})) return {};
    parameters.push_back({to_lower(kind), std::string(kind == 'O' ? arguments_.token(kinds) : "")});
  }
  return parameters;
}

void LatexMacros::define(std::string_view verb, std::string_view name, LatexMacro macro) {
  const bool is_provided = starts_with_ignoring_case(verb, "provide");
  if (is_provided && (has(name) || is_citing_command(name))) return;
  // Ignore a citing command's definition in terms of internal macros, which cannot be followed. Its name is
  // better evidence.
  if (is_citing_command(name) && contains_any(macro.body, {"@", "\\csname"})) return;
  const bool is_new = starts_with_ignoring_case(verb, "new") && !has(name) && !macro.is_uncertain;
  if (!is_new && cites_or_includes(name) && !text_cites_or_includes(macro.body)) return;
  macro.is_uncertain |= has(name) || starts_with_ignoring_case(verb, "renew");
  set(name, std::move(macro));
}

void LatexMacros::set(std::string_view name, LatexMacro macro) {
  macros_.insert_or_assign(std::string(name), std::move(macro));
  require_at_most(max_whole_references, macros_.size(), "macros", document_);
  cites_or_includes_.clear();
}

bool LatexMacros::text_cites_or_includes(std::string_view text) {
  std::set<std::string_view> seen;
  for (std::vector<std::string_view> texts{text}; !texts.empty();) {
    std::string_view rest = texts.back();
    texts.pop_back();
    count_work(rest.size());
    for (auto name = take_command(rest); !name.empty(); name = take_command(rest)) {
      if (is_followed_command(name)) return true;
      const auto found = macros_.find(name);
      if (found != macros_.end() && seen.insert(name).second) texts.push_back(found->second.body);
    }
  }
  return false;
}

bool LatexMacros::cites_or_includes(std::string_view name) {
  const auto macro = macros_.find(name);
  if (macro == macros_.end()) return is_followed_command(name);
  if (const auto known = cites_or_includes_.find(name); known != cites_or_includes_.end())
    return known->second;
  return cites_or_includes_.emplace(name, text_cites_or_includes(macro->second.body)).first->second;
}

bool LatexMacros::cites_or_includes_arguments(std::string_view name) {
  const auto macro = macros_.find(name);
  return (macro == macros_.end() || !macro->second.parameters.empty() ||
          ends_with_command(macro->second.body)) &&
         cites_or_includes(name);
}

std::vector<std::string> LatexMacros::unused_hooks() {
  std::vector<std::string> names;
  for (const auto& [name, macro] : macros_) {
    if (macro.is_hook && macro.is_unused && !macro.parameters.empty() && cites_or_includes(name))
      names.push_back(name);
  }
  return names;
}

bool LatexMacros::has_unused_including_macro() const {
  for (const auto& [name, macro] : macros_) {
    std::string_view rest =
        macro.is_unused && !is_including_command(name) ? std::string_view(macro.body) : "";
    for (auto command = take_command(rest); !command.empty(); command = take_command(rest)) {
      if (is_including_command(command)) return true;
    }
  }
  return false;
}

std::string_view LatexMacros::take_value(const LatexMacro::Parameter& parameter, std::string_view& rest) {
  if (parameter.kind == 'o') return take_option(rest).value_or(parameter.fallback);
  if (parameter.kind == 's') return take_prefix(rest, "*") ? "*" : "";
  return arguments_.token(rest);
}

std::string LatexMacros::call(std::string_view name, std::string_view& rest) {
  LatexMacro& macro = macros_.find(name)->second;
  macro.is_unused = false;
  std::vector<std::string_view> values;
  for (const auto& parameter : macro.parameters) values.push_back(take_value(parameter, rest));
  std::string text;
  const std::string& body = macro.body;
  count_work(body.size());
  for (std::size_t i = 0; i < body.size(); ++i) {
    const auto place = body[i] == '#' ? static_cast<std::size_t>(body[i + 1] - '1') : npos;
    if (place < values.size()) {
      count_work(values[place].size());
      text += values[place];
    } else {
      text += body[i];
    }
    if (place < values.size() || (body[i] == '#' && body[i + 1] == '#')) ++i;
  }
  if (ends_with_command(text) && cites_or_includes(name)) {
    const auto start = rest;
    while (arguments_.group(rest) && rest.substr(0, 1).find_first_of("{[") == 0) {
    }
    text += start.substr(0, start.size() - rest.size());
  }
  for (std::size_t i = 0; macro.is_uncertain && i < values.size(); ++i) {
    if (!contains(body, "#" + std::to_string(i + 1))) text.append("{").append(values[i]).append("}");
  }
  return text;
}

std::optional<std::string> LatexMacros::resolve(std::string_view text, int depth) {
  if (depth > max_name_depth || contains(text, "#")) return std::nullopt;
  std::string plain;
  while (true) {
    plain += text.substr(0, text.find('\\'));
    const auto name = take_command(text);
    if (name.empty()) break;
    if (has(name)) {
      const auto value = resolve(call(name, text), depth + 1);
      if (!value) return std::nullopt;
      plain += *value;
    } else if (name == "_") {
      plain += name;
    } else if (!is_one_of_words(name, " subfix detokenize string relax protect expandafter xspace ")) {
      return std::nullopt;
    }
    while (take_prefix(text, " ")) {
    }
  }
  std::erase_if(plain, [](char c) { return c == '{' || c == '}'; });
  return plain;
}

void LatexMacros::count_work(std::size_t bytes) {
  constexpr std::size_t bytes_per_step = 32;
  constexpr std::size_t max_bytes = std::size_t{64} << 20;
  require_at_most(max_bytes, work_done_ += bytes + bytes_per_step, "bytes of expanded macros", document_);
}

}  // namespace citedex
