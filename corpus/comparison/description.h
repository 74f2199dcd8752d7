// One side of a comparison, and the kinds of difference that a comparison finds.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "corpus/record/record.h"

namespace citedex {

/// The fields in which two descriptions are compared. `Identifiers` covers all schemes together.
enum class Aspect : std::uint8_t {
  Title,
  Authors,
  Year,
  Venue,
  Volume,
  Number,
  Pages,
  Edition,
  Type,
  Doi,
  Arxiv,
  Identifiers,
};

inline constexpr auto aspect_names =
    std::to_array<std::string_view>({"title", "authors", "year", "venue", "volume", "number", "pages",
                                     "edition", "type", "doi", "arxiv", "identifiers"});

constexpr std::size_t place_of(Aspect aspect) { return static_cast<std::size_t>(aspect); }

/// How a given field departs from a work's, from the closest to the farthest. The kind matters more than the
/// size: "4-bit" and "8-bit" are one letter apart and name two papers.
enum class Fit : std::uint8_t {
  Same,       ///< Equal except for case, accents, punctuation, initials and abbreviations.
  Variant,    ///< Different but equally right, such as the print year and the online year.
  Doubtful,   ///< Possibly another form of the same value.
  Slip,       ///< A typo, the next year, another last page, or the authors in another order.
  Shortened,  ///< The given field lacks a subtitle, a word or some authors.
  Extended,   ///< The work's field lacks a subtitle, a word or some authors.
  Garbled,    ///< One side is damaged, such as by a truncated title or wrong given names.
  Similar,    ///< Much alike, in a way that may mark another publication.
  Different,
  Unknown,  ///< One side lacks the field.
};

/// Where a field's value comes from: a guess from a PDF, the user's own file, or a database.
enum class FieldAuthority : std::uint8_t { Extracted, Own, Catalogue };

/// `format` is the name of the format in which the entry's source was read.
FieldAuthority authority_of(const Record& entry, std::string_view format);

/// Whether only databases write this format.
bool is_catalogue_format(std::string_view format);

/// Facts about a work that only an index can supply.
struct IndexFacts {
  std::string volume_title;  ///< The title of the proceedings that contain the work.
  std::function<bool(std::string_view name)> names_other_venue = [](auto) { return false; };
  std::function<bool(const std::string& identifier)> names_other_work = [](const auto&) { return false; };
  /// How many works hold a folded word.
  std::function<std::size_t(const std::string& word)> frequency = [](const auto&) { return 0; };
  /// The DOIs of a sample of the works in the same venue.
  std::function<std::vector<std::string>()> venue_dois = [] { return std::vector<std::string>(); };
};

/// Returns the names that the index knows for a record's venue.
using VenueNames = std::function<std::vector<std::string>(const Record&)>;

/// A cleaned record with the derived values that comparisons need, computed once. The record must outlive it.
struct Description {
  explicit Description(const Record& described);

  /// Many works share a short title, such as "Guest Editorial".
  bool has_distinctive_title() const { return words.size() >= 4; }

  /// The field as a report shows it, or "" if the record does not give it.
  std::string text_of(Aspect aspect) const;

  const Record& record;
  std::vector<std::string> words;        ///< The title's words, folded.
  std::string letters;                   ///< `words` joined without spaces.
  std::vector<std::string> identifiers;  ///< Sorted.
  std::span<const Contributor> people;
  bool has_others;   ///< The byline ends in "et al."
  std::string year;  ///< As it is written, which may be "in press" or "20200".
  std::array<FieldAuthority, aspect_names.size()> authorities;
  const IndexFacts* facts = nullptr;  ///< Set only for the work that a reference was matched to.

  /// A printed byline that has not been split into names, and how well it matches the work's authors.
  struct PrintedByline {
    std::string text;
    Fit fit = Fit::Unknown;
  };
  std::optional<PrintedByline> printed_byline;
};

/// The text of the extra field `name`, or "".
std::string_view extra_of(const Record& record, std::string_view name);

}  // namespace citedex
