#include "search/xapian/compile.h"

#include <fmt/format.h>

#include <map>

namespace citedex {
namespace {

using X = Xapian::Query;

// Each compound doubles the number of ways to write the phrase.
constexpr std::size_t max_compounds = 8;

/// The indexed words that a term matches, each with its weight.
using Spellings = std::map<std::string_view, Score>;

Spellings spellings_of(std::span<const PlacedSegment> segments, const Term& term) {
  Spellings weights;
  for (const PlacedSegment& segment : segments) {
    for (const Form& form : term.segments[segment.index].forms) {
      for (auto word = form.words.begin; word < form.words.end; ++word)
        weights[segment->words[word]] = form.weight;
    }
  }
  return weights;
}

// Below this number, it is cheaper to test terms one by one, or to leave absent terms in a query.
constexpr std::size_t many_terms = 32;

// Keeps the terms that the database has. Xapian takes quadratic time over an OR of absent terms, and most of
// a prefix's words are absent from any one field.
std::vector<std::string> held_by(const Xapian::Database& database, std::vector<std::string> terms) {
  if (terms.size() < many_terms) {
    std::erase_if(terms, [&](const std::string& term) { return !database.term_exists(term); });
    return terms;
  }
  std::ranges::sort(terms);
  const std::string start(terms.front().begin(), std::ranges::mismatch(terms.front(), terms.back()).in1);
  std::vector<std::string> held;
  std::set_intersection(terms.begin(), terms.end(), database.allterms_begin(start),
                        database.allterms_end(start), std::back_inserter(held));
  return held;
}

X any_of_terms(const std::vector<std::string>& terms) { return {X::OP_OR, terms.begin(), terms.end()}; }

// Matches the first piece of one of `words`, where it is written in two pieces and follows one of `before`.
X lead_in(const Xapian::Database& database, const Spellings& before, const Spellings& words) {
  std::vector<X> parts;
  for (const auto& first : before) {
    std::vector<std::string> terms;
    for (const auto& second : words) terms.push_back(shard::lead_in_term(first.first, second.first));
    parts.push_back(any_of_terms(held_by(database, std::move(terms))));
  }
  return {X::OP_OR, parts.begin(), parts.end()};
}

/// One word of a phrase.
struct Slot {
  Spellings words;
  X lead_in;
  // The queries for the current field.
  X whole;
  X in_pieces;

