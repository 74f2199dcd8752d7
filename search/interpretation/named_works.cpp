#include <array>
#include <cmath>

#include "analysis/words/acronyms.h"
#include "analysis/words/stop_words.h"
#include "search/interpretation/runs.h"
#include "search/lookup/glossary.h"
#include "search/ranking/constants.h"
#include "search/ranking/landmarks.h"
#include "search/ranking/usage.h"

namespace citedex {
namespace {

constexpr std::size_t max_titles_read = 3000;
/// If more titles than this fit an abbreviation, they fit by coincidence.
constexpr std::size_t max_titles_named = 4;

// Keeps the `most` strongest works. Ties do not depend on the order of indexing.
void keep_strongest(const Segments& segments, std::vector<Evidence>& works, std::size_t most) {
  std::ranges::sort(works, {}, [&](Evidence work) {
    const auto [segment, local] = segments.place(&Extent::works, work.doc);
    return std::pair(-work.strength, segment->id_hashes[local]);
  });
  works.resize(std::min(works.size(), most));
}

// How many of `titles` titles the letters would abbreviate by chance.
double coincidences(std::size_t titles, std::size_t letters, Abbreviation kind) {
  constexpr double words_per_title = 8;
  constexpr double likely_initials = 15;
  constexpr double loose_ways = 6;
  return static_cast<double>(titles) * words_per_title * (kind == Abbreviation::Loose ? loose_ways : 1) /
         std::pow(likely_initials, letters);
}

// Only a rare word is read as an abbreviation.
bool is_rare(const Generation& generation, std::string_view word) {
  return works_holding(generation, word) <= 50 + generation.manifest().summary.records / 2000;
}

void keep_first_authors(Engine& engine, const std::string& author, std::vector<DocId>& docs) {
  if (docs.empty()) return;
  const Plan first(engine.generation(), Query::value(Field::FirstAuthor, author));
  std::erase_if(docs, [&](DocId doc) { return !engine.score(first, doc); });
}

// How many titles contain the work's main title, up to any colon or "for".
std::size_t titles_quoting(Engine& engine, DocId doc) {
  const std::string title = engine.record(doc).title;
  const std::vector<Token> tokens = tokenize(title);
  const auto words = main_title(title, tokens);
  const Query phrase{Query::Kind::Phrase, Field::Title, {words.begin(), std::ranges::find(words, "for")}};
  return engine.count(Plan(engine.generation(), phrase));
}

/// Tells how some letters abbreviate titles. It rules out most titles by their word numbers, without reading
/// the words.
class Abbreviator {
 public:
  Abbreviator(Engine& engine, std::string_view letters) : engine_(engine), letters_(letters) {
    for (const PlacedSegment& segment : engine.segments()) {
      starts_.push_back({segment->words_starting_with(letters.substr(0, 1)),
                         segment->words_starting_with(letters.substr(1, 1)),
                         segment->words_starting_with(letters.substr(0, 2))});
    }
  }

  Abbreviation of(DocId doc) const {
    const PlacedSegment segment = engine_.segments().place(&Extent::works, doc).segment;
    const auto& [first, second, both] = starts_[segment.index];
    const Text text = engine_.text(doc);
    const auto is_in_title = [](TextWord word) { return word.field() == Field::Title && !word.is_variant(); };
    bool has_first = false;
    bool has_both = false;
    for (const TextWord word : text) {
      if (!is_in_title(word)) continue;
      has_both = has_both || both.holds(word.word()) || (has_first && second.holds(word.word()));
      has_first = has_first || first.holds(word.word());
    }
    if (!has_both) return Abbreviation::None;
    std::vector<std::string_view> title;
    for (const TextWord word : text) {
      if (is_in_title(word)) title.push_back(segment->words[word.word()]);
    }
    return abbreviation(letters_, title);
  }

