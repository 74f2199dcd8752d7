#include "indexer/store/io/files.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "corpus/record/error.h"

namespace citedex {

void throw_damaged(std::string_view what) {
  throw Error(fmt::format("the index is damaged: {}", what),
              "Build it again with: citedex index --replace PATH...");
}

void throw_forbidden(const std::filesystem::path& path) {
  throw ForbiddenError(fmt::format("cannot open {}: Permission denied", path.string()),
                       "If another user, such as root, last wrote to the index, take it back with: "
                       "sudo chown -R \"$USER\" INDEX");
}

FileDescriptor::FileDescriptor(std::filesystem::path path, int flags)
    : path_(std::move(path)), descriptor_(open(path_.c_str(), flags | O_CLOEXEC, 0666)) {
  if (descriptor_ < 0 && errno == EACCES) throw_forbidden(path_);
  if (descriptor_ < 0) fail("open");
}

FileDescriptor& FileDescriptor::operator=(FileDescriptor&& other) noexcept {
  std::swap(path_, other.path_);
  std::swap(descriptor_, other.descriptor_);
  return *this;
}

FileDescriptor::~FileDescriptor() {
  if (descriptor_ >= 0) ::close(descriptor_);
}

void FileDescriptor::fail(std::string_view verb) const {
  const auto cause = std::generic_category().message(errno);
  throw Error(fmt::format("cannot {} {}: {}", verb, path_.string(), cause));
}

MappedFile::MappedFile(const std::filesystem::path& path) {
  const FileDescriptor file(path, O_RDONLY);
  struct stat status {};
  if (fstat(file.get(), &status) != 0) file.fail("read");
  const auto size = static_cast<std::size_t>(status.st_size);
  if (size == 0) return;
  const void* address = mmap(nullptr, size, PROT_READ, MAP_SHARED, file.get(), 0);
  if (address == MAP_FAILED) file.fail("map");
  bytes_ = {static_cast<const char*>(address), size};
}

MappedFile& MappedFile::operator=(MappedFile&& other) noexcept {
  std::swap(bytes_, other.bytes_);
  return *this;
}

MappedFile::~MappedFile() {
  if (!bytes_.empty()) munmap(const_cast<char*>(bytes_.data()), bytes_.size());
}

FileWriter::FileWriter(const std::filesystem::path& path) : file_(path, O_WRONLY | O_CREAT | O_TRUNC) {}

void FileWriter::write(std::string_view bytes) {
  // Linux caches a file in pieces as large as it was written in, and maps pieces of this size as huge pages.
  // Scattered reads then miss the TLB far less.
  constexpr std::size_t piece_bytes = 2 << 20;
  while (buffer_.size() + bytes.size() >= piece_bytes) {
    const std::size_t room = piece_bytes - buffer_.size();
    write_through(buffer_.append(bytes.substr(0, room)));
    // Starts the writing that sync_to_disk() would otherwise wait for.
    sync_file_range(file_.get(), 0, 0, SYNC_FILE_RANGE_WRITE);
    buffer_.clear();
    bytes.remove_prefix(room);
  }
  buffer_ += bytes;
}

void FileWriter::close() {
  write_through(std::exchange(buffer_, {}));
  file_ = {};
}

void FileWriter::write_through(std::string_view bytes) {
  while (!bytes.empty()) {
    const auto written = ::write(file_.get(), bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) file_.fail("write");
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
}

void sync_to_disk(const std::filesystem::path& path) {
  const FileDescriptor file(path, O_RDONLY);
  if (fsync(file.get()) != 0) file.fail("write");
}

}  // namespace citedex
