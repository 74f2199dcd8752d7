#include "corpus/readers/bibliography.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "analysis/text/ascii.h"
#include "analysis/text/join.h"
#include "corpus/cleaning/clean.h"
#include "corpus/cleaning/text.h"
#include "corpus/input/archive.h"
#include "corpus/input/decode.h"
#include "corpus/input/expansion_limit.h"
#include "corpus/input/files.h"
#include "corpus/input/screening.h"
#include "corpus/input/whole_input.h"
#include "corpus/input/xml_head.h"
#include "corpus/readers/bibtex/bibtex.h"
#include "corpus/readers/bibtex/run.h"
#include "corpus/readers/cited_entries.h"
#include "corpus/readers/formats.h"
#include "corpus/readers/latex/document.h"
#include "corpus/readers/limited_sink.h"
#include "corpus/readers/lists/bibitems.h"
#include "corpus/readers/lists/biblatex_bbl.h"
#include "corpus/readers/lists/plain_references.h"
#include "corpus/readers/pdf/pdf.h"
#include "corpus/record/limits.h"

namespace citedex {
namespace {

constexpr std::string_view plain_format = "text";
/// A single line up to this long is treated as a title to look up, not as prose.
constexpr std::size_t longest_title = 200;
/// Splitting a plain list takes many times the memory of its text, so it has a lower limit than a .bib file.
constexpr std::size_t max_list_bytes = std::size_t{32} << 20;

void add_entry(Bibliography& bibliography, GivenReference given, std::size_t line) {
  require_at_most(max_whole_references, bibliography.entries.size() + 1, "references", bibliography.name);
  const bool has_own_key = !given.key.empty();
  if (!has_own_key) given.key = std::to_string(line != 0 ? line : bibliography.entries.size() + 1);
  bibliography.entries.push_back({std::move(given), line, has_own_key});
}

class Collector : public Sink {
 public:
  explicit Collector(Bibliography& bibliography) : bibliography_(bibliography) {}

  void begin_file(const SourceFile& /*file*/) override {}
  void add_record(Record&& record, std::size_t line) override {
    std::string key = record.id;
    clean(record);
    add_entry(bibliography_, {.key = std::move(key), .record = std::move(record)}, line);
  }
  void add_person(PersonEntry /*person*/) override {}
  void add_stream(StreamEntry /*stream*/) override {}
  void add_link(Link /*link*/) override {}
  void skip(Diagnostic why) override { add(bibliography_.skipped, std::move(why)); }
  void notice(Diagnostic what) override { add(bibliography_.notices, std::move(what)); }

 private:
  void add(std::vector<Diagnostic>& list, Diagnostic diagnostic) const {
    require_at_most(max_whole_references, list.size() + 1, "faults", bibliography_.name);
    list.push_back(std::move(diagnostic));
  }

