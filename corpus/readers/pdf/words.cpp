#include "corpus/readers/pdf/words.h"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <cstring>
#include <filesystem>

#include "analysis/text/slices.h"
#include "corpus/input/decode.h"
#include "corpus/input/screening.h"
#include "corpus/readers/pdf/worker_protocol.h"
#include "platform/files.h"
#include "platform/processes.h"

namespace citedex {
namespace {

Descriptor memory_file(std::string_view content) {
  Descriptor file = create_memory_file("pdf");
  if (!file.is_open() || !write_all(file.get(), content))
    throw Error(fmt::format("a PDF cannot be held in memory: {}", std::strerror(errno)));
  return file;
}

std::filesystem::path worker_path() {
  namespace fs = std::filesystem;
  std::error_code unknown;
  const fs::path folder = own_program().parent_path();
  const char* named = std::getenv("CITEDEX_PDF_WORKER");
  if (named != nullptr) return named;
  for (const fs::path& place : {folder, folder / "../libexec/citedex", fs::path(CITEDEX_WORKER_FOLDER)}) {
    if (fs::exists(place / "citedex-pdf", unknown)) return place / "citedex-pdf";
  }
  throw Error("PDFs are read by citedex-pdf, which was not found",
              "It is built with citedex. Name it in CITEDEX_PDF_WORKER.");
}

ProcessEnd run_worker(const Descriptor& input, const Descriptor& output, std::string_view option) {
  const std::string path = worker_path();
  if (const auto end = run_program(path, std::string(option), input.get(), output.get())) return *end;
  throw Error(fmt::format("{} cannot be started: {}", path, std::strerror(errno)));
}

std::string cause_of(ProcessEnd end) {
  if (end.cause == ProcessEnd::TimedOut)
    return fmt::format("the PDF took over {} seconds to parse", pdf_limits::seconds);
  if (end.cause != ProcessEnd::Exited) return "the PDF crashed its parser, or needs too much memory";
  switch (static_cast<WorkerStatus>(end.exit_status)) {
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
  throw Error(fmt::format("citedex-pdf ended with status {}", end.exit_status),
              "Is poppler's library installed?");
}

/// Replaces ligatures by their letters. TeX's bitmap fonts encode ligatures as control characters.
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
  // For a truncated file, poppler would return the pages that it finds and report no error.
  if (!contains(bytes.substr(bytes.size() - std::min(bytes.size(), room_after_end)), "%%EOF"))
    throw NoBibliography(name, "the PDF is cut off", "Download or copy the file again.");
  const Descriptor input = memory_file(bytes);
  Descriptor output = memory_file("");
  ProcessEnd end = run_worker(input, output, "");
  // poppler crashes when asked for the font of replacement text (ActualText) that has no font.
  if (end.cause == ProcessEnd::SegmentationFault) {
    output = memory_file("");
    end = run_worker(input, output, without_fonts);
  }
  if (const std::string cause = cause_of(end); !cause.empty()) throw NoBibliography(name, cause);
  std::string text(file_status(output.get()).size, '\0');
  if (const auto read_back = read_at(output.get(), 0, text); !read_back || read_back->size() != text.size())
    throw Error(name + ": its words cannot be read back");
  PdfWords document = parse_output(text);
  require_legible_text(name, document);
  return document;
}

}  // namespace citedex
