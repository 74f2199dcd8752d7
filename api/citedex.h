// citedex as a C++ library. Link the CMake target citedex::citedex; C++17 will do.
// All text is UTF-8. An unknown value is empty or 0. Later versions may add names, and add members at the end
// of a struct, but they remove none.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace citedex {
// The inline namespace separates these types from internal ones of the same name. Write citedex::Index.
namespace v1 {

/// The only exception that the library throws, besides std::bad_alloc. what() names the cause.
class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& message, std::string hint = {})
      : std::runtime_error(message), hint_(std::move(hint)) {}
  /// What a user can do about it. May be empty.
  const std::string& hint() const noexcept { return hint_; }

 private:
  std::string hint_;
};

struct Person {
  std::string name;
  std::string id;  ///< Identifies the person among namesakes. Use it as a Field::Author filter.
};

struct Record {
  std::string id;
  std::string type;  ///< A BibTeX entry type, such as "article".
  std::string title;
  std::vector<Person> authors;
  std::vector<Person> editors;
  std::string venue;
  int year = 0;
  std::string volume;
  std::string number;
  std::string pages;
  std::string doi;  ///< Bare and in lower case.
  std::string abstract;
  std::vector<std::string> keywords;
  std::vector<std::string> urls;
  std::optional<std::uint64_t> cited_by;  ///< Nothing if the index holds no citations.
  bool withdrawn = false;                 ///< Withdrawn or retracted.
};

enum class Field { Title, Author, Venue, Year, Type };

struct Filter {
  Field field = Field::Title;
  std::string value;  ///< In query syntax, without the field's name: "Da Zheng", "2009..2012".
};

enum class Sort { Relevance, Year, Citations };

/// The options of `citedex search`.
struct Query {
  std::string text{};              ///< In the query language. Empty: every record.
  std::vector<Filter> filters{};   ///< Each field must match, by any one of its values.
  std::vector<Field> facets{};     ///< Any but Field::Title.
  std::uint32_t facet_limit = 10;  ///< 0: all.
  Sort sort = Sort::Relevance;
  std::uint32_t limit = 10;  ///< 0: all.
  std::uint32_t offset = 0;
  bool any = false;    ///< One of the words is enough.
  bool exact = false;  ///< No spelling correction.
  bool topic = false;  ///< Give the works closest to the subject, as for a question.
};

struct Hit {
  Record record;
  double score = 0;
};

struct Count {
  std::string value;
  std::uint64_t count = 0;
  /// For a person, the filter value that matches only them. For a venue, filter by "=" and `value`.
  std::string id;
};

struct Facet {
  Field field = Field::Year;
  std::vector<Count> counts;  ///< Over all matches, largest first.
};

/// An additional meaning that was searched for words of the query, such as an acronym's long form.
struct Expansion {
  std::string word;
  std::string to;
};

struct Results {
  std::uint64_t total = 0;  ///< Of all matches.
  std::vector<Hit> hits;
  std::vector<Facet> facets;
  std::string corrected;               ///< The query that was answered, if it is not the one that was asked.
  std::vector<std::string> dropped{};  ///< The words that `corrected` leaves out.
  std::vector<Expansion> expanded{};
  std::string suggestion{};          ///< Another spelling of the query, which has far more matches.
  std::vector<std::string> hints{};  ///< Notes on parts of the query that were not searched as typed.
  bool topic = false;  ///< The matches are the closest works, at most 1,000, and need not hold every word.
};

/// The options of `citedex check`.
struct CheckOptions {
  std::string format{};    ///< "text" for plain references, or a format of `citedex index`. Empty: detect it.
  std::string encoding{};  ///< Empty: the one that the bibliography declares, else UTF-8.
  bool fix = false;        ///< Fill CheckReport::fixed.
  bool complete = false;   ///< With `fix`: add the fields that entries lack.
  bool published = false;  ///< With `fix`: turn preprints into their publications.
  std::string only{};      ///< With `fix`: change or add only these fields: "doi,pages". Empty: all.
};

/// Ok and Differs assert that the match is the work meant. With Unsure it is only the best candidate.
/// Own means that only the user's own files have the work, in an index that also holds a catalogue.
enum class CheckStatus { Ok, Differs, Unsure, NotFound, Own };

