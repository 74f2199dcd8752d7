#include "search/check/cite.h"

#include <algorithm>
#include <map>
#include <set>

#include "analysis/keywords/keywords.h"
#include "analysis/names/person_name.h"
#include "analysis/text/join.h"
#include "analysis/words/acronyms.h"
#include "analysis/words/stop_words.h"
#include "corpus/comparison/preprints.h"
#include "corpus/writers/bibtex/bibtex.h"
#include "search/check/report.h"
#include "search/export/volumes.h"

namespace citedex {
namespace {

constexpr std::size_t hits_considered = 30;
constexpr std::size_t max_candidates = 5;

/// The works of the hits, without the preprints whose publications are among them.
std::vector<std::pair<DocId, Record>> distinct_works(const Reply& reply, Searcher& searcher) {
  std::vector<std::pair<DocId, Record>> works;
  std::set<std::string> superseded;
  for (const Hit& hit : reply.hits) {
    const Record& record = works.emplace_back(hit.doc, searcher.record(hit.doc)).second;
    if (!is_preprint(record)) superseded.insert(record.versions.begin(), record.versions.end());
  }
  std::erase_if(works, [&](const auto& work) { return superseded.contains(work.second.id); });
  return works;
}

// Whether the words name the work. Being the only match is not enough, since the work may just be about the
// one meant.
bool is_named_by(const std::vector<std::string>& words, const Record& work, bool is_only_match) {
  const auto is_given = [&](std::string_view word) {
    return is_keyword(word, cue::article) || std::ranges::count(words, word) != 0;
  };
  if (std::ranges::all_of(words_of(work.title), is_given)) return true;
  const std::vector<Token> tokens = tokenize(work.title);
  const auto title = main_title(work.title, tokens);
  // A book review has the book's title followed by its author's name, so only the main title and the byline
  // may explain a word.
  const std::string place = ' ' +
                            folded(join({join(title, " "), join(byline_of(work), " ", &Contributor::name),
                                         work.venue, std::to_string(work.year)},
                                        " ")) +
                            ' ';
  const auto is_explained = [&](const std::string& word) {
    return is_stop_word(word) || is_one_of_words(word, place) || is_one_of_words(word, " et al ");
  };
  if (!title.empty() && std::ranges::all_of(title, is_given) && std::ranges::all_of(words, is_explained))
    return true;
  if (!is_only_match || byline_of(work).empty()) return false;
  const auto family = words_of(parse_name(byline_of(work).front().name).family);
  return words.size() > 1 && !family.empty() && std::ranges::count(words, family.back()) != 0;
}

void find_work_meant(CitedWork& citation, Searcher& searcher) {
  const std::string& query = citation.query;
  if (searcher.has(query)) return void(citation.work = searcher.find(query));
  if (searcher.is_id(query) || trim(query).empty()) return;
  const CheckedEntry verdict = searcher.check({.text = query});
  if (verdict.status == CheckStatus::Ok ||
      (verdict.status == CheckStatus::Own && verdict.differences.empty()))
    return void(citation.work = verdict.match);

  const Reply reply = searcher.search({.query = query, .limit = hits_considered});
  const auto works = distinct_works(reply, searcher);
  const std::vector<std::string> words = words_of(query);
  const bool is_key = reply.dropped.empty() && !contains(trim(query), " ") &&
                      (reply.corrected.starts_with("first-author:") || searcher.has(reply.corrected));
  std::vector<DocId> named;
  for (const auto& [doc, work] : works) {
    if (reply.corrected.empty() ? is_named_by(words, work, works.size() == 1) : is_key) named.push_back(doc);
  }
  // If the query contains two titles, it means the one that uses all its words.
  const auto is_whole_title = [&](DocId doc) { return words_of(searcher.record(doc).title) == words; };
  if (named.size() > 1 && words.size() > 2 && std::ranges::count_if(named, is_whole_title) == 1)
    named = {*std::ranges::find_if(named, is_whole_title)};
  if (named.size() == 1) return void(citation.work = named.front());
  if (verdict.match) citation.candidates.push_back(*verdict.match);
  for (const auto& [doc, work] : works) {
    if (citation.candidates.size() < max_candidates && doc != verdict.match)
      citation.candidates.push_back(doc);
  }
}

class Keys {
 public:
  Keys(std::string_view bibliography, Searcher& searcher) {
    Input input = input_of("the bibliography", bibliography);
    bool has_entries = false;
    parse_bibtex(input, [&](const BibtexEntry& entry) {
      taken_.insert(lower_ascii(entry.key));
      // biblatex cites an entry by each of its aliases too.
      for (const BibtexField& field : entry.fields) {
        if (field.name != "ids") continue;
        const std::string aliases = lower_ascii(join(field.pieces, "", &BibtexPiece::text));
        for (const auto alias : split(aliases, ", \t\r\n")) taken_.emplace(alias);
      }
      has_entries |= entry.type != "string";
    });
    if (!has_entries) return;
    const CheckReport report =
        check_bibliography(parse_bibliography(bibliography, input.name(), {.format = "bibtex"}), searcher);
    for (std::size_t i = 0; i < report.verdicts.size(); ++i) {
      const CheckedEntry& verdict = report.verdicts[i];
      if (verdict.match && verdict.is_same_publication)
        known_.try_emplace(*verdict.match, report.bibliography.entries[i].given.key);
    }
  }

  /// The work's key, and whether it is new.
  std::pair<std::string, bool> key_for(DocId doc, const Record& record) {
    const auto [known, is_new] = known_.try_emplace(doc);
    const std::string wanted = author_year_key(record);
    for (int clash = 0; known->second.empty(); ++clash) {
      const std::string suffix = clash == 0   ? ""
                                 : clash < 26 ? std::string(1, static_cast<char>('a' + clash))
                                              : std::to_string(clash);
      if (taken_.insert(wanted + suffix).second) known->second = wanted + suffix;
    }
    return {known->second, is_new};
  }

 private:
  std::set<std::string> taken_;  // In lower case, since BibTeX ignores the case of keys.
  std::map<DocId, std::string> known_;
};

}  // namespace

std::vector<CitedWork> cite_works(std::span<const std::string> queries, Searcher& searcher,
                                  std::string_view bibliography) {
  Keys keys(bibliography, searcher);
  Volumes volumes(searcher);
  std::vector<CitedWork> citations;
  for (const std::string& query : queries) {
    CitedWork& citation = citations.emplace_back(CitedWork{query});
    find_work_meant(citation, searcher);
    if (!citation.work) continue;
    const Record record = for_citing(volumes.cited_in_full(*citation.work));
    const auto [key, is_new] = keys.key_for(*citation.work, record);
    citation.key = key;
    if (is_new) append_bibtex_entry(citation.bibtex, record, key);
  }
  return citations;
}

}  // namespace citedex
