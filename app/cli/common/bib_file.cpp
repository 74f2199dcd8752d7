#include "app/cli/common/bib_file.h"

#include <fmt/format.h>

#include <filesystem>
#include <utility>

#include "analysis/text/ascii.h"
#include "corpus/input/decode.h"
#include "corpus/input/screening.h"
#include "corpus/readers/formats.h"
#include "corpus/writers/common/encode.h"

namespace citedex {
namespace {

/// Files with these extensions are refused whatever they hold, since an empty file or a document that quotes
/// an entry would pass for BibTeX.
constexpr std::string_view other_extensions =
    " .tex .ltx .aux .bbl .sty .cls .bst .md .typ .html .ris .enw .nbib .json .jsonl .yaml .yml .xml .rdf"
    " .csv .tsv .xlsx .docx .pdf .gz .zip ";

bool takes_bibtex(const std::string& name, std::string_view head) {
  const std::string extension = lower_ascii(std::filesystem::path(name).extension().string());
  if (is_one_of_words(extension, other_extensions) || is_binary(head)) return false;
  const std::string_view text = trim(head);
  if (text.empty()) return true;
  if (const Format* format = recognize_format(head)) return format->name == "bibtex";
  // BibTeX treats text outside entries as a comment, so a .bib file that holds only prose is valid.
  return extension == ".bib" && !contains("{[<\\", text.substr(0, 1));
}

}  // namespace

BibFile::BibFile(const std::string& name, std::string bytes, const std::string& encoding)
    : bytes_(std::move(bytes)) {
  Input raw = input_of(name, bytes_);
  encoding_ = take_encoding(raw, encoding);
  if (!takes_bibtex(name, decode_leniently(raw.peek(format_head_bytes), encoding_))) {
    throw Error(fmt::format("'{}' is not a BibTeX file; nothing was written", name),
                "Name a .bib file. For another format, use: citedex show ID --format FORMAT");
  }
  Input decoded = decode(raw, encoding_);
  text_ = read_all(decoded);
}

std::string BibFile::bytes_with(std::span<const CitedWork> citations) const {
  const std::string_view line_end = contains(text_, "\r\n") ? "\r\n" : "\n";
  std::string added;
  for (const CitedWork& citation : citations) {
    if (citation.bibtex.empty()) continue;
    if (added.empty() && !text_.empty() && !text_.ends_with('\n')) added += line_end;
    if (!text_.empty() || !added.empty()) added += line_end;
    for (const char& c : trim(citation.bibtex)) added += c == '\n' ? line_end : std::string_view(&c, 1);
    added += line_end;
  }
  return added.empty() ? bytes_ : bytes_ + encode(added, encoding_);
}

}  // namespace citedex
