#include "indexer/store/io/checksum.h"

#include <xxhash.h>

#include <memory>

#include "indexer/store/io/files.h"
#include "platform/files.h"

namespace citedex {

std::uint64_t checksum_of(const std::filesystem::path& path) {
  const FileDescriptor file(path, open_for::reading);
  const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(), XXH3_freeState);
  XXH3_64bits_reset(state.get());
  const auto add = [&](std::string_view piece) {
    XXH3_64bits_update(state.get(), piece.data(), piece.size());
  };
  if (!read_in_pieces(file.get(), 128 << 10, add)) file.fail("read");
  return XXH3_64bits_digest(state.get());
}

}  // namespace citedex