  void look_in(const Xapian::Database& database, Field field) {
    const auto any_word = [&](auto term_of) {
      std::vector<std::string> terms;
      for (const auto& word : words) terms.push_back(term_of(field, word.first));
      return any_of_terms(terms.size() < many_terms ? terms : held_by(database, terms));
    };
    whole = any_word(shard::word_term);
    in_pieces = any_word(shard::compound_term);
  }
};

// The places of the words that may be written in two pieces.
std::vector<std::size_t> compounds_in(std::span<const Slot> slots) {
  // The first word needs no lead-in, so it may always be in two pieces.
  std::vector<std::size_t> places = {0};
  for (std::size_t i = 1; i < slots.size(); ++i) {
    if (!slots[i].lead_in.empty()) places.push_back(i);
  }
  if (places.size() > max_compounds + 1) {
    throw UsageError(
        fmt::format(
            "a phrase searched in shards can have at most {} words that are also written with a hyphen",
            max_compounds),
        "Split it into several phrases.");
  }
  return places;
}

X one_spelling(std::span<const Slot> slots, const std::vector<bool>& is_in_pieces) {
  std::vector<X> positions;
  for (std::size_t i = 0; i < slots.size(); ++i) {
    if (is_in_pieces[i] && i > 0) positions.push_back(slots[i].lead_in);
    positions.push_back(is_in_pieces[i] ? slots[i].in_pieces : slots[i].whole);
  }
  return {X::OP_PHRASE, positions.begin(), positions.end()};
}

/// Adds `weight` times the term's wdf to the score.
X weighted(const std::string& term, double weight) { return {X::OP_SCALE_WEIGHT, X(term), weight}; }

X any_of_queries(std::vector<X> parts, Combine combine) {
  if (combine == Combine::Sum) return {X::OP_OR, parts.begin(), parts.end()};
  // OP_MAX looks at each of its parts for each match, so the many words of a prefix go into a tree.
  constexpr std::ptrdiff_t max_parts = 4;
  while (std::ssize(parts) > max_parts) {
    std::vector<X> groups;
    for (auto first = parts.begin(); first != parts.end();) {
      const auto last = first + std::min(max_parts, parts.end() - first);
      groups.emplace_back(X::OP_MAX, std::exchange(first, last), last);
    }
    parts = std::move(groups);
  }
  return {X::OP_MAX, parts.begin(), parts.end()};
}

X term_query(std::span<const PlacedSegment> segments, const Term& term) {
  std::map<std::string, Score> weights;
  for (const PlacedSegment& segment : segments) {
    const auto& forms = term.segments[segment.index].forms;
    if (!forms.empty() && forms.front().words.size() >= shard::wide_prefix_words) {
      weights[shard::prefix_term(term.field, term.word)] = forms.front().weight;
      continue;
    }
    for (const auto& [word, weight] : spellings_of({&segment, 1}, term))
      weights[shard::word_term(term.field, word)] = weight;
  }
  std::vector<X> forms;
  forms.reserve(weights.size());
  for (const auto& [name, weight] : weights) forms.push_back(weighted(name, weight));
  return any_of_queries(std::move(forms), Combine::Best);
}

// Shards hold tag numbers, since a tag's value changes between generations. This finds the tags with the
// clause's values.
X tags_query(const Generation& generation, const Clause& clause) {
  std::vector<std::string> terms;
  for (const PlacedSegment& segment : generation.sharded_segments()) {
    for (std::uint32_t tag = segment.base.tags; tag < segment.base.tags + segment->tags.size(); ++tag) {
      if (std::ranges::binary_search(clause.values, generation.globals().tag_values[tag]))
        terms.push_back(shard::value_term(clause.field, tag));
    }
  }
  return any_of_terms(terms);
}

// The works whose label has entered or left the clause's tracks since the shards were written.
X with_changed_tracks(const GlobalTables& globals, const Clause& clause) {
  const auto is_sought = [&](Track track) {
    return std::ranges::binary_search(clause.values, static_cast<std::uint32_t>(track));
  };
  std::vector<std::string> labels;
  for (std::uint32_t label = 0; label < globals.shard_tracks.size(); ++label) {
    if (is_sought(globals.shard_tracks[label]) != is_sought(globals.label_links[label].track))
      labels.push_back(shard::value_term(Field::Booktitle, label));
  }
  return {X::OP_AND, any_of_terms(labels), X(shard::label_track_term)};
}

X values_query(const Generation& generation, const Clause& clause) {
  if (has_tags(field_info(clause.field))) return tags_query(generation, clause);
  std::vector<std::string> terms;
  for (const auto value : clause.values) terms.push_back(shard::value_term(clause.field, value));
  if (clause.field != Field::Track) return any_of_terms(terms);
  return {X::OP_XOR, any_of_terms(terms), with_changed_tracks(generation.globals(), clause)};
}

X phrase_query(std::span<const PlacedSegment> segments, const Xapian::Database& database,
               std::span<const Term> terms) {
  std::vector<Slot> slots(terms.size());
  for (std::size_t i = 0; i < terms.size(); ++i) {
    slots[i].words = spellings_of(segments, terms[i]);
    if (i > 0) slots[i].lead_in = lead_in(database, slots[i - 1].words, slots[i].words);
  }
  const auto compounds = compounds_in(slots);
  std::vector<X> spellings;
  for (const FieldInfo& info : field_table) {
    if (!has_words(info) || (terms.front().field != Field::Any && terms.front().field != info.field))
      continue;
    for (Slot& slot : slots) slot.look_in(database, info.field);
    for (unsigned choice = 0; choice < 1U << compounds.size(); ++choice) {
      std::vector<bool> is_in_pieces(terms.size());
      for (std::size_t i = 0; i < compounds.size(); ++i) is_in_pieces[compounds[i]] = (choice >> i & 1) != 0;
      spellings.push_back(one_spelling(slots, is_in_pieces));
    }
  }
  return {X::OP_OR, spellings.begin(), spellings.end()};
}

X compile_clause(const Clause& clause, const Generation& generation, const Xapian::Database& database) {
  const auto segments = generation.sharded_segments();
  std::vector<X> parts;
  for (const Clause& child : clause.children) parts.push_back(compile_clause(child, generation, database));
  for (const Term& term : clause.terms) parts.push_back(term_query(segments, term));
  for (const auto [doc, score] : clause.works) parts.push_back(weighted(shard::work_term(doc), score));
  const X every_work = weighted(shard::every_work_term, 0);
  switch (clause.kind) {
    case Clause::Kind::Term:
      return parts.front();
    case Clause::Kind::Phrase:
      return {X::OP_FILTER, X(X::OP_AND, parts.begin(), parts.end()),
              phrase_query(segments, database, clause.terms)};
    case Clause::Kind::And:
      return parts.empty() ? every_work : X(X::OP_AND, parts.begin(), parts.end());
    case Clause::Kind::Not:
      // Not OP_AND_NOT, with which Xapian 2.0 loses matches when one is nested in another.
      return {X::OP_XOR, every_work, X(X::OP_SCALE_WEIGHT, parts.front(), 0)};
    case Clause::Kind::Values:
      return {X::OP_SCALE_WEIGHT, values_query(generation, clause), 0};
    case Clause::Kind::Works:
    case Clause::Kind::Or:
      break;
  }
  return any_of_queries(std::move(parts), clause.combine);
}

}  // namespace

X compile_query(const Plan& plan, Sort sort, const Generation& generation, const Xapian::Database& database,
                unsigned number) {
  std::vector<std::string> retired;
  for (const DocId doc : generation.globals().retired_works.all()) {
    if (doc % generation.manifest().summary.shards == number) retired.push_back(shard::work_term(doc));
  }
  const X query(X::OP_AND_NOT, compile_clause(plan.root(), generation, database), any_of_terms(retired));
  return sort == Sort::Year ? X(X::OP_AND_MAYBE, query, weighted(shard::year_term, lead_unit)) : query;
}

}  // namespace citedex
