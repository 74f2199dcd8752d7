#include "corpus/comparison/fields/venue_names.h"

#include <algorithm>

#include "analysis/keywords/keywords.h"
#include "analysis/text/join.h"
#include "analysis/text/slices.h"
#include "analysis/venues/venue_name.h"
#include "analysis/venues/venue_title.h"
#include "analysis/words/stop_words.h"
#include "analysis/words/tokens.h"
#include "corpus/comparison/comparers.h"
#include "corpus/comparison/printed/text.h"

namespace citedex {
namespace {

/// IEEE Xplore and Google Scholar write "Computers, IEEE Transactions on".
std::string in_natural_order(std::string_view name) {
  const auto comma = name.find(", ");
  const std::string words = folded(name);
  const bool is_inverted = words.ends_with(" on") || words.ends_with(" of") || words.ends_with(" of the");
  if (comma == npos || !is_inverted) return std::string(name);
  const auto last = name.rfind(", ");
  return join({name.substr(last + 2), name.substr(0, last)}, " ");
}

std::string without_numbers(std::string_view name) {
  std::vector<std::string> words = words_of(name);
  std::erase_if(words, [](const std::string& word) { return is_digit(word.front()); });
  return join(words, " ");
}

// Whether `short_name` could be an acronym of `long_name`. SIGMOD may be "Management of Data", but ICML is
// not "Learning Representations".
bool may_stand_for(std::string_view short_name, std::string_view long_name) {
  const std::string initials =
      join(words_of(long_name), "", [](const std::string& word) { return word.substr(0, 1); });
  return std::ranges::any_of(words_of(short_name), [&](const std::string& word) {
    if (is_keyword(word, cue::sponsor | cue::event) || is_digit(word.front())) return false;
    if (word.size() > 3 && contains(folded(long_name), word.substr(0, 4))) return true;
    std::string_view letters = word;
    if (letters.size() > 3) take_any_prefix(letters, {"sig", "ic", "is", "iw"});
    for (const char initial : initials) take_prefix(letters, {&initial, 1});
    return letters.empty();
  });
}

bool may_have_reprinted(std::string_view name, const Record& work) {
  // These journals are the proceedings of a conference.
  static constexpr auto hosts =
      std::to_array<std::pair<std::string_view, std::string_view>>({{"trans graph", "siggraph"},
                                                                    {"graph forum", "eurographics"},
                                                                    {"pvldb", "very large data"},
                                                                    {"vldb endow", "very large data"}});
  const auto is_hosted = [&](const auto& host) {
    return contains(folded(work.venue), host.first) && contains(folded(name), host.second);
  };
  if (work.type == "article") return std::ranges::any_of(hosts, is_hosted);
  return work.type == "inproceedings" && (reprints_proceedings(name) || folded(name) == folded(work.series));
}

/// Whether the words of `name` are those of `own`, with its acronyms written out: "J. Assoc. Comput. Mach."
bool expands_acronyms(std::span<const std::string_view> name, const std::vector<std::string_view>& own) {
  for (const std::string_view word : own) {
    const auto initial = [](std::string_view one) { return one.front(); };
    if (word.size() > 2 && name.size() >= word.size() &&
        std::ranges::equal(word, name.first(word.size()), {}, {}, initial)) {
      name = name.subspan(word.size());
    } else if (!name.empty() && (abbreviates(word, name.front()) || abbreviates(name.front(), word))) {
      name = name.subspan(1);
    } else {
      return false;
    }
  }
  return name.empty();
}

/// Compares a cited venue name with everything that is known about a work's venue.
class VenueJudge {
 public:
  VenueJudge(std::string_view name, const Record& work, const IndexFacts& facts)
      : work_(work),
        facts_(facts),
        name_(in_natural_order(name)),
        words_(words_of(name_)),
        known_(words_of(join({work.venue, join(work.venue_names, " "), facts.volume_title}, " "))) {}

  Fit judge() const {
    if (is_in_other_track() || is_other_kind()) return Fit::Different;
    const Fit name = judge_name();
    return name == Fit::Same ? judge_edition() : name;
  }

 private:
  bool is_known(std::string_view word) const {
    return std::ranges::any_of(known_, [&](const std::string& own) {
      return word == own ||
             (std::min(word.size(), own.size()) > 2 && (abbreviates(word, own) || abbreviates(own, word)));
    });
  }

