#pragma once

#include "purchase/topology/survey.h"

/// The reader of each format, and how its text is recognised. The path serves only for refusals.
namespace planner {

bool looksLikeIbnetdiscover(const QString& text);
Survey readIbnetdiscover(const QString& text, const QString& path);

/// The output of iblinkinfo, or ibdiagnet's net_dump.
bool looksLikeIbLinks(const QString& text);
Survey readIbLinks(const QString& text, const QString& path);

bool looksLikeLldp(const QString& text);
Survey readLldp(const QString& text, const QString& path);

bool looksLikeAir(const QString& text);
Survey readAir(const QString& text, const QString& path);

/// Empty where no sheet has two columns of devices.
std::optional<Survey> readCableSheets(const QByteArray& content, const QString& path);

bool looksLikeSlurm(const QString& text);
bool looksLikeSlurmYaml(const QString& text);
/// Either of the two.
Survey readSlurm(const QString& text, const QString& path);

bool looksLikeDot(const QString& text);
Survey readDot(const QString& text, const QString& path);

} // namespace planner
