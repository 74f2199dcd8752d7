// What one client may ask of the server. docs/http.md lists these.
#pragma once

#include <chrono>
#include <cstddef>

namespace citedex::http_limits {

inline constexpr std::size_t header_bytes = 64 << 10;
inline constexpr std::size_t parameters = 100;
inline constexpr std::size_t body_bytes = 2 << 20;
inline constexpr std::size_t pdf_bytes = 30 << 20;
inline constexpr std::size_t references_checked = 2'000;
inline constexpr std::size_t submissions = 500;
inline constexpr std::size_t seeds = 100;
inline constexpr std::size_t page_size = 1'000;
inline constexpr std::size_t facet_values = 10'000;
inline constexpr unsigned connections = 128;
inline constexpr unsigned exports = 4;
inline constexpr std::chrono::milliseconds quick_answer{200};
inline constexpr std::chrono::seconds time_to_answer{10};
inline constexpr std::chrono::seconds time_to_send{30};  ///< Timeout for a body, and when idle.

}  // namespace citedex::http_limits
