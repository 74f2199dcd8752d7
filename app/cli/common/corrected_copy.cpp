#include "app/cli/common/corrected_copy.h"

#include <fmt/format.h>

#include <fstream>
#include <functional>
#include <map>
#include <system_error>

#include "app/cli/common/output_file.h"
#include "app/cli/terminal/environment.h"
#include "corpus/input/files.h"

namespace citedex {
namespace {

namespace fs = std::filesystem;

fs::path path_or_stream(const std::string& name, const char* stream) {
  return name == standard_input_path ? stream : name;
}

bool is_stream(const fs::path& path) { return fs::is_fifo(path) || fs::is_character_file(path); }

std::string fingerprint_of(std::string_view bytes) {
  return fmt::format("{:016x}", std::hash<std::string_view>{}(bytes));
}

/// Identifies a file by its path, which survives edits. A pipe has no path, so its references identify it.
std::string identity_of(const fs::path& input, const Bibliography& bibliography) {
  std::error_code nameless;
  if (const fs::path path = fs::canonical(input, nameless); !nameless && !is_stream(path))
    return fingerprint_of(path.native());
  std::string references;
  for (const BibliographyEntry& entry : bibliography.entries)
    references += fmt::format("{}\n{}\n{}\n", entry.given.key, entry.given.text, entry.given.record.title);
  return fingerprint_of(references);
}

/// Says which input a copy was made from, and what was written. The copy itself cannot say so, since it keeps
/// the input's bytes.
struct Receipt {
  std::string input;
  std::string content;
};

/// Empty if the user has no home folder, or `target` does not exist.
fs::path receipt_path(const fs::path& target) {
  fs::path folder = environment("XDG_STATE_HOME");
  if (!folder.is_absolute()) folder = fs::path(environment("HOME")) / ".local/state";
  std::error_code missing;
  const fs::path file = fs::canonical(target, missing);
  if (!folder.is_absolute() || missing) return {};
  return folder / "citedex/copies" / fingerprint_of(file.native());
}

Receipt receipt_for(const fs::path& target) {
  Receipt receipt;
  std::ifstream(receipt_path(target)) >> receipt.input >> receipt.content;
  return receipt;
}

/// Ignores failures: without a receipt, overwriting the copy merely needs --force, as for any other file.
void keep_receipt(const fs::path& target, const Receipt& receipt) {
  const fs::path path = receipt_path(target);
  std::error_code ignored;
  fs::create_directories(path.parent_path(), ignored);
  fs::permissions(path.parent_path(), fs::perms::owner_all, ignored);
  std::ofstream(path) << receipt.input << ' ' << receipt.content << '\n';
}

void require_earlier_copy(const fs::path& target, const Receipt& found) {
  const Receipt written = receipt_for(target);
  if (written.input == found.input && written.content == found.content) return;
  throw Error(fmt::format("'{}' {}; nothing was written", target.string(),
                          written.input == found.input ? "has been changed since --fix wrote it"
                                                       : "exists, and is not an earlier copy of this input"),
              "Name another file, or overwrite this one with --force.");
}

UsageError is_input(const std::string& target) {
  return UsageError(fmt::format("'{}' is the input or a part of it, which is never changed", target),
                    "name another place, and compare the two");
}

bool lies_in(const fs::path& path, const fs::path& folder) {
  const fs::path way = fs::weakly_canonical(fs::absolute(path)).lexically_relative(fs::canonical(folder));
  return !way.empty() && *way.begin() != "..";
}

std::vector<std::string> files_read_if_readable(const std::string& path, const ReadOptions& options) try {
  return files_read_for(path, options);
} catch (const Error&) {
  return {path};
}

}  // namespace

CorrectedCopy::CorrectedCopy(const std::string& target, const std::string& input, const ReadOptions& options)
    : target_(path_or_stream(target, "/dev/stdout")), input_(path_or_stream(input, "/dev/stdin")) {
  if (!is_standard_output() && !is_stream(target_)) require_regular_file(target_);
  if (!fs::is_regular_file(target_)) return;
  for (const std::string& file : files_read_for(input, options)) {
    if (is_same_file(path_or_stream(file, "/dev/stdin"), target_)) {
      throw is_input(target);
    }
  }
}

bool CorrectedCopy::is_standard_output() const {
  return is_same_file(target_, "/dev/stdout") && !is_same_file(target_, "/dev/null");
}

void CorrectedCopy::write(const std::string& bytes, const Bibliography& bibliography, bool is_forced,
                          Output& output) const {
  if (is_standard_output()) {
    output.buffer() += bytes;
  } else if (is_stream(target_)) {
    write_to_stream(target_, bytes);
  } else {
    const std::string input = identity_of(input_, bibliography);
    update_file(target_, [&](const std::string& old) {
      if (!is_forced && !old.empty() && old != bytes)
        require_earlier_copy(target_, {input, fingerprint_of(old)});
      return bytes;
    });
    keep_receipt(target_, {input, fingerprint_of(bytes)});
  }
}

CopyFolder::CopyFolder(const std::string& folder, const std::vector<std::string>& inputs, const Pile& pile,
                       const ReadOptions& options)
    : folder_(folder), options_(options) {
  for (const std::string& input : inputs) {
    if (is_folder(input) && lies_in(folder_, input)) throw is_input(folder);
  }
  if (folder.empty() || folder == standard_input_path ||
      (!is_folder(folder) && (fs::exists(folder_) || folder.ends_with(".bib")))) {
    throw UsageError("with several files or a folder, --fix names a folder for the copies",
                     "such as --fix fixed/");
  }
  std::map<fs::path, std::string> sources;
  std::vector<std::string> read;
  for (const PileFile& file : pile.files) {
    const auto [first, is_new] = sources.emplace(target_of(file), file.path);
    if (!is_new) {
      throw UsageError(
          fmt::format("the copies of '{}' and '{}' would have the same name", first->second, file.path),
          "give the folder that holds both, or fix them one at a time");
    }
    std::ranges::move(files_read_if_readable(file.path, options), std::back_inserter(read));
  }
  for (const auto& [target, source] : sources) {
    if (!fs::is_regular_file(target)) continue;
    for (const std::string& file : read) {
      if (is_same_file(path_or_stream(file, "/dev/stdin"), target)) throw is_input(target);
    }
  }
}

CorrectedCopy CopyFolder::copy_of(const PileFile& file) const {
  const fs::path target = target_of(file);
  std::error_code fault;
  fs::create_directories(target.parent_path(), fault);
  if (fault) throw Error(fmt::format("cannot make '{}': {}", target.parent_path().string(), fault.message()));
  return {target, file.path, options_};
}

fs::path CopyFolder::target_of(const PileFile& file) const {
  return folder_ / (file.name.ends_with(".bib") ? file.name : file.name + ".bib");
}

}  // namespace citedex