 private:
  Engine& engine_;
  std::string_view letters_;
  /// By segment: the words that start with the first letter, with the second, and with both.
  std::vector<std::array<WordRange, 3>> starts_;
};

// The works that the letters abbreviate, when the query names no author. The titles that use the letters must
// be newer than the work. They must also share its subject, or other titles must quote its title. Each work's
// strength is its share of the word's rarity.
std::vector<Evidence> works_abbreviated(Engine& engine, const std::string& letters) {
  constexpr std::size_t many_mentions = 6;
  std::vector<DocId> docs = works_with_initials(engine.generation(), letters);
  if (docs.empty() || !is_rare(engine.generation(), letters)) return {};
  const Usage usage(engine, letters);
  const std::size_t mentions = usage.mentions().size();
  // The word may be mostly a venue's name or a person's.
  if (mentions == 0 || mentions < works_holding(engine.generation(), letters) / 2) return {};
  const Uptake uptake(engine.segments(), usage.mentions());
  std::erase_if(docs, [&](DocId doc) { return !uptake.follows(engine.segments().row(doc).year); });
  if (docs.empty()) return {};
  // Three letters often agree by chance, so they need more evidence. A word with few mentions needs less,
  // since the first page has room for a guess.
  const bool is_long = letters.size() > 3;
  const bool is_guess = mentions < many_mentions;
  const double least = (is_long ? 3 : 5) - (is_guess ? 3 : 0);
  const Subject subject = usage.subject();
  std::vector<Evidence> works;
  for (const DocId doc : docs) {
    const double evidence =
        subject.likeness(doc) + std::log2(std::max<std::size_t>(1, titles_quoting(engine, doc)));
    if (evidence >= least) works.push_back({doc, evidence});
  }
  keep_strongest(engine.segments(), works, max_titles_named);
  const double share = is_long ? ranking.lone_initials_share : ranking.initials_share;
  for (Evidence& work : works) work.strength = is_guess ? ranking.guessed_initials_share : share;
  return works;
}

// The `works` with a part of the title that the letters abbreviate. Empty if there are so many works that
// some would fit by chance.
std::vector<DocId> titles_abbreviated(Engine& engine, const std::string& letters, const Matches& works,
                                      const std::string& author) {
  if (works.empty() || coincidences(works.size(), letters.size(), Abbreviation::Initials) > 1) return {};
  std::vector<DocId> docs;
  std::vector<DocId> loose;
  const Abbreviator abbreviator(engine, letters);
  for (const Match match : works) {
    const Abbreviation kind = abbreviator.of(match.doc);
    if (kind != Abbreviation::None) (kind == Abbreviation::Initials ? docs : loose).push_back(match.doc);
  }
  if (docs.size() > max_titles_named) keep_first_authors(engine, author, docs);
  if (!docs.empty()) return docs;
  // Requiring the first author keeps about one work in four, which makes up for that much chance.
  const double chance = coincidences(works.size(), letters.size(), Abbreviation::Loose);
  if (chance > 4) return {};
  if (chance > 1 || loose.size() > max_titles_named) keep_first_authors(engine, author, loose);
  return loose;
}

std::vector<DocId> works_abbreviated(Engine& engine, const std::string& letters, const std::string& author) {
  std::vector<DocId> docs = works_with_initials(engine.generation(), letters);
  const bool is_name = is_rare(engine.generation(), letters);
  if (docs.empty() && !is_name) return {};
  const Plan byline(engine.generation(), Query::word(author, Field::Author));
  std::erase_if(docs, [&](DocId doc) { return !engine.score(byline, doc); });
  if (!is_name || docs.size() > max_titles_named) keep_first_authors(engine, author, docs);
  if (!docs.empty() || !is_name || byline.sought_terms().front()->frequency > max_titles_read) return docs;
  return titles_abbreviated(engine, letters,
                            engine.retrieve(byline, {}, {max_titles_read, max_titles_read}).matches, author);
}

struct PlainWord {
  Query* clause;
  std::string word;
};

// Lets the word match `doc` too, with `share` of its rarity as the score.
void let_name(const Pass& pass, const PlainWord& name, DocId doc, double share) {
  const Plan plan(pass.engine.generation(), *name.clause);
  if (pass.engine.score(plan, doc)) return;
  const Record record = pass.engine.record(doc);
  Query work = Query::value(Field::Doi, "id:" + record.id);
  work.points = share * plan.sought_terms().front()->rarity;
  *name.clause = either(std::move(*name.clause), std::move(work));
  pass.note(name.word, record.title);
}

// Lets a word match the works whose titles it abbreviates. Another query word must be in the work's byline,
// or else the titles that use the word must share the work's subject.
void expand_initials(const Pass& pass, const std::vector<PlainWord>& words) {
  Engine& engine = pass.engine;
  for (const PlainWord& name : words) {
    if (name.word.size() < 3 || name.word.size() > longest_acronym || is_stop_word(name.word)) continue;
    if (words.size() == 1) {
      for (const auto [doc, share] : works_abbreviated(engine, name.word)) let_name(pass, name, doc, share);
    }
    for (const PlainWord& author : words) {
      if (&author == &name || author.word.size() < 2 ||
          (words.size() > 2 && !is_rare(engine.generation(), name.word)))
        continue;
      std::vector<DocId> docs = works_abbreviated(engine, name.word, author.word);
      if (docs.size() > max_titles_named) continue;
      std::ranges::sort(docs, {}, [&](DocId doc) { return engine.work(doc).id; });
      for (const DocId doc : docs) let_name(pass, name, doc, ranking.initials_share);
    }
  }
}

}  // namespace

void add_named_works(Pass& pass, std::span<Query> run) {
  // A longer query describes a work rather than names it.
  constexpr std::size_t max_words = 4;
  std::vector<PlainWord> words;
  for (Query& clause : run) {
    const Query& leaf = clause.kind == Query::Kind::Either ? clause.children.front() : clause;
    if (leaf.kind == Query::Kind::Word && (leaf.field == Field::Any || leaf.field == Field::Author))
      words.push_back({&clause, leaf.words.back()});
  }
  if (words.size() <= max_words) expand_initials(pass, words);
  if (words.size() >= max_words || !has_enough_citations(pass.engine.generation())) return;
  for (const PlainWord& name : words) {
    std::vector<Evidence> cited;
    for (const Landmark& row : landmarks_of(pass.engine.generation(), name.word)) {
      if (is_cited_for_name(pass.engine.generation(), row))
        cited.push_back({row.work, row.strength / Landmark::full});
    }
    keep_strongest(pass.engine.segments(), cited, 1);
    if (!cited.empty()) let_name(pass, name, cited.front().doc, 1);
  }
}

}  // namespace citedex
