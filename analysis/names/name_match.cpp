#include "analysis/names/name_match.h"

#include <algorithm>
#include <optional>
#include <tuple>

#include "analysis/names/name_variants.h"
#include "analysis/names/person_name.h"
#include "analysis/text/edit_distance.h"
#include "analysis/words/tokens.h"

namespace citedex {
namespace {

/// The cost of each kind of difference. Kinds that are rare among one person's bylines cost more.
namespace cost {
constexpr int suffix = 1;
constexpr int order = 1;
constexpr int missing_initial = 1;
constexpr int missing_word = 2;
constexpr int extra_initial = 2;
constexpr int extra_word = 4;
constexpr int unpaired_end = 2;  // Added when the first given name or the family name is unpaired.
constexpr int half_a_word = 3;   // Added when one half of a hyphenated given name is unpaired.
constexpr int typed_initial = 1;
constexpr int stored_initial = 6;
constexpr int short_form = 3;
constexpr int same_sound = 4;
constexpr int swap = 4;
constexpr int typo = 5;
constexpr int short_typo = 7;
constexpr int same_start = 8;
constexpr int two_typos = 8;
constexpr int initial_for_family = 7;
constexpr int conflict = 5;
}  // namespace cost

/// At this cost or more, two words are as likely to be different names as the same one.
constexpr int doubtful = cost::short_typo;

std::optional<int> spelling_cost(std::string_view a, std::string_view b, bool is_given) {
  if (a.size() > b.size()) std::swap(a, b);
  if (is_given) {
    // A shorter prefix is weaker evidence: "Chris" is Christopher, but "Li" is hardly Liming.
    if (a.size() >= 2 && b.size() > a.size() + 1 && b.starts_with(a)) {
      return a.size() >= 3 ? cost::short_form + (a.size() == 3 ? 1 : 0) : cost::same_start;
    }
    const auto forms = familiar_forms_of(a);
    if (std::ranges::find(forms, b) != forms.end()) return cost::short_form;
  }
  const std::size_t edits = edit_distance(a, b, 3);
  if (a.size() >= 5 && edits <= 3 && phonetic_key(a) == phonetic_key(b)) return cost::same_sound;
  if (edits == 1 && b.size() >= 3 && std::ranges::is_permutation(a, b)) return cost::swap;
  if (edits == 1 && b.size() >= 3) return b.size() >= 6 ? cost::typo : cost::short_typo;
  if (edits == 2 && b.size() >= 7) return cost::two_typos;
  const auto shared = std::ranges::mismatch(a, b).in1 - a.begin();
  if (shared >= (is_given || b.starts_with(a) ? 4 : 6)) return cost::same_start;
  return std::nullopt;
}

std::optional<int> pair_cost(const PartRun& run, const PartRun& typed) {
  const NamePart& x = run.joined;
  const NamePart& y = typed.joined;
  if (is_same_word(x, y)) return 0;
  if (x.is_solo || y.is_solo) return std::nullopt;
  if (x.is_initial || y.is_initial) {
    const NamePart& initial = x.is_initial ? x : y;
    const NamePart& full = x.is_initial ? y : x;
    if (run.length + typed.length > 2 || !full.word.starts_with(initial.word)) return std::nullopt;
    if (full.is_family) return cost::initial_for_family;
    return y.is_initial ? cost::typed_initial : cost::stored_initial;
  }
  if (run.length + typed.length == 2) return spelling_cost(x.word, y.word, !x.is_family && !y.is_family);
  if (std::max(x.word.size(), y.word.size()) >= 5 && edit_distance(x.word, y.word, 1) == 1)
    return cost::short_typo;
  return std::nullopt;
}

/// The parts of two names, paired off cheapest first.
struct Pairing {
  PartSet name_parts = 0;
  PartSet typed_parts = 0;
  int cost = 0;
  int worst = 0;
  int pairs = 0;
  bool has_word = false;     ///< In some pair, neither part is an initial.
  bool has_surname = false;  ///< Such a pair has a family name on one side, and no first name on the other.
  bool has_same_family = false;
  bool is_reordered = false;
  bool is_respelt = false;
  bool is_cut = false;

  void add(const PartRun& run, const PartRun& typed, int pair_cost) {
    name_parts |= run.members;
    typed_parts |= typed.members;
    cost += pair_cost;
    worst = std::max(worst, pair_cost);
    ++pairs;
    if (run.joined.is_initial || typed.joined.is_initial) return;
    const bool both_family = run.joined.is_family && typed.joined.is_family;
    has_word = true;
    if (pair_cost != 0) {
      const auto [shorter, longer] = std::minmax(run.joined.word, typed.joined.word,
                                                 [](auto& a, auto& b) { return a.size() < b.size(); });
      const bool is_familiar = std::ranges::count(familiar_forms_of(shorter), longer) != 0;
      (!both_family && longer.starts_with(shorter) ? is_cut : is_respelt) |= both_family || !is_familiar;
    }
    has_surname |=
        both_family || (run.joined.is_family && typed.first > 0) || (typed.joined.is_family && run.first > 0);
    has_same_family |= both_family && pair_cost == 0;
    is_reordered |= (run.first == 0 && typed.first > 0 && typed.joined.is_family && !run.joined.is_family);
  }
};

Pairing pair_off(const NameParts& name, const NameParts& typed) {
  struct Option {
    int cost;
    const PartRun* run;
    const PartRun* typed;

    auto rank() const {
      return std::tuple(cost, run->joined.is_family != typed->joined.is_family, run->length + typed->length,
                        run->first, typed->first);
    }
  };
  const auto name_runs = runs_of(name);
  const auto typed_runs = runs_of(typed);
  std::vector<Option> options;
  for (const PartRun& run : name_runs) {
    for (const PartRun& typed_run : typed_runs) {
      if (const auto cost = pair_cost(run, typed_run)) options.push_back({*cost, &run, &typed_run});
    }
  }
  std::ranges::sort(options, {}, &Option::rank);
  Pairing pairing;
  for (const Option& option : options) {
    if ((option.run->members & pairing.name_parts) == 0 &&
        (option.typed->members & pairing.typed_parts) == 0) {
      pairing.add(*option.run, *option.typed, option.cost);
    }
  }
  return pairing;
}

/// The parts of one name that found no partner.
struct Leftover {
  int cost = 0;
  bool has_given = false;
  bool has_family = false;

