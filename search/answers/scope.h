#pragma once

#include <optional>
#include <string>
#include <vector>

#include "indexer/store/generation.h"
#include "search/reply.h"
#include "search/request.h"

namespace citedex {

/// Looks up, once for a request, the works that its `people` and `only_new` confine it to.
class Scope {
 public:
  /// `request` must outlive this object. Throws NotFoundError for `only_new` in an index that had no update.
  Scope(const Generation& generation, const Request& request);

  /// The same request, with those works in its `tree`.
  const Request& request() const { return confined_ ? *confined_ : given_; }

  /// Adds what the reply should say of them.
  void describe(Reply& reply) const;

 private:
  const Request& given_;
  std::optional<Request> confined_;
  std::vector<ListLine> lines_;
  std::vector<std::string> hints_;
};

}  // namespace citedex
