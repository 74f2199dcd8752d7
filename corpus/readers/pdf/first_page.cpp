#include "corpus/readers/pdf/first_page.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>

#include "analysis/keywords/keywords.h"
#include "analysis/text/accents.h"
#include "analysis/text/join.h"
#include "analysis/text/slices.h"
#include "analysis/words/stop_words.h"
#include "analysis/words/tokens.h"
#include "corpus/readers/lists/text_lines.h"
#include "corpus/readers/pdf/page_kinds.h"
#include "corpus/readers/pdf/reading_order.h"
#include "corpus/record/identifiers.h"

namespace citedex {
namespace {

using Page = std::span<const PdfLine>;

/// The line's font size. Most letters in small capitals are smaller than that, so an all-capital line uses
/// its largest word.
float type_size(const PdfLine& line) {
  float size = line.size;
  for (const PdfWord& word : line.words) {
    if (is_upper(word.text.front()) && std::ranges::none_of(line.text, is_lower))
      size = std::max(size, word.size);
  }
  return size;
}

bool may_be_title(const PdfLine& line) {
  const std::string words = folded(line.text);
  return std::ranges::count_if(
             line.text, [](char c) { return is_alpha(c) || static_cast<unsigned char>(c) > 0x7F; }) > 2 &&
         !contains_any(words, {"contents lists", "journal homepage", "arxiv", "http"}) &&
         !contains(line.text, "@") &&
         !is_one_of_words(
             folded(line.text, ""),
             " abstract introduction 1introduction draft preprint article researcharticle contents ") &&
         !words.starts_with("journal of") && !words.starts_with("proceedings of") &&
         !contains_any(words, {"university of", "institute of"});
}

bool starts_body(const PdfLine& line) {
  const std::string letters = folded(line.text, "");
  const auto is_small = [](std::string_view word) { return is_lower(word.front()) && word != "and"; };
  return letters.starts_with("abstract") || letters.ends_with("introduction") ||
         letters.starts_with("editor") || std::ranges::count_if(split(line.text, " "), is_small) > 5;
}

/// The lines from `first` on that have the same font and are close together.
Page block_at(Page page, std::size_t first) {
  constexpr std::size_t most_lines = 5;
  std::size_t end = first + 1;
  const float size = type_size(page[first]);
  while (end < page.size() && end - first < most_lines &&
         std::abs(type_size(page[end]) - size) < 0.04F * size && page[end].is_bold == page[first].is_bold &&
         page[end].top > page[end - 1].top && page[end].top - page[end - 1].top < 2.5F * size &&
         may_be_title(page[end]))
    ++end;
  return page.subspan(first, end - first);
}

/// The line's text without footnote marks. Words that are far apart are separated by `wide_gap`.
std::string without_marks(const PdfLine& line, std::string_view wide_gap) {
  std::string text;
  const PdfWord* last = nullptr;
  bool follows_mark = false;
  for (const PdfWord& word : line.words) {
    const bool is_raised = word.size < 0.85F * line.size && word.bottom < line.bottom - 0.2F * line.size;
    const bool is_mark =
        is_raised && (word.text.size() < 3 || std::ranges::count_if(word.text, is_alpha) < 3);
    if (last != nullptr && !is_mark) {
      const float gap = word.left - last->right;
      text += gap > 0.9F * line.size || follows_mark ? wide_gap : has_space_between(*last, word) ? " " : "";
    }
    if (!is_mark) text += word.text;
    follows_mark = is_mark;
    last = &word;
  }
  for (const std::string_view mark : {"∗", "*", "†", "‡", "⋆", "§", "¶", "✩"}) {
    for (auto at = text.find(mark); at != npos && (wide_gap != " " || at + mark.size() == text.size());
         at = text.find(mark, at))
      text.erase(at, mark.size());
  }
  return in_reading_order(with_accents_attached(trim(text)));
}

Page title_lines(Page page, const PdfWords& document) {
  // Prefer the title in the PDF's metadata if the page has it too, since a journal's name may be printed
  // larger.
  const std::string declared = folded(document.declared_title, "");
  Page largest;
  for (std::size_t first = 0;
       first < page.size() && !(largest.empty() && starts_body(page[first]) && page[first].text.size() < 12);
       ++first) {
    if (page[first].top > 0.65F * document.pages.at(page[first].page - 1).height ||
        !may_be_title(page[first]))
      continue;
    const Page block = block_at(page, first);
    std::string letters;
    for (std::size_t end = first; end < page.size() && declared.starts_with(letters) && declared.size() > 12;
         ++end) {
      letters += folded(without_marks(page[end], " "), "");
      if (letters == declared && end + 1 - first >= block.size() && !page[first].is_furniture)
        return page.subspan(first, end + 1 - first);
    }
    if (largest.empty() || type_size(page[first]) > 1.04F * type_size(largest.front()) ||
        (type_size(page[first]) >= type_size(largest.front()) && page[first].is_bold &&
         !largest.front().is_bold))
      largest = block;
  }
  return largest;
}

bool is_institution(std::string_view text) {
  const std::string words = ' ' + folded(text) + ' ';
  return contains_keyword(words, cue::institution | cue::department | cue::address | cue::work) ||
         contains_any(words, {" anonym", " author ", " authors ", " submitted ", " thesis ", " project ",
                              " abstract "});
}

bool is_personal_name(std::string_view text) {
  const auto words = split(text, " ");
  return words.size() >= 2 && words.size() <= 5 && text.find_first_of("0123456789@/:{") == npos &&
         !is_institution(text) && !is_lower(words.back().front()) &&
         std::ranges::all_of(words, [](std::string_view word) {
           return is_lower(word.front()) ? is_keyword(word, cue::particle | cue::small_particle)
                                         : word.size() < 3 || !is_stop_word(lower_ascii(word));
         });
}

std::vector<std::string> names_in(const PdfLine& line) {
  std::string text = without_marks(line, ",");
  for (const std::string_view link : {" and ", " AND ", " & ", "·"}) {
    for (auto at = text.find(link); at != npos; at = text.find(link, at)) text.replace(at, link.size(), ",");
  }
  std::vector<std::string> names;
  for (auto piece : split(text, ",;")) {
    piece = trim(piece);
    take_any_prefix(piece, {"and ", "by "});
    piece = trim(piece.substr(0, piece.find_last_not_of("0123456789") + 1));
    // E-mail and ORCID icons are extracted as lone symbols, and are dropped.
    std::string name = join(split(piece, " "), " ", [](std::string_view word) {
      return is_alpha(word.front()) || word.size() > 3 || word.ends_with('.') ? word : "";
    });
    if (is_personal_name(name) && !contains_any(name, {"Member", "Fellow"})) names.push_back(std::move(name));
    // What follows an institution is its address.
    if (is_institution(piece)) break;
  }
  return names;
}

// The authors printed under `title`. Affiliations are told from names by their font, or by following the
// names.
std::vector<Contributor> authors_under(const PdfLine& title, Page page) {
  float end = std::numeric_limits<float>::max();
  for (const PdfLine& line : page)
    end = line.top > title.top && starts_body(line) ? std::min(end, line.top) : end;
  std::vector<const PdfLine*> bylines;
  const PdfLine* before = &title;
  bool is_in_address = false;
  for (const PdfLine& line : page) {
    if (line.top <= title.top || line.top >= end) continue;
    is_in_address =
        is_in_address && line.column == before->column && line.top - before->bottom < 0.7F * line.size;
    const bool is_set_alike = bylines.empty() || (std::abs(line.size - bylines.front()->size) < 0.3F &&
                                                  line.is_bold == bylines.front()->is_bold);
    const bool has_names = is_set_alike && !is_in_address && !names_in(line).empty();
    if (has_names) bylines.push_back(&line);
    is_in_address = is_in_address || (!bylines.empty() && is_set_alike && !has_names);
    before = &line;
  }
  // A byline is read across the columns.
  std::ranges::stable_sort(bylines, {}, [](const PdfLine* line) { return std::lround(line->bottom / 6); });
  std::vector<Contributor> authors;
  for (const PdfLine* line : bylines) {
    for (std::string& name : names_in(*line)) authors.push_back({std::move(name)});
  }
  return authors;
}

/// Extends the title over a smaller line above or below it, such as "Erratum to" or a subtitle, which may
/// make it another work's title.
Page with_notice_and_subtitle(Page title, Page page) {
  const PdfLine* first = title.data();
  const PdfLine* end = first + title.size();
  const auto are_close = [](const PdfLine& upper, const PdfLine& lower) {
    return lower.top > upper.top && lower.top - upper.bottom < 0.7F * std::max(upper.size, lower.size);
  };
  if (first != page.data() && are_close(first[-1], *first) &&
      (contains_keyword(folded(first[-1].text), cue::notice) ||
       contains_any(folded(first[-1].text), {"comment", "supplement", "appendix", "review of"})))
    --first;
  const bool is_subtitle = end != page.data() + page.size() && are_close(end[-1], *end) &&
                           may_be_title(*end) && is_upper(end->text.front()) && !starts_body(*end) &&
                           names_in(*end).empty() && !has_year(end->text) &&
                           !contains_any(folded(end->text), {"anonym", "paper", "abstract", "version"}) &&
                           !contains(end->text, ",") && split(end->text, " ").size() > 2;
  return {first, end + (is_subtitle ? 1 : 0)};
}

float usual_size(Page page) {
  std::vector<float> sizes;
  for (const PdfLine& line : page) sizes.push_back(line.size);
  return median_of(std::move(sizes));
}

/// Finds the title. A journal may print the article type larger than the title, but "Editorial" may also be
/// the whole title.
Page title_on(Page page, const PdfWords& document) {
  const Page largest = title_lines(page, document);
  if (largest.empty() || !is_article_type(join(largest, " ", &PdfLine::text))) return largest;
  const Page next = title_lines({largest.end(), page.end()}, document);
  const bool is_title =
      !next.empty() &&
      (!authors_under(next.back(), page).empty() ||
       (names_in(next.front()).empty() && type_size(next.front()) > 1.15F * usual_size(page)));
  return is_title ? next : largest;
}

Page first_page_of(Page lines) {
  return {lines.begin(),
          std::ranges::find_if(lines, [&](const PdfLine& line) { return line.page != lines.front().page; })};
}

/// The first page, unless that is a repository's or a publisher's cover sheet and the work begins on the
/// next.
Page title_page(Page lines, const PdfWords& document) {
  const Page first = first_page_of(lines);
  const Page second = first_page_of(lines.subspan(first.size()));
  if (second.empty() || !may_be_front_matter(first)) return first;
  const Page title = title_on(second, document);
  if (title.empty() || is_digit(title.front().text.front()) || starts_body(title.front()) ||
      type_size(title.front()) < 1.15F * usual_size(second) || authors_under(title.back(), second).empty())
    return first;
  if (!thesis_type(first).empty())
    return thesis_type(second).empty() || !has_terms_of_use(first) ? first : second;
  const Page own = title_on(first, document);
  return has_terms_of_use(first) || own.empty() || authors_under(own.back(), first).empty() ? second : first;
}

/// Whether the line belongs to the previous article, which ends on this page above the title.
bool ends_other_article(const PdfLine& line, Page page, Page title) {
  constexpr std::ptrdiff_t least_lines = 3;
  const auto is_earlier_text = [&](const PdfLine& one) { return one.top < line.top && starts_body(one); };
  return !title.empty() && line.top < title.front().top &&
         std::ranges::count_if(page, is_earlier_text) >= least_lines;
}

/// The work's own DOI, which publishers print on a line of its own or in the margin. A DOI inside a sentence
/// is another work's.
std::string own_doi(Page page, Page title, float height) {
  std::set<std::string> dois;
  const auto body = std::ranges::find_if(page, starts_body);
  const float body_size = usual_size(page);
  for (std::size_t i = 0; i < page.size() && !is_list_heading(page[i].text); ++i) {
    std::string_view text = page[i].text;
    const bool is_alone = take_any_prefix(text, {"doi", "https://doi.org", "http://dx.doi.org",
                                                 "https://dx.doi.org", "digital object identifier"}) &&
                          split(text, " ").size() <= 3;
    const bool is_in_margin = page[i].is_furniture || page[i].bottom < 0.08F * height;
    const std::string context = folded(join(
        page.subspan(i - std::min<std::size_t>(i, 2), std::min<std::size_t>(i, 2) + 1), " ", &PdfLine::text));
    const bool is_of_other =
        contains_any(context, {"version", "extend", "earlier", "previous", "see ", "data", "code", "artifact",
                               "supplement", "erratum", "correction"}) &&
        !contains_any(context, {"copyright", "isbn", "acm"});
    const bool is_link_in_body = body != page.end() && &page[i] > &*body &&
                                 page[i].text.starts_with("http") && page[i].size > 0.97F * body_size &&
                                 !contains_any(context, {"copyright", "isbn", "acm"});
    if ((!is_in_margin && (!is_alone || is_link_in_body)) || (is_of_other && !page[i].is_furniture)) continue;
    for (const std::string& identifier : identifiers_in(page[i].text)) {
      // Skip placeholders. The last few are the sample DOIs in ACM's templates.
      if (identifier.starts_with("doi:") && !ends_other_article(page[i], page, title) &&
          !contains_any(identifier, {"nnnn", "xxxx", "zenodo", "n/a", ".00000", "1122445.1122456",
                                     "10.475/123", "/1235", "/12345"}))
        dois.insert(identifier.substr(4));
    }
  }
  return dois.size() == 1 ? *dois.begin() : "";
}

void read_arxiv_stamp(const PdfPage& page, Record& record) {
  for (const PdfWord& word : page.words) {
    const auto identifier =
        word.is_rotated && word.text.starts_with("arXiv:") ? parse_identifier(word.text) : std::nullopt;
    if (!identifier) continue;
    record.identifiers = {*identifier};
    record.doi.clear();
    const int year =
        parse_integer(identifier->substr(identifier->find_first_of("0123456789"), 2)).value_or(0);
    record.year = year + (year > 90 ? 1900 : 2000);
  }
}

int copyright_year(Page page) {
  for (const PdfLine& line : page) {
    for (const std::string_view sign : {"©", "Copyright"}) {
      const auto year = find_four_digits(after(line.text, sign).substr(0, 12), has_year);
      if (!year.empty()) return parse_integer(year).value_or(0);
    }
  }
  return 0;
}

}  // namespace

Record describe_first_page(const PdfWords& document, std::span<const PdfLine> lines,
                           const LineJoiner& joiner) {
  Record record;
  if (lines.empty()) return record;
  const Page page = title_page(lines, document);
  const Page largest = title_on(page, document);
  if (!largest.empty()) {
    const Page title = with_notice_and_subtitle(largest, page);
    for (const PdfLine& line : title) {
      if (&line > &largest.back() && !record.title.empty() && is_alpha(record.title.back()))
        record.title += ':';
      if (const std::string text = without_marks(line, " "); !text.empty()) joiner.append(record.title, text);
    }
    record.authors = authors_under(title.back(), page);
  }
  const PdfPage& first = document.pages.at(page.front().page - 1);
  if (const auto type = thesis_type(page, largest); !type.empty()) record.type = type;
  record.doi = own_doi(page, largest, first.height);
  record.year = copyright_year(page);
  read_arxiv_stamp(document.pages.at(lines.front().page - 1), record);
  return record;
}

}  // namespace citedex
