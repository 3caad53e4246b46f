#pragma once

#include "purchase/acceptance/assessment.h"

namespace planner {

/// What is said about the logs of acceptance tests. None of it names a host.

/// As in "Not accepted yet".
QString headlineOf(const Assessment& assessment);

/// The figures that decide a test, or what it still needs.
/// The record, which others read, names no host.
enum class HostNames { Shown, Hidden };
QString summaryOf(const TestOutcome& outcome, const Assessment& assessment, HostNames names = HostNames::Shown);

QString reasonOf(const JudgedRun& judged, const Assessment& assessment);
QStringList notesOn(const JudgedRun& judged, const Assessment& assessment);

/// The deciding figure with its unit, or nothing.
QString measuredText(const JudgedRun& judged);
QString limitText(const JudgedRun& judged);
/// The GPUs or the adapter that it ran on.
QString scopeText(const JudgedRun& judged);

} // namespace planner
