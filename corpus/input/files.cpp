#include "corpus/input/files.h"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <memory>
#include <system_error>
#include <utility>

#include "corpus/input/screening.h"
#include "corpus/record/error.h"
#include "platform/files.h"

namespace citedex {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() { return {errno, std::generic_category()}; }

Error unreadable(std::string_view name, std::error_code cause) {
  return Error(fmt::format("{}: cannot be read: {}", name, cause.message()));
}

FileEntry describe(const fs::path& path) {
  std::error_code not_regular;
  const auto size = fs::file_size(path, not_regular);
  return {path, not_regular ? std::nullopt : std::optional<std::uint64_t>(size)};
}

std::vector<FileEntry> list_folder(const fs::path& root) {
  std::vector<FileEntry> files;
  std::vector<fs::path> folders{root};
  while (!folders.empty()) {
    const auto folder = std::move(folders.back());
    folders.pop_back();
    try {
      for (const auto& entry : fs::directory_iterator(folder)) {
        if (!hidden_part(entry.path().filename().native()).empty()) {
          files.push_back({.path = entry.path(), .passed_over = "hidden"});
        } else if (entry.is_symlink() || !entry.is_directory()) {
          auto& file = files.emplace_back(describe(entry.path()));
          if (!file.size) file.passed_over = "not a regular file";
          if (is_backup(file.path)) file.passed_over = "a backup";
        } else if (fs::exists(entry.path() / index_lock_name)) {
          files.push_back({.path = entry.path(), .passed_over = "a citedex index"});
        } else {
          folders.push_back(entry.path());
        }
      }
    } catch (const fs::filesystem_error& error) {
      throw unreadable(folder.native(), error.code());
    }
  }
  std::ranges::sort(files, {}, &FileEntry::path);
  return files;
}

std::shared_ptr<std::FILE> open_stream(const std::string& path) {
  if (path == standard_input_path) return {stdin, [](std::FILE* /*not_ours*/) {}};
  std::FILE* stream = std::fopen(path.c_str(), "rb");
  if (stream == nullptr) throw unreadable(path, last_error());
  return {stream, [](std::FILE* ours) { std::fclose(ours); }};
}

}  // namespace

Listing list_path(const std::string& path) {
  if (path == standard_input_path) return {.path = path, .files = {{path}}};
  if (!may_read(path)) throw unreadable(path, last_error());
  if (fs::is_directory(path)) return {.path = path, .is_folder = true, .files = list_folder(path)};
  return {.path = path, .files = {describe(path)}};
}

std::string canonical_path(const FileEntry& file) {
  if (!file.size) return std::string(standard_input_path);
  std::error_code nameless;  // A deleted file that /dev/stdin still reads has no path.
  const auto path = fs::canonical(file.path, nameless);
  return nameless ? std::string(standard_input_path) : path.native();
}

std::string name_for_messages(const std::string& path) {
  return path == standard_input_path ? "standard input" : path;
}

Input open_file(const std::string& path, std::function<void(std::size_t)> on_read) {
  const std::string name = name_for_messages(path);
  auto source = [name, stream = open_stream(path), on_read = std::move(on_read),
                 buffer = std::string(piece_size, '\0')]() mutable {
    const auto size = std::fread(buffer.data(), 1, buffer.size(), stream.get());
    if (std::ferror(stream.get()) != 0) throw unreadable(name, last_error());
    on_read(size);
    return std::string_view(buffer.data(), size);
  };
  return {name, std::move(source)};
}

Input eager_standard_input() {
  return {"standard input", [buffer = std::string(std::size_t{1} << 16, '\0')]() mutable {
            const auto piece = read_some(StandardInput, buffer);
            if (!piece) throw Error(fmt::format("standard input: {}", std::strerror(errno)));
            return *piece;
          }};
}

}  // namespace citedex
