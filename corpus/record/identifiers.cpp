#include "corpus/record/identifiers.h"

#include <algorithm>
#include <array>
#include <initializer_list>

#include "analysis/text/ascii.h"
#include "analysis/text/slices.h"

namespace citedex {
namespace {

/// An identifier without its scheme, or "" if the text is not an identifier.
using Value = std::string;

void drop_suffix(std::string_view& text, std::initializer_list<std::string_view> suffixes) {
  for (const auto suffix : suffixes) {
    if (take_suffix(text, suffix)) return;
  }
}

std::string_view before_any(std::string_view text, std::string_view marks) {
  return text.substr(0, text.find_first_of(marks));
}

bool is_key_character(char c) {
  return is_alnum(c) || c == '/' || c == '-' || c == '_' || c == '.' || c == '=' || c == '+';
}

Value dblp_value(std::string_view text) {
  const bool is_key = text.find('/') != npos && !text.starts_with("homepages/") &&
                      std::ranges::all_of(text, is_key_character);
  return is_key ? Value(text) : Value();
}

/// Only printable ASCII is unescaped, so that the result is well-formed and parses to itself.
Value lower_case_unescaped(std::string_view text) {
  Value value;
  value.reserve(text.size());
  for (std::size_t i = 0; i < text.size(); ++i) {
    char c = text[i];
    if (c == '\\') continue;  // BibTeX files protect "_" even in a DOI.
    if (c == '%' && i + 2 < text.size()) {
      const unsigned byte = parse_integer<unsigned>(text.substr(i + 1, 2), 16).value_or(0);
      if (byte > ' ' && byte < 0x7F && byte != '%' && byte != '\\') {
        c = static_cast<char>(byte);
        i += 2;
      }
    }
    value += to_lower(c);
  }
  return value;
}

Value doi_value(std::string_view text) {
  while (
      take_any_prefix(text, {"https://", "http://", "dx.", "www.", "doi.org/", "doi.org%2F", "doi:", " "})) {
  }
  if (!text.starts_with("10.")) return {};
  Value doi = lower_case_unescaped(text);
  const auto slash = doi.find('/');
  if (slash == npos || slash < 7 || slash + 1 == doi.size()) return {};
  const bool is_doi =
      std::all_of(doi.data(), doi.data() + slash, [](char c) { return is_digit(c) || c == '.'; }) &&
      std::ranges::none_of(doi, [](unsigned char c) { return c <= ' '; });
  return is_doi ? doi : Value();
}

/// Accepts "2201.00001", or "cs/0101001" from before April 2007. A subject class, as in "cs.DS", is dropped.
Value arxiv_value(std::string_view text) {
  take_any_prefix(text, {"arxiv:"});
  text = before_any(text, " [");
  if (const auto v = text.find_last_of("vV"); v != npos && is_number(text.substr(v + 1)))
    text = text.substr(0, v);
  if (const auto slash = text.find('/'); slash != npos) {
    const auto archive = before_any(text, "./");
    const auto number = text.substr(slash + 1);
    const bool is_old = archive.size() >= 2 && number.size() == 7 && is_number(number) &&
                        std::ranges::all_of(archive, [](char c) { return is_alpha(c) || c == '-'; });
    return is_old ? lower_ascii(archive) + "/" + Value(number) : Value();
  }
  if ((text.size() != 9 && text.size() != 10) || text[4] != '.') return {};
  const int month = parse_integer(text.substr(2, 2)).value_or(0);
  const bool is_new = is_number(text.substr(0, 4)) && is_number(text.substr(5)) && month >= 1 && month <= 12;
  return is_new ? Value(text) : Value();
}

Value openalex_value(std::string_view text) {
  return take_any_prefix(text, {"W"}) && is_number(text) ? "W" + Value(text) : Value();
}

Value omid_value(std::string_view text) {
  return take_any_prefix(text, {"br/"}) && is_number(text) ? "br/" + Value(text) : Value();
}

Value aminer_value(std::string_view text) {
  return std::ranges::all_of(text, is_alnum) ? lower_ascii(text) : Value();
}

Value scopus_value(std::string_view text) {
  take_any_prefix(text, {"2-s2.0-"});
  return is_number(text) ? "2-s2.0-" + Value(text) : Value();
}

Value wos_value(std::string_view text) {
  take_any_prefix(text, {"wos:"});
  return std::ranges::all_of(text, is_alnum) ? upper_ascii(text) : Value();
}

Value number_value(std::string_view text) {
  // Exports write 0 for a work that PubMed lacks.
  text.remove_prefix(std::min(text.find_first_not_of('0'), text.size()));
  return is_number(text) ? Value(text) : Value();
}

/// Semantic Scholar's paperId is a SHA-1 hash.
Value s2_value(std::string_view text) {
  constexpr std::size_t hash_digits = 40;
  return text.size() == hash_digits && std::ranges::all_of(text, is_alnum) ? lower_ascii(text) : Value();
}

struct Scheme {
  std::string_view prefix;
  Value (*value_of)(std::string_view);
};

constexpr Scheme dblp{"dblp:", dblp_value};
constexpr Scheme doi{"doi:", doi_value};
constexpr Scheme arxiv{"arxiv:", arxiv_value};
constexpr Scheme openalex{"openalex:", openalex_value};
constexpr Scheme omid{"omid:", omid_value};
constexpr Scheme aminer{"aminer:", aminer_value};
constexpr Scheme scopus{"scopus:", scopus_value};
constexpr Scheme wos{"wos:", wos_value};
constexpr Scheme pmid{"pmid:", number_value};
constexpr Scheme s2{"s2:", s2_value};
constexpr Scheme corpusid{"corpusid:", number_value};
constexpr std::array schemes{dblp, doi, arxiv, openalex, omid, aminer, scopus, wos, pmid, s2, corpusid};

std::optional<std::string> parse_as(const Scheme& scheme, std::string_view text) {
  Value value = scheme.value_of(trim(text));
  if (value.empty()) return std::nullopt;
  return std::move(value.insert(0, scheme.prefix));
}

std::optional<std::string> parse_dblp_path(std::string_view path) {
  if (!take_any_prefix(path, {"rec/"})) return std::nullopt;
  take_any_prefix(path, {"bibtex/", "bibtex0/", "bibtex1/", "bibtex2/", "bib/", "bib0/", "bib1/", "bib2/",
                         "html/", "xml/"});
  drop_suffix(path, {".html", ".bib", ".xml", ".ris", ".rdf", ".ttl", ".nt", ".txt"});
  return parse_as(dblp, path);
}

/// `url` has no "https://".
std::optional<std::string> parse_url(std::string_view url) {
  take_any_prefix(url, {"www.", "dx.", "api.", "export."});
  const auto slash = url.find('/');
  if (slash == npos) return std::nullopt;
  const std::string host = lower_ascii(url.substr(0, slash));
  // doi.org, and publishers' resolvers such as doi.acm.org. An old DOI may end in "#".
  if (host.starts_with("doi.")) return parse_as(doi, url.substr(slash + 1, url.find('?') - slash - 1));

  std::string_view path = before_any(url.substr(slash + 1), "?#");
  drop_suffix(path, {"/"});
  if (host.starts_with("dblp.")) return parse_dblp_path(path);
  if (host == "arxiv.org" && take_any_prefix(path, {"abs/", "pdf/", "html/"})) {
    drop_suffix(path, {".pdf"});
    return parse_as(arxiv, path);
  }
  if (host == "openalex.org") {
    take_any_prefix(path, {"works/"});
    return parse_as(openalex, path);
  }
  if (host == "pubmed.ncbi.nlm.nih.gov" || host == "pubmed.gov" ||
      (host == "ncbi.nlm.nih.gov" && take_any_prefix(path, {"pubmed/"})) ||
      (host == "europepmc.org" && take_any_prefix(path, {"article/med/", "abstract/med/"}))) {
    return parse_as(pmid, path);
  }
  if (host == "semanticscholar.org" && take_any_prefix(path, {"paper/"}))
    return parse_as(s2, path.substr(path.rfind('/') + 1));
  if (host == "w3id.org" && take_any_prefix(path, {"oc/meta/"})) return parse_as(omid, path);
  if (host.starts_with("aminer.") && take_any_prefix(path, {"pub/"}))
    return parse_as(aminer, before_any(path, "/"));
  if (const auto eid = url.find("eid=2-s2.0-"); host == "scopus.com" && eid != npos) {
    return parse_as(scopus, before_any(url.substr(eid + 4), "&#"));
  }
  if (const auto number = path.find("/WOS:"); host == "webofscience.com" && number != npos) {
    return parse_as(wos, path.substr(number + 1));
  }
  // A publisher's page that is named after the DOI: dl.acm.org/doi/10.1145/1.2
  if (take_any_prefix(path, {"doi/"})) {
    take_any_prefix(path, {"abs/", "full/", "pdf/", "epdf/"});
    return parse_as(doi, path);
  }
  return std::nullopt;
}

std::optional<std::string> parse_bare(std::string_view text) {
  if (is_shaped_like_dblp_key(text)) return parse_as(dblp, text);
  if (text.starts_with("2-s2.0-")) return parse_as(scopus, text);
  if (take_any_prefix(text, {"doi "})) return parse_as(doi, text);
  if (take_any_prefix(text, {"pmid "})) return parse_as(pmid, text);
  if (auto found = parse_as(doi, text)) return found;
  if (text.find(' ') != npos) return std::nullopt;
  if (text.starts_with('W')) return parse_as(openalex, text);
  if (auto found = parse_as(arxiv, text)) return found;
  return parse_url(text);
}

/// The arXiv id that follows `mark` in `text`.
std::optional<std::string> arxiv_id_after(std::string_view mark, std::string_view text) {
  const auto found = lower_ascii(text).find(mark);
  if (found == npos) return std::nullopt;
  auto rest = before_any(trim(text.substr(found + mark.size())), " ,;)");
  drop_suffix(rest, {"."});
  return parse_as(arxiv, rest);
}

}  // namespace

bool is_shaped_like_dblp_key(std::string_view text) {
  // Under these roots, a key of two parts names a series ("conf/cgo") and not a work.
  constexpr auto series_roots = std::to_array<std::string_view>({"conf", "journals", "series", "reference"});
  constexpr auto other_roots =
      std::to_array<std::string_view>({"books", "phd", "ms", "tr", "data", "www", "persons"});
  const auto slash = text.find('/');
  if (slash == npos || text.ends_with('/')) return false;
  const auto root = text.substr(0, slash);
  const bool rooted = std::ranges::find(series_roots, root) != series_roots.end()
                          ? text.find('/', slash + 2) != npos
                          : std::ranges::find(other_roots, root) != other_roots.end();
  return rooted && std::ranges::all_of(text, [](char c) { return is_key_character(c); });
}

std::optional<std::string> parse_identifier(std::string_view text) {
  text = trim(text);
  if (take_any_prefix(text, {"https://", "http://"})) return parse_url(text);
  for (const Scheme& scheme : schemes) {
    if (take_any_prefix(text, {scheme.prefix})) return parse_as(scheme, text);
  }
  return parse_bare(text);
}

std::optional<std::string> implied_arxiv_id(const Record& record) {
  if (std::string_view name = record.doi; take_any_prefix(name, {"10.48550/arxiv."}))
    return parse_as(arxiv, name);
  if (std::string_view volume = record.volume; take_any_prefix(volume, {"abs/"}) || record.venue == "CoRR") {
    return parse_as(arxiv, volume);
  }
  if (!contains(record.venue, ":") && !contains(record.venue, "/") && !contains(record.venue, "preprint"))
    return std::nullopt;
  if (auto found = arxiv_id_after("arxiv:", record.venue)) return found;
  if (auto found = arxiv_id_after("arxiv preprint ", record.venue)) return found;
  return arxiv_id_after("abs/", record.venue);
}

std::vector<std::string> identifiers_of(const Record& record) {
  std::vector<std::string> all;
  all.reserve(record.identifiers.size() + 2);
  if (is_shaped_like_dblp_key(record.id)) all.push_back("dblp:" + record.id);
  if (!record.doi.empty()) all.push_back("doi:" + record.doi);
  all.insert(all.end(), record.identifiers.begin(), record.identifiers.end());
  return all;
}

std::string_view dblp_key(const Record& record) {
  if (is_shaped_like_dblp_key(record.id)) return record.id;
  for (std::string_view identifier : record.identifiers) {
    if (take_any_prefix(identifier, {dblp.prefix})) return identifier;
  }
  return {};
}

std::string_view dblp_stream(std::string_view key) {
  if (!key.starts_with("conf/") && !key.starts_with("journals/") && !key.starts_with("series/")) return {};
  const auto end = key.find('/', key.find('/') + 1);
  return end == npos ? std::string_view() : key.substr(0, end);
}

std::vector<std::string> identifiers_in(std::string_view text) {
  std::vector<std::string> identifiers;
  for (auto word : split(text, " ")) {
    if (const auto at = word.find("10."); at != std::string_view::npos && contains(word.substr(at), "/")) {
      word.remove_prefix(at);
    } else if (const auto start = lower_ascii(word).find("arxiv"); start != std::string::npos) {
      word.remove_prefix(start);
    } else {
      continue;
    }
    // Trailing punctuation is taken to be the sentence's. A DOI may end in it, but in practice none does.
    auto unopened = std::ranges::count(word, ')') - std::ranges::count(word, '(');
    while (contains(".,;]>", word.substr(word.size() - 1)) || (word.back() == ')' && unopened-- > 0))
      word.remove_suffix(1);
    if (auto identifier = parse_identifier(word)) identifiers.push_back(std::move(*identifier));
  }
  return identifiers;
}

}  // namespace citedex
