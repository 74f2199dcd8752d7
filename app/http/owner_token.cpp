#include "app/http/owner_token.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "analysis/text/ascii.h"
#include "app/http/responses.h"
#include "platform/system.h"

namespace citedex {
namespace {

constexpr std::string_view bearer_scheme = "bearer ";

// Compares in constant time, so that the time of a reply gives away no part of the secret.
bool is_secret(std::string_view given, std::string_view secret) {
  std::size_t differences = given.size() ^ secret.size();
  for (std::size_t i = 0; i < given.size(); ++i)
    differences |= static_cast<unsigned char>(given[i] ^ secret[i % secret.size()]);
  return differences == 0;
}

}  // namespace

OwnerToken OwnerToken::random() {
  std::array<unsigned char, 24> bytes{};
  if (!fill_randomly(bytes))
    throw Error("the system gives no random bytes for a token", "Set one in CITEDEX_TOKEN.");
  return OwnerToken(fmt::format("{:02x}", fmt::join(bytes, "")));
}

OwnerToken::OwnerToken(std::string text) : text_(std::move(text)) {
  if (text_.empty() || !std::ranges::all_of(text_, [](char c) { return c > ' ' && c <= '~'; })) {
    throw UsageError("a token is one or more of ASCII's letters, digits and signs, with no space",
                     "Without --token and CITEDEX_TOKEN, a new one is made.");
  }
}

bool OwnerToken::is_sent_in(std::string_view authorization) const {
  return starts_with_ignoring_case(authorization, bearer_scheme) &&
         is_secret(trim(authorization.substr(bearer_scheme.size())), text_);
}

Audience OwnerToken::audience_of(std::string_view authorization) const {
  if (is_sent_in(authorization)) return Audience::Owner;
  if (!starts_with_ignoring_case(authorization, bearer_scheme)) return Audience::Public;
  throw HttpError(401, "the token is not this server's",
                  "Use the one that citedex serve printed, or send none to see what is open to all.");
}

}  // namespace citedex
