#include "corpus/readers/formats.h"
#include "corpus/readers/bibtex/bibtex.h"

#include <algorithm>
#include <vector>

#include "analysis/text/ascii.h"
#include "corpus/input/screening.h"
#include "corpus/input/xml_head.h"
#include "corpus/readers/dblp/api.h"
#include "corpus/readers/dblp/xml.h"
#include "corpus/readers/endnote/endnote_tagged.h"
#include "corpus/readers/endnote/endnote_xml.h"
#include "corpus/readers/json/csl.h"
#include "corpus/readers/json/databases/aminer.h"
#include "corpus/readers/json/databases/arxiv.h"
#include "corpus/readers/json/databases/crossref.h"
#include "corpus/readers/json/databases/openalex.h"
#include "corpus/readers/json/databases/opencitations.h"
#include "corpus/readers/json/databases/semantic_scholar.h"
#include "corpus/readers/json/jsonl.h"
#include "corpus/readers/json/other_json.h"
#include "corpus/readers/lists/bibitems.h"
#include "corpus/readers/lists/biblatex_bbl.h"
#include "corpus/readers/lists/plain_references.h"
#include "corpus/readers/pdf/pdf.h"
#include "corpus/readers/rdf/citation_rdf.h"
#include "corpus/readers/rdf/d2r.h"
#include "corpus/readers/rdf/rdf.h"
#include "corpus/readers/tables/csv.h"
#include "corpus/readers/tables/link_table.h"
#include "corpus/readers/tables/xlsx.h"
#include "corpus/readers/tagged/aminer.h"
#include "corpus/readers/tagged/medline.h"
#include "corpus/readers/tagged/ris.h"
#include "corpus/readers/tagged/wos.h"

namespace citedex {

std::span<const Format> formats() {
  // Formats that are recognised by a file's first bytes come before those that search its whole head.
  static const std::vector<Format> table = {
      {"dblp-api", "replies of dblp's search API", recognizes_dblp_api, read_dblp_api},
      {"openalex", "OpenAlex's works", recognizes_openalex, read_openalex},
      {"semantic-scholar", "Semantic Scholar's papers", recognizes_semantic_scholar, read_semantic_scholar},
      {"arxiv", "arXiv's metadata snapshot", recognizes_arxiv_json, read_arxiv_json},
      // Crossref's format is a superset of CSL, so it is tried first.
      {"crossref", "Crossref's works", recognizes_crossref, read_crossref},
      {"aminer-json", "AMiner's citation network, as JSON", recognizes_aminer_json, read_aminer_json},
      {"opencitations-json", "OpenCitations' JSON", recognizes_opencitations_json, read_opencitations_json},
      {"csl", "CSL-JSON", recognizes_csl, read_csl},
      {"jsonl", "citedex's own JSON Lines", recognizes_jsonl, read_jsonl},
      {"json", "other JSON with a title member", recognizes_other_json, read_other_json},
      {"endnote-xml", "EndNote's XML", recognizes_endnote_xml, read_endnote_xml},
      {citation_rdf_format, "citations as Turtle or N-Triples; dblp's graph as a tar",
       recognizes_citation_rdf, read_citation_rdf},
      {"rdf", "dblp's RDF, as Turtle or N-Triples", recognizes_rdf, read_rdf},
      {"d2r", "dblp's D2R pages, saved as text", recognizes_d2r, read_d2r},
      {"dblp-xml", "dblp.xml, or a part of it", recognizes_dblp_xml, read_dblp_xml},
      {"ris", "RIS", recognizes_ris, read_ris},
      {"medline", "PubMed's MEDLINE text (.nbib)", recognizes_medline, read_medline},
      {"endnote", "EndNote's tagged text (.enw)", recognizes_endnote_tagged, read_endnote_tagged},
      {"wos", "Web of Science's tagged text", recognizes_wos, read_wos},
      {"aminer", "AMiner's #* text", recognizes_aminer_text, read_aminer_text},
      {"bibtex", "BibTeX or biblatex", recognizes_bibtex, read_bibtex},
      {"links", "CSV of citing and cited works, such as OpenCitations' Index", recognizes_link_table,
       read_link_table},
      {"csv", "CSV or TSV with a title column", recognizes_csv, read_csv},
      {workbook_format, "Excel's workbooks with a title column", is_office_document, read_xlsx},
      {pdf_format, "papers as PDF", is_pdf, read_pdf},
  };
  return table;
}

const Format* find_format(std::string_view name) {
  for (const Format& format : formats()) {
    if (equals_ignoring_case(format.name, name)) return &format;
  }
  return nullptr;
}

const Format* recognize_format(std::string_view head) {
  for (const Format& format : formats()) {
    if (format.recognizes(head)) return &format;
  }
  return nullptr;
}

std::string_view advice_on_unknown_format(std::string_view head) {
  const std::string_view root = document_type(head);
  if (root.starts_with("Pubmed"))
    return "This is PubMed's XML. In PubMed, choose Save and the format PubMed.";
  if (root.ends_with("RDF"))
    return "This is RDF/XML. From dblp, take .xml, .ttl or .nt; from Zotero, export CSL JSON or RIS.";
  if (root == "feed" && contains(head, "arxiv.org"))
    return "This is a reply of arXiv's API. Take arXiv's BibTeX, or its metadata snapshot.";
  if (!root.empty()) return {};
  if (trim(head).starts_with("Scopus") && contains(head, "EXPORT DATE"))
    return "This is Scopus's plain text. In Scopus, export as CSV, RIS or BibTeX.";
  const auto is_list = [&] {
    const auto listed = split_references(head);
    return 2 * std::ranges::count_if(listed, looks_like_reference, &ListedReference::text) >
           std::ssize(listed);
  };
  if (has_bibitems(head) || is_biblatex_bbl(head) || is_list())
    return "This looks like a list of printed references. Turn it into BibTeX with: citedex check FILE --fix "
           "OUT.bib";
  return {};
}

std::vector<std::string> input_format_names() {
  std::vector<std::string> names;
  for (const Format& format : formats()) names.emplace_back(format.name);
  return names;
}

}  // namespace citedex
