#include "corpus/writers/bibtex/latex_edit.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "analysis/latex/latex.h"
#include "analysis/names/name_match.h"
#include "analysis/text/edit_distance.h"
#include "analysis/text/join.h"
#include "analysis/words/english.h"
#include "analysis/words/tokens.h"
#include "corpus/readers/bibtex/names.h"
#include "corpus/writers/bibtex/bibtex.h"

namespace citedex {
namespace {

/// Aligning takes quadratic time, so a longer title is written anew.
constexpr std::size_t most_words = 500;

/// What prints as one unit, such as a letter with its accent or a formula.
struct Glyph {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string key;  ///< Folded if it is a letter.
  bool is_letter = false;
};

/// The glyphs from `first` up to `last`.
struct Run {
  std::size_t first = 0;
  std::size_t last = 0;
  std::string key;
};

std::size_t command_length(std::string_view latex) {
  const auto name = std::find_if_not(latex.begin() + 1, latex.end(), is_alpha) - latex.begin();
  return std::min(latex.size(), std::max<std::size_t>(static_cast<std::size_t>(name), 2));
}

std::size_t glyph_length(std::string_view latex) {
  constexpr std::size_t longest_letter = 3;
  if (latex.front() == '$' && opens_formula(latex.substr(1)))
    return std::min(latex.find('$', 1), latex.size() - 1) + 1;
  if (latex.starts_with("{\\")) {
    const std::size_t group = latex_group_length(latex);
    return group != 0 && latex_to_text(latex.substr(0, group)).size() <= longest_letter ? group : 1;
  }
  std::size_t end = 1;
  if (latex.front() != '\\') {
    const auto goes_on = [&](char c) { return is_space(latex.front()) ? is_space(c) : (c & 0xC0) == 0x80; };
    while (end < latex.size() && goes_on(latex[end])) ++end;
    return end;
  }
  end = command_length(latex);
  if (!is_one_of_words(latex.substr(1, end - 1), " ' ` \" ^ ~ = . u v H c d b r k t ")) return end;
  end = latex.find_first_not_of(' ', end);
  if (end == npos) return latex.size();
  const auto letter = latex.substr(end);
  if (letter.front() == '\\') return end + command_length(letter);
  return end + (letter.front() == '{' ? latex_group_length(letter) : glyph_length(letter));
}

/// LaTeX text split into glyphs and words. Braces and font commands print nothing, so they lie between the
/// glyphs.
struct Spelling {
  explicit Spelling(std::string_view text) : latex(text) {
    for (std::size_t at = 0, length = 0; at < latex.size(); at += length) {
      length = glyph_length(latex.substr(at));
      const auto source = latex.substr(at, length);
      const bool takes_argument = length > 2 && source.front() == '\\' && is_alpha(source[2]) &&
                                  latex.substr(at + length).starts_with('{') &&
                                  !latex.substr(at + length).starts_with("{}");
      const std::string printed = latex_fragment_to_text(source);
      if (source == "{" || source == "}" || takes_argument || printed.empty()) continue;
      add({at, at + length, folded(printed, "")}, printed);
    }
  }

  void add(Glyph glyph, const std::string& printed) {
    glyph.is_letter = !glyph.key.empty();
    if (glyph.is_letter) {
      if (glyphs.empty() || !glyphs.back().is_letter) words.push_back({glyphs.size(), glyphs.size()});
      ++words.back().last;
      words.back().key += glyph.key;
    } else {
      glyph.key = printed;
    }
    glyphs.push_back(std::move(glyph));
  }

  /// Where the unprinted text before this glyph starts, and where it ends.
  std::size_t gap_begin(std::size_t glyph) const { return glyph == 0 ? 0 : glyphs[glyph - 1].end; }
  std::size_t gap_end(std::size_t glyph) const {
    return glyph == glyphs.size() ? latex.size() : glyphs[glyph].begin;
  }
  std::string_view gap(std::size_t glyph) const {
    return latex.substr(gap_begin(glyph), gap_end(glyph) - gap_begin(glyph));
  }

  /// The words from `first` up to `last`, with the spaces and punctuation on either side.
  Run around(std::size_t first, std::size_t last) const {
    Run run{first == 0 ? 0 : words[first - 1].last, last == words.size() ? glyphs.size() : words[last].first};
    for (std::size_t i = first; i < last; ++i) run.key += words[i].key;
    return run;
  }

