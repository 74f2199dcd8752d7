#include "corpus/input/archive.h"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <exception>
#include <filesystem>
#include <memory>
#include <new>
#include <span>

#include "analysis/text/ascii.h"
#include "corpus/input/decode.h"
#include "corpus/input/gzip.h"
#include "corpus/record/error.h"
#include "platform/files.h"
#include "platform/system.h"

namespace citedex {
namespace {

/// Only the format that the signature names is enabled, since libarchive mistakes some CSV for mtree.
struct Packing {
  std::string_view name;
  std::size_t offset;
  std::string_view signature;
  int (*enable)(archive*);
};

constexpr auto compressions = std::to_array<Packing>({
    {"zstd", 0, "\x28\xB5\x2F\xFD", archive_read_support_filter_zstd},
    {"zstd", 0, "\x50\x2A\x4D\x18", archive_read_support_filter_zstd},  // The signature of pzstd.
    {"xz", 0, "\xFD\x37\x7A\x58\x5A", archive_read_support_filter_xz},
    {"bzip2", 4, "1AY&SY", archive_read_support_filter_bzip2},
});

constexpr auto archives = std::to_array<Packing>({
    {"zip", 0, "PK\x03\x04", archive_read_support_format_zip_streamable},
    {"zip", 0, "PK\x05\x06", archive_read_support_format_zip_streamable},  // With no members.
    {"7z", 0, "7z\xBC\xAF\x27\x1C", archive_read_support_format_7zip},
    {"tar", 257, {"ustar\0", 6}, archive_read_support_format_tar},
    {"tar", 257, {"ustar  \0", 8}, archive_read_support_format_tar},
});

const Packing* find_packing(std::span<const Packing> packings, Input& bytes) {
  for (const Packing& packing : packings) {
    const auto end = packing.offset + packing.signature.size();
    if (const auto head = bytes.peek(end); head.size() == end && head.ends_with(packing.signature))
      return &packing;
  }
  return nullptr;
}

/// Opens the file that `bytes` are named after, if it has the same content. Comparing the start is enough,
/// since the start of a 7z holds the checksum of its directory.
Descriptor original_file(Input& bytes) {
  constexpr std::size_t start_size = 32;
  if (!file_status(bytes.name()).is_regular) return Descriptor();
  Descriptor file(bytes.name(), open_for::reading);
  std::string buffer(start_size, '\0');
  const std::string_view start = read_at(file.get(), 0, buffer).value_or("");
  return start.size() == start_size && start == bytes.peek(start_size) ? std::move(file) : Descriptor();
}

/// A 7z has its directory at its end, so one from a pipe or another archive is copied to a nameless file.
Descriptor seekable_file(Input& bytes) {
  if (Descriptor file = original_file(bytes); file.is_open()) {
    bytes.skip_rest();  // The limit on unpacked bytes grows with the packed bytes that have been read.
    return file;
  }
  const auto require = [&](bool is_done, int cause = 0) {
    if (is_done) return;
    throw Error(fmt::format("{}: cannot copy the 7z data to the temporary folder: {}", bytes.name(),
                            std::strerror(cause != 0 ? cause : errno)),
                "Save it as a file, and name that.");
  };
  std::error_code error;
  std::string path = std::filesystem::temp_directory_path(error) / "citedex-XXXXXX";
  require(!error, error.value());
  Descriptor file = create_unique_file(path);
  require(file.is_open());
  std::filesystem::remove(path, error);
  for (auto piece = bytes.read(); !piece.empty(); piece = bytes.read()) require(write_all(file.get(), piece));
  require(seek_to(file.get(), 0));
  return file;
}

class Unpacker {
 public:
  /// Compressed data is treated as an archive of one member.
  Unpacker(Input& bytes, const Packing& packing, bool is_compression) : bytes_(bytes), packing_(packing) {
    if (!handle_) throw std::bad_alloc();
    packing.enable(handle_.get());
    if (is_compression) {
      archive_read_support_format_raw(handle_.get());
      archive_read_support_format_empty(handle_.get());
    }
    if (packing.name == "7z") file_ = seekable_file(bytes);
    const int status = file_.is_open() ? archive_read_open_fd(handle_.get(), file_.get(), piece_size)
                                       : archive_read_open(handle_.get(), this, nullptr, supply, nullptr);
    if (status != ARCHIVE_OK) fail(bytes_.name());
    // If libarchive rejects the first bytes, it passes the data on unchanged, which is caught here.
    if (is_compression && archive_filter_code(handle_.get(), 0) == ARCHIVE_FILTER_NONE) fail(bytes_.name());
  }
  Unpacker(const Unpacker&) = delete;
  Unpacker& operator=(const Unpacker&) = delete;

