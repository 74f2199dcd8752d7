#include "corpus/comparison/actions.h"

#include <algorithm>

// This namespace keeps the table's short names out of the rest of the file.
namespace citedex::action_table {
namespace {

using enum Action;
using enum Ruling;
using namespace trait;

/// A bit mask of Fit values.
using Fits = std::uint32_t;

template <typename... Members>
constexpr std::uint32_t set_of(Members... members) {
  return ((1U << static_cast<unsigned>(members)) | ...);
}

constexpr Fits any = ~0U;
constexpr Fits unknown = set_of(Fit::Unknown);
constexpr Fits exact = set_of(Fit::Same);
constexpr Fits right = set_of(Fit::Same, Fit::Variant);
constexpr Fits doubtful = set_of(Fit::Doubtful);
constexpr Fits unrefuted = right | doubtful;
constexpr Fits slip = set_of(Fit::Slip);
constexpr Fits close = unrefuted | slip;
constexpr Fits partial = set_of(Fit::Shortened, Fit::Extended);
constexpr Fits garbled = set_of(Fit::Garbled);
constexpr Fits similar = set_of(Fit::Similar);
constexpr Fits different = set_of(Fit::Different);
constexpr Fits other = similar | different;
constexpr Fits departs = ~(right | unknown);
constexpr Fits akin = ~(different | unknown);
constexpr Fits one_title = ~(other | unknown);
/// Linking tolerates wrong given names (Garbled), but merging does not.
constexpr Fits other_people = garbled | different;
constexpr Fits some_people = partial | similar;

/// One row of the table. It applies if each field has one of the fits that it names.
struct Rule {
  std::uint32_t actions = 0;
  Ruling then = Yes;
  Fits title = any, authors = any, year = any, venue = any, volume = any, number = any, pages = any;
  Fits edition = any, type = any, doi = any, identifiers = any;
  Traits with = 0, without = 0;
  /// The most fields among venue, volume, number, pages and edition that may be Similar or Different.
  int moves = 5;
};

constexpr auto show = set_of(Show), link = set_of(Link), merge = set_of(Merge), replace = set_of(Replace);
constexpr auto by_identifier = set_of(MergeByIdentifier), confirm = set_of(Confirm), append = set_of(Append);
constexpr auto fix = set_of(Fix), complete = set_of(Complete);
constexpr auto change = fix | complete, same_publication = change | append;

// The first row that applies to an action decides. If none does, the ruling is Open.
// clang-format off
constexpr auto rules = std::to_array<Rule>({
  {.actions = show, .with = identified},
  {.actions = show, .title = akin, .authors = ~different},
  {.actions = show, .title = close, .with = five_words},
  {.actions = show, .title = close, .year = right, .volume = right, .pages = close},
  {.actions = show, .title = close, .year = right, .venue = close, .volume = ~other, .pages = close},
  {.actions = show, .authors = akin, .year = right, .volume = right, .pages = close},
  {.actions = show, .authors = akin, .year = right, .venue = close, .volume = ~other, .pages = close},

  // An erratum often prints the DOI and the pages of the paper that it corrects.
  {.actions = link, .then = No, .title = ~close, .with = notice},
  {.actions = link, .title = close, .with = identified},
  {.actions = link, .title = partial | unknown, .authors = ~different, .with = identified},
  {.actions = link, .title = garbled | similar, .authors = akin, .with = identified},
  {.actions = link, .title = ~different, .authors = akin, .year = right, .volume = right, .pages = close},
  {.actions = link, .title = ~different, .authors = akin, .year = right, .venue = close, .volume = ~other,
   .pages = close},
  {.actions = link, .then = No, .year = departs, .venue = departs, .pages = slip, .with = first_page},
  {.actions = link, .title = close, .authors = akin, .pages = close},
  // A thesis, a book's edition, a journal version and next year's column have the same title and authors.
  {.actions = link, .then = No, .type = different},
  {.actions = link, .then = No, .edition = different},
  {.actions = link, .then = No, .year = departs, .with = book},
  {.actions = link, .title = right, .authors = akin, .with = its_preprint},
  {.actions = link, .then = No, .venue = other, .pages = other},
  {.actions = link, .then = No, .venue = other, .pages = unknown, .doi = other},
  {.actions = link, .then = No, .volume = other, .pages = other},
  {.actions = link, .then = No, .volume = other, .pages = unknown, .doi = other},
  {.actions = link, .then = No, .year = departs, .venue = departs, .pages = ~close},
  {.actions = link, .then = No, .year = departs, .volume = ~right, .pages = other},
  {.actions = link, .then = No, .year = departs, .volume = ~right, .pages = unknown, .doi = other},
  {.actions = link, .then = No, .year = other, .volume = ~right, .pages = ~close, .without = five_words},
  {.actions = link, .title = right, .authors = akin},
  {.actions = link, .title = right, .authors = unknown, .year = ~other, .with = five_words},
  {.actions = link, .title = right, .authors = unknown, .year = right, .venue = right, .pages = ~other},
  {.actions = link, .title = right, .year = right, .venue = close, .pages = ~other, .with = five_words},
  {.actions = link, .title = close, .authors = akin, .year = ~departs, .doi = ~other, .moves = 0},
  {.actions = link, .title = close | partial, .authors = akin, .year = right, .venue = ~other,
   .volume = ~other, .pages = ~other, .doi = ~other},
  {.actions = link, .title = close, .authors = unknown, .year = right, .doi = ~other, .with = five_words,
   .moves = 0},

  {.actions = merge, .then = No, .with = other_version},
  {.actions = merge, .then = No, .authors = other_people},
  {.actions = merge, .then = No, .volume = other},
  {.actions = merge, .then = No, .pages = other},
  {.actions = merge, .then = No, .edition = other},
  {.actions = merge, .then = No, .type = different},
  {.actions = merge, .then = No, .doi = other},
  // A database may list a work twice, but then with the same pages.
  {.actions = merge, .then = No, .pages = ~unrefuted, .identifiers = different},
  // The same volume and pages outweigh a difference in the journal's name, the issue or the year.
  {.actions = merge, .then = No, .volume = ~right, .number = other},
  {.actions = merge, .then = No, .number = other, .pages = ~unrefuted},
  {.actions = merge, .then = No, .venue = other, .volume = ~right},
  {.actions = merge, .then = No, .venue = other, .pages = ~unrefuted},
  {.actions = merge, .then = No, .year = departs, .with = far_years},
  {.actions = merge, .title = exact, .authors = akin, .year = departs, .volume = right, .pages = unrefuted,
   .without = same_file},
  {.actions = merge, .authors = close, .year = close, .volume = right, .pages = unrefuted, .with = page_range,
   .without = same_file},
  {.actions = merge, .title = exact, .authors = close, .year = slip | doubtful, .venue = right,
   .pages = unrefuted, .with = four_words, .without = same_file},
  {.actions = merge, .title = exact, .authors = close, .year = slip | doubtful, .venue = right,
   .volume = right, .with = four_words, .without = same_file},
  {.actions = merge, .title = exact, .authors = close, .year = slip | doubtful, .venue = right,
   .with = four_words | awaits_issue, .without = same_file},
  {.actions = merge, .authors = close, .year = close, .venue = right, .pages = unrefuted,
   .with = page_range | four_words, .without = same_file},
  {.actions = merge, .then = No, .year = departs},
  {.actions = merge, .title = exact, .authors = close | unknown, .venue = ~departs, .number = ~other,
   .pages = ~slip, .with = copy},
  // A column has the same title, author and first page in every issue.
  {.actions = merge, .title = exact, .authors = close, .year = right, .pages = unrefuted, .with = four_words},
  {.actions = merge, .title = exact, .authors = close, .year = right, .number = right, .pages = unrefuted},
  {.actions = merge, .then = No, .with = same_file},
  {.actions = merge, .authors = close, .year = right, .venue = right, .pages = unrefuted, .with = page_range},
  {.actions = merge, .then = Open, .title = ~exact},
  {.actions = merge, .authors = unknown, .year = right, .pages = unrefuted, .with = four_words},
  {.actions = merge, .authors = unknown, .year = right, .venue = right, .with = four_words},
  {.actions = merge, .authors = akin, .volume = right, .pages = unrefuted},
  {.actions = merge, .then = Open, .with = one_dated, .without = four_words},
  {.actions = merge, .authors = akin, .pages = unrefuted},
  // Extraction from a PDF's first page often misses some authors, and usually the venue.
  {.actions = merge, .authors = some_people, .with = extracted | four_words},
  {.actions = merge, .authors = some_people, .year = right, .venue = right, .with = six_words},
  {.actions = merge, .authors = close, .venue = ~doubtful},
  {.actions = merge, .authors = close, .year = right, .with = four_words | alike_venues},

  // A book's chapters may share one DOI. Any other identifier names a single work, even if its title has
  // changed.
  {.actions = by_identifier, .title = ~other, .without = only_doi},
  {.actions = by_identifier, .authors = ~other_people, .without = only_doi},
  {.actions = by_identifier, .title = other, .authors = close, .pages = unrefuted, .with = page_range,
   .without = companions},
  {.actions = by_identifier, .then = No, .title = other},
  {.actions = by_identifier, .then = No, .edition = other},
  {.actions = by_identifier, .title = unknown},
  {.actions = by_identifier, .title = exact, .with = four_words},
  {.actions = by_identifier, .title = exact, .authors = ~other_people},
  {.actions = by_identifier, .authors = ~other_people, .pages = ~other, .type = ~different},

  {.actions = replace, .then = No, .with = companions},
  {.actions = replace, .title = ~other, .identifiers = exact, .with = same_key},
  {.actions = replace, .pages = ~other, .identifiers = exact, .with = same_key},
  {.actions = replace, .then = No, .authors = other_people},
  {.actions = replace, .title = exact, .with = same_key | other_version},
  {.actions = replace, .title = exact, .with = same_key, .moves = 0},
  {.actions = replace, .then = No, .identifiers = different},
  // Generated keys contain the year. A key that survives a change of year is therefore hand-made and
  // identifies the entry, unless it is a row number.
  {.actions = replace, .then = No, .year = departs, .volume = other, .pages = other},
  {.actions = replace, .title = exact, .year = departs, .with = same_key},
  {.actions = replace, .title = exact, .with = same_key, .moves = 1},
  {.actions = replace, .then = No, .venue = other, .pages = other},
  {.actions = replace, .title = exact, .with = same_key | four_words},
  {.actions = replace, .title = ~other, .pages = ~other, .with = same_key, .moves = 1},
  // Generated keys such as Wang2020 are reused for other papers, so a new title counts as an edit only if the
  // pages agree.
  {.actions = replace, .authors = close, .pages = unrefuted, .with = same_key | page_range, .moves = 0},
  {.actions = replace, .then = No, .with = same_key},
  {.actions = replace, .then = No, .type = different},
  {.actions = replace, .title = one_title, .authors = close, .year = ~departs, .moves = 0},
  {.actions = replace, .title = one_title, .year = ~departs, .pages = unrefuted, .moves = 0},
  {.actions = replace, .title = exact, .year = ~departs, .with = four_words, .moves = 0},
  // Without keys, an entry counts as edited only if a single field has changed.
  {.actions = replace, .then = No, .edition = other},
  {.actions = replace, .then = No, .venue = other, .pages = ~unrefuted},
  {.actions = replace, .authors = close, .year = ~departs, .pages = unrefuted, .with = keyless | page_range,
   .moves = 0},
  {.actions = replace, .title = exact, .authors = close, .with = keyless | four_words, .moves = 0},
  {.actions = replace, .title = exact, .authors = close, .year = ~departs, .with = keyless | four_words,
   .moves = 1},

  // The index may just lack the publication, so its preprint can neither confirm nor refute it.
  {.actions = confirm, .then = No, .with = other_version | preprint},
  {.actions = confirm},

  // If two fields differ, the reference may mean another publication, unless the DOI or the pages identify
  // this one.
  {.actions = same_publication, .then = No, .with = other_version},
  {.actions = same_publication, .then = No, .edition = other},
  {.actions = same_publication, .then = No, .year = departs, .with = book},
  {.actions = change, .then = No, .title = doubtful, .doi = ~right, .with = book},
  {.actions = append, .authors = akin, .pages = close, .doi = right},
  {.actions = same_publication, .then = No, .title = different},
  {.actions = append, .title = close, .authors = close | unknown, .year = ~departs, .type = ~different,
   .doi = ~other, .moves = 0},
  {.actions = append, .title = close, .year = ~departs, .pages = unrefuted, .with = page_range, .moves = 0},
  {.actions = same_publication, .then = No, .type = different},
  {.actions = change, .then = No, .venue = other, .with = reprint},
  {.actions = complete, .then = No, .venue = doubtful},
  {.actions = same_publication, .pages = close, .doi = right},
  {.actions = same_publication, .venue = right, .doi = right},
  {.actions = same_publication, .year = ~departs, .doi = right, .moves = 1},
  {.actions = same_publication, .with = preprint | identified},
  {.actions = same_publication, .then = No, .type = similar},
  {.actions = same_publication, .then = No, .title = similar | garbled, .pages = ~close},
  {.actions = same_publication, .venue = right, .pages = unrefuted},
  {.actions = same_publication, .year = ~departs, .venue = right, .moves = 0},
  {.actions = same_publication, .year = ~departs, .with = borrowed_doi, .moves = 0},
  {.actions = same_publication, .then = No, .doi = other},
  {.actions = same_publication, .venue = right, .moves = 0},
  {.actions = same_publication, .year = ~departs, .venue = right, .moves = 1},
  {.actions = same_publication, .year = ~departs, .moves = 0},
  {.actions = same_publication, .venue = ~other, .volume = right, .pages = unrefuted},
  {.actions = same_publication, .venue = unknown, .pages = right, .with = page_range, .without = first_page},
  {.actions = same_publication, .year = right, .venue = other, .pages = right, .with = page_range,
   .without = first_page},
});
// clang-format on

/// A difference that may be corrected, once `rules` has allowed Fix.
struct Mendable {
  Aspect aspect;
  Fits fits;
  Traits without = 0;
};

// A fix never removes words or authors that only the user's entry has. A preprint's title and authors vary
// between its versions.
constexpr auto mendables = std::to_array<Mendable>({
    {Aspect::Title, slip},
    {Aspect::Title, set_of(Fit::Shortened), preprint},
    {Aspect::Authors, ~set_of(Fit::Extended), preprint | loose_byline},
    {Aspect::Year, any, printed_later},
    {Aspect::Venue, any, derived_venue},
    {Aspect::Volume, any},
    {Aspect::Number, any},
    {Aspect::Pages, ~similar, blank_page},
    {Aspect::Doi, different},
    {Aspect::Arxiv, different},
});

bool is_among(Fit fit, Fits fits) { return (set_of(fit) & fits) != 0; }

bool applies(const Rule& rule, const Comparison& c) {
  using enum Aspect;
  const std::initializer_list<std::pair<Aspect, Fits>> columns = {
      {Title, rule.title}, {Authors, rule.authors},        {Year, rule.year},
      {Venue, rule.venue}, {Volume, rule.volume},          {Number, rule.number},
      {Pages, rule.pages}, {Edition, rule.edition},        {Type, rule.type},
      {Doi, rule.doi},     {Identifiers, rule.identifiers}};
  const auto is_moved = [&](Aspect aspect) { return is_among(c[aspect], other); };
  return c.has(rule.with) && (c.traits & rule.without) == 0 &&
         std::ranges::all_of(columns,
                             [&](auto column) { return is_among(c[column.first], column.second); }) &&
         std::ranges::count_if(std::array{Venue, Volume, Number, Pages, Edition}, is_moved) <= rule.moves;
}

Ruling look_up_ruling(Action action, const Comparison& comparison) {
  Comparison c = comparison;
  if ((set_of(action) & (confirm | change)) != 0) {
    if (!has_evidence(c, Aspect::Title)) return No;
    for (FieldComparison& field : c.fields) {
      if (!is_evidence(field.authority, c.has(catalogued))) field.fit = Fit::Unknown;
    }
  }
  const auto* rule = std::ranges::find_if(
      rules, [&](const Rule& one) { return (one.actions & set_of(action)) != 0 && applies(one, c); });
  return rule == rules.end() ? Open : rule->then;
}

Finding look_up_finding(Aspect aspect, const Comparison& comparison) {
  const Fit fit = comparison[aspect];
  if (!has_evidence(comparison, aspect) || is_among(fit, doubtful | unknown)) return Finding::Unconfirmed;
  if (is_among(fit, right)) return Finding::Right;
  if (aspect == Aspect::Doi && fit == Fit::Garbled) return Finding::Suspect;
  // A publication's record says nothing about the venue, number or pages of its preprint.
  const bool is_of_place = aspect == Aspect::Venue || aspect == Aspect::Number || aspect == Aspect::Pages;
  if (is_of_place && comparison.has(other_version)) return Finding::Unconfirmed;
  const bool is_mendable = std::ranges::any_of(mendables, [&](const Mendable& one) {
    return one.aspect == aspect && is_among(fit, one.fits) && (comparison.traits & one.without) == 0;
  });
  // All versions of a work have one arXiv id.
  return is_mendable && (aspect == Aspect::Arxiv || allows(Fix, comparison)) ? Finding::Slip : Finding::Wrong;
}

}  // namespace
}  // namespace citedex::action_table

namespace citedex {

bool is_evidence(FieldAuthority authority, bool index_has_catalogue) {
  return authority >= (index_has_catalogue ? FieldAuthority::Catalogue : FieldAuthority::Own);
}

bool has_evidence(const Comparison& comparison, Aspect aspect) {
  return is_evidence(comparison.fields.at(place_of(aspect)).authority, comparison.has(trait::catalogued));
}

Ruling ruling_on(Action action, const Comparison& comparison) {
  return action_table::look_up_ruling(action, comparison);
}

Finding finding_on(Aspect aspect, const Comparison& comparison) {
  return action_table::look_up_finding(aspect, comparison);
}

}  // namespace citedex