  Bibliography& bibliography_;
};

/// Finds each entry's byte range and citation key, and restores the file's order, which crossrefs can change.
void locate_entries(std::vector<BibliographyEntry>& entries, Input text) {
  // Entries by line and key. An entry with a citedex-id gets an empty key, since its record has that id.
  std::multimap<std::pair<std::size_t, std::string>, BibtexEntry> written;
  parse_bibtex(text, [&](const BibtexEntry& entry) {
    if (!entry.fault.empty() || entry.type == "string" || entry.fields.empty()) return;
    const bool is_renamed = std::ranges::count(entry.fields, "citedex-id", &BibtexField::name) != 0;
    written.emplace(std::pair(entry.line, is_renamed ? "" : entry.key), entry);
  });
  for (auto& entry : entries) {
    std::pair place(entry.line, entry.has_own_key ? entry.given.key : "");
    if (!written.contains(place)) place.second.clear();
    if (!written.contains(place)) continue;
    entry.syntax = std::move(written.extract(written.lower_bound(place)).mapped());
    if (!entry.syntax.key.empty()) entry.given.key = entry.syntax.key;
  }
  std::ranges::stable_sort(entries, {}, [](const auto& entry) { return entry.syntax.range.begin; });
}

/// BibTeX itself cannot read an entry with a stray brace, so such an entry must not pass a check.
void skip_mended_entries(Bibliography& bibliography) {
  const auto is_mended = [](const BibliographyEntry& entry) { return !entry.syntax.mended_field.empty(); };
  for (const BibliographyEntry& entry : bibliography.entries) {
    if (!is_mended(entry)) continue;
    bibliography.skipped.push_back(
        {bibliography.name, entry.line, entry.given.key,
         fmt::format("the field '{}' has a stray brace", entry.syntax.mended_field)});
  }
  std::erase_if(bibliography.entries, is_mended);
  std::erase_if(bibliography.notices,
                [](const Diagnostic& notice) { return notice.message.starts_with(stray_brace_notice); });
  std::ranges::stable_sort(bibliography.skipped, {}, &Diagnostic::line);
}

/// Returns null for plain references.
const Format* choose_format(std::string_view text, const std::string& requested) {
  if (requested.empty())
    return has_bibitems(text) ? nullptr : recognize_format(text.substr(0, format_head_bytes));
  const Format* format = find_format(requested);
  if (format != nullptr || requested == plain_format) return format;
  throw UsageError(fmt::format("unknown format '{}'", requested),
                   fmt::format("The formats are {}.", join(bibliography_format_names(), ", ")));
}

void require_text(const std::string& name, std::string_view head) {
  if (is_binary(head) || is_office_document(head)) {
    throw NoBibliography(name, "this is not text", "Save or paste its references as plain text, one a line.");
  }
  if (is_web_page(head)) throw NoBibliography(name, "this is a web page, not a bibliography");
}

Bibliography unless_empty(Bibliography bibliography) {
  if (bibliography.entries.empty() && bibliography.skipped.empty()) {
    throw NoBibliography(bibliography.name, "no references were found in it");
  }
  return bibliography;
}

void require_short_list(std::string_view text, const std::string& name) {
  require_at_most(max_list_bytes, text.size(), "bytes of plain references", name);
  const auto lines = std::max(std::ranges::count(text, '\n'), std::ranges::count(text, '\r'));
  require_at_most(max_whole_references, static_cast<std::size_t>(lines), "lines of plain references", name);
}

bool is_followed(const std::string& path, const ReadOptions& options) {
  return options.format.empty() && is_latex_document(path);
}

Bibliography references_of_pdf(std::string_view bytes, const std::string& name) {
  Bibliography bibliography{name};
  int last = 0;
  for (auto& [text, page, number] : read_paper(name, bytes).references) {
    for (int lost = last + 1; lost < number; ++lost) {
      require_at_most(max_whole_references, bibliography.skipped.size() + 1, "faults", name);
      bibliography.skipped.push_back(
          {.file = name,
           .message = fmt::format("by the numbering on page {}, entry {} was missed", page, lost)});
    }
    last = number;
    tidy_text(text);
    const std::size_t key = number != 0 ? static_cast<std::size_t>(number) : bibliography.entries.size() + 1;
    bibliography.entries.push_back(
        {.given = {.key = std::to_string(key), .text = std::move(text)}, .page = page});
  }
  if (bibliography.entries.empty())
    throw NoBibliography(name, "no reference list was found in the PDF",
                         "Copy the list into a text file, and check that.");
  return bibliography;
}

Bibliography read_several(const std::string& path, const ReadOptions& options) {
  Bibliography bibliography{path};
  Collector collector(bibliography);
  read_paths({path}, options, collector);
  return unless_empty(std::move(bibliography));
}

}  // namespace

std::vector<std::string> bibliography_format_names() {
  auto names = input_format_names();
  names.emplace(names.begin(), plain_format);
  return names;
}

Bibliography parse_bibliography(std::string_view bytes, const std::string& name, const ReadOptions& options) {
  require_known_encoding(options.encoding);
  if (is_pdf(bytes)) return references_of_pdf(bytes, name);
  Input raw = input_of(name, bytes);
  const std::string encoding = take_encoding(raw, options.encoding);
  const std::size_t mark_size = bytes.size() - raw.peek(bytes.size()).size();
  require_text(name, decode_leniently(raw.peek(format_head_bytes), encoding));
  Input decoded = decode(raw, encoding);
  std::string text = read_all(decoded);

  const bool is_converted = is_biblatex_bbl(text);
  if (is_converted) text = biblatex_bbl_as_bibtex(text);

  Bibliography bibliography{name};
  if (const Format* format = is_converted ? find_format("bibtex") : choose_format(text, options.format)) {
    Collector collector(bibliography);
    ExpansionLimit growth(name);
    growth.count_read(bytes.size());
    LimitedSink limited(collector, growth);
    limited.begin_file({name});
    Input input = input_of(name, text);
    BibtexRun run(options.shared_bibtex_definitions.get());
    format->read == read_bibtex ? read_bibtex_of_run(input, limited, run) : format->read(input, limited);
    if (format->name == "bibtex" && !is_converted) {
      locate_entries(bibliography.entries, input_of(name, text));
      skip_mended_entries(bibliography);
      bibliography.bibtex = {std::string(bytes.substr(0, mark_size)), encoding, std::move(text)};
    }
    // A file with only @strings is not an error, since other files use its definitions.
    if (options.shared_bibtex_definitions && run.definitions() != 0) return bibliography;
  } else {
    require_short_list(text, name);
    const bool is_latex = has_bibitems(text);
    auto references = is_latex ? split_bibitems(text) : split_references(text);
    const auto likely = std::ranges::count_if(references, looks_like_reference, &ListedReference::text);
    bibliography.may_be_prose = !is_latex && options.format.empty() && 4 * likely < std::ssize(references) &&
                                (references.size() > 1 || references.front().text.size() > longest_title);
    for (auto& listed : references) {
      if (listed.text.size() > max_field_bytes) {
        bibliography.skipped.push_back(
            {name, listed.line, "", fmt::format("the reference is longer than {} bytes", max_field_bytes)});
        continue;
      }
      tidy_text(listed.text);
      add_entry(bibliography, {.key = std::move(listed.key), .text = std::move(listed.text)}, listed.line);
    }
  }
  return unless_empty(std::move(bibliography));
}

std::vector<std::string> files_read_for(const std::string& path, const ReadOptions& options) {
  const Listing listing = list_path(path);
  std::vector<std::string> files;
  for (const FileEntry& file : listing.files) files.push_back(file.path);
  // A pipe can be read only once.
  if (listing.is_folder || !listing.files.front().size || !is_followed(path, options)) return files;
  const LatexDocument document = read_latex_document(path);
  files.assign(document.parts.begin(), document.parts.end());
  files.insert(files.end(), document.bibliographies.begin(), document.bibliographies.end());
  std::erase_if(files, [](const std::string& file) { return !std::filesystem::exists(file); });
  return files;
}

Bibliography read_bibliography(const std::string& path, const ReadOptions& options) {
  const Listing listing = list_path(path);
  if (listing.is_folder) return read_several(path, options);

  if (is_followed(path, options)) return read_cited_entries(path, options);
  ExpansionLimit growth(name_for_messages(path));
  Input file = open_file(path, [&](std::size_t size) { growth.count_read(size); });
  Input unpacked = is_compressed(file) ? decompress(file) : Input(file.name(), [&] { return file.read(); });
  Input bytes = growth.counted(unpacked, 1);
  const auto head = bytes.peek(format_head_bytes);
  if (is_pdf(head)) return references_of_pdf(read_pdf_bytes(bytes), file.name());
  const bool is_other_document = is_office_document(head) && !contains_any(head, {"xl/work", "xl/_rels/"});
  if (is_other_document || !is_archive(bytes))
    return parse_bibliography(read_whole(bytes), file.name(), options);
  if (path == standard_input_path || !listing.files.front().size) {
    throw Error(file.name() + ": an archive cannot be checked through a pipe", "Give its file's name.");
  }
  return read_several(path, options);
}

}  // namespace citedex
