#pragma once

namespace nonet {

/// What main() returns. Waits for the workers of the application's pools, and sees to it that the process then ends.
/// Static objects may be left undestroyed.
[[nodiscard]] int endProgram(int status);

} // namespace nonet
