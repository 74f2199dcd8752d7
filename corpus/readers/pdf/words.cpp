#include "corpus/readers/pdf/words.h"

#include <fmt/format.h>

#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <memory>

#include "analysis/text/slices.h"
#include "corpus/input/decode.h"
#include "corpus/input/screening.h"
#include "corpus/readers/pdf/worker_protocol.h"

namespace citedex {
namespace {

using MemoryFile = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

MemoryFile memory_file(std::string_view content) {
  MemoryFile file(fdopen(memfd_create("pdf", MFD_CLOEXEC), "w+"), std::fclose);
  if (!file || std::fwrite(content.data(), 1, content.size(), file.get()) != content.size() ||
      std::fflush(file.get()) != 0)
    throw Error(fmt::format("a PDF cannot be held in memory: {}", std::strerror(errno)));
  return file;
}

std::filesystem::path worker_path() {
  namespace fs = std::filesystem;
  std::error_code unknown;
  const fs::path folder = fs::read_symlink("/proc/self/exe", unknown).parent_path();
  const char* named = std::getenv("CITEDEX_PDF_WORKER");
  if (named != nullptr) return named;
  for (const fs::path& place : {folder, folder / "../libexec/citedex", fs::path(CITEDEX_WORKER_FOLDER)}) {
    if (fs::exists(place / "citedex-pdf", unknown)) return place / "citedex-pdf";
  }
  throw Error("PDFs are read by citedex-pdf, which was not found",
              "It is built with citedex. Name it in CITEDEX_PDF_WORKER.");
}

/// Gives the status that waitpid() does.
int run_worker(std::FILE* input, std::FILE* output, std::string option) {
  std::string path = worker_path();
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, fileno(input), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, fileno(output), STDOUT_FILENO);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  const std::array<char*, 3> arguments = {path.data(), option.empty() ? nullptr : option.data(), nullptr};
  pid_t child = 0;
  const int fault = posix_spawn(&child, path.c_str(), &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (fault != 0) throw Error(fmt::format("{} cannot be started: {}", path, std::strerror(fault)));
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  return status;
}

std::string cause_of(int status) {
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM)
    return fmt::format("the PDF took over {} seconds to parse", pdf_limits::seconds);
  if (WIFSIGNALED(status)) return "the PDF crashed its parser, or needs too much memory";
  switch (static_cast<WorkerStatus>(WEXITSTATUS(status))) {
    case WorkerStatus::Done:
      return {};
    case WorkerStatus::Damaged:
      return "the PDF is damaged";
    case WorkerStatus::Encrypted:
      return "the PDF is encrypted with a password";
    case WorkerStatus::TooManyPages:
      return fmt::format("the PDF has over {} pages", pdf_limits::pages);
    case WorkerStatus::TooManyWords:
      return fmt::format("the PDF has over {} words", pdf_limits::words);
    case WorkerStatus::OutOfMemory:
      return "the PDF needs too much memory";
  }
  throw Error(fmt::format("citedex-pdf ended with status {}", WEXITSTATUS(status)),
              "Is poppler's library installed?");
}

/// Ligatures as their letters, also at the places that they have in TeX's bitmap fonts.
std::string spelt_out(std::string_view text) {
  static constexpr auto ligatures =
      std::to_array<std::pair<std::string_view, std::string_view>>({{"ﬀ", "ff"},
                                                                    {"ﬁ", "fi"},
                                                                    {"ﬂ", "fl"},
                                                                    {"ﬃ", "ffi"},
                                                                    {"ﬄ", "ffl"},
                                                                    {"\x0B", "ff"},
                                                                    {"\x0C", "fi"},
                                                                    {"\r", "fl"},
                                                                    {"\x0E", "ffi"},
                                                                    {"\x0F", "ffl"},
                                                                    {"\x1B", "ff"},
                                                                    {"\x1C", "fi"},
                                                                    {"\x1D", "fl"},
                                                                    {"\x1E", "ffi"},
                                                                    {"\x1F", "ffl"},
                                                                    {"\x15", "–"},
                                                                    {"\u00AD", "-"},
                                                                    {"‐", "-"}});
  if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; })) return std::string(text);
  std::string letters;
  while (!text.empty()) {
    const auto* found =
        std::ranges::find_if(ligatures, [&](const auto& row) { return text.starts_with(row.first); });
    const bool is_control = static_cast<unsigned char>(text.front()) < ' ';
    letters += found != ligatures.end() ? found->second : is_control ? "" : text.substr(0, 1);
    text.remove_prefix(found != ligatures.end() ? found->first.size() : 1);
  }
  return decode_leniently(letters, "UTF-8");
}

