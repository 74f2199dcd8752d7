#include "app/download/http_client.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <exception>
#include <thread>

#include "analysis/text/ascii.h"
#include "app/download/curl_library.h"
#include "corpus/input/xml_head.h"

namespace citedex {
namespace {

using Clock = std::chrono::steady_clock;

constexpr Seconds longest_wait{600};
constexpr long max_redirects = 10;
constexpr std::size_t max_text_bytes = 16 << 20;
constexpr const char* user_agent = "citedex/" CITEDEX_VERSION;

constexpr std::array transient_statuses = {408L, 425L, 429L, 500L, 502L, 503L, 504L};
constexpr std::array transient_faults = {CURLE_COULDNT_RESOLVE_PROXY,
                                         CURLE_COULDNT_RESOLVE_HOST,
                                         CURLE_COULDNT_CONNECT,
                                         CURLE_SSL_CONNECT_ERROR,
                                         CURLE_OPERATION_TIMEDOUT,
                                         CURLE_ABORTED_BY_CALLBACK,
                                         CURLE_PARTIAL_FILE,
                                         CURLE_GOT_NOTHING,
                                         CURLE_SEND_ERROR,
                                         CURLE_RECV_ERROR,
                                         CURLE_HTTP2,
                                         CURLE_HTTP2_STREAM};

/// One request, and the state that libcurl's callbacks share.
class Transfer {
 public:
  Transfer(CURL* handle, const std::string& url, Seconds timeout, const HttpClient::Receiver& receiver)
      : handle_(handle), url_(url), timeout_(timeout), receiver_(receiver) {}

  void run(const std::vector<std::string>& headers) {
    curl_slist* list = nullptr;
    for (const auto& header : headers) list = curl_.slist_append(list, header.c_str());
    const std::unique_ptr<curl_slist, void (*)(curl_slist*)> owner(list, curl_.slist_free_all);
    // The handle is reset afterwards, because it outlives the data that its options point to.
    const std::unique_ptr<CURL, void (*)(CURL*)> resetter(handle_, curl_.easy_reset);
    configure(list);
    const CURLcode code = curl_.easy_perform(handle_);
    if (thrown_) std::rethrow_exception(thrown_);
    if (code != CURLE_OK) fail(code);
    if (!has_begun_) begin({});
  }

 private:
  template <typename Value>
  void set(CURLoption option, Value value) {
    if (const CURLcode code = curl_.easy_setopt(handle_, option, value); code != CURLE_OK) fail(code);
  }

  template <typename Value>
  Value info(CURLINFO which) const {
    Value value{};
    curl_.easy_getinfo(handle_, which, &value);
    return value;
  }

  std::string header(const char* name) const {
    curl_header* found = nullptr;
    return curl_.easy_header(handle_, name, 0, CURLH_HEADER, -1, &found) == CURLHE_OK ? found->value : "";
  }

  void configure(curl_slist* headers) {
    set(CURLOPT_ERRORBUFFER, detail_.data());
    set(CURLOPT_URL, url_.c_str());
    set(CURLOPT_HTTPHEADER, headers);
    set(CURLOPT_USERAGENT, user_agent);
    set(CURLOPT_PROTOCOLS_STR, lower_ascii(url_).starts_with("https:") ? "https" : "http,https");
    set(CURLOPT_FOLLOWLOCATION, 1L);
    set(CURLOPT_MAXREDIRS, max_redirects);
    set(CURLOPT_NOSIGNAL, 1L);
    set(CURLOPT_WRITEFUNCTION, &on_bytes);
    set(CURLOPT_WRITEDATA, this);
    set(CURLOPT_XFERINFOFUNCTION, &on_tick);
    set(CURLOPT_XFERINFODATA, this);
    set(CURLOPT_NOPROGRESS, 0L);
  }

  static std::size_t on_bytes(char* bytes, std::size_t /*one*/, std::size_t count, void* self) {
    auto& transfer = *static_cast<Transfer*>(self);
    try {
      if (!transfer.has_begun_) transfer.begin({bytes, count});
      transfer.receiver_.on_body({bytes, count});
      transfer.last_heard_ = Clock::now();
      return count;
    } catch (...) {
      transfer.thrown_ = std::current_exception();
      return count + 1;  // Any other number stops the transfer.
    }
  }

  /// libcurl calls this at least once a second, starting with the DNS lookup.
  static int on_tick(void* self, curl_off_t /*to_get*/, curl_off_t /*got*/, curl_off_t /*to_send*/,
                     curl_off_t /*sent*/) {
    const auto& transfer = *static_cast<Transfer*>(self);
    return Clock::now() - transfer.last_heard_ > transfer.timeout_ ? 1 : 0;
  }

