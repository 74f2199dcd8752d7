// The record that every reader makes and every writer takes. All text is UTF-8; empty means unknown.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "analysis/text/ascii.h"

namespace citedex {

/// An author or editor as one record names them.
struct Contributor {
  std::string name;     ///< "Given Family Suffix", with no homonym number.
  std::string family;   ///< Set only if the source splits the name differently from parse_name().
  std::string homonym;  ///< dblp's number for namesakes: "0001".
  std::string pid;      ///< dblp's person id: "w/WeiWang1".
  std::string orcid;    ///< Bare: "0000-0002-1825-0097".
  std::string id;       ///< The person's id in the index. Never stored.

  bool operator==(const Contributor&) const = default;
};

struct NamedText {
  std::string name;
  std::string text;

  bool operator==(const NamedText&) const = default;
};

/// One item of a work's bibliography, with the fields that the source gives.
struct Reference {
  std::vector<std::string> identifiers;  ///< Any one of them names the cited work.
  std::string text;                      ///< As it is printed.
  std::string title;
  std::string author;  ///< The first author.
  std::string venue;
  std::string volume;
  std::string page;  ///< The first page.
  int year = 0;

  bool operator==(const Reference&) const = default;
};

/// A citation that comes without a record. Each end lists identifiers of one work. clean() treats any other
/// text as a record's id, and writes it as "id:smith2020".
struct Link {
  std::vector<std::string> citing;
  std::vector<std::string> cited;

  bool operator==(const Link&) const = default;
};

struct Record {
  std::string id;    ///< From a reader, the source's key, if any. In an index, unique.
  std::string type;  ///< BibTeX's names, in lower case.
  std::string title;
  std::vector<Contributor> authors;
  std::vector<Contributor> editors;
  std::string venue;   ///< The journal, or the book or proceedings that holds the work.
  std::string stream;  ///< dblp's series: "conf/cgo".
  int year = 0;
  std::string month;  ///< "January" to "December" where the source names one month.
  std::string volume;
  std::string number;
  std::string pages;  ///< "435-447"
  std::string chapter;
  std::string edition;
  std::string series;
  std::string publisher;
  std::string school;  ///< A thesis's school, or a report's institution.
  std::string address;
  std::string isbn;
  std::string issn;
  std::string doi;  ///< Bare and in lower case.
  std::string abstract;
  std::string note;
  std::string crossref;  ///< The key of the volume that holds the work.
  std::string publtype;  ///< dblp's publication type, a list of words: "informal withdrawn".
  std::string toc;       ///< dblp's table of contents: "db/conf/cgo/cgo2024.html".
  std::string
      title_markup;  ///< The title with its italics, scripts and formulas, if it has any; see rich_text.h.
  std::vector<std::string> keywords;
  std::vector<std::string> urls;
  std::vector<std::string> identifiers;    ///< All but `doi`, as "scheme:value"; see identifiers.h.
  std::vector<std::string> sources;        ///< The files that it came from.
  std::vector<std::string> other_streams;  ///< Further streams, as for a joint event.
  std::vector<std::string> open_access;    ///< Links at which the work is free to read, including DOI links.
  std::vector<NamedText> extra;            ///< The source's other fields, by their BibTeX names.
  std::vector<NamedText> originals;        ///< Each repaired field or name, as the source had it.
  std::vector<Reference> references;
  std::string text;  ///< A PDF's text, with form feeds between pages. Searched, but never exported.
  bool order_uncertain = false;  ///< The source does not fix the order of the authors.
  bool venue_derived = false;    ///< `venue` was made from `stream`, since the source names none.
  bool withdrawn = false;        ///< Withdrawn or retracted.
  bool extracted = false;        ///< The fields were extracted from a PDF's first page, and may be wrong.
  /// The day on which dblp last changed the record, counted from 1990; 0 if unknown. Never exported.
  std::uint16_t modified = 0;

  // The index fills these in when it returns a record. They are never stored.
  std::optional<std::uint32_t> cited_by;
  std::uint32_t cited_from_outside = 0;  ///< Citations from works that are not in the index.
  std::vector<std::string> versions;
  std::string venue_id;                  ///< The id of `venue` in the index.
  std::string venue_name;                ///< The venue's short name.
  std::string track;                     ///< See analysis/venues/track.h.
  std::vector<std::string> venue_names;  ///< All names of the venue; set only for comparisons.

