// GET requests that follow redirects and the proxy variables. For one thread at a time.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "corpus/record/error.h"

namespace citedex {

using Seconds = std::chrono::duration<double>;

/// A request that brought nothing usable.
class TransferError : public Error {
 public:
  using Error::Error;

  long status = 0;            ///< The HTTP status, or 0 if the failure has another cause.
  bool is_transient = false;  ///< Whether asking again may help.
  Seconds retry_after{};      ///< From the header Retry-After.
};

/// The headers of a successful response. A member is empty if the server did not send it.
struct ResponseHead {
  long status = 0;
  std::optional<std::uint64_t> length;
  std::string content_range;
  std::string validator;  ///< For If-Range: a strong ETag, else Last-Modified.
  bool is_web_page = false;
};

[[noreturn]] void throw_web_page(const std::string& url);

class HttpClient {
 public:
  struct Patience {
    std::size_t retries = 5;
    Seconds first_wait{2};  ///< Doubles with each failure in a row.
    Seconds timeout{60};    ///< How long a transfer may receive nothing.
    std::function<void(const Error& cause, Seconds wait)> on_retry = [](auto&&...) {};
  };
  /// The callbacks that receive a response. Either may throw, which ends the request.
  struct Receiver {
    std::function<void(const ResponseHead&)> on_head;
    std::function<void(std::string_view)> on_body;
  };

  explicit HttpClient(Patience patience);

  /// A single attempt. Throws TransferError unless the status is 200 or 206 and the whole body arrives.
  void get(const std::string& url, const std::vector<std::string>& headers, const Receiver& receiver);
  /// A small document, with retries.
  std::string get_text(const std::string& url);

  /// Calls `attempt` again after a transient TransferError. The count of failures is reset whenever
  /// `progress` exceeds its earlier maximum, so a long download survives any number of interruptions.
  void with_retries(
      const std::function<void()>& attempt,
      const std::function<std::uint64_t()>& progress = [] { return std::uint64_t{0}; }) const;
  /// A short wait between the requests of a series.
  void pause() const;
  /// From now on, each request waits until `gap` has passed since the last one was answered.
  void keep_apart(Seconds gap) { gap_ = gap; }
  Seconds first_wait() const { return patience_.first_wait; }

 private:
  Patience patience_;
  std::shared_ptr<void> handle_;
  Seconds gap_{};
  std::optional<std::chrono::steady_clock::time_point> last_request_;
};

}  // namespace citedex
