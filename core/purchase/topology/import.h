#pragma once

#include "design/catalog/catalog.h"
#include "purchase/topology/survey.h"

/// A file is read into a survey, the user answers what it leaves open, and both make a drawing.
namespace planner {

/// Empty for a file of no known format.
std::optional<Survey> surveyOf(const QByteArray& content, const QString& path);

/// Tells the format by the content. A refusal names the file, the line and what was expected.
Survey readTopologyFile(const QString& path);

struct ImportAnswers {
    /// A catalogue key.
    QString server;
    Fabric fabric = Fabric::InfiniBand;
    /// For links whose speed the file omits.
    Rate linkRate;
    /// For uplinks that the file does not count.
    double oversubscription = 1;
};

/// What a file does not say. The server is always asked.
struct OpenQuestions {
    bool fabric = false;
    bool linkRate = false;
    bool oversubscription = false;
};

OpenQuestions questionsOf(const Survey& survey);
ImportAnswers likelyAnswers(const Survey& survey, const Catalog& catalog);

struct ImportedFabric {
    /// Not laid out. Its assumptions begin with the survey's notes.
    Drawing drawing;
    /// One of kPortSpeeds, and at most what the server feeds to an adapter.
    Rate ratePerNic;
    /// Of a host, where the file shows fewer than the server has.
    std::optional<int> adapters;
};

ImportedFabric drawingFrom(const Survey& survey, const ImportAnswers& answers, const Catalog& catalog);

} // namespace planner
