#include "corpus/readers/bibtex/parser/preamble.h"

#include <algorithm>
#include <optional>

#include "analysis/text/ascii.h"
#include "analysis/text/slices.h"

namespace citedex {
namespace {

/// Together these bound how much an entry can grow.
constexpr std::size_t max_definition_bytes = 200;
constexpr std::size_t max_commands_in_entry = 100;

/// Advances `text` past its next command, and returns the command's name.
std::optional<std::string_view> take_command(std::string_view& text) {
  const auto slash = text.find('\\');
  if (slash == npos) return std::nullopt;
  text.remove_prefix(slash + 1);
  const auto name =
      text.substr(0, static_cast<std::size_t>(std::ranges::find_if_not(text, is_alpha) - text.begin()));
  text.remove_prefix(std::min(std::max<std::size_t>(name.size(), 1), text.size()));
  return name;
}

/// The group that follows the name in a definition, without its braces.
std::optional<std::string_view> definition_at(std::string_view text) {
  text = trim(text.substr(0, max_definition_bytes));
  take_prefix(text, "}");
  text = trim(text);
  if (!text.starts_with('{')) return std::nullopt;
  int depth = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    depth += static_cast<int>(text[i] == '{') - static_cast<int>(text[i] == '}');
    if (depth == 0) return text.substr(1, i - 1);
  }
  return std::nullopt;
}

bool is_plain_words(std::string_view definition) {
  if (definition.find_first_of("$#") != npos) return false;
  while (const auto name = take_command(definition)) {
    if (name->size() > 1 &&
        !is_one_of_words(*name,
                         " bf em emph it mbox sc textbf textit textrm textsc textsf texttt tt xspace "))
      return false;
  }
  return true;
}

}  // namespace

void PreambleCommands::define(std::string_view preamble) {
  while (const auto verb = take_command(preamble)) {
    if (verb->empty() ||
        !is_one_of_words(*verb, " def newcommand providecommand renewcommand DeclareRobustCommand "))
      continue;
    const auto name = take_command(preamble).value_or("");
    const auto definition = definition_at(preamble);
    if (!name.empty() && definition && is_plain_words(*definition)) words_[std::string(name)] = *definition;
  }
}

void PreambleCommands::expand(std::vector<NamedText>& fields) const {
  if (words_.empty()) return;
  std::size_t count = 0;
  for (auto& [field, text] : fields) {
    if (!is_one_of_words(field,
                         " abstract author booktitle editor institution journal journaltitle note publisher "
                         "school series subtitle title "))
      continue;
    std::string expanded;
    std::string_view rest = text;
    std::size_t copied = 0;
    while (const auto name = take_command(rest)) {
      const auto found = words_.find(*name);
      if (found == words_.end() || ++count > max_commands_in_entry) continue;
      const auto end = text.size() - rest.size();
      // The braces end any change of font, and keep a name's words together.
      expanded.append(text, copied, end - name->size() - 1 - copied).append("{" + found->second + "}");
      copied = end;
    }
    text = expanded + text.substr(copied);
  }
}

}  // namespace citedex
