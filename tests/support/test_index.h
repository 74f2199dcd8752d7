#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "corpus/writers/record_json.h"
#include "indexer/update.h"
#include "search/searcher.h"
#include "tests/support/scratch.h"
#include "tests/support/texts.h"

namespace citedex::testing {

inline Record paper(std::string id, std::string title, const Texts& authors = {}, std::string venue = {},
                    int year = 0) {
  Record record{std::move(id), "article", std::move(title)};
  for (const auto& name : authors) record.authors.push_back({name});
  record.venue = std::move(venue);
  record.year = year;
  return record;
}

inline std::string json_lines(const std::vector<Record>& records) {
  std::string text;
  for (const Record& record : records) {
    JsonWriter json(text);
    write_record(json, record);
    text += '\n';
  }
  return text;
}

/// An index in a temporary folder, filled the way that `citedex index` fills one.
class TestIndex {
 public:
  TestIndex() = default;
  explicit TestIndex(const std::vector<Record>& records) { add(records); }

  const Scratch& scratch() const { return scratch_; }
  std::filesystem::path folder() const { return scratch_.path() / "index"; }

  /// Writes `text` as the file `name`, and indexes it after any paths that `request` has.
  UpdateReply add_file(const std::string& name, std::string_view text, UpdateRequest request = {}) const {
    request.paths.push_back(scratch_.write(name, text));
    return update_index(folder(), request);
  }

  UpdateReply add(const std::vector<Record>& records, const std::string& name = "records.jsonl",
                  UpdateRequest request = {}) const {
    return add_file(name, json_lines(records), std::move(request));
  }

  Searcher open() const { return Searcher(folder()); }

 private:
  Scratch scratch_;
};

inline Texts ids_of(Searcher& searcher, const std::vector<Hit>& hits) {
  return texts_of(hits, [&](const Hit& hit) { return searcher.record(hit.doc).id; });
}

/// The ids of all that matches `query` as it is spelt, in byte order.
inline Texts ids_matching(Searcher& searcher, const std::string& query) {
  Texts ids = ids_of(searcher, searcher.search({.query = query, .limit = 0, .exact = true}).hits);
  std::ranges::sort(ids);
  return ids;
}

}  // namespace citedex::testing
