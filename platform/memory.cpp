#include "platform/memory.h"

#include <sys/mman.h>

#include <new>

namespace citedex {

std::string_view map_file(int file, std::size_t size) {
  const void* address = mmap(nullptr, size, PROT_READ, MAP_SHARED, file, 0);
  if (address == MAP_FAILED) return {};
  return {static_cast<const char*>(address), size};
}

void unmap_file(std::string_view bytes) {
  if (!bytes.empty()) munmap(const_cast<char*>(bytes.data()), bytes.size());
}

std::shared_ptr<std::uint8_t> allocate_zeroed_pages(std::size_t bytes, bool prefers_huge_pages) {
  void* const memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) throw std::bad_alloc();
  if (prefers_huge_pages) madvise(memory, bytes, MADV_HUGEPAGE);
  return {static_cast<std::uint8_t*>(memory), [bytes](std::uint8_t* pages) { munmap(pages, bytes); }};
}

}  // namespace citedex
