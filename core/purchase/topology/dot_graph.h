#pragma once

#include "purchase/topology/survey.h"

#include <QMap>

namespace planner {

/// By their names in lower case.
using DotAttributes = QMap<QString, QString>;

/// A Graphviz graph with its subgraphs dissolved and its defaults applied.
struct DotGraph {
    struct Node {
        QString id;
        DotAttributes attributes;
    };

    struct End {
        int node = 0;
        QString port = {};
    };

    struct Edge {
        End tail;
        End head;
        DotAttributes attributes;
    };

    bool isDirected = false;
    bool isStrict = false;
    DotAttributes attributes;
    std::vector<Node> nodes;
    std::vector<Edge> edges;
};

/// Keeps only the wanted attributes, so that long lists of defaults cannot multiply.
DotGraph parseDot(const QString& text, const QString& path, const QStringList& wanted);

} // namespace planner
