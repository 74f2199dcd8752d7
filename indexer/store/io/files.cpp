#include "indexer/store/io/files.h"

#include <fmt/format.h>

#include <cerrno>
#include <system_error>

#include "corpus/record/error.h"
#include "platform/files.h"
#include "platform/memory.h"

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
    : path_(std::move(path)), descriptor_(open_descriptor(path_, flags)) {
  if (descriptor_ < 0 && errno == EACCES) throw_forbidden(path_);
  if (descriptor_ < 0) fail("open");
}

FileDescriptor& FileDescriptor::operator=(FileDescriptor&& other) noexcept {
  std::swap(path_, other.path_);
  std::swap(descriptor_, other.descriptor_);
  return *this;
}

FileDescriptor::~FileDescriptor() { close_descriptor(descriptor_); }

void FileDescriptor::fail(std::string_view verb) const {
  const auto cause = std::generic_category().message(errno);
  throw Error(fmt::format("cannot {} {}: {}", verb, path_.string(), cause));
}

MappedFile::MappedFile(const std::filesystem::path& path) {
  const FileDescriptor file(path, open_for::reading);
  const FileStatus status = file_status(file.get());
  if (!status.exists) file.fail("read");
  if (status.size == 0) return;
  bytes_ = map_file(file.get(), status.size);
  if (bytes_.empty()) file.fail("map");
}

MappedFile& MappedFile::operator=(MappedFile&& other) noexcept {
  std::swap(bytes_, other.bytes_);
  return *this;
}

MappedFile::~MappedFile() { unmap_file(bytes_); }

FileWriter::FileWriter(const std::filesystem::path& path) : file_(path, open_for::overwriting) {}

void FileWriter::write(std::string_view bytes) {
  // Linux can map a cached file as huge pages only if it was written in pieces of that size.
  while (buffer_.size() + bytes.size() >= huge_page_bytes) {
    const std::size_t room = huge_page_bytes - buffer_.size();
    write_through(buffer_.append(bytes.substr(0, room)));
    start_writeback(file_.get());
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
  if (!write_all(file_.get(), bytes)) file_.fail("write");
}

void sync_to_disk(const std::filesystem::path& path) {
  const FileDescriptor file(path, open_for::reading);
  if (!sync_file(file.get())) file.fail("write");
}

}  // namespace citedex
