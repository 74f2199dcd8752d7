// The way into an index for every front end.
#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "corpus/record.h"
#include "search/reply.h"
#include "search/request.h"

namespace citedex {

class Generation;
class Workspace;

/// Answers requests from one generation of an index, whatever is published meanwhile.
/// A Searcher is for one thread at a time; any number of them can share a Generation.
/// Its functions throw UsageError for a bad request and Error for a damaged index.
class Searcher {
 public:
  /// Opens the newest generation. Throws Error if `folder` holds no index.
  explicit Searcher(const std::filesystem::path& folder);
  explicit Searcher(std::shared_ptr<const Generation> generation);
  Searcher(Searcher&&) noexcept;
  Searcher& operator=(Searcher&&) noexcept;
  ~Searcher();

  Reply search(const Request& request);
  Candidates<PersonProfile> authors(const Request& request);
  Candidates<VenueProfile> venues(const Request& request);

  /// The record with this id or identifier. Throws NotFoundError.
  DocId find(std::string_view id);
  /// With its people's ids filled in.
  Record record(DocId doc);
  const IndexSummary& summary() const;

 private:
  std::unique_ptr<Workspace> workspace_;
};

}  // namespace citedex
