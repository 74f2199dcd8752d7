#include <algorithm>

#include "analysis/text/ascii.h"
#include "analysis/words/stop_words.h"
#include "indexer/store/terms/work_names.h"
#include "search/correction/correction.h"
#include "search/correction/respelling.h"
#include "search/correction/suspects.h"
#include "search/lookup/glossary.h"
#include "search/people/name_lookup.h"

namespace citedex {
namespace {

// These limits bound the time that a hopeless query takes.
constexpr std::size_t max_unknown_words = 4;
constexpr std::size_t max_known_words = 3;
constexpr std::size_t max_counts = 600;
constexpr std::size_t max_words_counted = 10'000;

class WordCorrector {
 public:
  WordCorrector(const Generation& generation, const SourcedQuery& typed, const CountMatches& count)
      : generation_(generation),
        tree_(typed.tree),
        text_(typed.text),
        count_(count),
        suspects_(find_suspects(generation, typed)),
        choices_(suspects_.size()) {}

  std::optional<Correction> join() {
    for (std::size_t i = 1; i < suspects_.size() && has_time(); ++i) {
      const Suspect& left = suspects_[i - 1];
      const Suspect& right = suspects_[i];
      if (left.is_name || !right.may_be_dropped || left.end + 1 != right.begin || text_[left.end] != ' ' ||
          works_holding(generation_, left.word + right.word) == 0)
        continue;
      Edit edit = Suspect{left.begin, right.end, {}, left.field}.respelt(left.word + right.word);
      edit.text =
          std::string(text_.substr(left.begin, right.end - left.begin)).erase(left.end - left.begin, 1);
      if (matches({&edit, 1}) != 0) return corrected({&edit, 1});
    }
    counts_ = 0;
    return std::nullopt;
  }

  // Changes every unknown word, and as few other words as possible.
  std::optional<Correction> mend() {
    std::vector<std::size_t> culprits;
    for (std::size_t i = 0; i < suspects_.size(); ++i)
      (suspects_[i].frequency == 0 ? culprits : known_).push_back(i);
    if (culprits.size() > max_unknown_words) return std::nullopt;
    std::ranges::stable_sort(culprits, std::greater(), [&](std::size_t i) { return suspects_[i].is_name; });
    std::ranges::stable_sort(known_, {}, [&](std::size_t i) { return suspects_[i].frequency; });
    // In a query for a subject the rarest word matters most, so first try to keep it.
    if (!known_.empty() &&
        std::ranges::none_of(known_, [&](std::size_t i) { return is_byline(generation_, suspects_[i]); })) {
      subject_ = known_.front();
      change_fewest(culprits);
      subject_.reset();
      counts_ /= 2;
    }
    change_fewest(culprits);
    return best_.empty() ? std::nullopt : std::optional(corrected(best_));
  }

 private:
  /// What becomes of one suspect.
  struct Choice {
    enum class Kind { Kept, Open, Replaced, Dropped };
    Kind kind = Kind::Kept;
    Edit edit;
    double probability = 1;
    std::size_t matches = 0;

    // Beyond a few pages of matches, more of them make the wanted work no likelier to be found.
    double worth() const { return probability * static_cast<double>(std::min<std::size_t>(matches, 400)); }
  };

  void change_fewest(std::vector<std::size_t>& culprits) {
    // At most half of the known words may be changed.
    const std::size_t most = std::min(max_known_words, known_.size() / 2);
    for (std::size_t more = culprits.empty() ? 1 : 0; more <= most && best_.empty(); ++more)
      choose(culprits, 0, more);
  }

  // An alternative in an OR needs its own check that some word has this prefix, since the query matches
  // anyway.
  bool may_be_completed(const Suspect& suspect) const {
    return suspect.may_be_dropped || count_({{Query::Kind::Prefix, suspect.field, {suspect.word}}, {}}) != 0;
  }

  // The edits that undo `slips` typos in the suspect, each with its probability.
  std::vector<std::pair<Edit, double>> slips_of(std::size_t i, std::size_t slips) const {
    constexpr std::size_t shortest_start = 3;
    const Suspect& suspect = suspects_[i];
    std::vector<std::pair<Edit, double>> ways;
    const bool is_last = suspect.end == text_.size();
    if (slips == 1 && (is_last || suspect.frequency == 0) && !suspect.place_in_phrase &&
        suspect.word.size() >= shortest_start && !is_digit(suspect.word.back()) && may_be_completed(suspect))
      ways.emplace_back(suspect.completed(), is_last ? probability_of_cut_end : probability_of_cut_word);
    for (const Respelling& near : respellings_within(generation_, suspect.word, slips)) {
      if (i != subject_ || may_be_slip_for(generation_, suspect.frequency, near.text))
        ways.emplace_back(suspect.respelt(near.text), near.probability);
    }
    return ways;
  }

  void choose(std::vector<std::size_t>& culprits, std::size_t from, std::size_t more) {
    if (more == 0) return try_mending(culprits);
    for (std::size_t i = from; i < known_.size() && has_time(); ++i) {
      culprits.push_back(known_[i]);
      choose(culprits, i + 1, more - 1);
      culprits.pop_back();
    }
  }

