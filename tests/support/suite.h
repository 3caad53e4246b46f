#pragma once

#include "base/refusal.h"

#include <QTest>

#include <cmath>
#include <functional>

/// Several test classes share one executable, which keeps the build short. ctest runs each by its name.
namespace testing {

bool registerSuite(const char* name, std::function<QObject*()> make);
/// The first argument names the class; the rest go to Qt Test.
int runSuite(int argc, char** argv);

/// Empty if the work is not refused.
QString refusalOf(const std::function<void()>& work);
QString writeFile(const QString& path, const QByteArray& content);
QByteArray readFile(const QString& path);
/// A tool's standard output.
QString outputOf(const QString& program, const QStringList& arguments);

} // namespace testing

#define REGISTER_SUITE(Class)                                                                                      \
    static const bool registered##Class = testing::registerSuite(#Class, [] { return new (Class); });

#define VERIFY_NEAR(actual, expected, share)                                                                       \
    QVERIFY2(                                                                                                      \
        std::abs((actual) - (expected)) <= std::abs(expected) * (share),                                           \
        qPrintable(                                                                                                \
            QStringLiteral("%1 is not %2").arg(double(actual), 0, 'g', 10).arg(double(expected), 0, 'g', 10)))

#define VERIFY_CONTAINS(text, part) QVERIFY2((text).contains(part), qPrintable(QString(text).left(2000)))
