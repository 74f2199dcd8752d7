// Reads OpenCitations' citations as RDF, together with the OMIDs and streams in dblp's RDF.
#pragma once

#include <functional>
#include <mutex>
#include <string>
#include <string_view>
#include <unordered_map>

#include <atomic>
#include <map>
#include "corpus/input/input.h"
#include "corpus/readers/rdf/rdf_property.h"
#include "corpus/record/sink.h"

namespace citedex {

/// Whether `head` is Turtle about citations or OMIDs, with no records.
bool recognizes_citation_rdf(std::string_view head);

/// Whether `head` is dblp's RDF with the titles of works.
bool has_rdf_records(std::string_view head);

void read_citation_rdf(Input& input, Sink& sink);

/// Reads the files of one graph, in any order and from any number of threads at once.
class CitationRdfReader {
 public:
  explicit CitationRdfReader(Sink& sink) : sink_(sink) {}

  /// `text` is UTF-8. Throws Error.
  void read(Input& text);

  /// Passes on the streams, whose triples may be spread over several files. `name` is the graph's, for
  /// messages.
  void finish(const std::string& name);

  std::uint64_t links() const { return links_; }

  /// Calls `use(sink)` under the lock that the reading threads share.
  void with_sink(const std::function<void(Sink&)>& use) {
    const std::scoped_lock lock(mutex_);
    use(sink_);
  }

 private:
  class Skim;

  struct Ends {
    std::string citing;
    std::string cited;
  };

  Sink& sink_;
  std::mutex mutex_;
  std::atomic<std::size_t> files_ = 0;
  std::uint64_t links_ = 0;
  std::uint64_t unreadable_ = 0;
  // The citations of which only one end has been read, by subject.
  std::unordered_map<std::string, Ends> halves_;
  std::map<std::string, std::vector<RdfProperty>> streams_;
};

}  // namespace citedex
