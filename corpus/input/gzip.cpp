#include "corpus/input/gzip.h"

#include <fmt/format.h>
#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <array>
#include <memory>
#include <new>

#include "corpus/record/error.h"

namespace citedex {
namespace {

constexpr std::string_view gzip_signature = "\x1F\x8B";
constexpr int gzip_window_bits = MAX_WBITS + 16;
class Inflater {
 public:
  explicit Inflater(Input& bytes) : bytes_(bytes) {
    if (inflateInit2(&stream_, gzip_window_bits) != Z_OK) throw std::bad_alloc();
  }
  Inflater(const Inflater&) = delete;
  Inflater& operator=(const Inflater&) = delete;
  ~Inflater() { inflateEnd(&stream_); }

  std::string_view next() {
    for (;;) {
      if (pending_.empty()) pending_ = bytes_.read();
      if (!in_member_) {
        if (pending_.empty()) return {};
        // Archivers may pad the last member with zeros.
        pending_.remove_prefix(std::min(pending_.find_first_not_of('\0'), pending_.size()));
        if (pending_.empty()) continue;
        inflateReset(&stream_);
      }
      if (const auto piece = inflate_pending(); !piece.empty()) return piece;
    }
  }

 private:
  std::string_view inflate_pending() {
    stream_.next_in = reinterpret_cast<const Bytef*>(pending_.data());
    stream_.avail_in = static_cast<uInt>(pending_.size());
    stream_.next_out = reinterpret_cast<Bytef*>(buffer_.data());
    stream_.avail_out = piece_size;
    const int status = inflate(&stream_, Z_NO_FLUSH);
    if (status == Z_BUF_ERROR) fail("the gzip data is cut off");
    if (status != Z_OK && status != Z_STREAM_END) {
      fail(fmt::format("the gzip data is damaged ({})",
                       stream_.msg != nullptr ? stream_.msg : zError(status)));
    }
    in_member_ = status != Z_STREAM_END;
    pending_.remove_prefix(pending_.size() - stream_.avail_in);
    return {buffer_.data(), piece_size - stream_.avail_out};
  }

  [[noreturn]] void fail(std::string_view cause) const {
    throw Error(fmt::format("{}: {}", bytes_.name(), cause), "Download or copy the file again.");
  }

  Input& bytes_;
  std::string_view pending_;
  z_stream stream_{};
  bool in_member_ = false;
  std::array<char, piece_size> buffer_{};
};

}  // namespace

bool is_gzip(Input& bytes) { return bytes.peek(gzip_signature.size()) == gzip_signature; }

Input gunzip(Input& bytes) {
  return {bytes.name(), [inflater = std::make_shared<Inflater>(bytes)] { return inflater->next(); }};
}

}  // namespace citedex
