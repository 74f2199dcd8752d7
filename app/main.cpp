// The one place that turns an outcome into an exit status.
#include <exception>
#include <new>
#include <stdexcept>

#include "app/cli/command.h"
#include "app/cli/command_line.h"
#include "app/cli/crash_guard.h"
#include "app/cli/terminal/messages.h"
#include "corpus/record/error.h"
#include "platform/signals.h"

namespace {

enum ExitStatus { Done = 0, Failed = 1, WrongUsage = 2, NeedsAttention = 3 };

ExitStatus fail(ExitStatus status, std::string_view cause, std::string_view hint = {}) {
  citedex::print_error(cause, hint);
  return status;
}

}  // namespace

int main(int argc, char** argv) {
  citedex::ignore_write_signals();
  try {
    citedex::Output output;
    citedex::run_command_line({argv + 1, argv + argc}, output);
    output.flush();
    return Done;
  } catch (const citedex::OutputClosed&) {
    return Done;
  } catch (const citedex::AttentionNeeded&) {
    return NeedsAttention;
  } catch (const citedex::UsageError& error) {
    return fail(WrongUsage, error.what(), error.hint());
  } catch (const citedex::Error& error) {
    return fail(Failed, error.what(), error.hint());
  } catch (const std::bad_alloc&) {
    return fail(Failed, "out of memory");
  } catch (const std::logic_error& error) {
    // A logic error, such as an index out of range, is like a crash: it means a damaged index or a bug.
    return citedex::verify_finds_damage() ? Failed : fail(Failed, error.what());
  } catch (const std::exception& error) {
    return fail(Failed, error.what());
  } catch (...) {
    return fail(Failed, "an unexpected fault in a library");
  }
}
