#pragma once

#include <QByteArray>
#include <QRectF>
#include <QString>
#include <vector>

namespace planner {

constexpr int kMostPdfPages = 100;

/// In points from the top left of its page.
struct PageWord {
    QString text;
    QRectF box;
    bool isBold = false;
};

using PageWords = std::vector<PageWord>;

bool isPdf(const QByteArray& content);
/// For each page. Refuses a file that is damaged, locked, too long, or only pictures of pages.
std::vector<PageWords> wordsOfPdf(const QByteArray& content, const QString& path);

/// In rows of 32-bit ARGB.
struct PagePixels {
    QByteArray bytes;
    int width = 0;
    int height = 0;
    double perPoint = 1;
};

/// Pages count from 1. Empty where the page cannot be drawn.
PagePixels drawPdfPage(const QByteArray& content, int page, int width);

} // namespace planner
