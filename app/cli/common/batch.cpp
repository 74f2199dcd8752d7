#include "app/cli/common/batch.h"

#include <fmt/format.h>

#include <filesystem>

#include "analysis/text/utf8.h"
#include "app/allocator.h"
#include "app/cli/common/requests.h"
#include "corpus/input/decode.h"
#include "corpus/input/files.h"

namespace citedex {
namespace {

std::string_view query_in(std::string_view line, std::size_t number) {
  if (!is_valid_utf8(line)) throw UsageError(fmt::format("line {} is not valid UTF-8", number));
  return without_byte_order_mark(line);
}

void answer_lines(Input& text, Request& request, Searcher& searcher, Output& output) {
  Input lines(text.name(), [&] {
    // A program at the other end of a pipe waits for its replies before it sends more.
    output.flush();
    return text.read();
  });
  const JsonStream stream = json_stream(output);
  for (std::string_view line; lines.read_line(line);) {
    try {
      request.query = query_in(line, lines.line_number());
      write_json(stream, searcher.search(request), searcher);
    } catch (const UsageError& error) {
      write_json(stream, error);
    } catch (const Error&) {
      // Send the complete replies, and drop the unfinished one.
      output.buffer().erase(output.buffer().rfind('\n') + 1);
      output.flush();
      throw;
    }
    output.flush_if_full();
  }
}

}  // namespace

void answer_batch(const std::string& path, Request request, Searcher& searcher, Output& output) {
  favour_speed_over_memory();
  Input bytes = path == standard_input_path ? eager_standard_input() : open_file(path);
  // Looking for a UTF-16 byte order mark reads ahead, which would block a program that awaits each reply.
  const bool is_file = path != standard_input_path && std::filesystem::is_regular_file(path);
  const std::string encoding = is_file ? take_encoding(bytes, "UTF-8") : "UTF-8";
  if (encoding == "UTF-8") {
    answer_lines(bytes, request, searcher, output);
  } else {
    Input text = decode(bytes, encoding);
    answer_lines(text, request, searcher, output);
  }
}

}  // namespace citedex
