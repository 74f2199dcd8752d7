// An archive that holds a citation graph as RDF, such as dblp's knowledge graph. Its members form one source.
// They are recognised by content, may come in any order, and are read in parallel.
#pragma once

#include <deque>
#include <future>
#include <memory>

#include "corpus/input/archive.h"
#include "corpus/input/channel.h"
#include "corpus/readers/rdf/citation_rdf.h"

namespace citedex {

class GraphArchive {
 public:
  struct Options {
    bool is_expected = false;    ///< The archive is known to be such a graph.
    bool skims_records = false;  ///< Read only the OMIDs from dblp's records.
    unsigned threads = 1;
  };

  GraphArchive(SourceFile file, Options options, Sink& sink);
  ~GraphArchive();

  /// Reads the member if it belongs to the graph, and returns whether it does. Reading may continue in the
  /// background.
  bool take(const ArchiveMember& member, Input& content);

  /// Whether the archive is known to hold a graph.
  bool is_graph() const { return options_.is_expected; }

  /// Waits until no member is being read, so that the caller may use the sink.
  void pause();

  /// Calls `use(sink)` under the lock that the reading threads share.
  void with_sink(const std::function<void(Sink&)>& use) { reader_.with_sink(use); }

  /// Throws Error if the graph has no link.
  void finish();

 private:
  struct Job {
    std::shared_ptr<Channel> packed;
    std::future<void> done;
  };

  bool belongs(const ArchiveMember& member, Input& content) const;
  void read(const std::string& name, Channel& packed);
  void wait_for_oldest();

  SourceFile file_;
  Options options_;
  Sink& sink_;
  CitationRdfReader reader_;
  bool is_open_ = false;
  std::deque<Job> jobs_;
};

}  // namespace citedex
