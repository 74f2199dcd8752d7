#include "corpus/readers/cited_entries.h"

#include <algorithm>
#include <map>
#include <set>

#include "analysis/text/ascii.h"
#include "analysis/text/utf8.h"
#include "corpus/input/files.h"
#include "corpus/input/screening.h"
#include "corpus/readers/bibtex/bibtex.h"
#include "corpus/readers/latex/document.h"
#include "corpus/record/error.h"

namespace citedex {
namespace {

// Reads the files as one text, since BibTeX lets a file use another's @strings and crossref parents.
Bibliography read_as_one(const std::vector<std::string>& files, const LatexDocument& document,
                         const ReadOptions& options) {
  std::string bytes;
  std::map<std::size_t, std::string> by_first_line;
  std::size_t next_line = 1;
  for (const std::string& file : files) {
    by_first_line[next_line] = file;
    const auto embedded = document.embedded.find(file);
    Input input = embedded == document.embedded.end() ? open_file(file) : input_of(file, embedded->second);
    const std::string content = read_all(input);
    next_line += static_cast<std::size_t>(std::ranges::count(content, '\n')) + 1;
    bytes += bytes.empty() ? std::string_view(content) : without_byte_order_mark(content);
    if (&file != &files.back()) bytes += '\n';
  }
  ReadOptions bib_options = options;
  // LaTeX knows only the files that the document names.
  bib_options.shared_bibtex_definitions = nullptr;
  if (files.front().ends_with(".bib")) bib_options.format = "bibtex";
  Bibliography bibliography = parse_bibliography(bytes, files.front(), bib_options);
  const auto place = [&](std::string& file, std::size_t& line) {
    if (line == 0 || files.size() == 1) return;
    const auto& [first_line, name] = *std::prev(by_first_line.upper_bound(line));
    file = name;
    line -= first_line - 1;
  };
  for (auto& entry : bibliography.entries) place(entry.file, entry.line);
  for (auto* list : {&bibliography.skipped, &bibliography.notices}) {
    for (Diagnostic& diagnostic : *list) place(diagnostic.file, diagnostic.line);
  }
  return bibliography;
}

/// Resolves citation keys, including biblatex's aliases and sets, and tracks crossref parents.
class Keys {
 public:
  Keys(const Bibliography& bibliography, const LatexDocument& document)
      : ignores_case_(bibliography.bibtex && !document.uses_biblatex), members_(document.set_members) {
    for (const auto& entry : bibliography.entries) add(entry.given.key);
    for (const Diagnostic& skip : bibliography.skipped) add(skip.key);
    for (const auto& [key, member] : members_) add(key);
    if (!bibliography.bibtex) return;
    Input text = input_of(bibliography.name, bibliography.bibtex->text);
    parse_bibtex(text, [&](const BibtexEntry& entry) { add_links(entry); });
  }

  /// The keys of the entries that are cited, by any name or in a set. Adds those with no entry to `missing`.
  std::set<std::string> used(std::vector<std::string> cited, std::vector<std::string>& missing) const {
    std::set<std::string> used;
    std::set<std::string> seen;
    for (std::size_t i = 0; i < cited.size(); ++i) {
      if (!seen.insert(cited[i]).second) continue;
      const std::string* key = find(cited[i]);
      if (key == nullptr) missing.push_back(cited[i]);
      if (key == nullptr || !used.insert(*key).second) continue;
      for (auto [member, end] = members_.equal_range(*key); member != end; ++member)
        cited.push_back(member->second);
    }
    return used;
  }

  /// The keys, in lower case, of the entries that those in `used` take fields from.
  std::set<std::string> parents_of(const std::set<std::string>& used) const {
    std::set<std::string> parents;
    for (const auto& [child, parent] : parents_) {
      if (used.contains(child)) parents.insert(lower_ascii(parent));
    }
    return parents;
  }

 private:
  void add(const std::string& key) {
    names_[key] = key;
    if (ignores_case_) folded_.emplace(lower_ascii(key), key);
  }

