#include "corpus/readers/latex/strays.h"

#include <algorithm>
#include <vector>

#include "analysis/latex/latex.h"
#include "analysis/text/slices.h"
#include "corpus/input/files.h"
#include "corpus/input/whole_input.h"
#include "corpus/readers/latex/document.h"
#include "corpus/readers/latex/syntax.h"

namespace citedex {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> sources_near(const fs::path& main) {
  // A document may be in a home folder, which is too large to search in full.
  constexpr std::size_t max_files_looked_at = 20'000;
  std::vector<fs::path> sources;
  std::error_code fault;
  fs::recursive_directory_iterator entry(main.parent_path() / ".",
                                         fs::directory_options::skip_permission_denied, fault);
  for (std::size_t count = 0; !fault && entry != fs::end(entry) && count < max_files_looked_at;
       entry.increment(fault), ++count) {
    const fs::path& path = entry->path();
    if (path.filename().native().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (is_latex_document(path) && !is_latex_output(path) && is_file(path)) {
      sources.push_back(path.lexically_normal());
    }
  }
  std::ranges::sort(sources);
  return sources;
}

/// False for a standalone document, and for a file that cannot be read.
bool may_be_chapter(const fs::path& path) {
  constexpr std::size_t head_bytes = 16 << 10;
  try {
    Input input = open_file(path);
    const std::string head = without_comments(input.peek(head_bytes));
    return !contains(head, "\\documentclass") || contains_any(head, {"{subfiles}", "{standalone}"});
  } catch (const Error&) {
    return false;
  }
}

void add_stems(std::set<std::string>& stems, std::string_view arguments) {
  if (stems.size() >= max_whole_references) return;
  for (const auto item : split(arguments, "{},=\"")) stems.insert(fs::path(item).stem());
}

CitedKeys keys_without(CitedKeys keys, const CitedKeys& others) {
  std::erase_if(keys, [&](const std::string& key) { return others.contains(key); });
  return keys;
}

}  // namespace

void StrayJudge::note_arguments(std::string_view command, std::string_view rest) {
  constexpr std::size_t longest_arguments = 1000;
  // Labels, headings and figures are often named like a chapter's file.
  if (command.ends_with("ref") || command.starts_with("text") || command.ends_with("section") ||
      is_one_of_words(command, " caption chapter emph includegraphics includeonly index label part "))
    return;
  rest = rest.substr(0, longest_arguments);
  take_option(rest);
  while (const std::size_t length = rest.starts_with('{') ? latex_group_length(rest) : 0) {
    add_stems(named_, rest.substr(0, length));
    rest.remove_prefix(length);
  }
}

void StrayJudge::note_part(const fs::path& path, std::string_view latex) {
  if (!parts_.insert(fs::weakly_canonical(path)).second) return;
  for (const auto line : split(latex, "\r\n")) add_stems(commented_out_, after(after(line, "%"), "{"));
}

StrayFindings StrayJudge::judge(const fs::path& main, const CitedKeys& cited, const LastRun& last_run,
                                const std::function<CitedKeys(const fs::path&)>& keys_of) const {
  const CitedKeys unexplained = keys_without(last_run.keys, cited);
  const auto is_unexplained = [&](const std::string& key) { return unexplained.contains(key); };
  StrayFindings findings;
  // If the folder has no other document, strays that hold most of the citations are probably included.
  bool is_only_document = true;
  CitedKeys unowned;
  fs::path an_unowned;
  for (const fs::path& path : sources_near(main)) {
    const bool is_named = may_include_any_file_ || named_.contains(path.stem());
    const bool has_changed = changed_at(path) > last_run.time;
    if (!(is_only_document || is_named || has_changed || !unexplained.empty()) ||
        parts_.contains(fs::weakly_canonical(path)))
      continue;
    if (!may_be_chapter(path)) {
      is_only_document = false;
      continue;
    }
    const CitedKeys keys = keys_of(path);
    if (has_changed) findings.changed[path] = keys;
    CitedKeys others = keys_without(keys, cited);
    if (others.empty()) continue;
    if (is_named || std::ranges::any_of(others, is_unexplained)) findings.missed = path;
    if (commented_out_.contains(path.stem())) continue;
    unowned.merge(others);
    an_unowned = path;
  }
  // A stray with only a few keys may be a leftover draft.
  constexpr std::size_t few_keys = 9;
  if (findings.missed.empty() && is_only_document && unowned.size() > std::max(cited.size(), few_keys))
    findings.missed = an_unowned;
  return findings;
}

}  // namespace citedex