  // Corrects the culprits greedily: each is chosen with the earlier ones corrected and the later ones left
  // out.
  void try_mending(const std::vector<std::size_t>& culprits) {
    std::ranges::fill(choices_, Choice());
    for (const std::size_t i : culprits) {
      if (!suspects_[i].is_name) choices_[i] = {Choice::Kind::Open, suspects_[i].left_out()};
    }
    const bool has_rest = culprits.size() < suspects_.size() && !suspects_[culprits.front()].is_name;
    if (has_rest && !is_one_of_options(culprits) && matches(edits()) == 0) return;
    double probability = 1;
    for (const std::size_t i : culprits) {
      choices_[i] = best_choice(i);
      if (choices_[i].matches == 0) return;
      probability *=
          choices_[i].probability * fallibility(generation_, suspects_[i].word, suspects_[i].frequency);
    }
    probability *= static_cast<double>(choices_[culprits.back()].matches);
    if (probability <= best_probability_ || !keeps_enough()) return;
    best_probability_ = probability;
    best_ = edits();
  }

  bool is_one_of_options(const std::vector<std::size_t>& culprits) const {
    return std::ranges::any_of(culprits, [&](std::size_t i) { return !suspects_[i].may_be_dropped; });
  }

  Choice best_choice(std::size_t i) {
    const Suspect& suspect = suspects_[i];
    Choice best;
    const auto weigh = [&](Choice::Kind kind, Edit edit, double probability) {
      choices_[i] = {kind, std::move(edit), probability};
      choices_[i].matches = matches(edits());
      if (choices_[i].worth() > best.worth()) best = choices_[i];
    };
    if (suspect.is_name) {
      const bool is_quoted =
          suspect.begin > 0 && text_[suspect.begin - 1] != ':' && text_[suspect.begin - 1] != '(';
      for (const auto& name : respellings_of(generation_, suspect.word)) {
        if (best.matches == 0)
          weigh(Choice::Kind::Replaced,
                suspect.as_value(suspect.field, name, is_quoted ? name : '"' + name + '"'), 1);
      }
    }
    const bool is_word = !suspect.is_name && !contains(suspect.word, " ");
    for (std::size_t slips = 1; is_word && slips <= (suspect.frequency == 0 ? 2U : 1U) && best.matches == 0;
         ++slips) {
      for (auto& [edit, probability] : slips_of(i, slips))
        weigh(Choice::Kind::Replaced, std::move(edit), probability);
    }
    const double of_intrusion = probability_of_intrusion(generation_, suspect.word, suspect.frequency);
    if (suspect.may_be_dropped) {
      if (initials_key(suspect.word) && stands_apart(suspect))
        weigh(Choice::Kind::Replaced,
              suspect.as_value(Field::Initials, suspect.word, "initials:" + suspect.word),
              probability_of_initials);
      choices_[i].kind = Choice::Kind::Dropped;
      if (i != subject_ && keeps_enough()) weigh(Choice::Kind::Dropped, suspect.left_out(), of_intrusion);
    } else if (best.matches == 0) {
      // An alternative in an OR may stay as typed if it cannot be corrected.
      weigh(Choice::Kind::Kept, {}, of_intrusion);
    }
    return best;
  }

  bool stands_apart(const Suspect& suspect) const {
    return (suspect.begin == 0 || is_space(text_[suspect.begin - 1])) &&
           (suspect.end == text_.size() || is_space(text_[suspect.end]));
  }

  // Whether at least half of the words remain, including one that can name a subject.
  bool keeps_enough() const {
    const auto dropped =
        static_cast<std::size_t>(std::ranges::count(choices_, Choice::Kind::Dropped, &Choice::kind));
    bool has_subject = dropped == 0;
    for (std::size_t i = 0; i < suspects_.size(); ++i) {
      const std::string& word = suspects_[i].word;
      has_subject |= choices_[i].kind != Choice::Kind::Dropped && word.size() > 1 && !is_stop_word(word) &&
                     !is_digit(word.front());
    }
    return has_subject && 2 * dropped <= suspects_.size();
  }

  std::vector<Edit> edits() const {
    std::vector<Edit> edits;
    for (const Choice& choice : choices_) {
      if (choice.kind != Choice::Kind::Kept) edits.push_back(choice.edit);
    }
    return edits;
  }

  bool has_time() const { return counts_ < max_counts && counts_ * suspects_.size() < max_words_counted; }

  std::size_t matches(std::span<const Edit> edits) {
    ++counts_;
    return count_({edited(tree_, edits), text_});
  }

  Correction corrected(std::span<const Edit> edits) const {
    Correction correction{edited(tree_, edits), edited(text_, edits), {}, true};
    for (const Edit& edit : edits) {
      if (edit.text.empty()) correction.dropped.emplace_back(text_.substr(edit.begin, edit.end - edit.begin));
    }
    return correction;
  }

  const Generation& generation_;
  const Query& tree_;
  std::string_view text_;
  const CountMatches& count_;
  std::vector<Suspect> suspects_;
  std::vector<Choice> choices_;         // The choice for each suspect, in the current attempt.
  std::vector<std::size_t> known_;      // The suspects that are in the index, the rarest first.
  std::optional<std::size_t> subject_;  // The suspect that must stay, unless it is a typo or cut off.
  std::size_t counts_ = 0;
  std::vector<Edit> best_;
  double best_probability_ = 0;
};

}  // namespace

std::optional<Correction> correct_words(const Generation& generation, const SourcedQuery& typed,
                                        const CountMatches& count) {
  WordCorrector corrector(generation, typed, count);
  auto joined = corrector.join();
  return joined ? std::move(joined) : corrector.mend();
}

}  // namespace citedex