  void add_links(const BibtexEntry& entry) {
    if (is_auxiliary_entry(entry.type)) add(entry.key);
    for (const BibtexField& field : entry.fields) {
      if (field.pieces.empty() || !is_one_of_words(field.name, " ids entryset crossref xref related "))
        continue;
      for (const auto other : split(field.pieces.front().text, ",")) {
        if (field.name == "ids") {
          names_.emplace(other, entry.key);
        } else {
          (field.name == "entryset" && entry.type == "set" ? members_ : parents_).emplace(entry.key, other);
        }
      }
    }
  }

  const std::string* find(const std::string& cited) const {
    if (const auto found = names_.find(cited); found != names_.end()) return &found->second;
    const auto found = folded_.find(lower_ascii(cited));
    return found == folded_.end() ? nullptr : &found->second;
  }

  bool ignores_case_;  ///< BibTeX ignores the case of keys; biber does not.
  std::map<std::string, std::string> names_;
  std::map<std::string, std::string> folded_;
  std::multimap<std::string, std::string> members_;
  std::multimap<std::string, std::string> parents_;
};

[[noreturn]] void refuse_without_bibliography(const std::string& path, const LatexDocument& document) {
  const std::string cause = "no bibliography of this document was found";
  for (const auto* reasons : {&document.absent_bibliographies, &document.gaps}) {
    if (!reasons->empty()) throw Error(path + ": " + cause, to_string(reasons->front()));
  }
  const std::string hint = "Give the main file, which has \\bibliography or \\addbibresource.";
  if (!document.cited.empty()) throw Error(path + ": " + cause, hint);
  throw NoBibliography(path, "this document cites nothing and names no bibliography",
                       hint + " To read it as a list of references, use --from text.");
}

}  // namespace

Bibliography read_cited_entries(const std::string& path, const ReadOptions& options) {
  LatexDocument document = read_latex_document(path);
  Bibliography::Usage usage{{document.bibliographies.begin(), document.bibliographies.end()}};
  // A .bbl that has been pasted in is only a copy of what the .bib files hold.
  const auto is_bib = [](const std::string& file) { return file.ends_with(".bib"); };
  if (std::ranges::any_of(usage.files, is_bib)) std::erase_if(usage.files, std::not_fn(is_bib));
  if (usage.files.empty()) refuse_without_bibliography(path, document);

  Bibliography bibliography = read_as_one(usage.files, document, options);
  const Keys keys(bibliography, document);
  const std::set<std::string> used = keys.used(document.cited, usage.missing);
  const std::set<std::string> parents = keys.parents_of(used);
  const bool takes_all = document.cites_all || (document.cited.empty() && !bibliography.bibtex);
  if (!takes_all) {
    std::erase_if(bibliography.entries, [&](const BibliographyEntry& entry) {
      const std::string& key = entry.given.key;
      // No entry is called unused if part of the document could not be read, since that part may cite it.
      if (!used.contains(key) && !parents.contains(lower_ascii(key)) && document.gaps.empty())
        usage.unused.push_back(key);
      return !used.contains(key);
    });
  }
  if (!takes_all && document.cited.empty() && document.gaps.empty())
    document.gaps.push_back({.file = path, .message = "no citation was found in it, so nothing was checked"});
  const std::size_t unreadable = bibliography.skipped.size();
  // A missing file is only a notice, since its keys show up as missing. With \nocite{*} they would not, so it
  // counts as a gap.
  std::ranges::move(document.absent_bibliographies,
                    std::back_inserter(document.cites_all ? bibliography.skipped : bibliography.notices));
  std::ranges::move(document.gaps, std::back_inserter(bibliography.skipped));
  std::ranges::move(document.notices, std::back_inserter(bibliography.notices));
  bibliography.gaps = bibliography.skipped.size() - unreadable;
  bibliography.usage = std::move(usage);
  return bibliography;
}

}  // namespace citedex
