#include "corpus/record/types/subtypes.h"

#include <algorithm>
#include <array>

#include "analysis/text/slices.h"
#include "corpus/record/identifiers.h"

namespace citedex {
namespace {

constexpr std::string_view subtype_field = "entrysubtype";

constexpr auto kinds = std::to_array<WorkKind>({
    {"misc", "misc", "document", "GEN"},
    {"article", "article", "article-journal", "JOUR"},
    {"magazine", "article", "article-magazine", "MGZN"},
    {"newspaper", "article", "article-newspaper", "NEWS"},
    {"review", "article", "review", "JOUR"},
    {"review-book", "article", "review-book", "JOUR"},
    {"inproceedings", "inproceedings", "paper-conference", "CPAPER"},
    {"book", "book", "book", "BOOK"},
    {"proceedings", "proceedings", "book", "BOOK", "Proceedings"},
    {"manual", "manual", "book", "BOOK", "Manual"},
    {"incollection", "incollection", "chapter", "CHAP"},
    {"inbook", "inbook", "chapter", "CHAP", "Inbook"},
    {"entry", "incollection", "entry", "CHAP"},
    {"dictionary", "incollection", "entry-dictionary", "DICT"},
    {"encyclopedia", "incollection", "entry-encyclopedia", "ENCYC"},
    {"thesis", "phdthesis", "thesis", "THES"},
    {"phdthesis", "phdthesis", "thesis", "THES", "PhD thesis"},
    {"mastersthesis", "mastersthesis", "thesis", "THES", "Master's thesis"},
    {"techreport", "techreport", "report", "RPRT"},
    {"unpublished", "unpublished", "manuscript", "MANSCPT"},
    {"booklet", "booklet", "pamphlet", "PAMP"},
    {"preprint", "misc", "article", "GEN", "Preprint"},
    {"software", "misc", "software", "COMP"},
    {"dataset", "misc", "dataset", "DATA"},
    {"webpage", "misc", "webpage", "ELEC"},
    {"blog", "misc", "post-weblog", "BLOG"},
    {"post", "misc", "post", "ICOMM"},
    {"patent", "misc", "patent", "PAT"},
    {"standard", "misc", "standard", "STAND"},
    {"speech", "misc", "speech", "SLIDE"},
    {"map", "misc", "map", "MAP"},
    {"periodical", "misc", "periodical", "GEN"},
    {"artwork", "misc", "graphic", "ART"},
    {"figure", "misc", "figure", "FIGURE"},
    {"movie", "misc", "motion_picture", "MPCT"},
    {"broadcast", "misc", "broadcast", "MPCT"},
    {"audio", "misc", "song", "SOUND"},
    {"score", "misc", "musical_score", "MUSIC"},
    {"performance", "misc", "performance", "GEN"},
    {"event", "misc", "event", "GEN"},
    {"letter", "misc", "personal_communication", "PCOMM"},
    {"interview", "misc", "interview", "PCOMM"},
    {"bill", "misc", "bill", "BILL"},
    {"hearing", "misc", "hearing", "HEAR"},
    {"jurisdiction", "misc", "legal_case", "CASE"},
    {"legislation", "misc", "legislation", "STAT"},
    {"regulation", "misc", "regulation", "STAT"},
    {"treaty", "misc", "treaty", "GEN"},
    {"classic", "misc", "classic", "GEN"},
    {"archive", "misc", "collection", "GEN"},
});

std::string_view text_of_extra(const Record& record, std::string_view name) {
  const auto found = std::ranges::find(record.extra, name, &NamedText::name);
  return found == record.extra.end() ? std::string_view() : found->text;
}

std::string_view evident_kind(const Record& record) {
  if (record.type != "misc") return record.type;
  if (has_publtype(record, "software")) return "software";
  if (dblp_key(record).starts_with("data/")) return "dataset";
  if (!arxiv_id_of(record).empty()) return "preprint";
  // BibTeX's @misc and @online are also used for preprints, but those have an identifier or a venue.
  const bool is_only_online = (!record.urls.empty() || !link_in_remarks(record).empty()) &&
                              record.venue.empty() && record.publisher.empty() &&
                              identifiers_of(record).empty();
  return is_only_online ? "webpage" : "misc";
}

}  // namespace

std::span<const WorkKind> work_kinds() { return kinds; }

const WorkKind* find_kind(std::string_view name, std::string_view WorkKind::*column) {
  const auto* found = std::ranges::find(kinds, name, column);
  return found == kinds.end() ? nullptr : found;
}

void note_subtype(Record& record, std::string_view type) {
  const WorkKind* kind = find_kind(type == "softwareversion" ? "software" : type);
  if (kind == nullptr || kind->type != record.type || has_extra(record, subtype_field)) return;
  // A thesis with a `type` field needs no subtype, since that field overrides the implied degree.
  if (kind == &kind_of(record) || (type == "thesis" && has_extra(record, "type"))) return;
  record.extra.push_back({std::string(subtype_field), std::string(kind->name)});
}

const WorkKind& kind_of(const Record& record) {
  const WorkKind* kind = find_kind(lower_ascii(text_of_extra(record, subtype_field)));
  if (kind == nullptr || kind->type != record.type) kind = find_kind(evident_kind(record));
  return kind == nullptr ? kinds.front() : *kind;
}

std::string_view thesis_kind(std::string_view genre) {
  std::string text = lower_ascii(genre);
  if (text == "phd thesis") return "phdthesis";
  const bool is_masters = contains(text, "master") || text.starts_with("m.") ||
                          is_one_of_words(text.substr(0, text.find_first_of(" .")),
                                          " ma ms msc mphil meng mathesis magisterarbeit ");
  return is_masters ? "mastersthesis" : "thesis";
}

std::string_view link_in(std::string_view text) {
  const auto start = std::min(text.find("http://"), text.find("https://"));
  if (start == std::string_view::npos) return {};
  const auto word = text.substr(start, text.find_first_of(" <>\"", start) - start);
  return word.substr(0, word.find_last_not_of(contains(word, "(") ? ".,;]" : ".,;])") + 1);
}

std::string_view link_in_remarks(const Record& record) {
  const auto link = link_in(text_of_extra(record, "howpublished"));
  if (!link.empty() || record.type != "misc") return link;
  // A note may also mention the address of something else.
  const auto noted = link_in(record.note);
  const auto lead = lower_ascii(record.note.substr(0, record.note.find(noted)));
  return lead.empty() || contains_any(lead, {"available", "online", "retrieved", "url"}) ? noted : "";
}

std::string_view arxiv_id_of(const Record& record) {
  for (std::string_view identifier : record.identifiers) {
    if (take_prefix(identifier, "arxiv:")) return identifier;
  }
  return {};
}

}  // namespace citedex
