#include "app/cli/batch.h"

#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

#include "app/cli/requests.h"
#include "corpus/input/input.h"

namespace citedex {

void answer_batch(const std::string& path, Request request, Searcher& searcher, Output& output) {
  const auto unreadable = [&] { return Error(fmt::format("{}: {}", path, std::strerror(errno))); };
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(
      path == "-" ? fdopen(dup(STDIN_FILENO), "rb") : std::fopen(path.c_str(), "rb"), std::fclose);
  if (!file) throw unreadable();

  std::string block(std::size_t{1} << 16, '\0');
  Input input(path, [&] {
    // A program at the other end of a pipe waits for its replies before it sends more.
    output.flush();
    const ssize_t size = read(fileno(file.get()), block.data(), block.size());
    if (size < 0) throw unreadable();
    return std::string_view(block.data(), static_cast<std::size_t>(size));
  });

  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  const JsonStream stream = json_stream(output);
  for (std::string_view line; input.read_line(line);) {
    if (line.starts_with(byte_order_mark)) line.remove_prefix(byte_order_mark.size());
    request.query = line;
    try {
      write_json(stream, searcher.search(request), searcher);
    } catch (const UsageError& error) {
      write_json(stream, error);
    }
    output.flush_if_full();
  }
}

}  // namespace citedex
