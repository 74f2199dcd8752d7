// The secret that tells the owner's requests from all others.
#pragma once

#include <string>
#include <string_view>

#include "indexer/store/audience.h"

namespace citedex {

class OwnerToken {
 public:
  static OwnerToken random();
  /// Throws UsageError if `text` cannot be sent in a header.
  explicit OwnerToken(std::string text);

  const std::string& text() const { return text_; }

  bool is_sent_in(std::string_view authorization) const;

  /// Says whether this Authorization header is the owner's or the public's. A wrong token throws HttpError,
  /// because the client would mistake the public's partial answer for the complete one.
  Audience audience_of(std::string_view authorization) const;

 private:
  std::string text_;
};

}  // namespace citedex
