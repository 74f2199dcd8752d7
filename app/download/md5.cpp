// Nettle costs nothing at start-up, since libarchive loads it anyway.
#include "app/download/md5.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nettle/md5.h>
#include <nettle/version.h>

#include <array>

#include "analysis/text/ascii.h"
#include "corpus/record/error.h"
#include "indexer/store/io/files.h"
#include "platform/files.h"

namespace citedex {

std::string md5_of(const std::filesystem::path& file, const ByteProgress& on_progress) {
  const FileDescriptor input(file, open_for::reading);
  const std::uint64_t total = std::filesystem::file_size(file);
  md5_ctx context{};
  md5_init(&context);
  std::uint64_t done = 0;
  const auto add = [&](std::string_view piece) {
    md5_update(&context, piece.size(), reinterpret_cast<const std::uint8_t*>(piece.data()));
    on_progress(done += piece.size(), total);
  };
  if (!read_in_pieces(input.get(), 1 << 20, add)) input.fail("read");
  std::array<std::uint8_t, MD5_DIGEST_SIZE> digest{};
#if NETTLE_VERSION_MAJOR >= 4
  md5_digest(&context, digest.data());
#else
  md5_digest(&context, digest.size(), digest.data());
#endif
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

std::string parse_md5(std::string_view text, const std::string& origin) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of("\xEF\xBB\xBF \t\r\n")));
  const std::string_view digest = text.substr(0, text.find_first_not_of("0123456789abcdefABCDEF"));
  if (digest.size() != std::size_t{2} * MD5_DIGEST_SIZE) throw Error(origin + " holds no MD5 checksum");
  return lower_ascii(digest);
}

}  // namespace citedex
