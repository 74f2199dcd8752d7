#include <fmt/format.h>

#include "analysis/text/ascii.h"
#include "analysis/text/join.h"
#include "analysis/text/slices.h"
#include "analysis/words/tokens.h"
#include "corpus/record/identifiers.h"
#include "search/correction/correction.h"
#include "search/query/leaves.h"

namespace citedex {
namespace {

struct CitationKey {
  std::string name;
  int year = 0;
  std::string words;
};

// "tarn2004lorn", "Tarn:2004", "tarn-etal-2004-lorn", "TarnP04".
std::optional<CitationKey> parse_citation_key(std::string_view text) {
  if (text.find_first_of(" \"*()|") != npos) return std::nullopt;
  const std::size_t digits = text.find_first_of("0123456789");
  if (digits == npos) return std::nullopt;
  const std::size_t end = std::min(text.find_first_not_of("0123456789", digits), text.size());
  std::string_view name = text.substr(0, digits);
  int year = parse_integer(text.substr(digits, end - digits)).value_or(0);
  if (end - digits == 2) {
    // Two digits are often a version, as in "resnet50", so they count as a year only after a capitalised
    // name.
    if (name.size() < 3 || !is_upper(name[0]) || !is_lower(name[1])) return std::nullopt;
    year += year < 50 ? 2000 : 1900;
    while (is_upper(name.back())) name.remove_suffix(1);
  }
  const auto names = words_of(name);
  if (year < 1800 || year > 2099 || names.empty() || names.front().size() < 2) return std::nullopt;
  std::string words = folded(text.substr(end));
  // A single letter only tells two keys apart, as in "tarn2004a".
  if (words.size() == 1) words.clear();
  std::string_view family = names.front();
  if (family.size() > 5) take_suffix(family, "etal");
  return CitationKey{std::string(family), year, std::move(words)};
}

/// One part of a reading of the key: its text for the user, and its clause unless it is plain words.
struct Part {
  std::string text;
  std::optional<Query> clause;
};

Part value_part(Field field, const std::string& value) {
  return {fmt::format("{}:{}", field_info(field).name, value), value_clause(value, field, 0)};
}

Correction reading_of(const std::vector<Part>& parts, const std::string& dropped = {}) {
  Correction reading;
  std::vector<Query> clauses;
  for (const auto& [text, clause] : parts) {
    if (text.empty()) continue;
    append_piece(reading.text, " ", text);
    const auto words = is_prefix(text) ? prefix_clauses : word_clauses;
    std::ranges::move(
        clause ? std::vector{*clause} : words(text, Field::Any, reading.text.size() - text.size()),
        std::back_inserter(clauses));
  }
  reading.tree = Query::branch(Query::Kind::And, std::move(clauses));
  if (!dropped.empty()) reading.dropped = {dropped};
  return reading;
}

// The works by this author and year whose dblp key ends in `text`, such as "TarnP04".
Correction works_with_key(Engine& engine, std::string_view text, Query author_and_year) {
  constexpr std::size_t max_read = 3000;
  const Plan plan(engine.generation(), std::move(author_and_year));
  std::vector<std::string> ids;
  const Retrieved found = engine.retrieve(plan, {}, {max_read, max_read});
  if (found.total > max_read) return {Query::nothing()};
  for (const Match match : found.matches) {
    const std::string id = engine.work(match.doc).id;
    if (is_shaped_like_dblp_key(id) && id.substr(id.rfind('/') + 1) == text) ids.push_back(id);
  }
  std::ranges::sort(ids);
  std::vector<Query> works(ids.size());
  std::ranges::transform(ids, works.begin(), [](const auto& id) { return Query::value(Field::Doi, id); });
  return {Query::branch(Query::Kind::Or, std::move(works)), join(ids, " OR ")};
}

}  // namespace

std::optional<Correction> read_citation_key(Engine& engine, std::string_view text,
                                            const CountMatches& count) {
  text = trim(text);
  if (text.starts_with("\\cite") && take_suffix(text, "}")) text = after(text, "{");
  const auto key = parse_citation_key(text);
  if (!key) return std::nullopt;
  const Part author = value_part(Field::FirstAuthor, key->name);
  const Part year = value_part(Field::Year, std::to_string(key->year));
  // A key may have the year of a preprint, or of the issue that followed.
  const Part years = value_part(Field::Year, fmt::format("{}..{}", key->year - 1, key->year + 2));
  const Part words{key->words};

  std::vector<Correction> readings;
  if (is_upper(text.front()))
    readings.push_back(works_with_key(engine, text, reading_of({author, year}).tree));
  readings.push_back(reading_of({author, year, words}));
  if (!key->words.empty()) {
    readings.push_back(reading_of({author, years, words}));
    if (!contains(key->words, " "))
      readings.push_back(reading_of({author, years, value_part(Field::Initials, key->words)}));
    readings.push_back(reading_of({author, years, {key->words + '*'}}));
    readings.push_back(reading_of({author, words}));
  }
  // The name may be a venue's, or a later author's.
  readings.push_back(reading_of({{key->name}, year, words}));
  if (!key->words.empty()) readings.push_back(reading_of({author, year}, key->words));
  readings.push_back(reading_of({author, years}, key->words));
  for (Correction& reading : readings) {
    if (count(reading.query(text)) != 0) return std::move(reading);
  }
  return std::nullopt;
}

}  // namespace citedex