  std::string_view latex;
  std::vector<Glyph> glyphs;
  std::vector<Run> words;
};

bool is_balanced(std::string_view latex) {
  return latex_group_length('{' + std::string(latex) + '}') == latex.size() + 2;
}

/// The source of a run, with its braces and font commands if they close within it.
std::string source_of(const Spelling& text, const Run& run, bool is_bare) {
  if (run.first == run.last) return {};
  const std::size_t begin = text.gap_begin(run.first);
  const auto whole = text.latex.substr(begin, text.gap_end(run.last) - begin);
  if (!is_bare && is_balanced(whole)) return std::string(whole);
  std::string bare;
  for (const Glyph& glyph : std::span(text.glyphs).subspan(run.first, run.last - run.first))
    bare += text.latex.substr(glyph.begin, glyph.end - glyph.begin);
  return bare;
}

bool is_slip(const std::string& a, const std::string& b) { return edit_distance(a, b, 2) <= 2; }

/// Rewrites runs of a text from left to right.
class Mender {
 public:
  explicit Mender(const Spelling& old) : old_(old) {}

  void replace(Run ours, const Spelling& wanted, Run theirs) {
    if (ours.key == theirs.key) return;
    const bool respells = is_slip(ours.key, theirs.key) && std::min(ours.key.size(), theirs.key.size()) > 3;
    const auto agree = [&](std::size_t a, std::size_t b) {
      return ours.first < ours.last && theirs.first < theirs.last &&
             old_.glyphs[a].key == wanted.glyphs[b].key && (respells || !old_.glyphs[a].is_letter);
    };
    for (; agree(ours.first, theirs.first); ++ours.first) ++theirs.first;
    for (; agree(ours.last - 1, theirs.last - 1); --ours.last) --theirs.last;
    const std::string added = source_of(wanted, theirs, respells);
    if (ours.first == ours.last) {
      // New words stay out of their neighbours' braces, and new letters stay within their word's.
      const bool is_late = wanted.glyphs[theirs.first].is_letter
                               ? respells && (ours.first == 0 || !old_.glyphs[ours.first - 1].is_letter)
                               : ours.first > 0 && old_.glyphs[ours.first - 1].is_letter;
      copy_to(is_late ? old_.gap_end(ours.first) : old_.gap_begin(ours.first));
      text_ += added;
      return;
    }
    std::string unprinted;
    for (std::size_t i = ours.first + 1; i < ours.last; ++i) unprinted += old_.gap(i);
    const auto before = old_.gap(ours.first);
    if (added.empty() && is_balanced(std::string(before).append(unprinted).append(old_.gap(ours.last)))) {
      copy_to(old_.gap_begin(ours.first));
      copied_ = old_.gap_end(ours.last);
      return;
    }
    copy_to(old_.gap_end(ours.first));
    text_ += added + (is_balanced(unprinted) ? "" : unprinted);
    copied_ = old_.gap_begin(ours.last);
  }

  std::string result() && {
    copy_to(old_.latex.size());
    return std::move(text_);
  }

 private:
  void copy_to(std::size_t end) {
    if (end > copied_) text_ += old_.latex.substr(copied_, end - copied_);
    copied_ = std::max(copied_, end);
  }

