#include "search/check/pile.h"

#include <algorithm>
#include <deque>
#include <filesystem>
#include <future>
#include <set>

#include "corpus/input/files.h"
#include "corpus/input/screening.h"
#include "corpus/readers/latex/document.h"
#include "platform/files.h"

namespace citedex {
namespace {

namespace fs = std::filesystem;

fs::path identity_of(const std::string& path) {
  std::error_code nameless;
  const fs::path canonical = fs::canonical(path, nameless);
  return nameless ? fs::path(path) : canonical;
}

void add_folder(Pile& pile, const std::string& folder) {
  const std::vector<FileEntry> files = list_path(folder).files;
  const bool has_source = std::ranges::any_of(files, [](const FileEntry& file) {
    return is_latex_document(file.path) && !is_latex_output(file.path);
  });
  for (const FileEntry& entry : files) {
    const fs::path path = entry.path;
    const std::string extension = lower_ascii(path.extension().native());
    const bool is_by_product = has_source && is_latex_output(path);
    if (is_by_product || !entry.passed_over.empty()) {
      pile.passed_over.push_back(
          {.file = entry.path, .message = std::string(is_by_product ? "made by LaTeX" : entry.passed_over)});
      continue;
    }
    // A file with one of these extensions is reported even if no references can be read from it.
    pile.files.push_back(
        {entry.path, path.lexically_relative(folder), !is_one_of_words(extension, " .pdf .bib .bbl .ris ")});
  }
}

/// The chapters and .bib files of the pile's LaTeX documents.
std::set<fs::path> parts_of_documents(const Pile& pile, const ReadOptions& options) {
  std::set<fs::path> parts;
  for (const PileFile& file : pile.files) {
    if (!is_latex_document(file.path)) continue;
    try {
      for (const std::string& part : files_read_for(file.path, options)) {
        if (identity_of(part) != identity_of(file.path)) parts.insert(identity_of(part));
      }
    } catch (const Error&) {
      continue;  // Checking the document reports the fault.
    }
  }
  return parts;
}

}  // namespace

Pile list_pile(const std::vector<std::string>& paths, const ReadOptions& options) {
  Pile pile;
  std::set<fs::path> named;
  for (const std::string& path : paths) {
    // A folder that cannot be listed is reported like a file that cannot be read.
    if (is_folder(path) && may_read(path)) {
      add_folder(pile, path);
    } else {
      pile.files.push_back({path, path == standard_input_path ? "stdin" : fs::path(path).filename()});
      named.insert(identity_of(path));
    }
  }
  const std::set<fs::path> parts = parts_of_documents(pile, options);
  std::set<fs::path> seen;
  std::erase_if(pile.files, [&](const PileFile& file) {
    const fs::path identity = identity_of(file.path);
    return (parts.contains(identity) && !named.contains(identity)) || !seen.insert(identity).second;
  });
  return pile;
}

bool is_folder(const std::string& path) {
  std::error_code missing;
  return path != standard_input_path && fs::is_directory(path, missing);
}

void check_pile(Pile& pile, const ReadOptions& options, const FixOptions& fixing, Searcher& searcher,
                const std::function<void(CheckedFile)>& take) {
  std::deque<std::future<Bibliography>> readings;
  auto unread = pile.files.begin();
  for (const PileFile& file : pile.files) {
    for (; unread != pile.files.end() && readings.size() <= options.threads; ++unread) {
      readings.push_back(std::async(
          std::launch::async, [&options, path = unread->path] { return read_bibliography(path, options); }));
    }
    auto reading = std::move(readings.front());
    readings.pop_front();
    CheckedFile checked{file};
    try {
      checked.report = check_bibliography(reading.get(), searcher, fixing);
    } catch (const UsageError&) {
      throw;
    } catch (const NoBibliography& fault) {
      if (file.is_optional) {
        pile.passed_over.push_back({.file = file.path, .message = fault.cause()});
        continue;
      }
      checked.error = fault;
    } catch (const Error& fault) {
      checked.error = fault;
    }
    take(std::move(checked));
  }
}

}  // namespace citedex
