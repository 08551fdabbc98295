#pragma once

namespace nonet {

/// The last thing that main() does, once everything is written. It returns the status, except on Windows: unloading
/// the libraries there can deadlock with a worker thread that is still ending, so the process ends without that.
int leaveWith(int status);

} // namespace nonet
