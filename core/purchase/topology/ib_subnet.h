#pragma once

#include "purchase/topology/survey.h"

#include <QHash>

namespace planner {

/// The data rate of the first width and speed in the text, as in "4xHDR" or "2x NDR".
std::optional<Rate> infiniBandRateIn(const QString& text);

/// The nodes and cables of a dump, in which an adapter is a node of its own and a cable is told from both ends.
class IbSubnet {
public:
    enum class NodeType { Switch, Adapter, Router };

    struct Node {
        QString id;
        /// Of its first mention.
        int line = 0;
        std::optional<NodeType> type = {};
        QString description = {};
        int ports = 0;
        /// False while only its neighbours have named it.
        bool isListed = false;
    };

    struct Port {
        int node = 0;
        int number = 0;

        auto operator<=>(const Port&) const = default;
    };

    /// Adds the node where it is new.
    int indexOf(const QString& id, const FilePlace& place);
    Node& node(int index) { return m_nodes[index]; }
    void connect(Port from, Port to, std::optional<Rate> rate, const FilePlace& place);

    /// Gathers adapters into hosts.
    Survey survey(const QString& path) const;

private:
    struct Cable {
        Port from;
        Port to;
        std::optional<Rate> rate;
    };

    static qint64 keyOf(Port port) { return (static_cast<qint64>(port.node) << 32) + port.number; }
    /// For each node, the end that its cables get. Its device is -1 for an aggregation node.
    std::vector<LinkEnd> addDevices(Survey& survey, const QString& path) const;

    std::vector<Node> m_nodes;
    QHash<QString, int> m_nodeById;
    std::vector<Cable> m_cables;
    QHash<qint64, int> m_cableByPort;
    int m_contradictions = 0;
};

} // namespace planner
