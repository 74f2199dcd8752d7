#include "search/private_fields.h"

#include "analysis/text/ascii.h"

namespace citedex {
namespace {

constexpr std::string_view dblp_formats = " dblp-xml dblp-api rdf d2r ";
/// Only databases write these formats. Their CSV, RIS and BibTeX exports may have passed through tools in
/// which users add remarks.
constexpr std::string_view other_database_formats = " openalex semantic-scholar arxiv crossref ";

/// An allow list: any other field may be a remark or a path, since each tool has its own names for those.
constexpr std::string_view bibliographic_fields =
    " abstract address archiveprefix articleno arxiv author authors booksubtitle booktitle citekey date doi"
    " editor editors eid eprint eprintclass eprinttype eventdate eventtitle howpublished institution isbn "
    "issn"
    " issue journal journal-ref journaltitle language location number numpages organization others pagetotal"
    " pmid primaryclass print-year published-doi publisher pubstate school shorttitle subtitle title"
    " bookauthor entrysubtype genre origdate origtitle seriesnumber shortjournal volumes"
    " translator type urldate venue version year ";

bool is_web_link(std::string_view link) {
  const auto start = link.substr(0, link.find('/'));
  if (contains(start, ":")) return is_one_of_words(lower_ascii(start), " http: https: ftp: ");
  // With no scheme, "example.org/a" is on the web, and "papers/a.pdf" and "a.pdf" are not.
  return contains(start, ".") && is_alnum(start.front()) && !contains(start, "\\") &&
         !lower_ascii(start).ends_with(".pdf");
}

/// Users put file paths into free-text fields such as "howpublished".
bool names_local_file(std::string_view text) {
  return contains(lower_ascii(text), "file:/") || text.starts_with('/') || text.starts_with("~/") ||
         (text.size() > 2 && text.substr(1, 2) == ":\\");
}

void drop_remarks_and_paths(Record& entry) {
  for (const auto& field : named_text_fields) {
    std::erase_if(entry.*field.member, [](const NamedText& text) {
      return !is_one_of_words(lower_ascii(text.name), bibliographic_fields) || names_local_file(text.text);
    });
  }
  std::erase_if(entry.urls, [](const std::string& link) { return !is_web_link(link); });
}

}  // namespace

void keep_public_fields(Record& entry, std::string_view format) {
  entry.sources.clear();
  if (is_one_of_words(format, dblp_formats) || is_one_of_words(format, other_database_formats)) return;
  entry.note.clear();
  drop_remarks_and_paths(entry);
}

void keep_citable_fields(Record& entry, std::string_view format) {
  // A note from dblp or BibTeX, such as "To appear", is meant to be printed. Any other note is a private
  // remark.
  if (format != "bibtex" && !is_one_of_words(format, dblp_formats)) entry.note.clear();
  drop_remarks_and_paths(entry);
}

}  // namespace citedex
