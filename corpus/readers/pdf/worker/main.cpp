// citedex-pdf: reads a PDF on standard input, and writes its words with their boxes. It is a program of its
// own so that no file can crash or hang citedex, and so that a search need not load poppler.

#include <poppler-document.h>
#include <poppler-page.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdio>
#include <memory>
#include <new>
#include <string>

#include "corpus/readers/pdf/worker_protocol.h"
#include "platform/files.h"
#include "platform/memory.h"
#include "platform/processes.h"

namespace citedex {
namespace {

std::string on_one_line(const poppler::ustring& text) {
  // ASCII skips to_utf8(), which is slow because it opens a converter on each call.
  const bool is_ascii = std::ranges::all_of(text, [](auto unit) { return unit < 0x80; });
  const poppler::byte_array bytes = is_ascii ? poppler::byte_array(text.begin(), text.end()) : text.to_utf8();
  std::string line;
  for (const char c : bytes) line += c == '\n' ? ' ' : c == '\0' ? '?' : c;
  return line;
}

bool is_bold(const std::string& font) {
  return std::ranges::any_of(std::array{"Bold", "bold", "BX", "-Medi", "Demi", "Black", "TB", "-B"},
                             [&](const char* mark) { return font.find(mark) != std::string::npos; });
}

/// Returns the number of words on the page.
std::size_t write_page(const poppler::page& page, bool with_fonts) {
  const poppler::rectf box = page.page_rect();
  std::printf("P%.1f %.1f\n", box.width(), box.height());
  const auto words = page.text_list(with_fonts ? poppler::page::text_list_include_font : 0);
  std::string lines;
  for (const poppler::text_box& word : words) {
    const poppler::rectf at = word.bbox();
    lines += 'W';
    for (const double measure : {at.left(), at.right(), at.top(), at.bottom(), word.get_font_size()}) {
      std::array<char, 32> digits{};
      const auto written = std::to_chars(digits.begin(), digits.end(), std::round(measure * 10) / 10);
      lines.append(digits.data(), written.ptr) += ' ';
    }
    lines += std::to_string(word.rotation()) + (is_bold(word.get_font_name()) ? " 1" : " 0") +
             (word.has_space_after() ? " 1 " : " 0 ") + on_one_line(word.text()) + '\n';
  }
  std::fputs(lines.c_str(), stdout);
  return words.size();
}

WorkerStatus convert(bool with_fonts) {
  const std::string_view bytes = map_file(StandardInput, file_status(StandardInput).size);
  if (bytes.empty()) return WorkerStatus::Damaged;
  poppler::set_debug_error_function([](const std::string&, void*) {}, nullptr);
  const std::unique_ptr<poppler::document> document(
      poppler::document::load_from_raw_data(bytes.data(), static_cast<int>(bytes.size())));
  if (!document) return WorkerStatus::Damaged;
  if (document->is_locked()) return WorkerStatus::Encrypted;
  if (document->pages() > pdf_limits::pages) return WorkerStatus::TooManyPages;
  std::printf("T%s\n", on_one_line(document->get_title()).c_str());
  std::size_t words = 0;
  for (int number = 0; number < document->pages(); ++number) {
    const std::unique_ptr<poppler::page> page(document->create_page(number));
    if (!page) return WorkerStatus::Damaged;
    words += write_page(*page, with_fonts);
    if (words > pdf_limits::words) return WorkerStatus::TooManyWords;
  }
  return std::fflush(stdout) == 0 ? WorkerStatus::Done : WorkerStatus::OutOfMemory;
}

}  // namespace
}  // namespace citedex

int main(int count, char** arguments) {
  citedex::limit_own_process(citedex::pdf_limits::memory_bytes, citedex::pdf_limits::seconds);
  try {
    return static_cast<int>(citedex::convert(count < 2 || arguments[1] != citedex::without_fonts));
  } catch (const std::bad_alloc&) {
    return static_cast<int>(citedex::WorkerStatus::OutOfMemory);
  }
}
