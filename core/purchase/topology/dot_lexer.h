#pragma once

#include "purchase/topology/survey.h"

namespace planner {

struct DotToken {
    /// Only a word can be a keyword. A string is quoted or in angle brackets.
    enum class Type { Word, String, Edge, Symbol, End };

    Type type = Type::End;
    QString text = {};
    int line = 0;

    bool isId() const { return type == Type::Word || type == Type::String; }
    bool is(char16_t symbol) const { return type == Type::Symbol && text.front() == symbol; }
    bool isKeyword(QStringView word) const
    {
        return type == Type::Word && word.compare(text, Qt::CaseInsensitive) == 0;
    }
};

/// Splits Graphviz text, which must outlive it, into tokens.
class DotLexer {
public:
    DotLexer(QStringView text, const QString& path) : m_text(text), m_place{path, 1} {}

    DotToken next();

private:
    QChar peek(qsizetype ahead = 0) const { return m_at + ahead < m_text.size() ? m_text[m_at + ahead] : QChar(); }
    QChar take();
    bool atEdge() const { return peek() == u'-' && (peek(1) == u'-' || peek(1) == u'>'); }
    bool atWord() const;
    void skipBlanks();
    QString takeQuoted();
    QString takeHtml();

    QStringView m_text;
    qsizetype m_at = 0;
    FilePlace m_place;
};

} // namespace planner
