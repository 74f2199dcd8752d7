// A printed reference, split into words and the punctuation between them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace citedex {

/// The punctuation before a word, from the weakest sign that a new part starts to the strongest.
enum class Break : std::uint8_t {
  None,
  Pause,  ///< A comma, colon, bracket or dash, or an adjacent year.
  Stop,   ///< A full stop, a question mark or a quotation mark.
};

struct PrintedWord {
  std::string word;  ///< Folded.
  std::size_t begin = 0;
  std::size_t end = 0;
  Break before = Break::None;
};

/// The words from `first` up to, but not including, `last`.
struct Stretch {
  std::size_t first = 0;
  std::size_t last = 0;

  std::size_t size() const { return last - first; }
  bool holds(std::size_t word) const { return word >= first && word < last; }
};

class PrintedText {
 public:
  /// Decodes LaTeX, repairs mojibake, and removes the label ("[12]") and any links.
  explicit PrintedText(std::string_view printed);

  const std::vector<PrintedWord>& words() const { return words_; }
  const std::vector<std::string>& identifiers() const { return identifiers_; }

  /// The text of the stretch as it is printed.
  std::string_view text_of(Stretch stretch) const;
  /// The text between this word and the previous one. Passing words().size() gives the text after the last
  /// word.
  std::string_view gap_before(std::size_t word) const;
  /// Splits `within` at each break of at least this strength.
  std::vector<Stretch> parts(Stretch within, Break strength) const;

  /// Whether this word and the next are numbers with a dash between them.
  bool starts_range(std::size_t word) const;
  /// Whether "et al." starts at this word, in any of the usual languages.
  bool starts_et_al(std::size_t word) const;

 private:
  std::string text_;
  std::vector<PrintedWord> words_;
  std::vector<std::string> identifiers_;
};

/// The year that a folded word such as "2019" or "2019b" may be, or 0.
int year_in(std::string_view word);

/// The year nearest to `near` that two digits may stand for, or 0.
int year_ending_in(std::string_view digits, int near);

bool is_dash(std::string_view gap);

/// Whether a folded word stands around a venue's name without being part of it, as "in" and "vol" do.
bool is_venue_filler(std::string_view word);

}  // namespace citedex
