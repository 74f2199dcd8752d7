#include "app/download/partial_file.h"

#include <fmt/format.h>

#include <charconv>
#include <vector>

#include "platform/files.h"

namespace citedex {
namespace {

namespace fs = std::filesystem;

constexpr long partial_content = 206;
constexpr long range_not_satisfiable = 416;

void write_or_throw(const FileDescriptor& file, std::string_view bytes) {
  if (!write_all(file.get(), bytes)) file.fail("write");
}

/// The total size in a Content-Range such as "bytes 100-199/200", or 0 unless the range starts at `first`.
std::uint64_t total_of_range(std::string_view range, std::uint64_t first) {
  std::uint64_t total = 0;
  if (range.starts_with(fmt::format("bytes {}-", first))) {
    range.remove_prefix(range.find('/') + 1);
    std::from_chars(range.data(), range.data() + range.size(), total);
  }
  return total;
}

[[noreturn]] void throw_transient(const std::string& cause) {
  TransferError error(cause);
  error.is_transient = true;
  throw std::move(error);
}

}  // namespace

PartialFile::PartialFile(const fs::path& whole)
    : path_(whole.string() + ".part"), resume_path_(whole.string().append(resume_extension)) {}

std::uint64_t PartialFile::size() const { return fs::exists(path_) ? fs::file_size(path_) : 0; }

bool PartialFile::is_ours() const { return fs::exists(resume_path_) && !fs::exists(path_); }

void PartialFile::remove() {
  fs::remove(resume_path_);
  fs::remove(path_);
}

std::string PartialFile::validator() const {
  return fs::exists(resume_path_) ? std::string(MappedFile(resume_path_).bytes()) : "";
}

void PartialFile::start_anew(const std::string& validator) {
  // The file is emptied before the new validator is saved, so that old bytes are never resumed under it.
  const FileDescriptor emptied(path_, open_for::overwriting);
  write_or_throw(FileDescriptor(resume_path_, open_for::overwriting), validator);
}

void PartialFile::abandon(const std::string& cause) {
  remove();
  throw_transient(cause);
}

void PartialFile::complete(HttpClient& client, const RemoteFile& remote, const DownloadListener& listener) {
  const std::string known = validator();
  const bool can_resume = size() > 1 && fs::exists(resume_path_) && !(known.empty() && remote.md5.empty());
  // The last byte is asked for again, so that the range is a valid one even if the file is whole.
  std::uint64_t done = can_resume ? size() - 1 : 0;
  std::vector<std::string> headers;
  if (can_resume) headers.push_back(fmt::format("Range: bytes={}-", done));
  if (can_resume && !known.empty()) headers.push_back("If-Range: " + known);

  std::uint64_t total = 0;
  FileDescriptor file;
  const auto on_head = [&](const ResponseHead& head) {
    if (head.is_web_page) throw_web_page(remote.url);
    if (head.status == partial_content) {
      total = total_of_range(head.content_range, done);
      if (total == 0) abandon(remote.url + " answered with another range than was asked for");
      if (can_resume && !known.empty() && head.validator.starts_with('"') == known.starts_with('"') &&
          !head.validator.empty() && head.validator != known)
        abandon(remote.url + " has changed since its download began");
    } else {
      done = 0;
      total = head.length.value_or(0);
    }
    listener.on_start(done, total);
    if (done == 0) start_anew(head.validator);
    fs::resize_file(path_, done);
    file = FileDescriptor(path_, open_for::appending);
  };
  const auto on_body = [&](std::string_view bytes) {
    write_or_throw(file, bytes);
    listener.on_progress(done += bytes.size(), total);
  };
  try {
    client.get(remote.url, headers, {on_head, on_body});
  } catch (const TransferError& error) {
    if (error.status == range_not_satisfiable) abandon(remote.url + " is shorter than the part already here");
    throw;
  }
  if (done < total) throw_transient(fmt::format("{} sent only {} of its {} bytes", remote.url, done, total));
}

}  // namespace citedex
