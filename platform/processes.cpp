#include "platform/processes.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

namespace citedex {
namespace {

constexpr const char* own_program_link = "/proc/self/exe";

void (*crash_handler)() = nullptr;
std::array<struct sigaction, NSIG> earlier_actions;

void on_crash_signal(int signal_number) {
  crash_handler();
  sigaction(signal_number, &earlier_actions[static_cast<std::size_t>(signal_number)], nullptr);
  raise(signal_number);
}

ProcessEnd wait_for_child(pid_t child) {
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  if (!WIFSIGNALED(status)) return {ProcessEnd::Exited, WEXITSTATUS(status)};
  if (WTERMSIG(status) == SIGALRM) return {ProcessEnd::TimedOut};
  return {WTERMSIG(status) == SIGSEGV ? ProcessEnd::SegmentationFault : ProcessEnd::OtherSignal};
}

}  // namespace

std::filesystem::path own_program() {
  std::error_code unknown;
  return std::filesystem::read_symlink(own_program_link, unknown);
}

std::optional<ProcessEnd> run_program(std::string path, std::string option, int input, int output) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  const std::array<char*, 3> arguments = {path.data(), option.empty() ? nullptr : option.data(), nullptr};
  pid_t child = 0;
  const int fault = posix_spawn(&child, path.c_str(), &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (fault == 0) return wait_for_child(child);
  errno = fault;
  return std::nullopt;
}

int rerun_own_program(const char* const* arguments) {
  // Unlike fork(), _Fork() takes none of the locks that a crashed thread may hold.
  const pid_t child = _Fork();
  if (child == 0) {
    dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
    execv(own_program_link, const_cast<char* const*>(arguments));
    _exit(0);
  }
  return child > 0 ? wait_for_child(child).exit_status : 0;
}

std::FILE* open_shell_pipe(const std::string& script) {
  return popen(script.c_str(), "we");  // NOLINT(cert-env33-c): running a shell is the purpose.
}

void close_shell_pipe(std::FILE* pipe) { pclose(pipe); }

int descriptor_of(std::FILE* stream) { return fileno(stream); }

void limit_own_process(std::size_t memory_bytes, unsigned seconds) {
  const rlimit memory{memory_bytes, memory_bytes};
  const rlimit nothing{0, 0};
  setrlimit(RLIMIT_AS, &memory);
  setrlimit(RLIMIT_CORE, &nothing);
  alarm(seconds);
}

void call_on_crash(void (*handler)()) {
  crash_handler = handler;
  struct sigaction action {};
  action.sa_handler = on_crash_signal;
  for (const int signal_number : {SIGSEGV, SIGBUS, SIGFPE, SIGABRT})
    sigaction(signal_number, &action, &earlier_actions[static_cast<std::size_t>(signal_number)]);
}

}  // namespace citedex
