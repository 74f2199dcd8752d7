// The entry point to an index for every front end.
#pragma once

#include <algorithm>
#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string_view>
#include <utility>

#include "corpus/record/record.h"
#include "search/answers/duplicates.h"
#include "search/answers/overview.h"
#include "search/check/check.h"
#include "search/reply.h"
#include "search/request.h"

namespace citedex {

class Engine;
class FacetCounter;
class Generation;
struct Reading;
struct ReviewReport;
struct ReviewRequest;
struct Work;
enum class References;

/// What a record is fetched for. A citation has none of the user's remarks. A correction also draws only on
/// the entries of the highest authority.
enum class Purpose { Reading, Citing, Correcting };

/// Answers requests from one generation of an index, even if newer ones are published. It returns only what
/// the generation's audience may see. A Searcher is for one thread at a time; any number of them can share a
/// Generation. Its functions throw UsageError for a bad request and Error for a damaged index.
class Searcher {
 public:
  /// Opens the newest generation. Throws Error if `folder` holds no index.
  explicit Searcher(const std::filesystem::path& folder);
  explicit Searcher(std::shared_ptr<const Generation> generation);
  Searcher(Searcher&&) noexcept;
  Searcher& operator=(Searcher&&) noexcept;
  ~Searcher();

  Reply search(const Request& request);
  Overview overview(const Request& request);
  Candidates<PersonProfile> authors(const Request& request);
  Candidates<VenueProfile> venues(const Request& request);
  /// The first `limit` candidates of authors() or venues(), without the statistics of their works.
  std::vector<PersonProfile> identify_authors(std::string_view name, std::size_t limit) const;
  std::vector<VenueProfile> identify_venues(std::string_view name, std::size_t limit) const;
  /// Finds the people that each line of a list refers to.
  std::vector<ListLine> identify_listed(std::span<const ListedPerson> list) const;
  Suggestions suggest(std::string_view typed, std::size_t limit);

  /// Searches among the works that cite (Field::Cites), are cited by (CitedBy) or are Related to any of the
  /// works with these ids. Works that are linked to more of them come first, but Related works are ordered by
  /// closeness. Throws NotFoundError.
  Reply follow(Field direction, const std::vector<std::string>& ids, Request request);
  /// A search among the works that are closest to a reading, by citations and by words.
  Reply related(const Reading& reading, const Request& request);

  bool has(std::string_view id) const;

  /// Whether `text` is meant as an id rather than as a search word. An identifier such as a DOI always is,
  /// even if the index lacks it.
  bool is_id(std::string_view text) const;

  /// The citations among `hits`, as pairs of the citing and the cited hit's index.
  std::vector<std::pair<std::size_t, std::size_t>> citations_among(std::span<const Hit> hits);

  /// The work that a reference means, and how the two differ.
  CheckedEntry check(const GivenReference& given);

  /// The record with this id or identifier. Throws NotFoundError.
  DocId find(std::string_view id);
  /// The record, with its people's ids, its citation count and its versions filled in.
  Record record(DocId doc, Purpose purpose = Purpose::Reading);
  /// Like record(), but in a reused buffer that the caller may change. The result is valid until the next
  /// call of borrowed_record() or listed_record().
  Record& borrowed_record(DocId doc);
  /// Like borrowed_record(), but without the references, which lists do not show.
  Record& listed_record(DocId doc);

  /// Calls `visit(hit)` for each hit, and prefetches the records in batches.
  template <typename Visit>
  void for_each_hit(std::span<const Hit> hits, Visit&& visit) {
    for (std::size_t i = 0; i < hits.size(); ++i) {
      if (i % fetched_together == 0) prefetch(hits.subspan(i, std::min(fetched_together, hits.size() - i)));
      visit(hits[i]);
    }
  }

  /// See Generation::verify_for_export().
  void verify_for_export(std::size_t records) const;

  ReviewReport reviewers(const ReviewRequest& request);

  Duplicates duplicates(const Request& request);

  /// The sources, in the order in which they were first indexed.
  std::vector<SourceUse> sources() const;

  const IndexSummary& summary() const;

 private:
  static constexpr std::size_t fetched_together = 16;

  Reply count(const Request& request, const std::function<Reply(const Request&)>& list);
  Reply related_by_graph(std::span<const DocId> seeds, const Request& request);
  void prefetch(std::span<const Hit> hits);
  /// The result points into `work`.
  Record& fetch(DocId doc, Purpose purpose, References references, Work& work);
  void add_derived_fields(DocId doc, Record& record);

  std::shared_ptr<const Generation> generation_;
  std::unique_ptr<FacetCounter> facets_;
  std::unique_ptr<Engine> engine_;
  std::optional<bool> holds_catalogue_;
  std::unique_ptr<Work> borrowed_;
};

}  // namespace citedex
