#include "app/cli/crash_guard.h"

#include <array>
#include <cstdlib>
#include <string>

#include "indexer/store/manifest.h"
#include "platform/files.h"
#include "platform/processes.h"

namespace citedex {
namespace {

constexpr int failed = 1;

// These are set before the signal handler is installed, since the handler may not allocate.
std::string index_path;
std::filesystem::path manifest_path;

void on_crash() {
  if (!verify_finds_damage()) return;
  // The exit status is that of any failure, so only this line tells a crash from damage that was noticed.
  write_all(StandardError, "citedex: the command crashed, probably on this damage\n");
  std::_Exit(failed);
}

}  // namespace

bool verify_finds_damage() {
  const std::array<const char*, 5> arguments = {"citedex", "verify", "--index", index_path.c_str(), nullptr};
  return file_status(manifest_path).exists && rerun_own_program(arguments.data()) == failed;
}

void blame_crashes_on_damage(const std::filesystem::path& index) {
  index_path = index;
  manifest_path = index / manifest_name;
  call_on_crash(on_crash);
}

}  // namespace citedex
