#include "search/tally.h"

#include <sys/mman.h>

namespace citedex {

Tally::Tally(std::uint32_t capacity) : capacity_(capacity) {
  // Counts are scattered, so with small pages most would miss the TLB.
  constexpr std::size_t huge_page = 2 << 20;
  const std::size_t bytes = (capacity * sizeof(std::uint32_t) / huge_page + 1) * huge_page;
  void* const memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) throw std::bad_alloc();
  if (bytes > huge_page) madvise(memory, bytes, MADV_HUGEPAGE);
  counts_.reset(static_cast<std::uint32_t*>(memory),
                [bytes](std::uint32_t* counts) { munmap(counts, bytes); });
}

}  // namespace citedex
