#include "platform/system.h"

#include <dlfcn.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <clocale>

#include "platform/files.h"

namespace citedex {

std::optional<TerminalSize> terminal_size(int file) {
  if (isatty(file) == 0) return std::nullopt;
  winsize size{};
  ioctl(file, TIOCGWINSZ, &size);
  return TerminalSize{size.ws_col, size.ws_row};
}

bool has_controlling_terminal() { return Descriptor("/dev/tty", open_for::reading).is_open(); }

bool fill_randomly(std::span<unsigned char> bytes) { return getentropy(bytes.data(), bytes.size()) == 0; }

void* load_library(const char* file) { return dlopen(file, RTLD_NOW | RTLD_LOCAL); }

void* library_symbol(void* library, const char* name) { return dlsym(library, name); }

const char* library_error() { return dlerror(); }

Utf8Locale::Utf8Locale() {
  static auto* const utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  previous_ = uselocale(utf8);
}

Utf8Locale::~Utf8Locale() { uselocale(static_cast<locale_t>(previous_)); }

}  // namespace citedex
