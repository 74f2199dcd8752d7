// A request and its response, independent of the HTTP library.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace citedex {

using NamedValues = std::vector<std::pair<std::string, std::string>>;

struct HttpRequest {
  std::string method;
  std::string path;        ///< Decoded, with no query.
  NamedValues parameters;  ///< Decoded, in order.
  std::string host;        ///< The header Host, with its port.
  std::string origin;      ///< The header Origin, if any.
  std::string authorization;
  bool accepts_html = false;
  bool is_proxy_style = false;
  std::string base_url;  ///< How this client reaches the server: "http://127.0.0.1:8080".
  std::string content_type;
  std::string body;

  /// The last value given.
  std::optional<std::string> parameter(std::string_view name) const {
    std::optional<std::string> last;
    for (const auto& [given, value] : parameters) {
      if (given == name) last = value;
    }
    return last;
  }
};

struct HttpResponse {
  unsigned status = 200;
  std::string content_type;
  std::string body;
  NamedValues headers;
  /// If set, the body is streamed: each call appends the next piece, and returns false after the last.
  std::function<bool(std::string&)> more;
};

}  // namespace citedex
