#pragma once

#include <deque>
#include <memory>
#include <mutex>

namespace planner {

/// The last few results of one pure stage, by the inputs that it read. Safe to share between threads.
template <class Key, class Value>
class StageCache {
public:
    explicit StageCache(size_t capacity) : m_capacity(capacity) {}

    template <class Compute>
    std::shared_ptr<const Value> get(const Key& key, Compute compute)
    {
        if (auto known = find(key))
            return known;
        // Not under the lock: a long stage must not hold up another thread's.
        auto value = std::make_shared<const Value>(compute());
        const std::scoped_lock lock(m_mutex);
        m_entries.emplace_front(key, value);
        if (m_entries.size() > m_capacity)
            m_entries.pop_back();
        return value;
    }

private:
    std::shared_ptr<const Value> find(const Key& key)
    {
        const std::scoped_lock lock(m_mutex);
        for (const auto& [known, value] : m_entries) {
            if (known == key)
                return value;
        }
        return nullptr;
    }

    size_t m_capacity;
    std::mutex m_mutex;
    std::deque<std::pair<Key, std::shared_ptr<const Value>>> m_entries;
};

} // namespace planner
