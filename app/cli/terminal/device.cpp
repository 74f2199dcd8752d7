#include "app/cli/terminal/device.h"

#include "app/cli/terminal/environment.h"
#include "platform/system.h"

namespace citedex {
namespace {

constexpr std::size_t usual_columns = 80;

}  // namespace

Device inspect_device(int descriptor) {
  const auto size = terminal_size(descriptor);
  if (!size) return {};
  const bool obeys_escapes = environment("TERM") != "dumb";
  return {.is_terminal = true,
          .obeys_escapes = obeys_escapes,
          .has_colour = obeys_escapes && environment("NO_COLOR").empty(),
          .columns = size->columns != 0 ? size->columns : usual_columns,
          .rows = size->rows};
}

}  // namespace citedex
