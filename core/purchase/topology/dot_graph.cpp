#include "purchase/topology/dot_graph.h"

#include "base/arithmetic.h"
#include "base/text.h"
#include "purchase/topology/dot_lexer.h"

#include <QHash>

#include <set>

namespace planner {
namespace {

constexpr int kDeepestNesting = 32;

class DotParser {
public:
    DotParser(const QString& text, const QString& path, QStringList wanted)
        : m_lexer(text, path), m_path(path), m_wanted(std::move(wanted)), m_token(m_lexer.next())
    {
    }

    DotGraph parse()
    {
        m_graph.isStrict = acceptKeyword(u"strict");
        m_graph.isDirected = acceptKeyword(u"digraph");
        if (!m_graph.isDirected && !acceptKeyword(u"graph"))
            throw expected(Text::tr("graph or digraph"));
        if (m_token.isId())
            take();
        parseBody({});
        accept(u';');
        if (m_token.type != DotToken::Type::End)
            throw expected(Text::tr("the end of the file after the graph"));
        return std::move(m_graph);
    }

private:
    using Ends = std::vector<DotGraph::End>;

    struct Scope {
        int depth = 0;
        DotAttributes nodeDefaults = {};
        DotAttributes edgeDefaults = {};
        std::set<int> members = {};
    };

    FilePlace place() const { return {m_path, m_token.line}; }
    Refusal expected(const QString& what) const { return place().expected(what, m_token.text); }
    DotToken take() { return std::exchange(m_token, m_lexer.next()); }
    bool takeIf(bool isWanted) { return isWanted && take().type != DotToken::Type::End; }
    bool accept(char16_t symbol) { return takeIf(m_token.is(symbol)); }
    bool acceptKeyword(QStringView word) { return takeIf(m_token.isKeyword(word)); }
    bool atSubgraph() const { return m_token.is(u'{') || m_token.isKeyword(u"subgraph"); }

    QString takeId(const QString& what)
    {
        if (!m_token.isId())
            throw expected(what);
        return take().text;
    }

    /// Returns the nodes that it mentions.
    std::set<int> parseBody(Scope scope)
    {
        if (scope.depth > kDeepestNesting)
            throw place().fault(Text::tr("subgraphs may be nested at most %1 deep").arg(kDeepestNesting));
        if (!accept(u'{'))
            throw expected(Text::tr("an opening brace"));
        while (!accept(u'}')) {
            if (!accept(u';') && !accept(u','))
                parseStatement(scope);
        }
        return std::move(scope.members);
    }

    void parseStatement(Scope& scope)
    {
        DotAttributes ofSubgraph;
        DotAttributes& ofGraph = scope.depth == 0 ? m_graph.attributes : ofSubgraph;
        if (acceptKeyword(u"node")) {
            parseAttributes(scope.nodeDefaults);
        } else if (acceptKeyword(u"edge")) {
            parseAttributes(scope.edgeDefaults);
        } else if (acceptKeyword(u"graph")) {
            parseAttributes(ofGraph);
        } else if (atSubgraph()) {
            parseChain(parseSubgraph(scope), scope);
        } else if (const QString id = takeId(m_statement); m_token.is(u'=')) {
            parseValue(id, ofGraph);
        } else {
            parseChain(parseNodes(id, scope), scope);
        }
    }

    void parseValue(const QString& name, DotAttributes& attributes)
    {
        const QString value = accept(u'=') ? takeId(m_value) : QString();
        if (const QString key = name.toLower(); m_wanted.contains(key))
            attributes.insert(key, value);
    }

    void parseAttributes(DotAttributes& attributes)
    {
        while (accept(u'[')) {
            while (!accept(u']')) {
                if (!accept(u',') && !accept(u';'))
                    parseValue(takeId(m_attribute), attributes);
            }
        }
    }

    Ends parseSubgraph(Scope& scope)
    {
        if (acceptKeyword(u"subgraph") && m_token.isId())
            take();
        Ends ends;
        for (const int node : parseBody({scope.depth + 1, scope.nodeDefaults, scope.edgeDefaults})) {
            ends.push_back({node});
            scope.members.insert(node);
        }
        return ends;
    }

    Ends parseNodes(const QString& firstId, Scope& scope)
    {
        Ends ends{parseNode(firstId, scope)};
        while (accept(u',') && m_token.isId()) {
            place().checkLimits(countOf(ends), 0);
            ends.push_back(parseNode(take().text, scope));
        }
        return ends;
    }

    DotGraph::End parseNode(const QString& id, Scope& scope)
    {
        DotGraph::End end{m_nodeById.value(id, countOf(m_graph.nodes))};
        if (end.node == countOf(m_graph.nodes)) {
            place().checkLimits(end.node + 1, 0);
            m_nodeById.insert(id, end.node);
            m_graph.nodes.push_back({id, scope.nodeDefaults});
        }
        if (scope.depth > 0)
            scope.members.insert(end.node);
        if (accept(u':'))
            end.port = takeId(m_port);
        // A compass point, which only says where a line is drawn.
        if (accept(u':'))
            takeId(m_port);
        return end;
    }

    void parseChain(Ends first, Scope& scope)
    {
        std::vector<Ends> chain;
        chain.push_back(std::move(first));
        qint64 edges = countOf(m_graph.edges);
        while (takeIf(m_token.type == DotToken::Type::Edge)) {
            Ends next = atSubgraph() ? parseSubgraph(scope) : parseNodes(takeId(m_device), scope);
            edges += static_cast<qint64>(chain.back().size()) * countOf(next);
            place().checkLimits(0, std::max<qint64>(edges, countOf(chain)));
            chain.push_back(std::move(next));
        }
        DotAttributes attributes = chain.size() > 1 ? scope.edgeDefaults : DotAttributes();
        parseAttributes(attributes);
        if (chain.size() == 1) {
            for (const DotGraph::End& end : chain.front())
                m_graph.nodes[end.node].attributes.insert(attributes);
        }
        for (size_t i = 1; i < chain.size(); ++i) {
            place().checkLimits(0, countOf(m_graph.edges) +
                                       static_cast<qint64>(chain[i - 1].size()) * countOf(chain[i]));
            for (const DotGraph::End& tail : chain[i - 1]) {
                for (const DotGraph::End& head : chain[i])
                    m_graph.edges.push_back({tail, head, attributes});
            }
        }
    }

    // Translated once rather than for every token.
    const QString m_statement = Text::tr("a device, a cable or a closing brace");
    const QString m_device = Text::tr("a device at the cable's other end");
    const QString m_port = Text::tr("a port after the colon");
    const QString m_attribute = Text::tr("an attribute or a closing bracket");
    const QString m_value = Text::tr("a value after the equals sign");

    DotLexer m_lexer;
    QString m_path;
    QStringList m_wanted;
    DotToken m_token;
    DotGraph m_graph;
    QHash<QString, int> m_nodeById;
};

} // namespace

DotGraph parseDot(const QString& text, const QString& path, const QStringList& wanted)
{
    return DotParser(text, path, wanted).parse();
}

} // namespace planner
