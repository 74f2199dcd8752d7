// The classes of keywords. A class says what a word or phrase indicates about the text around it.
#pragma once

#include <cstdint>

namespace citedex {

/// A bit mask of keyword classes.
using Cues = std::uint64_t;

namespace cue {
// Words in a venue's name.
inline constexpr Cues conference = 1ULL << 0;
inline constexpr Cues workshop = 1ULL << 1;
inline constexpr Cues meeting = 1ULL << 2;  ///< Other kinds of event. Journals use these words too.
inline constexpr Cues proceedings = 1ULL << 3;
inline constexpr Cues journal = 1ULL << 4;
inline constexpr Cues bulletin = 1ULL << 5;  ///< Marks a periodical only after an acronym.
inline constexpr Cues preprint_server = 1ULL << 6;
inline constexpr Cues companion = 1ULL << 7;  ///< A volume beside the main proceedings.
inline constexpr Cues sponsor = 1ULL << 8;    ///< Optional before a name: "ACM", "IEEE".
inline constexpr Cues society = 1ULL << 9;    ///< Part of the name: SIAM's conference is not IEEE's.
inline constexpr Cues publisher = 1ULL << 10;
inline constexpr Cues imprint = 1ULL << 11;  ///< Suggests a publisher, but may be a surname.
inline constexpr Cues annual = 1ULL << 12;
inline constexpr Cues international = 1ULL << 13;
inline constexpr Cues region = 1ULL << 14;
inline constexpr Cues generic = 1ULL << 15;  ///< Other words that name no subject.
inline constexpr Cues event = conference | workshop | meeting;
// Numbers and dates.
inline constexpr Cues ordinal = 1ULL << 16;
inline constexpr Cues cardinal = 1ULL << 17;
inline constexpr Cues roman = 1ULL << 18;
inline constexpr Cues month = 1ULL << 19;
// Words in a printed reference.
inline constexpr Cues volume = 1ULL << 20;
inline constexpr Cues issue = 1ULL << 21;
inline constexpr Cues page = 1ULL << 22;
inline constexpr Cues editor = 1ULL << 23;
inline constexpr Cues conjunction = 1ULL << 24;
inline constexpr Cues et_al = 1ULL << 25;
inline constexpr Cues link = 1ULL << 26;
inline constexpr Cues access = 1ULL << 27;
inline constexpr Cues standard_number = 1ULL << 28;
// Words in a person's name or an affiliation.
inline constexpr Cues particle = 1ULL << 29;        ///< Part of the family name in any letter case: "van".
inline constexpr Cues small_particle = 1ULL << 30;  ///< A particle only in lower case: "di", "le".
inline constexpr Cues name_prefix = 1ULL << 31;     ///< Written apart or joined: "Mc Tarn", "McTarn".
inline constexpr Cues name_suffix = 1ULL << 32;
inline constexpr Cues institution = 1ULL << 33;
inline constexpr Cues department = 1ULL << 34;
inline constexpr Cues address = 1ULL << 35;
inline constexpr Cues discipline = 1ULL << 36;  ///< Continues an institution's name after "and".
// Words in a title.
inline constexpr Cues article = 1ULL << 37;
inline constexpr Cues negation = 1ULL << 38;
inline constexpr Cues sequel = 1ULL << 39;
inline constexpr Cues notice = 1ULL << 40;  ///< Marks an erratum, a retraction or a reply.
inline constexpr Cues withdrawn = 1ULL << 41;
inline constexpr Cues work = 1ULL << 42;
inline constexpr Cues genre = 1ULL << 43;   ///< A kind of contribution: "poster", "keynote".
inline constexpr Cues remark = 1ULL << 44;  ///< Added in brackets by catalogues: "(invited)".
inline constexpr Cues front_matter = 1ULL << 45;
inline constexpr Cues greeting = 1ULL << 46;  ///< Any title that starts with it is front matter.
// Words on the pages of a paper.
inline constexpr Cues rubric = 1ULL << 47;  ///< An article type, printed above the title.
inline constexpr Cues opening_heading = 1ULL << 48;
inline constexpr Cues list_heading = 1ULL << 49;
inline constexpr Cues closing_heading = 1ULL << 50;
inline constexpr Cues caption = 1ULL << 51;
inline constexpr Cues terms_of_use = 1ULL << 52;
inline constexpr Cues thesis = 1ULL << 53;
inline constexpr Cues doctorate = 1ULL << 54;
inline constexpr Cues lower_degree = 1ULL << 55;
inline constexpr Cues all = (1ULL << 56) - 1;
}  // namespace cue

}  // namespace citedex
