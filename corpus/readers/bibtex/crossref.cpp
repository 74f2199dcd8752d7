#include "corpus/readers/bibtex/crossref.h"

#include <fmt/format.h>

#include <array>
#include <deque>
#include <utility>

#include "analysis/text/ascii.h"
#include "corpus/record/limits.h"

namespace citedex {
namespace {

constexpr std::size_t max_volume_bytes = std::size_t{32} << 20;
constexpr std::size_t max_other_parent_bytes = std::size_t{4} << 20;
constexpr std::size_t max_waiting_bytes = std::size_t{256} << 20;

/// Identifiers and URLs are never inherited, since the child would then be merged with its parent.
constexpr auto inherited_fields = std::to_array<std::string Record::*>(
    {&Record::title, &Record::venue, &Record::month, &Record::volume, &Record::number, &Record::edition,
     &Record::series, &Record::publisher, &Record::school, &Record::address, &Record::isbn, &Record::issn});

bool is_volume(const Record& record) { return record.type == "proceedings" || record.type == "book"; }

void inherit(Record& child, const Record& parent) {
  for (const auto member : inherited_fields) {
    if ((child.*member).empty()) child.*member = parent.*member;
  }
  if (child.year == 0) child.year = parent.year;
  if (child.editors.empty()) child.editors = parent.editors;
  if (child.authors.empty() && parent.type != "proceedings") child.authors = parent.authors;
}

}  // namespace

CrossrefResolver::Parent* CrossrefResolver::find_parent(const std::string& key) {
  for (auto* parents : {&volumes_.newer, &volumes_.older, &others_.newer, &others_.older}) {
    if (const auto found = parents->find(key); found != parents->end()) return &found->second;
  }
  return nullptr;
}

void CrossrefResolver::remember(const Record& record, bool is_waiting) {
  auto& parents = is_volume(record) ? volumes_ : others_;
  if (parents.newer_bytes > (is_volume(record) ? max_volume_bytes : max_other_parent_bytes)) {
    parents.older = std::exchange(parents.newer, {});
    parents.newer_bytes = 0;
  }
  Parent parent{{}, is_waiting};
  parent.record.type = record.type;
  inherit(parent.record, record);
  parents.newer_bytes += memory_of(parent.record);
  parents.newer.insert_or_assign(lower_ascii(record.id), std::move(parent));
}

void CrossrefResolver::complete(Record& record, std::size_t line) {
  if (record.crossref.empty()) return;
  if (const auto* parent = find_parent(lower_ascii(record.crossref))) {
    const auto& whole = parent->record;
    const bool is_part = !is_volume(record) && record.type != whole.type && !record.title.empty();
    if (is_part && record.venue.empty()) record.venue = whole.venue.empty() ? whole.title : whole.venue;
    inherit(record, whole);
  } else if (orphans_++ == 0) {
    first_orphan_ = {file_, line, record.id, fmt::format("its crossref '{}' was not found", record.crossref)};
  }
}

CrossrefResolver::Child CrossrefResolver::take_child(std::size_t number) {
  auto child = std::move(waiting_.extract(number).mapped());
  awaited_.erase(child.place);
  waiting_bytes_ -= memory_of(child.record);
  return child;
}

void CrossrefResolver::pass_on(Record record, std::size_t line) {
  std::deque<Child> ready;
  ready.push_back({std::move(record), line, {}});
  for (; !ready.empty(); ready.pop_front()) {
    auto& next = ready.front();
    complete(next.record, next.line);
    remember(next.record, false);
    auto [child, end] = awaited_.equal_range(lower_ascii(next.record.id));
    while (child != end) ready.push_back(take_child((child++)->second));
    sink_.add_record(std::move(next.record), next.line);
  }
}

void CrossrefResolver::release_oldest() {
  auto child = take_child(waiting_.begin()->first);
  pass_on(std::move(child.record), child.line);
}

void CrossrefResolver::add(Record record, std::size_t line) {
  auto key = lower_ascii(record.crossref);
  const auto* parent = key.empty() ? nullptr : find_parent(key);
  if (key.empty() || (parent != nullptr && !parent->is_waiting)) return pass_on(std::move(record), line);

  remember(record, true);
  waiting_bytes_ += memory_of(record);
  const auto number = arrivals_++;
  waiting_.emplace(number, Child{std::move(record), line, awaited_.emplace(std::move(key), number)});
  while (waiting_bytes_ > max_waiting_bytes) release_oldest();
}

std::vector<std::string> CrossrefResolver::awaited_keys() {
  std::vector<std::string> keys;
  for (const auto& [key, child] : awaited_) {
    if ((keys.empty() || keys.back() != key) && find_parent(key) == nullptr) keys.push_back(key);
  }
  return keys;
}

void CrossrefResolver::finish() {
  while (!waiting_.empty()) release_oldest();
  if (orphans_ > 1) first_orphan_.message += fmt::format(", nor were those of {} more entries", orphans_ - 1);
  if (orphans_ > 0) sink_.notice(first_orphan_);
}

}  // namespace citedex
