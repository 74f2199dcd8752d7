#include "app/cli/terminal/messages.h"

#include <cstdio>

#include "app/cli/terminal/device.h"
#include "platform/files.h"

namespace citedex {
namespace {

void print_message(const Line& line) {
  static const Device device = inspect_device(StandardError);
  std::string text;
  line.render(text, device.has_colour);
  std::fputs((text + '\n').c_str(), stderr);
}

}  // namespace

void print_error(std::string_view cause, std::string_view hint) {
  print_message(Line("citedex: ", Style::Failure).add(cause));
  if (!hint.empty()) print_message(Line("hint: ", Style::Accent).add(hint));
}

void print_note(std::string_view note) { print_message(Line("note: ", Style::Accent).add(note)); }

void print_diagnostic(const Diagnostic& diagnostic, std::string_view kind, Style style) {
  Line line(diagnostic.file);
  if (diagnostic.line != 0) line.add(":").add(std::to_string(diagnostic.line));
  line.add(diagnostic.file.empty() ? "" : ": ").add(kind, style).add(": ");
  if (!diagnostic.key.empty()) line.add(diagnostic.key).add(": ");
  print_message(line.add(diagnostic.message));
}

}  // namespace citedex
