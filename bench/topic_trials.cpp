// Answers bench/tune_topics from one index, under constants that it may change between requests.
// It first prints its constants. Each line of input then is one of these, with tabs between the parts:
//   set NAME VALUE,  search LIMIT TEXT,  topic LIMIT TEXT,  related LIMIT IDS
// Each but the first gets a line of ids.
#include <iostream>
#include <map>
#include <string>

#include "analysis/text/join.h"
#include "search/searcher.h"
#include "search/topics/constants.h"

namespace citedex {
namespace {

Reply reply_to(Searcher& searcher, std::span<const std::string_view> parts) {
  Request request{.limit = std::stoul(std::string(parts[1])), .topic = parts[0] == "topic"};
  if (parts[0] == "related")
    return searcher.follow(Field::Related, {parts.begin() + 2, parts.end()}, request);
  request.query = parts[2];
  return searcher.search(request);
}

void serve(const char* index) {
  const std::map<std::string_view, double*> constants = {
      {"least_share_of_best", &topics.least_share_of_best},
      {"repeat_exponent", &topics.repeat_exponent},
      {"rarity_exponent", &topics.rarity_exponent},
      {"variant_worth", &topics.variant_worth},
      {"acronym_worth", &topics.acronym_worth},
      {"filler_worth", &topics.filler_worth},
      {"position_decay", &topics.position_decay},
      {"phrase_share", &topics.phrase_share},
      {"coverage_share", &topics.coverage_share},
      {"title_likeness_share", &topics.title_likeness_share},
      {"abstract_likeness_share", &topics.abstract_likeness_share},
      {"recency_share", &topics.recency_share},
      {"half_life", &topics.half_life},
      {"voters", &topics.voters},
      {"weight_exponent", &topics.weight_exponent},
      {"prior_weight", &topics.prior_weight},
      {"vote_exponent", &topics.vote_exponent},
      {"citation_damping", &topics.citation_damping},
      {"cited_share", &topics.cited_share},
      {"citing_share", &topics.citing_share},
      {"most_works_added", &topics.most_works_added},
      {"least_votes", &topics.least_votes},
      {"least_vote_share", &topics.least_vote_share},
      {"standard_damping", &topics.standard_damping},
      {"standard_exponent", &topics.standard_exponent},
      {"standard_share", &topics.standard_share},
      {"seed_damping", &topics.seed_damping},
      {"citer_half_life", &topics.citer_half_life},
      {"citer_exponent", &topics.citer_exponent},
      {"seed_links_share", &topics.seed_links_share},
      {"seeds_exponent", &topics.seeds_exponent},
      {"length_damping", &topics.length_damping},
      {"co_citation_exponent", &topics.co_citation_exponent},
      {"seed_citer_share", &topics.seed_citer_share},
      {"seed_reference_share", &topics.seed_reference_share},
      {"seed_tie_share", &topics.seed_tie_share},
      {"seed_words_share", &topics.seed_words_share},
      {"round_share", &topics.round_share},
      {"citation_rate_exponent", &topics.citation_rate_exponent},
      {"most_citations_a_year", &topics.most_citations_a_year},
      {"voter_half_life", &topics.voter_half_life},
      {"second_round_share", &topics.second_round_share},
      {"second_votes_per_vote", &topics.second_votes_per_vote},
      {"standard_rate_exponent", &topics.standard_rate_exponent},
      {"author_share", &topics.author_share},
      {"author_floor", &topics.author_floor},
      {"author_exponent", &topics.author_exponent},
      {"seed_recency_share", &topics.seed_recency_share}};
  for (const auto& [name, value] : constants) std::cout << name << '=' << *value << '\t';
  std::cout << '\n';
  Searcher searcher(index);
  for (std::string line; std::getline(std::cin, line);) {
    const auto parts = split(line, "\t");
    if (parts.at(0) == "set") {
      *constants.at(parts.at(1)) = std::stod(std::string(parts.at(2)));
      continue;
    }
    for (const Hit& hit : reply_to(searcher, parts).hits)
      std::cout << searcher.listed_record(hit.doc).id << '\t';
    std::cout << '\n';
  }
}

}  // namespace
}  // namespace citedex

int main(int count, char** arguments) try {
  if (count != 2) throw std::invalid_argument("usage: topic_trials INDEX");
  citedex::serve(arguments[1]);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
