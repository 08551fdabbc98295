#pragma once

#include "ui/jobs/job_slot.h"

#include <optional>

namespace nonet {

/// Something worked out from an input that may change at any time, such as a hint from the board. It is to be had only
/// while the input is still what it was worked out from. So nobody has to remember to throw it away, and no view of it
/// can be stale.
template <typename Input, typename Output>
class Derived {
public:
    explicit Derived(std::function<Input()> current) : current_(std::move(current)) {}

    /// work(input, cancel) runs as a job, and should depend on nothing but that input. ready() runs here afterwards,
    /// unless the input has changed meanwhile.
    template <typename Work, typename Ready>
    void request(Work work, Ready ready)
    {
        reset();
        basis_ = current_();
        job_.start([work = std::move(work), input = *basis_](const Cancel& cancel) { return work(input, cancel); },
                   [this, ready = std::move(ready)](std::optional<Output> output) {
                       if (isCurrent()) {
                           output_ = std::move(output);
                           ready();
                       }
                   });
    }

    /// For what needs no job.
    void set(Output output)
    {
        reset();
        basis_ = current_();
        output_ = std::move(output);
    }

    void reset() const
    {
        job_.cancel();
        basis_.reset();
        output_.reset();
    }

    /// Null while there is none for the current input.
    const Output* get() const { return isCurrent() && output_ ? &*output_ : nullptr; }
    Output* get() { return isCurrent() && output_ ? &*output_ : nullptr; }
    bool isPending() const { return isCurrent() && job_.isRunning(); }
    /// Whether it has been asked for since the input last changed.
    bool isCurrent() const
    {
        if (basis_ && *basis_ != current_()) {
            reset();
        }
        return basis_.has_value();
    }

private:
    std::function<Input()> current_;
    mutable std::optional<Input> basis_;
    mutable std::optional<Output> output_;
    mutable JobSlot job_;
};

} // namespace nonet
