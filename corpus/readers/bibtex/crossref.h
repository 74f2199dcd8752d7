#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "corpus/record/sink.h"

namespace citedex {

/// Completes each record from the parent that its crossref names, wherever that is in the file, and passes it
/// to the sink. To bound memory, old parents are evicted (volumes last), and when too many children are
/// waiting, the oldest is passed on incomplete.
class CrossrefResolver {
 public:
  CrossrefResolver(std::string file, Sink& sink) : file_(std::move(file)), sink_(sink) {}

  void add(Record record, std::size_t line);

  /// The lower-case keys of the parents that have not been seen yet.
  std::vector<std::string> awaited_keys();
  /// Stores a parent from another file, without passing it to the sink.
  void borrow(const Record& parent) { remember(parent, false); }

  /// Passes on the children that are still waiting, with one notice for all whose parent was not found.
  void finish();

 private:
  struct Parent {
    Record record;
    bool is_waiting = false;  ///< This entry is itself waiting for a parent.
  };

  /// A cache of recent parents by key, in two halves. When the newer half is full, it replaces the older.
  struct Parents {
    std::unordered_map<std::string, Parent> newer;
    std::unordered_map<std::string, Parent> older;
    std::size_t newer_bytes = 0;
  };

  struct Child {
    Record record;
    std::size_t line = 0;
    std::multimap<std::string, std::size_t>::iterator place;  ///< In `awaited_`.
  };

  Parent* find_parent(const std::string& key);
  void remember(const Record& record, bool is_waiting);
  Child take_child(std::size_t number);
  void complete(Record& record, std::size_t line);
  void pass_on(Record record, std::size_t line);
  void release_oldest();

  std::string file_;
  Sink& sink_;
  Parents volumes_;
  Parents others_;
  std::map<std::size_t, Child> waiting_;             ///< By order of arrival.
  std::multimap<std::string, std::size_t> awaited_;  ///< From a parent's key to its waiting children.
  std::size_t arrivals_ = 0;
  std::size_t waiting_bytes_ = 0;
  std::size_t orphans_ = 0;
  Diagnostic first_orphan_;
};

}  // namespace citedex
