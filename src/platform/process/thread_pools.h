#pragma once

namespace nonet {

/// Waits for the workers of the application's pools, and ends their threads. It is the last thing that main() does: on
/// Windows, a thread that is still there while the libraries unload can deadlock with that.
void drainThreadPools();

} // namespace nonet
