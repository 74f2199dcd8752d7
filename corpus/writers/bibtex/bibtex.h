// Records as BibTeX that classic BibTeX and biber both take. Nothing in a record's text acts as LaTeX.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>

#include "corpus/record/record.h"

namespace citedex {

/// "DBLP:" and the dblp key, else the record's id in the characters that every tool allows in a key.
std::string bibtex_key(const Record& record);

/// A key such as "tarn2020sieves": the first family name, the year and the title's first significant word.
std::string author_year_key(const Record& record);

/// Removes the fields that no reference prints, such as the abstract and citedex's own fields.
Record for_citing(Record record);

/// Keeps the keys of one file unique. Keys that differ only in case are equal to BibTeX.
class BibtexKeys {
 public:
  /// Returns `key` the first time, and after that `key` with "-2", "-3" and so on.
  std::string claim(const std::string& key);

 private:
  std::unordered_map<std::uint64_t, std::uint32_t> uses_;  ///< Use counts, by the hash of the lower-case key.
};

/// What goes between the braces of the field with this lower-case name, for plain `text`.
std::string bibtex_value(std::string_view field, std::string_view text);

/// Like bibtex_value(), for the title with its markup.
std::string bibtex_title(const Record& record);

/// What goes between the braces of an author or editor field.
std::string bibtex_names(std::span<const Contributor> people);

/// Appends an entry under `key`, which must be valid, and a blank line. `more` holds plain-text fields that
/// follow the record's own and override its extras. The entry has a crossref only if `more` has one.
void append_bibtex_entry(std::string& out, const Record& record, std::string_view key,
                         std::span<const NamedText> more = {});

/// Appends an entry under a key that is unique in `keys`. If the key is not the record's id, the field
/// citedex-id holds the id.
void append_bibtex(std::string& out, const Record& record, BibtexKeys& keys);

}  // namespace citedex
