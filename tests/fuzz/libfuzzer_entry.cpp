// Gives libFuzzer the target that CITEDEX_FUZZ_TARGET names.
#include <cstdint>
#include <cstdlib>
#include <stdexcept>

#include "tests/fuzz/targets.h"

namespace {

const citedex::testing::FuzzTarget& chosen_target() {
  const char* name = std::getenv("CITEDEX_FUZZ_TARGET");
  for (const auto& target : citedex::testing::fuzz_targets()) {
    if (name != nullptr && target.name == name) return target;
  }
  throw std::invalid_argument("CITEDEX_FUZZ_TARGET names no target");
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): the name that libFuzzer calls
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const auto& target = chosen_target();
  target.check({reinterpret_cast<const char*>(data), size});
  return 0;
}
