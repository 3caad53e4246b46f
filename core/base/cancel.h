#pragma once

#include <atomic>
#include <exception>
#include <memory>

namespace planner {

class Cancelled : public std::exception {};

/// Copies share one flag, so the window can stop work that runs on another thread.
class CancelToken {
public:
    void cancel() const { *m_flag = true; }
    bool isCancelled() const { return *m_flag; }

    void throwIfCancelled() const
    {
        if (isCancelled())
            throw Cancelled();
    }

private:
    std::shared_ptr<std::atomic<bool>> m_flag = std::make_shared<std::atomic<bool>>(false);
};

} // namespace planner
