#include "purchase/topology/dot_lexer.h"

#include "base/text.h"

namespace planner {

QChar DotLexer::take()
{
    const QChar c = m_text[m_at++];
    if (c == u'\n')
        ++m_place.line;
    return c;
}

bool DotLexer::atWord() const
{
    // Graphviz wants quotes around leaf-1 or swp1/2, but people leave them out and the meaning is plain.
    const QChar c = peek();
    return c.isLetterOrNumber() || c == u'_' || c == u'.' || (c.unicode() > 0x7f && !c.isSpace()) ||
           (c == u'-' && !atEdge()) || (c == u'/' && peek(1).isLetterOrNumber());
}

void DotLexer::skipBlanks()
{
    while (true) {
        if (peek().isSpace()) {
            take();
        } else if (peek() == u'#' || (peek() == u'/' && peek(1) == u'/')) {
            while (!peek().isNull() && peek() != u'\n')
                take();
        } else if (peek() == u'/' && peek(1) == u'*') {
            const qsizetype end = m_text.indexOf(u"*/", m_at + 2);
            if (end < 0)
                throw m_place.fault(Text::tr("a comment starts here and never ends"));
            while (m_at < end + 2)
                take();
        } else {
            return;
        }
    }
}

QString DotLexer::takeQuoted()
{
    const FilePlace start = m_place;
    QString text;
    take();
    while (peek() != u'"') {
        if (peek().isNull())
            throw start.fault(Text::tr("a quotation mark opens here and never closes"));
        const QChar c = take();
        if (c == u'\\' && peek() == u'\n')
            take();
        else
            text += c == u'\\' && (peek() == u'"' || peek() == u'\\') ? take() : c;
    }
    take();
    return text;
}

QString DotLexer::takeHtml()
{
    const FilePlace start = m_place;
    const qsizetype first = m_at;
    int depth = 0;
    do {
        if (peek().isNull())
            throw start.fault(Text::tr("an angle bracket opens here and never closes"));
        const QChar c = take();
        depth += (c == u'<' ? 1 : 0) - (c == u'>' ? 1 : 0);
    } while (depth > 0);
    return m_text.sliced(first + 1, m_at - first - 2).toString();
}

DotToken DotLexer::next()
{
    using Type = DotToken::Type;
    skipBlanks();
    const int line = m_place.line;
    if (peek().isNull())
        return {Type::End, {}, line};
    if (peek() == u'<')
        return {Type::String, takeHtml(), line};
    if (peek() == u'"') {
        QString text = takeQuoted();
        for (skipBlanks(); peek() == u'+'; skipBlanks()) {
            take();
            skipBlanks();
            if (peek() != u'"')
                throw m_place.fault(Text::tr("expected text in quotes after +"));
            text += takeQuoted();
        }
        return {Type::String, text, line};
    }
    const qsizetype first = m_at;
    Type type = Type::Word;
    if (atWord()) {
        while (atWord())
            take();
    } else {
        type = atEdge() ? Type::Edge : Type::Symbol;
        m_at += type == Type::Edge ? 2 : 1;
    }
    return {type, m_text.sliced(first, m_at - first).toString(), line};
}

} // namespace planner