  Leftover(const NameParts& name, PartSet paired, int initial_cost, int word_cost) {
    bool lacks_family = true;
    for (std::size_t i = 0; i < name.size(); ++i) {
      if ((paired >> i & 1) != 0) {
        lacks_family &= !name[i].is_family;
      } else {
        cost += (name[i].is_initial ? initial_cost : word_cost) + (i == 0 ? cost::unpaired_end : 0);
        const bool is_half = name[i].is_linked || (i + 1 < name.size() && name[i + 1].is_linked);
        if (is_half && !name[i].is_family && !name[i].is_solo) cost += cost::half_a_word;
        (name[i].is_family ? has_family : has_given) = true;
      }
    }
    if (lacks_family) cost += cost::unpaired_end;
  }
};

std::vector<NameParts> readings_of(std::string_view text) {
  std::vector<NameParts> readings = {name_parts(text)};
  if (auto other = with_initials_apart(readings.front())) readings.push_back(std::move(*other));
  return readings;
}

template <typename IsNear>
bool has_readings_at(std::string_view a, std::string_view b, IsNear is_near) {
  const auto others = readings_of(b);
  return std::ranges::any_of(readings_of(a), [&](const NameParts& one) {
    return std::ranges::any_of(others,
                               [&](const NameParts& other) { return is_near(name_distance(one, other)); });
  });
}

/// BibTeX takes only the last word for the family name, and prints "Eric Van Wyk" as "E. V. Wyk".
bool is_abbreviated_to_last_word(std::string_view cited, std::string_view name) {
  const auto ours = words_of(cited);
  const auto theirs = words_of(name);
  return ours.size() > 1 && ours.size() == theirs.size() && ours.back() == theirs.back() &&
         std::equal(ours.begin(), ours.end() - 1, theirs.begin(), [](const auto& initial, const auto& word) {
           return initial == word || (initial.size() == 1 && word.starts_with(initial));
         });
}

}  // namespace

NameDistance name_distance(const NameParts& name, const NameParts& typed) {
  const Pairing pairing = pair_off(name, typed);
  const Leftover missing(name, pairing.name_parts, cost::missing_initial, cost::missing_word);
  const Leftover extra(typed, pairing.typed_parts, cost::extra_initial, cost::extra_word);
  const bool suffixes_differ = name.suffix != typed.suffix;
  const bool conflicts = (missing.has_given && extra.has_given) || (missing.has_family && extra.has_family) ||
                         (suffixes_differ && !name.suffix.empty() && !typed.suffix.empty());
  int total = pairing.cost + missing.cost + extra.cost + (suffixes_differ ? cost::suffix : 0);
  if (total == 0 && pairing.pairs > 0) {
    // The order of the characters matters in a Chinese name.
    const bool is_shuffled = name[0].is_solo && !name_contains(name, typed);
    return is_shuffled ? NameDistance{Likeness::Near, cost::short_typo} : NameDistance{Likeness::Same, 0};
  }
  total += (conflicts ? cost::conflict : 0) + (pairing.is_reordered ? cost::order : 0);

  const bool is_whole = pairing.pairs >= 2 || extra.cost == 0 || (missing.cost == 0 && pairing.has_surname);
  if (!pairing.has_word || !is_whole) {
    return {pairing.has_same_family ? Likeness::SameFamily : Likeness::Unrelated, total};
  }
  const bool is_sure =
      pairing.worst < doubtful && !conflicts && (pairing.has_surname || pairing.is_reordered);
  return {is_sure ? Likeness::Compatible : Likeness::Near, total, pairing.is_respelt, pairing.is_cut};
}

bool may_be_same_person(std::string_view a, std::string_view b) {
  return has_readings_at(a, b,
                         [](NameDistance distance) { return distance.likeness <= Likeness::Compatible; });
}

NameForm form_of_name(std::string_view cited, std::string_view name) {
  const auto is_spelt_alike = [](NameDistance one) {
    return one.likeness <= Likeness::Compatible && !one.is_respelt;
  };
  if (cited == name || is_abbreviated_to_last_word(cited, name) ||
      has_readings_at(name, cited, [&](NameDistance one) { return is_spelt_alike(one) && !one.is_cut; }))
    return NameForm::Same;
  const PersonName parts = parse_name(name);
  const bool is_near = has_readings_at(name, cited, is_spelt_alike) ||
                       has_readings_at(parts.family + ' ' + parts.given, cited, is_spelt_alike);
  return is_near ? NameForm::Doubtful : NameForm::Other;
}

}  // namespace citedex
