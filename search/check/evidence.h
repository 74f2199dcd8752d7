// What the index knows of a work that a reference may mean, and how authoritative each field is.
#pragma once

#include "corpus/comparison/description.h"
#include "search/plan/engine.h"

namespace citedex {

/// A work's record in which each field comes from the entries of the highest authority that give it.
struct KnownWork {
  KnownWork(Engine& engine, DocId work);

  /// The result is valid while this object lives.
  Description description() const;

  /// Adds the work's track and its volume's fields to `record`. The IndexFacts is valid while this object and
  /// `engine` live.
  IndexFacts call_witness(Engine& engine, bool index_has_catalogue);

  DocId doc;
  Record record;
  FieldAuthority authority = FieldAuthority::Extracted;  ///< The authority of the work's best entry.
  std::array<FieldAuthority, aspect_names.size()> authorities{};
};

}  // namespace citedex
