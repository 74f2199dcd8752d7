#include "corpus/readers/latex/document.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "analysis/text/slices.h"
#include "corpus/input/whole_input.h"
#include "corpus/readers/latex/output.h"
#include "corpus/readers/latex/source.h"
#include "corpus/readers/latex/syntax.h"

namespace citedex {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_bibliographies = 1000;

bool has_extension(const fs::path& path, std::string_view extensions) {
  return path.has_extension() && is_one_of_words(lower_ascii(path.extension().string()), extensions);
}

bool has_changed_since(const LatexDocument& source, const fs::path& written) {
  return std::ranges::any_of(source.parts,
                             [&](const fs::path& part) { return changed_at(part) > changed_at(written); });
}

/// Whether LaTeX may have read files that the source was not seen to include.
bool is_incomplete(const LatexDocument& source, const LatexDocument& output) {
  return !source.gaps.empty() || !std::ranges::includes(source.keys, output.keys);
}

/// A file that has changed since LaTeX ran and cites a key that `output` lacks. Empty if there is none.
fs::path find_later_citation(const LatexSource& source, const LatexDocument& output) {
  const auto is_covered = [&](const auto& keys) { return std::ranges::includes(output.keys, keys); };
  if (has_changed_since(source.document, output.parts.front()) && !is_covered(source.document.keys))
    return source.document.parts.front();
  if (!is_incomplete(source.document, output)) return {};
  for (const auto& [path, keys] : source.changed_strays) {
    if (!is_covered(keys)) return path;
  }
  return {};
}

void report_outdated(LatexDocument& document, const fs::path& written, const fs::path& newer) {
  document.add_remark(
      document.gaps, written,
      fmt::format("it is older than {}, which cites other keys; run LaTeX again", newer.string()));
}

/// The newest .aux of the document, beside it or in a folder such as build/. Empty if there is none.
fs::path find_output(const fs::path& main) {
  const fs::path name = main.filename().replace_extension(".aux");
  fs::path newest = main.parent_path() / name;
  std::error_code fault;
  for (fs::directory_iterator entry(main.parent_path() / ".", fault); !fault && entry != fs::end(entry);
       entry.increment(fault)) {
    const fs::path other = (entry->path() / name).lexically_normal();
    // A folder with a source of the same name holds another document.
    if (changed_at(other) > changed_at(newest) && !is_file(entry->path() / main.filename())) newest = other;
  }
  if (!is_file(newest)) newest.replace_extension(".bcf");
  return is_file(newest) ? newest : fs::path();
}

/// The source of an .aux or .bcf file, beside it or above its folder. Empty if there is none.
fs::path find_source(const fs::path& output) {
  for (const char* folder : {".", "..", "../.."}) {
    fs::path source = (output.parent_path() / folder / output.filename()).lexically_normal();
    if (is_file(source.replace_extension(".tex"))) return source;
  }
  return {};
}

/// Combines the keys from LaTeX's output, which are more reliable, with what only the source shows, such as a
/// list of \bibitems.
LatexDocument combined(LatexDocument output, LatexDocument source) {
  if (output.bibliographies.empty()) {
    output.bibliographies = std::move(source.bibliographies);
    output.embedded = std::move(source.embedded);
  }
  output.set_members.merge(source.set_members);
  output.parts.insert(output.parts.begin(), source.parts.begin(), source.parts.end());
  return output;
}

LatexDocument read_from_source(const fs::path& path) {
  const fs::path written = find_output(path);
  if (written.empty()) return read_latex_source(path, {}).document;
  LatexOutput output;
  try {
    output = read_latex_output(written, path.parent_path());
  } catch (const Error&) {
    // The user did not name the .aux file, so fall back to the source.
    return read_latex_source(path, {}).document;
  }
  LatexSource source = read_latex_source(path, {changed_at(written), output.document.keys});
  if (source.has_partial_output || has_changed_since(source.document, written) || !output.is_finished ||
      !output.document.gaps.empty())
    return std::move(source.document);
  output.document.add_remark(output.document.notices, path,
                             fmt::format("its citations are taken from {}", written.string()));
  if (const fs::path newer = find_later_citation(source, output.document); !newer.empty())
    report_outdated(output.document, written, newer);
  return combined(std::move(output.document), std::move(source.document));
}

LatexDocument read_from_output(const fs::path& path) {
  const fs::path main = find_source(path);
  LatexDocument output =
      read_latex_output(path, main.empty() ? path.parent_path() : main.parent_path()).document;
  if (main.empty()) return output;
  LatexSource source = read_latex_source(main, {changed_at(path), output.keys});
  if (const fs::path newer = find_later_citation(source, output); !newer.empty())
    report_outdated(output, path, newer);
  return combined(std::move(output), std::move(source.document));
}

}  // namespace

void LatexDocument::cite(std::string_view listed) {
  for (std::string_view key : split(listed, ",")) {
    cites_all |= key == "*";
    // REVTeX and mciteplus put a star and notes before a key.
    key = after_options(key);
    if (!key.empty() && keys.emplace(key).second) cited.emplace_back(key);
    require_at_most(max_whole_references, keys.size(), "cited keys", parts.front().string());
  }
}

void LatexDocument::add_bibliography(const fs::path& path) {
  if (std::ranges::count(bibliographies, path) != 0) return;
  bibliographies.push_back(path);
  require_at_most(max_bibliographies, bibliographies.size(), "bibliography files", parts.front().string());
}

void LatexDocument::add_remark(std::vector<Diagnostic>& list, const fs::path& file, std::string message) {
  if (!list.empty() && list.back().message == message) return;
  require_at_most(max_whole_references, list.size() + 1, "faults", parts.front().string());
  list.push_back({.file = file, .message = std::move(message)});
}

bool is_latex_document(const fs::path& path) { return has_extension(path, " .tex .ltx .aux .bcf "); }

bool is_latex_output(const fs::path& path) { return has_extension(path, " .aux .bcf "); }

LatexDocument read_latex_document(const fs::path& path) {
  LatexDocument document = is_latex_output(path) ? read_from_output(path) : read_from_source(path);
  // arXiv's sources have the .bbl in place of the .bib files.
  const fs::path printed = fs::path(path).replace_extension(".bbl");
  if (document.bibliographies.empty() && is_file(printed)) document.add_bibliography(printed);
  std::size_t bytes = 0;
  for (const auto* files : {&document.parts, &document.bibliographies}) {
    for (const fs::path& file : *files) bytes += is_file(file) ? fs::file_size(file) : 0;
  }
  require_at_most(max_whole_bytes, bytes, "bytes in all its files", path.string());
  return document;
}

}  // namespace citedex