  /// Whether the cited name has a word, of these classes or in `list`, that none of the venue's names has.
  bool has_unknown(Cues cues, std::string_view list = {}) const {
    return std::ranges::any_of(words_, [&](const std::string& word) {
      return (is_keyword(word, cues) || is_one_of_words(word, list)) && !is_known(word);
    });
  }

  bool has_short_name() const {
    const auto is_given = [&](const std::string& own) {
      const std::string word = folded(parse_venue_title(own).short_name);
      return !word.empty() && contains(' ' + join(words_, " ") + ' ', ' ' + word + ' ');
    };
    return is_given(work_.venue) || std::ranges::any_of(work_.venue_names, is_given);
  }

  /// Counts the cited name's distinctive words that none of the venue's names has.
  std::size_t count_unknown_words() const {
    return static_cast<std::size_t>(std::ranges::count_if(words_, [&](const std::string& word) {
      return word.size() > 1 && !is_digit(word.front()) && !is_stop_word(word) &&
             !is_keyword(word, cue::event | cue::proceedings | cue::sponsor | cue::society | cue::annual |
                                   cue::international | cue::ordinal) &&
             !is_known(word);
    }));
  }

  // Whether the cited name is that of another track, such as "ICSE" for a paper of "ICSE Workshops", or the
  // reverse.
  bool is_in_other_track() const {
    const VenueTitle given = parse_venue_title(name_);
    const Track track = parse_venue_title(work_.venue).track;
    if (track == Track::Workshop || track == Track::Companion || track == Track::Findings) {
      const bool is_of_series = without_numbers(work_.venue) == folded(given.short_name) + " workshops";
      return given.track == Track::Main &&
             (is_of_series || (work_.track == name_of(track) && is_name_among(name_, work_.venue_names)));
    }
    if (work_.track != name_of(Track::Main) || work_.type == "article") return false;
    // A venue that is known only by its acronym may itself be a workshop.
    const bool is_conference = is_known("conference") || is_known("symposium") || is_known("meeting") ||
                               (has_short_name() && contains(without_numbers(name_), "workshop on"));
    return has_unknown(cue::companion, " workshops findings benchmarks ") ||
           (is_conference && has_unknown(cue::workshop));
  }

  bool has_other_acronym() const {
    const std::string acronym = parse_venue_title(name_).short_name;
    return work_.type == "inproceedings" && acronym.size() > 2 && !acronym.starts_with("SIG") &&
           std::ranges::all_of(acronym, is_upper) && !has_short_name() &&
           !parse_venue_title(work_.venue).short_name.empty() &&
           std::ranges::count(known_, lower_ascii(acronym)) == 0 &&
           std::ranges::none_of(work_.venue_names,
                                [&](const std::string& own) { return may_stand_for(acronym, own); });
  }

  bool is_other_kind() const {
    return work_.type == "inproceedings" && has_unknown(cue::journal) && !may_have_reprinted(name_, work_);
  }

  Fit judge_name() const {
    if (is_name_among(name_, work_.venue_names)) return Fit::Same;
    if (may_have_reprinted(name_, work_)) return Fit::Doubtful;
    // "Machine Learning" is a journal, though ICML's name holds those words.
    if (facts_.names_other_venue(name_)) return Fit::Different;
    if (has_other_acronym()) return Fit::Different;
    const Record given{.venue = name_};
    const Fit likeness = compare_venues(given, work_);
    const auto is_like = [&](const std::string& own) {
      return compare_venues(given, {.venue = own}) == Fit::Same;
    };
    if (likeness == Fit::Same || std::ranges::any_of(work_.venue_names, is_like)) return judge_like_name();
    if (work_.venue_derived || (work_.type != "article" && count_unknown_words() == 0)) return Fit::Doubtful;
    const bool may_be_its_name = name_.size() < work_.venue.size() ? may_stand_for(name_, work_.venue)
                                                                   : may_stand_for(work_.venue, name_);
    return likeness == Fit::Doubtful && may_be_its_name ? Fit::Doubtful : Fit::Different;
  }

