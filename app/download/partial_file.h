// The part of a download that has arrived, and the request for the rest.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "app/download/download_folder.h"

namespace citedex {

inline constexpr std::string_view resume_extension = ".resume";

class PartialFile {
 public:
  /// `whole` is the name that the file will have.
  explicit PartialFile(const std::filesystem::path& whole);

  const std::filesystem::path& path() const { return path_; }
  std::uint64_t size() const;
  /// Whether the file with the final name is a finished download that citedex may still delete.
  bool is_ours() const;
  /// Makes one attempt to download the rest. If it throws, the bytes that have arrived are kept.
  void complete(HttpClient& client, const RemoteFile& remote, const DownloadListener& listener);
  void remove();

 private:
  std::string validator() const;
  void start_anew(const std::string& validator);
  /// Deletes the partial data and throws, so that the next attempt starts from the beginning.
  [[noreturn]] void abandon(const std::string& cause);

  std::filesystem::path path_;
  std::filesystem::path resume_path_;
};

}  // namespace citedex