  bool operator==(const Record&) const = default;
};

/// What dblp says of a person, in a `homepages/` record or at the head of their own XML file.
struct PersonEntry {
  std::string pid;
  std::vector<std::string> names;  ///< The main name first, each with its homonym number.
  std::vector<std::string> orcids;
  std::vector<std::string> affiliations;
  std::vector<std::string> urls;
  bool is_disambiguation = false;  ///< A page for the papers of namesakes not yet told apart.
  std::string redirect;            ///< The pid that this one was merged into. If set, there are no names.

  bool operator==(const PersonEntry&) const = default;
};

/// What dblp says of a conference, a journal or another series.
struct StreamEntry {
  std::string key;                  ///< "conf/cgo"
  std::vector<std::string> titles;  ///< The main title first.
  std::vector<std::string> former_titles;
  std::string abbreviation;  ///< A journal's ISO 4 abbreviation.
  std::vector<std::string> issns;

  bool operator==(const StreamEntry&) const = default;
};

/// A member of Record with its name in JSON. Cleaning, merging, storage and JSON all walk the tables
/// below. Storage numbers the fields by their place, so a new one goes at the end of its table.
template <typename Value>
struct RecordField {
  std::string_view name;
  Value Record::*member;
};

inline constexpr auto text_fields = std::to_array<RecordField<std::string>>({
    {"id", &Record::id},
    {"type", &Record::type},
    {"title", &Record::title},
    {"venue", &Record::venue},
    {"stream", &Record::stream},
    {"month", &Record::month},
    {"volume", &Record::volume},
    {"number", &Record::number},
    {"pages", &Record::pages},
    {"chapter", &Record::chapter},
    {"edition", &Record::edition},
    {"series", &Record::series},
    {"publisher", &Record::publisher},
    {"school", &Record::school},
    {"address", &Record::address},
    {"isbn", &Record::isbn},
    {"issn", &Record::issn},
    {"doi", &Record::doi},
    {"abstract", &Record::abstract},
    {"note", &Record::note},
    {"crossref", &Record::crossref},
    {"publtype", &Record::publtype},
    {"toc", &Record::toc},
    {"title_markup", &Record::title_markup},
});

inline constexpr auto contributor_fields = std::to_array<RecordField<std::vector<Contributor>>>({
    {"authors", &Record::authors},
    {"editors", &Record::editors},
});

inline constexpr auto list_fields = std::to_array<RecordField<std::vector<std::string>>>({
    {"keywords", &Record::keywords},
    {"urls", &Record::urls},
    {"identifiers", &Record::identifiers},
    {"sources", &Record::sources},
    {"other_streams", &Record::other_streams},
    {"open_access", &Record::open_access},
});

inline constexpr auto named_text_fields = std::to_array<RecordField<std::vector<NamedText>>>({
    {"extra", &Record::extra},
    {"originals", &Record::originals},
});

inline constexpr auto flag_fields = std::to_array<RecordField<bool>>({
    {"order_uncertain", &Record::order_uncertain},
    {"venue_derived", &Record::venue_derived},
    {"withdrawn", &Record::withdrawn},
    {"extracted", &Record::extracted},
});

inline constexpr auto reference_fields =
    std::to_array<std::pair<std::string_view, std::string Reference::*>>({
        {"text", &Reference::text},
        {"title", &Reference::title},
        {"author", &Reference::author},
        {"venue", &Reference::venue},
        {"volume", &Reference::volume},
        {"page", &Reference::page},
    });

/// Whether the editors are credited with this work itself, rather than with the volume that contains it.
inline bool credits_editors(const Record& record) {
  return record.type == "proceedings" || record.type == "book" ||
         (record.authors.empty() && record.type != "inproceedings" && record.type != "incollection");
}

/// The authors, or failing them the editors.
inline const std::vector<Contributor>& byline_of(const Record& record) {
  return record.authors.empty() ? record.editors : record.authors;
}

/// Clears the fields that an index derives. An export includes them, and would otherwise differ from the
/// stored record when it is read back.
inline void forget_derived_fields(Record& record) {
  record.cited_by.reset();
  record.cited_from_outside = 0;
  record.versions.clear();
  for (const auto& field : contributor_fields) {
    for (Contributor& person : record.*field.member) person.id.clear();
  }
}

inline bool has_publtype(const Record& record, std::string_view word) {
  return !record.publtype.empty() && is_one_of_words(word, ' ' + record.publtype + ' ');
}

inline bool has_extra(const Record& record, std::string_view name) {
  for (const NamedText& field : record.extra) {
    if (field.name == name) return true;
  }
  return false;
}

}  // namespace citedex