  const Spelling& old_;
  std::string text_;
  std::size_t copied_ = 0;
};

/// The index pairs of a longest common subsequence of words, followed by the pair of both texts' ends.
std::vector<std::pair<std::size_t, std::size_t>> common_words(const Spelling& a, const Spelling& b) {
  const auto keys_of = [](const Spelling& text) {
    std::vector<std::string> keys;
    keys.reserve(text.words.size());
    for (const Run& word : text.words) keys.push_back(american_spelling(word.key));
    return keys;
  };
  const auto ours = keys_of(a);
  const auto theirs = keys_of(b);
  std::vector<std::vector<int>> ahead(ours.size() + 1, std::vector<int>(theirs.size() + 1));
  for (std::size_t i = ours.size(); i-- > 0;) {
    for (std::size_t j = theirs.size(); j-- > 0;)
      ahead[i][j] =
          ours[i] == theirs[j] ? ahead[i + 1][j + 1] + 1 : std::max(ahead[i + 1][j], ahead[i][j + 1]);
  }
  std::vector<std::pair<std::size_t, std::size_t>> pairs;
  for (std::size_t i = 0, j = 0; i < ours.size() && j < theirs.size();) {
    if (ours[i] == theirs[j]) {
      pairs.emplace_back(i++, j++);
    } else {
      ++(ahead[i + 1][j] >= ahead[i][j + 1] ? i : j);
    }
  }
  pairs.emplace_back(ours.size(), theirs.size());
  return pairs;
}

std::string letters_of(std::string_view latex) {
  return join(words_of(latex_to_text(latex)), "", american_spelling);
}

std::string name_in(std::string_view latex) {
  const auto people = parse_bibtex_names(latex).people;
  return people.size() == 1 ? people.front().name : "";
}

/// Corrects the name's misspelt words in place. Returns nothing unless the result is the person's name.
std::optional<std::string> respelt(std::string_view latex, const Contributor& person) {
  const std::string right = bibtex_names({&person, 1});
  const Spelling old(latex);
  const Spelling wanted(right);
  Mender mender(old);
  for (const Run& word : old.words) {
    if (word.key.size() < 2 || std::ranges::count(wanted.words, word.key, &Run::key) != 0) continue;
    const auto meant = std::ranges::find_if(wanted.words, [&](const Run& one) {
      return is_slip(word.key, one.key) && std::ranges::count(old.words, one.key, &Run::key) == 0;
    });
    if (meant != wanted.words.end()) mender.replace(word, wanted, *meant);
  }
  std::string mended = std::move(mender).result();
  if (!is_balanced(mended) || form_of_name(name_in(mended), person.name) == NameForm::Other) return {};
  return mended;
}

/// Writes a name with the given name first if `list` does so and BibTeX would split it correctly.
std::string new_name(const Contributor& person, std::string_view list) {
  std::string name = bibtex_names({&person, 1});
  const auto parts = split(name, ",");
  if (contains(list, ",") || parts.size() != 2 || contains(parts.front(), " ")) return name;
  return join({parts.back(), parts.front()}, " ");
}

struct WrittenName {
  std::string latex;
  std::size_t old_place = npos;
};

/// For each person, their name among `pieces`, if it is there or is only misspelt.
std::vector<WrittenName> align_names(const std::vector<std::string_view>& pieces,
                                     std::span<const Contributor> people) {
  constexpr std::size_t reach = 50;
  std::vector<WrittenName> names(people.size());
  std::vector<std::string> unused;
  std::ranges::transform(pieces, std::back_inserter(unused), name_in);
  const auto take = [&](std::size_t i, std::size_t j, bool respells) {
    if (names[i].old_place != npos || j >= unused.size() || unused[j].empty()) return;
    std::optional<std::string> kept;
    if (form_of_name(unused[j], people[i].name) != NameForm::Other) kept = pieces[j];
    if (!kept && respells) kept = respelt(pieces[j], people[i]);
    if (!kept) return;
    names[i] = {std::move(*kept), j};
    unused[j].clear();
  };
  for (const bool respells : {false, true}) {
    for (std::size_t shift = 0; shift < reach; ++shift) {
      for (std::size_t i = 0; i < people.size(); ++i) {
        take(i, i + shift, respells);
        if (shift != 0 && shift <= i) take(i, i - shift, respells);
      }
    }
  }
  return names;
}

}  // namespace

std::string mend_words(std::string_view latex, std::string_view wanted) {
  const Spelling old(latex);
  const Spelling right(wanted);
  if (std::max(old.words.size(), right.words.size()) > most_words) return std::string(wanted);
  Mender mender(old);
  std::size_t i = 0;
  std::size_t j = 0;
  for (const auto& [ours, theirs] : common_words(old, right)) {
    if (ours - i == theirs - j && old.around(i, ours).key != right.around(j, theirs).key) {
      for (; i < ours; ++i) mender.replace(old.words[i], right, right.words[j++]);
    } else {
      mender.replace(old.around(i, ours), right, right.around(j, theirs));
    }
    i = ours + 1;
    j = theirs + 1;
  }
  std::string mended = std::move(mender).result();
  return is_balanced(mended) && letters_of(mended) == letters_of(wanted) ? mended : std::string(wanted);
}

std::string mend_names(std::string_view latex, std::span<const Contributor> people, const Record& work) {
  const std::vector<std::string_view> all = split_bibtex_names(latex);
  std::vector<std::string_view> pieces = all;
  const BibtexNames old = parse_bibtex_names(latex);
  if (old.has_others && !pieces.empty() && name_in(pieces.back()).empty()) pieces.pop_back();
  const bool ends_in_others = old.has_others && old.people.size() < people.size();

  std::vector<WrittenName> names = align_names(pieces, people);
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (names[i].latex.empty()) names[i].latex = new_name(people[i], latex);
  }
  if (work.order_uncertain) std::ranges::stable_sort(names, {}, &WrittenName::old_place);
  if (ends_in_others) names.resize(std::max<std::size_t>(old.people.size(), 1));
  const bool is_record_cut = has_extra(work, "others");
  for (std::size_t j = people.size(); is_record_cut && j < pieces.size(); ++j) {
    if (std::ranges::count(names, j, &WrittenName::old_place) == 0) names.push_back({std::string(pieces[j])});
  }
  if ((ends_in_others || (is_record_cut && (old.has_others || all.empty()))) &&
      !parse_bibtex_names(names.back().latex).has_others)
    names.push_back({"others"});

  if (all.empty()) return join(names, " and ", &WrittenName::latex);
  std::string text(latex.data(), all.front().data());
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (i != 0) text += i < all.size() ? std::string(all[i - 1].end(), all[i].begin()) : " and ";
    text += names[i].latex;
  }
  return text.append(latex.substr(latex.find_last_not_of(" \t\r\n") + 1));
}

}  // namespace citedex
