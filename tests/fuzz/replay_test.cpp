#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>

#include "tests/fuzz/targets.h"
#include "tests/support/catch.h"

namespace citedex::testing {

TEST_CASE("Every kept input passes its fuzz target") {
  for (const FuzzTarget& target : fuzz_targets()) {
    const auto folder = std::filesystem::path("tests/fuzz/inputs") / target.name;
    REQUIRE_FALSE(std::filesystem::is_empty(folder));
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
      INFO(entry.path());
      std::ifstream file(entry.path(), std::ios::binary);
      REQUIRE(file.is_open());
      CHECK_NOTHROW(target.check(std::string(std::istreambuf_iterator<char>(file), {})));
    }
  }
}

}  // namespace citedex::testing
