// Sets up a download and its progress bar from the options of `update`. A bad option throws UsageError.
#pragma once

#include <filesystem>
#include <string>

#include "app/cli/command.h"
#include "app/cli/terminal/progress_bar.h"
#include "app/download/download_folder.h"

namespace citedex {

std::string chosen_server(const Invocation& invocation, std::string_view usual);
std::filesystem::path chosen_download_folder(const Invocation& invocation);

/// The arguments of this function and the next must outlive the returned objects.
HttpClient make_client(const Invocation& invocation, ProgressBar& progress);
/// The listener refuses a download if the disk has no room for the file or for the index built from it.
DownloadListener download_listener(const Invocation& invocation, const std::filesystem::path& folder,
                                   const RemoteFile& remote, double index_bytes_per_byte,
                                   ProgressBar& progress);

}  // namespace citedex
