#pragma once

#include <cstdint>
#include <string>
#include <system_error>

#include "platform/files.h"

namespace citedex {

/// A non-blocking TCP socket that listens, or the reason why there is none.
struct ListeningSocket {
  Descriptor socket;
  std::uint16_t port = 0;
  std::string lookup_error;  ///< Why the host's name was not resolved.
  std::error_code error;     ///< Why its address could not be bound.
};

/// Port 0 stands for any free port.
ListeningSocket open_listening_socket(const std::string& host, std::uint16_t port);

bool is_ip_address(const std::string& text);

}  // namespace citedex