float take_number(std::string_view& line) {
  constexpr float farthest = 1e5;
  float number = 0;
  std::from_chars(line.data(), line.data() + line.size(), number);
  line = after(line, " ");
  return number > -farthest && number < farthest ? number : 0;
}

PdfWords parse_output(std::string_view output) {
  PdfWords document;
  for (std::string_view line : split(output, "\n")) {
    if (take_prefix(line, "T")) {
      document.declared_title = spelt_out(line);
    } else if (take_prefix(line, "P")) {
      document.pages.push_back({take_number(line), take_number(line)});
    } else if (take_prefix(line, "W") && !document.pages.empty()) {
      PdfWord word{take_number(line),      take_number(line),      take_number(line),
                   take_number(line),      take_number(line),      take_number(line) != 0,
                   take_number(line) != 0, take_number(line) != 0, spelt_out(line)};
      // A bitmap font declares a size that means nothing.
      if (const float height = word.bottom - word.top;
          !word.is_rotated && (word.size < height / 4 || word.size > 4 * height))
        word.size = height;
      if (!trim(word.text).empty()) document.pages.back().words.push_back(std::move(word));
    }
  }
  return document;
}

void require_legible_text(const std::string& name, const PdfWords& document) {
  constexpr std::size_t least_words_per_page = 3;
  std::size_t words = 0;
  std::size_t legible = 0;
  for (const PdfPage& page : document.pages) {
    words += page.words.size();
    for (const PdfWord& word : page.words)
      legible +=
          !is_ascii(word.text) || std::ranges::count_if(word.text, is_alpha) * 2 > std::ssize(word.text) ? 1
                                                                                                         : 0;
  }
  const char* const hint = "Give it a layer of text with an OCR program, such as ocrmypdf.";
  if (words <= least_words_per_page * document.pages.size())
    throw NoBibliography(name, "the PDF has no text, as if scanned", hint);
  if (legible * 4 < words)
    throw NoBibliography(name, "the PDF's fonts do not say which letters they draw", hint);
}

}  // namespace

PdfWords read_pdf_words(const std::string& name, std::string_view bytes) {
  constexpr std::size_t room_after_end = 4 << 10;
  if (bytes.size() > pdf_limits::file_bytes)
    throw NoBibliography(name, fmt::format("the PDF is larger than {} MB", pdf_limits::file_bytes >> 20));
  // poppler would give what pages it can find, as if they were all.
  if (!contains(bytes.substr(bytes.size() - std::min(bytes.size(), room_after_end)), "%%EOF"))
    throw NoBibliography(name, "the PDF is cut off", "Download or copy the file again.");
  const MemoryFile input = memory_file(bytes);
  MemoryFile output = memory_file("");
  int status = run_worker(input.get(), output.get(), "");
  // poppler crashes when it is asked for the font of a replacement text that has none.
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGSEGV) {
    output = memory_file("");
    status = run_worker(input.get(), output.get(), std::string(without_fonts));
  }
  if (const std::string cause = cause_of(status); !cause.empty()) throw NoBibliography(name, cause);
  std::string text(static_cast<std::size_t>(std::max<off_t>(lseek(fileno(output.get()), 0, SEEK_END), 0)),
                   '\0');
  if (pread(fileno(output.get()), text.data(), text.size(), 0) != std::ssize(text))
    throw Error(name + ": its words cannot be read back");
  PdfWords document = parse_output(text);
  require_legible_text(name, document);
  return document;
}

}  // namespace citedex
