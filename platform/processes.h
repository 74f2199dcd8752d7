// Child processes, resource limits and crash signals.
#pragma once

#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>

namespace citedex {

struct ProcessEnd {
  enum Cause { Exited, TimedOut, SegmentationFault, OtherSignal };
  Cause cause = Exited;
  int exit_status = 0;
};

/// The path of the running program, or an empty one if it is not known.
std::filesystem::path own_program();

/// Runs a program on these descriptors, with `option` unless that is empty, and discards its standard error.
/// Returns nothing, with errno set, if the program cannot be started.
std::optional<ProcessEnd> run_program(std::string path, std::string option, int input, int output);

/// Runs this program again, discards its standard output, and returns its exit status, or 0 if it has none.
/// `arguments` end with a null pointer. Safe to call in a signal handler.
int rerun_own_program(const char* const* arguments);

/// A pipe to the standard input of a shell script, or null. Closing it waits for the script to end.
std::FILE* open_shell_pipe(const std::string& script);
void close_shell_pipe(std::FILE* pipe);
int descriptor_of(std::FILE* stream);

/// Limits this process's address space and running time, and turns off core dumps.
void limit_own_process(std::size_t memory_bytes, unsigned seconds);

/// Has `handler` called when the process crashes. If it returns, the crash takes its usual course.
void call_on_crash(void (*handler)());

}  // namespace citedex