  // Judges a cited name that resembles the venue's: one contains the other's words, or spells its acronym.
  Fit judge_like_name() const {
    const std::string bare = without_numbers(name_);
    const std::size_t length = distinctive_words(bare).size();
    const std::string own = without_numbers(work_.venue);
    const std::size_t own_length = distinctive_words(own).size();
    const bool is_acronym = length <= 2 && std::ranges::count_if(name_, is_upper) > 2;
    const bool is_known_by_acronym = own_length == 1 && std::ranges::count_if(work_.venue, is_upper) > 1;
    if (work_.type == "article") {
      // "Neural Comput. Appl." is not "Neural Computation". A subtitle or an acronym may follow a name.
      const std::string main = without_numbers(name_.substr(0, name_.find_first_of("(:")));
      const auto words = distinctive_words(main);
      const auto extra = std::ranges::count_if(words, [&](auto word) {
        return !is_known(word) && !is_keyword(word, cue::sponsor) && word != "journal" && word != "j";
      });
      if (extra != 0 && !is_acronym && !is_known_by_acronym)
        return holds_in_order(distinctive_words(own), words) ? Fit::Same : Fit::Different;
      return is_acronym || length + 1 >= own_length ? Fit::Same : Fit::Doubtful;
    }
    if (has_short_name() || is_acronym) return Fit::Same;
    if (has_unknown(cue::region, " chapter ") && known_.size() > 3) return Fit::Different;
    // The volume's title also has words that name no venue, such as a city, so require an event word too.
    const bool spells_acronym =
        is_known_by_acronym && compare_venues({.venue = name_}, {.venue = work_.venue}) == Fit::Same;
    return spells_acronym || (count_unknown_words() == 0 && has_event_word()) ? Fit::Same : Fit::Doubtful;
  }

  bool has_event_word() const {
    return std::ranges::any_of(words_, [](const std::string& word) {
      return is_keyword(word, cue::event | cue::proceedings) || word == "advances";
    });
  }

  // Checks the year and the ordinal in the cited name. Proceedings may appear in the year after their
  // meeting.
  Fit judge_edition() const {
    Fit fit = Fit::Same;
    const auto is_ordinal = [](const std::string& word) {
      return is_digit(word.front()) && !is_digit(word.back()) && word.size() > 2 && word.size() < 6;
    };
    for (const std::string& word : words_) {
      const int year = word.size() == 2 && contains_any(name_, {'\'' + word, "’" + word})
                           ? year_ending_in(word, work_.year)
                           : year_in(word);
      if (std::ranges::count(known_, word) != 0 || year == work_.year) continue;
      if (year != 0 && work_.year != 0 && std::abs(year - work_.year) > 1) return Fit::Different;
      if (year != 0 || (is_ordinal(word) && std::ranges::any_of(known_, is_ordinal))) fit = Fit::Doubtful;
    }
    return fit;
  }

  const Record& work_;
  const IndexFacts& facts_;
  std::string name_;
  std::vector<std::string> words_;
  std::vector<std::string> known_;
};

}  // namespace

bool reprints_proceedings(std::string_view venue) {
  return contains_any(folded(venue),
                      {"sigplan not", "operating systems review", "architecture news", "sigmod rec",
                       "sigir forum", "communication review", "evaluation review", "engineering notes",
                       "lecture notes in", "proceedings of machine learning research"});
}

Fit fit_to_known_names(std::string_view name, const Record& work, const IndexFacts& facts) {
  const std::string words = folded(name);
  if (work.venue.empty() || words.empty()) return Fit::Doubtful;
  if (words == folded(work.venue) || words == folded(facts.volume_title)) return Fit::Same;
  const std::string own = folded(work.venue);
  if (work.type == "article" && distinctive_words(words).size() > distinctive_words(own).size() &&
      distinctive_words(own).size() > 1 && expands_acronyms(distinctive_words(words), distinctive_words(own)))
    return Fit::Same;
  // ACM's BibTeX puts the SIG's name before its newsletter's: "SIGCOMM Comput. Commun. Rev.".
  if (work.type == "article" && name.starts_with("SIG") && !contains(work.venue, "SIG") &&
      contains(name, " ") && VenueJudge(after(name, " "), work, facts).judge() == Fit::Same)
    return Fit::Same;
  return VenueJudge(name, work, facts).judge();
}

}  // namespace citedex
