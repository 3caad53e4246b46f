#pragma once

#include "purchase/topology/survey.h"

#include <QHash>

namespace planner {

enum class SpeedUnit { Required, Optional };

/// From "400G" or "4xNDR". A bare number is Gb/s, or Mb/s where it is too large for that.
std::optional<Rate> linkRateIn(const QString& text, SpeedUnit unit);

/// Alike for the long and the short name of a port, as in "Ethernet5/1" and "Et5/1".
QString portKey(const QString& port);

void noteSharedPorts(Survey& survey);

/// Makes a survey of cables whose ends are named. One that is told from both ends counts once.
class CableList {
public:
    struct End {
        QString device;
        QString port;
    };

    explicit CableList(const QString& formatName) : m_survey{.formatName = formatName} {}

    /// `function` is as in "switch" or "leaf".
    void describe(const QString& device, const QString& function, const FilePlace& place);
    void add(const End& from, const End& to, const QString& speed, const FilePlace& place);
    Survey survey() const;

private:
    int indexOf(const QString& device, const FilePlace& place);

    Survey m_survey;
    QStringList m_functions;
    QHash<QString, int> m_devices;
    /// By a device and its port, the device and port at the far end.
    QHash<std::pair<int, QString>, std::pair<int, QString>> m_peers;
    QStringList m_unreadable;
    int m_managementLinks = 0;
};

} // namespace planner
