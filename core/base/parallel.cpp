#include "base/parallel.h"

#include <QByteArray>

#include <atomic>
#include <future>
#include <thread>
#include <utility>
#include <vector>

namespace planner {
namespace {

thread_local bool isAmongThreads = false;

#ifdef __MINGW32__
// MinGW frees a thread's variables before it destroys them. Qt keeps one for patterns that it has
// turned into machine code, so a thread that matched such a pattern could crash as it ends.
[[maybe_unused]] const bool kInterpretsPatterns = qputenv("QT_ENABLE_REGEXP_JIT", "0");
#endif

int mostThreads()
{
    const int chosen = qEnvironmentVariableIntValue("FABRIC_PLANNER_THREADS");
    return chosen > 0 ? chosen : static_cast<int>(std::thread::hardware_concurrency());
}

} // namespace

void forEachInParallel(int count, const std::function<void(int)>& work)
{
    const int threads = isAmongThreads ? 1 : std::min(count, mostThreads());
    std::atomic<int> next = 0;
    std::vector<std::exception_ptr> failures(count);
    const auto drain = [&] {
        const bool before = std::exchange(isAmongThreads, isAmongThreads || threads > 1);
        for (int index = next++; index < count; index = next++) {
            try {
                work(index);
            } catch (...) {
                failures[index] = std::current_exception();
                next = count;
            }
        }
        isAmongThreads = before;
    };
    {
        std::vector<std::future<void>> helpers;
        while (std::ssize(helpers) + 1 < threads)
            helpers.push_back(std::async(std::launch::async, drain));
        drain();
    }
    for (const std::exception_ptr& failure : failures) {
        if (failure)
            std::rethrow_exception(failure);
    }
}

} // namespace planner
