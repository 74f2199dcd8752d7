#include "platform/overwrite_watch.h"

#include <sys/inotify.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <cstdint>
#include <utility>

namespace citedex {
namespace {

std::atomic<unsigned> pages_lost = 0;
std::size_t page_bytes = 0;

void replace_lost_page(int signal_number, siginfo_t* fault, void* /*context*/) {
  char* page =
      static_cast<char*>(fault->si_addr) - reinterpret_cast<std::uintptr_t>(fault->si_addr) % page_bytes;
  ++pages_lost;
  if (fault->si_code == BUS_ADRERR &&
      mmap(page, page_bytes, PROT_READ, MAP_FIXED | MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) != MAP_FAILED)
    return;
  std::signal(signal_number, SIG_DFL);
  raise(signal_number);
}

}  // namespace

OverwriteWatch::OverwriteWatch(std::vector<std::filesystem::path> files)
    : files_(std::move(files)), events_(inotify_init1(IN_NONBLOCK | IN_CLOEXEC)), lost_pages_(pages_lost) {
  for (const auto& file : files_) inotify_add_watch(events_.get(), file.c_str(), IN_MODIFY);
}

std::optional<OverwriteWatch::Clock::time_point> OverwriteWatch::last_change() {
  const unsigned lost = pages_lost;
  bool has_changed = std::exchange(lost_pages_, lost) != lost;
  // Events for a watched file carry no name, so they have a fixed size. A deletion sends an event too.
  for (inotify_event event{}; read(events_.get(), &event, sizeof event) > 0;)
    has_changed = has_changed || (event.mask & (IN_MODIFY | IN_Q_OVERFLOW)) != 0;
  if (!has_changed) return last_change_;
  // An event has no timestamp and may be days old, so the time comes from the files' ctime.
  last_change_ = Clock::time_point();
  for (const auto& file : files_) {
    const Clock::time_point changed(std::chrono::microseconds(file_status(file).changed_ns / 1000));
    last_change_ = std::max(*last_change_, std::min<Clock::time_point>(changed, Clock::now()));
  }
  return last_change_;
}

void survive_lost_pages() {
  page_bytes = static_cast<std::size_t>(getpagesize());
  struct sigaction action {};
  action.sa_sigaction = replace_lost_page;
  action.sa_flags = SA_SIGINFO;
  sigaction(SIGBUS, &action, nullptr);
}

}  // namespace citedex
