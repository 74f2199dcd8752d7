#include "search/export/volumes.h"

#include <utility>

#include "corpus/record/error.h"
#include "corpus/record/identifiers.h"

namespace citedex {
namespace {

/// dblp has fewer volumes than this, so the cache is seldom cleared.
constexpr std::size_t max_known = 100'000;

}  // namespace

std::optional<Volumes::Volume> Volumes::look_up(const std::string& key) {
  try {
    const DocId doc = searcher_->find(key);
    Record found = searcher_->record(doc);
    // Only dblp keys are global. Any other crossref is local to its file, whose reader has already followed
    // it.
    if (dblp_key(found) != key || found.title.empty()) return std::nullopt;
    return Volume{doc,
                  std::move(found.title),
                  std::move(found.editors),
                  std::move(found.series),
                  std::move(found.volume),
                  std::move(found.publisher)};
  } catch (const NotFoundError&) {
    return std::nullopt;
  }
}

const Volumes::Volume* Volumes::holding(const Record& paper) {
  const bool is_part =
      paper.type == "inproceedings" || paper.type == "incollection" || paper.type == "inbook";
  if (!is_part || paper.crossref.empty() || paper.crossref == dblp_key(paper)) return nullptr;
  auto known = known_.find(paper.crossref);
  if (known == known_.end()) {
    if (known_.size() == max_known) known_.clear();
    known = known_.emplace(paper.crossref, look_up(paper.crossref)).first;
  }
  auto& volume = known->second;
  return volume ? &*volume : nullptr;
}

Record Volumes::in_full(Record paper) {
  const Volume* volume = holding(paper);
  if (volume == nullptr) return paper;
  paper.venue = volume->title;
  paper.venue_derived = false;
  if (paper.editors.empty()) paper.editors = volume->editors;
  if (paper.series.empty()) paper.series = volume->series;
  if (paper.volume.empty()) paper.volume = volume->volume;
  if (paper.publisher.empty()) paper.publisher = volume->publisher;
  return paper;
}

}  // namespace citedex
