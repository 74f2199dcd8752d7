#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

namespace citedex {

/// Scattered reads miss the TLB far less often in pages of this size.
inline constexpr std::size_t huge_page_bytes = 2 << 20;

/// Maps the first `size` bytes of a file read-only. Returns an empty view, with errno set, on failure.
std::string_view map_file(int file, std::size_t size);
void unmap_file(std::string_view bytes);

/// Throws std::bad_alloc.
std::shared_ptr<std::uint8_t> allocate_zeroed_pages(std::size_t bytes, bool prefers_huge_pages);

}  // namespace citedex