struct Difference {
  std::string field;  ///< "title", "authors", "year", "venue", "volume", "number", "pages", "doi" or "arxiv".
  std::string given;
  std::string found;
};

struct Fix {
  std::string field;
  std::string to;  ///< Empty if the field is removed.
};

struct CheckedReference {
  std::string key;  ///< The citation key, or the line number if the reference has no key.
  std::uint64_t line = 0;
  CheckStatus status = CheckStatus::NotFound;
  std::optional<Record> match;
  std::vector<Difference> differences;
  std::optional<Record> published;         ///< Set if the match is a preprint that has been published since.
  bool withdrawn = false;                  ///< The work meant was withdrawn or retracted.
  std::vector<std::string> unconfirmed{};  ///< Given fields that the index can neither confirm nor refute.
  std::string duplicate_of{};              ///< The key of an earlier entry for the same work.
  std::string text{};                      ///< A plain reference as it was given.
  std::vector<Fix> fixes{};                ///< Exactly what the corrected copy changes.
  std::uint64_t key_taken_in_line = 0;     ///< The line of an earlier entry that has the same key, or 0.
};

struct CheckReport {
  std::vector<CheckedReference> references;  ///< In the bibliography's order.
  std::vector<std::string> skipped;          ///< For each unreadable entry, its file, its line and its fault.
  /// The bytes of a corrected .bib file. A copy of BibTeX input keeps that input's encoding.
  std::string fixed;
  std::vector<std::string>
      missing{};  ///< For a LaTeX document: the keys that it cites and that have no entry.
  std::vector<std::string> unused{};  ///< For a LaTeX document: the entries that it never cites.
};

struct Citation {
  std::optional<Record> match;     ///< Only if it is surely the work meant.
  std::vector<Record> candidates;  ///< The possible works, if there is no `match`.
  std::string key;
  std::string bibtex;  ///< Empty if the bibliography has the entry already, under `key`.
};

/// A snapshot of an index at the time of opening; open it again to see later changes. Use an object from one
/// thread at a time. Any number of objects may be open on one folder.
class Index {
 public:
  /// Throws if `folder` holds no index. An index made with another stemmer or analysis is rebuilt first.
  explicit Index(const std::filesystem::path& folder);
  Index(Index&&) noexcept;
  Index& operator=(Index&&) noexcept;
  ~Index();

  Results search(const Query& query);
  /// The record with this id, identifier (such as a DOI) or identifier's URL.
  std::optional<Record> find(std::string_view id);
  /// Matches each reference of a bibliography to the index. Throws if `file` holds no references.
  CheckReport check(const std::filesystem::path& file, const CheckOptions& options = {});
  /// Like check(), for a bibliography in memory.
  CheckReport check_text(std::string_view bibliography, const CheckOptions& options = {});
  /// Returns the BibTeX for an id, a title or a reference, with a key that the .bib text `bibliography` does
  /// not use for another work.
  Citation cite(const std::string& query, std::string_view bibliography = {});

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// The options of `citedex index`.
struct IndexingOptions {
  bool replace = false;  ///< Start afresh instead of adding.
  bool enrich = false;   ///< Only complete the records that are there.
  unsigned threads = 0;  ///< 0: one for each core.
  bool sync = false;     ///< Also remove the entries that these files no longer have.
  bool force = false;    ///< Remove entries even if many would go, or their absence may be temporary.
};

struct IndexingReport {
  std::uint64_t records = 0;         ///< In the index now.
  std::uint64_t read = 0;            ///< From these files.
  std::vector<std::string> skipped;  ///< For each bad record, its file, its line and its fault.
};

/// Reads files, folders and archives into the index in `folder`, which is created if need be.
/// If it throws, the index is as it was.
IndexingReport index_files(const std::filesystem::path& folder,
                           const std::vector<std::filesystem::path>& paths,
                           const IndexingOptions& options = {});

/// Removes the records with these ids or identifiers. If any is missing, it throws and removes none.
void remove_records(const std::filesystem::path& folder, const std::vector<std::string>& ids);

/// Removes all entries that came from these files or folders, which need not exist any more.
void remove_sources(const std::filesystem::path& folder, const std::vector<std::filesystem::path>& paths);

}  // namespace v1

using namespace v1;

}  // namespace citedex
