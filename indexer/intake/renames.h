// A file that was renamed or moved is still the same source.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <unordered_set>
#include <variant>

#include "corpus/record/sink.h"
#include "indexer/draft/draft.h"

namespace citedex {

/// Forwards everything to `next`. It holds back the start of a new file until it knows whether a vanished
/// source had mostly the same entries. If so, it calls `on_rename` first.
class RenameFinder : public Sink {
 public:
  using OnRename = std::function<void(std::uint32_t source, const std::string& path)>;

  RenameFinder(const Draft& draft, std::filesystem::path index, Sink& next, OnRename on_rename);

  void begin_file(const SourceFile& file) override;
  void add_record(Record&& record, std::size_t line) override {
    held_file_ ? add(std::pair(std::move(record), line)) : next_.add_record(std::move(record), line);
  }
  void add_person(PersonEntry person) override { add(std::move(person)); }
  void add_stream(StreamEntry stream) override { add(std::move(stream)); }
  void add_link(Link link) override { add(std::move(link)); }
  void add_links(const LinkBatch& batch) override {
    end_file();
    next_.add_links(batch);
  }
  bool keeps(const SourceFile& file) override { return next_.keeps(file); }
  const WantedWorks* interests() override { return held_file_ ? nullptr : next_.interests(); }
  void skip(Diagnostic why) override { next_.skip(std::move(why)); }
  void notice(Diagnostic what) override { next_.notice(std::move(what)); }

  /// Call this after the last file.
  void end_file() { release(/*is_whole=*/true); }

 private:
  using Item = std::variant<std::pair<Record, std::size_t>, PersonEntry, StreamEntry, Link>;

  void add(Item item);
  void pass_on(Item item);
  void release(bool is_whole);
  /// How many of the held records each vanished source has.
  std::map<std::uint32_t, std::uint64_t> shared_records() const;
  /// How many of the held links each vanished source has.
  std::map<std::uint32_t, std::uint64_t> shared_links() const;
  std::optional<std::uint32_t> renamed_source(bool is_whole) const;

  const Draft& draft_;
  std::filesystem::path index_;
  Sink& next_;
  OnRename on_rename_;
  std::set<std::uint32_t> vanished_;
  std::unordered_set<std::string> known_paths_;
  std::optional<SourceFile> held_file_;
  std::vector<Item> held_;
};

}  // namespace citedex
