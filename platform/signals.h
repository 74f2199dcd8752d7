// Signals that ask the process to stop, and those that a failed write raises.
#pragma once

namespace citedex {

/// Holds back SIGINT and SIGTERM. Threads that start later inherit this, so only wait_for_stop_signal() gets
/// them.
void block_stop_signals();
void wait_for_stop_signal();

/// A write to a closed pipe or past the file size limit then fails with an error, and does not kill the
/// process.
void ignore_write_signals();

}  // namespace citedex