  void begin(std::string_view start) {
    has_begun_ = true;
    ResponseHead head{
        .status = info<long>(CURLINFO_RESPONSE_CODE),
        .content_range = header("Content-Range"),
        .validator = header("ETag"),
        .is_web_page = lower_ascii(header("Content-Type")).starts_with("text/html") || is_web_page(start)};
    if (head.status != 200 && head.status != 206) refuse(head);
    if (const auto length = info<curl_off_t>(CURLINFO_CONTENT_LENGTH_DOWNLOAD_T); length >= 0)
      head.length = static_cast<std::uint64_t>(length);
    if (!head.validator.starts_with('"')) head.validator = header("Last-Modified");
    receiver_.on_head(head);
  }

  [[noreturn]] void refuse(const ResponseHead& head) const {
    const bool may_be_bot_check = head.is_web_page && head.status == 403;
    TransferError error(fmt::format("{} answered with HTTP status {}{}", url_, head.status,
                                    may_be_bot_check ? " and a web page, probably a bot check" : ""));
    error.status = head.status;
    error.is_transient = std::ranges::count(transient_statuses, head.status) != 0;
    error.retry_after = Seconds(static_cast<double>(info<curl_off_t>(CURLINFO_RETRY_AFTER)));
    throw std::move(error);
  }

  [[noreturn]] void fail(CURLcode code) const {
    std::string cause = detail_.front() != '\0' ? detail_.data() : curl_.easy_strerror(code);
    if (code == CURLE_ABORTED_BY_CALLBACK)
      cause = fmt::format("it stalled, with nothing received for {:g} s", timeout_.count());
    const long tunnel_status = info<long>(CURLINFO_HTTP_CONNECTCODE);
    if (tunnel_status >= 300) cause = fmt::format("the proxy answered with HTTP status {}", tunnel_status);
    TransferError error(fmt::format("cannot download {}: {}", url_, cause));
    error.is_transient = tunnel_status >= 300 ? std::ranges::count(transient_statuses, tunnel_status) != 0
                                              : std::ranges::count(transient_faults, code) != 0;
    throw std::move(error);
  }

  const CurlLibrary& curl_ = curl_library();
  CURL* handle_;
  const std::string& url_;
  Seconds timeout_;
  const HttpClient::Receiver& receiver_;
  std::array<char, CURL_ERROR_SIZE> detail_{};
  Clock::time_point last_heard_ = Clock::now();
  bool has_begun_ = false;
  std::exception_ptr thrown_;
};

}  // namespace

void throw_web_page(const std::string& url) {
  throw TransferError(
      fmt::format("{} answered with a web page instead of the file, probably a bot check or a login", url));
}

HttpClient::HttpClient(Patience patience)
    : patience_(std::move(patience)), handle_(curl_library().easy_init(), curl_library().easy_cleanup) {
  if (!handle_) throw Error("libcurl could not be initialised");
}

void HttpClient::get(const std::string& url, const std::vector<std::string>& headers,
                     const Receiver& receiver) {
  if (last_request_) std::this_thread::sleep_until(*last_request_ + gap_);
  last_request_ = Clock::now();
  const auto on_head = [&](const ResponseHead& head) {
    last_request_ = Clock::now();
    receiver.on_head(head);
  };
  const Receiver timed{on_head, receiver.on_body};
  Transfer(handle_.get(), url, patience_.timeout, timed).run(headers);
}

std::string HttpClient::get_text(const std::string& url) {
  std::string text;
  const auto append = [&](std::string_view bytes) {
    if (text.append(bytes).size() > max_text_bytes)
      throw TransferError(fmt::format("{} is longer than {} MiB", url, max_text_bytes >> 20));
  };
  with_retries([&] { get(url, {}, {[&](const ResponseHead&) { text.clear(); }, append}); });
  return text;
}

void HttpClient::with_retries(const std::function<void()>& attempt,
                              const std::function<std::uint64_t()>& progress) const {
  std::uint64_t furthest = progress();
  std::size_t failures = 0;
  Seconds back_off = patience_.first_wait;
  while (true) {
    try {
      return attempt();
    } catch (const TransferError& error) {
      if (progress() > furthest) {
        furthest = progress();
        failures = 0;
        back_off = patience_.first_wait;
      }
      if (!error.is_transient || ++failures > patience_.retries) throw;
      if (error.retry_after > longest_wait) {
        throw TransferError(fmt::format("{}, and asks not to be tried again for {:.0f} minutes", error.what(),
                                        error.retry_after.count() / 60));
      }
      const Seconds wait = std::max(back_off, error.retry_after);
      patience_.on_retry(error, wait);
      std::this_thread::sleep_for(wait);
      back_off = std::min(back_off * 2, longest_wait);
    }
  }
}

void HttpClient::pause() const { std::this_thread::sleep_for(patience_.first_wait / 10); }

}  // namespace citedex