  /// Returns null after the last entry.
  archive_entry* next_entry() {
    const Utf8Locale locale;  // libarchive drops a name that the thread's locale cannot encode.
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(handle_.get(), &entry);
    // A warning is about a name or an attribute, and leaves the content whole.
    if (status == ARCHIVE_OK || status == ARCHIVE_WARN) return entry;
    if (status != ARCHIVE_EOF || failure_ || lacks_end_mark()) fail(bytes_.name());
    return nullptr;
  }

  /// The next piece of the current entry, which messages call `name`.
  std::string_view next_piece(const std::string& name) {
    const auto size = archive_read_data(handle_.get(), buffer_.data(), buffer_.size());
    if (size < 0 || failure_) fail(name);
    return {buffer_.data(), static_cast<std::size_t>(size)};
  }

 private:
  /// An exception must not unwind through libarchive's C code, so it is stored in `failure_`.
  static la_ssize_t supply(archive* /*handle*/, void* context, const void** data) noexcept {
    auto& self = *static_cast<Unpacker*>(context);
    try {
      const auto piece = self.bytes_.read();
      self.ran_out_ = piece.empty();
      *data = piece.data();
      return std::ssize(piece);
    } catch (...) {
      self.failure_ = std::current_exception();
      return ARCHIVE_FATAL;
    }
  }

  /// libarchive accepts a tar that is cut off between two members.
  bool lacks_end_mark() const {
    return packing_.name == "tar" &&
           archive_filter_bytes(handle_.get(), 0) == archive_read_header_position(handle_.get());
  }

  [[noreturn]] void fail(const std::string& name) const {
    if (failure_) std::rethrow_exception(failure_);
    const char* detail = archive_error_string(handle_.get());
    const auto cause = ran_out_ ? "cut off"
                                : fmt::format("{}damaged ({})", file_.is_open() ? "cut off or " : "",
                                              trim(detail != nullptr ? detail : "bad header"));
    throw Error(fmt::format("{}: the {} data is {}", name, packing_.name, cause),
                "Download or copy the file again.");
  }

  Input& bytes_;
  const Packing& packing_;
  std::exception_ptr failure_;
  bool ran_out_ = false;
  std::string buffer_ = std::string(piece_size, '\0');
  Descriptor file_;
  std::unique_ptr<archive, int (*)(archive*)> handle_{archive_read_new(), archive_read_free};
};

ArchiveMember describe(archive_entry* entry) {
  const Utf8Locale locale;
  const char* name = archive_entry_pathname(entry);
  std::string_view path = name != nullptr ? name : "unnamed";
  while (path.starts_with('/') || path.starts_with("./")) path.remove_prefix(path.find('/') + 1);
  return {decode_leniently(path, "UTF-8"), archive_entry_filetype(entry) == AE_IFREG};
}

}  // namespace

bool is_compressed(Input& bytes) { return is_gzip(bytes) || find_packing(compressions, bytes) != nullptr; }

Input decompress(Input& bytes) {
  // libarchive does not check gzip's checksum.
  if (is_gzip(bytes)) return gunzip(bytes);
  auto unpacker = std::make_shared<Unpacker>(bytes, *find_packing(compressions, bytes), true);
  if (unpacker->next_entry() == nullptr) return {bytes.name(), [] { return std::string_view(); }};
  return {bytes.name(), [unpacker, &bytes] { return unpacker->next_piece(bytes.name()); }};
}

bool is_archive(Input& bytes) { return find_packing(archives, bytes) != nullptr; }

void for_each_member(Input& bytes, const std::function<void(const ArchiveMember&, Input&)>& visit) {
  const Packing& packing = *find_packing(archives, bytes);
  const bool is_tar = packing.name == "tar";
  Unpacker unpacker(bytes, packing, false);
  while (archive_entry* entry = unpacker.next_entry()) {
    if (archive_entry_filetype(entry) == AE_IFDIR) continue;
    const ArchiveMember member = describe(entry);
    const std::string name = bytes.name() + "/" + member.path;
    if (archive_entry_is_encrypted(entry) != 0) {
      throw Error(name + ": the file is encrypted", "Unpack the archive with its password first.");
    }
    Input content(name, [&] { return unpacker.next_piece(name); });
    visit(member, content);
    // Damage can make a bibliography unrecognisable, so the member is read to its end to verify its checksum.
    content.skip_rest();
  }
  // An interrupted download into a preallocated file ends in zeros, which look like the end mark of a tar.
  constexpr std::size_t max_padding = 1 << 20;
  std::size_t padding = 0;
  while (is_tar && padding <= max_padding && !bytes.peek(1).empty()) padding += bytes.read().size();
  if (padding > max_padding)
    throw Error(bytes.name() + ": the tar data ends long before the file does",
                "Download or copy the file again.");
}

}  // namespace citedex
