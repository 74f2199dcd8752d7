#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "app/http/message.h"

namespace citedex {

/// Listens and answers on threads of its own, until it is destroyed. It enforces the limits on connections,
/// headers and bodies.
class Server {
 public:
  /// Called from many threads at once; must not throw.
  using Handler = std::function<HttpResponse(const HttpRequest&)>;

  /// Port 0 picks a free port. Throws Error if the address cannot be bound.
  Server(const std::string& host, std::uint16_t port, Handler handler);
  /// Lets the requests under way finish.
  ~Server();

  /// "127.0.0.1:8080"
  const std::string& address() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace citedex
