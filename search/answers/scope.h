#pragma once

#include <optional>
#include <string>
#include <vector>

#include "indexer/store/generation.h"
#include "search/reply.h"
#include "search/request.h"

namespace citedex {

/// Resolves a request's `people` and `only_new` to the works that they restrict it to, once for each request.
class Scope {
 public:
  /// `request` must outlive this object. Throws NotFoundError for `only_new` in an index that had no update.
  Scope(const Generation& generation, const Request& request);

  /// The request, with the restriction added to its `tree`.
  const Request& request() const { return confined_ ? *confined_ : given_; }

  /// Adds the matched people and any hints to the reply.
  void describe(Reply& reply) const;

 private:
  const Request& given_;
  std::optional<Request> confined_;
  std::vector<ListLine> lines_;
  std::vector<std::string> hints_;
};

}  // namespace citedex
