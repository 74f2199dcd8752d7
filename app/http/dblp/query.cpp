#include "app/http/dblp/query.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "analysis/text/ascii.h"
#include "analysis/text/join.h"
#include "analysis/words/tokens.h"
#include "corpus/record/error.h"
#include "corpus/record/identifiers.h"
#include "search/query/parser.h"

namespace citedex::dblp {
namespace {

constexpr auto facets =
    std::to_array<std::string_view>({"author", "venue", "year", "type", "streamid", "stream", "toc", "doi"});

/// Keeps only letters, digits and the signs of C++ and C#, so that no word acts as a citedex operator.
std::string plain_words(std::string_view text) {
  std::string words;
  std::size_t end = 0;
  for (const Token& token : tokenize(text)) {
    if (token.is_variant) continue;
    words.append(words.empty() || token.begin == end ? "" : " ").append(token.word);
    end = token.end;
  }
  return words;
}

DblpTerm parse_term(std::string_view text) {
  const auto colon = text.find(':');
  const std::string facet = lower_ascii(text.substr(0, colon));
  if (colon != std::string_view::npos && facet == "title")
    return {facet, plain_words(text.substr(colon + 1)), text.ends_with('$') || text.ends_with(':')};
  if (colon != std::string_view::npos && colon + 1 < text.size() && std::ranges::count(facets, facet) != 0) {
    const bool is_whole = text.ends_with(':');
    return {facet, std::string(text.substr(colon + 1, text.size() - colon - (is_whole ? 2 : 1))), is_whole};
  }
  if (contains(text, "/") && parse_identifier(text)) return {"doi", std::string(text), true};
  return {"", plain_words(text), text.ends_with('$')};
}

}  // namespace

Choices parse(std::string_view query) {
  check_query_length(query);
  Choices choices;
  std::size_t terms = 0;
  bool is_after_bar = false;
  for (const auto piece : split(query, " \t\r\n")) {
    is_after_bar |= piece.starts_with('|');
    for (const auto text : split(piece, "|")) {
      DblpTerm term = parse_term(text);
      if (term.text.empty()) continue;
      if (++terms > max_terms) throw UsageError(fmt::format("the query has more than {} terms", max_terms));
      if (!std::exchange(is_after_bar, true) || choices.empty()) choices.emplace_back();
      choices.back().push_back(std::move(term));
    }
    is_after_bar = piece.ends_with('|');
  }
  return choices;
}

std::string to_string(const Choices& choices) {
  std::vector<std::string> all;
  for (const Choice& choice : choices) {
    std::vector<std::string> options;
    for (const DblpTerm& term : choice) {
      const std::string_view whole_end = term.facet.empty() ? "" : ":";
      options.push_back(
          fmt::format("{}{}{}{}", term.facet, whole_end, term.text, term.is_whole ? whole_end : "*"));
    }
    all.push_back(join(options, "|"));
  }
  return join(all, " ");
}

}  // namespace citedex::dblp
