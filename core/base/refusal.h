#pragma once

#include <QString>

#include <exception>
#include <utility>

namespace planner {

/// Input that cannot be used. The message names the cause and, where there is one, a way out.
class Refusal : public std::exception {
public:
    explicit Refusal(QString message) : m_message(std::move(message)), m_utf8(m_message.toUtf8()) {}

    const QString& message() const { return m_message; }
    const char* what() const noexcept override { return m_utf8.constData(); }

private:
    QString m_message;
    QByteArray m_utf8;
};

} // namespace planner
