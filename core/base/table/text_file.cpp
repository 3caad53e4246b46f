#include "base/table/text_file.h"

#include "base/direction.h"
#include "base/format.h"
#include "base/refusal.h"
#include "base/table/held_open.h"
#include "base/table/input_guard.h"
#include "base/text.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QScopedValueRollback>
#include <QStringDecoder>

#include <memory>
#include <thread>
#include <vector>

namespace planner {
namespace {

constexpr qint64 kLargestFile = 64'000'000;

QString fromWindows1252(const QByteArray& content)
{
    // The only range in which it differs from Latin-1.
    static const QString from0x80 = QStringLiteral("€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ");
    QString text = QString::fromLatin1(content);
    for (QChar& c : text) {
        if (c.unicode() >= 0x80 && c.unicode() < 0xa0)
            c = from0x80[c.unicode() - 0x80];
    }
    return text;
}

QString decode(const QByteArray& content)
{
    // Told the first character, Qt also knows UTF-16 that has no byte order mark.
    const char first = content.isEmpty() ? ' ' : content[content.size() > 1 && content[0] == 0 ? 1 : 0];
    const auto marked = QStringConverter::encodingForData(content, static_cast<unsigned char>(first));
    QStringDecoder decoder(marked.value_or(QStringConverter::Utf8), QStringConverter::Flag::Stateless);
    const QString text = decoder(content);
    return decoder.hasError() && !marked ? fromWindows1252(content) : text;
}

using Drafts = std::vector<std::unique_ptr<QSaveFile>>;

thread_local Drafts* waitingDrafts = nullptr;

Refusal writeFailure(const QSaveFile& file)
{
    return Refusal(Text::tr("Cannot write %1: %2.").arg(file.fileName(), file.errorString()));
}

/// All of the content, under a temporary name beside the path.
std::unique_ptr<QSaveFile> draftOf(const QString& path, const QByteArray& content)
{
    const QDir folder = QFileInfo(path).dir();
    if (!folder.exists())
        throw Refusal(Text::tr("Cannot write %1: the folder %2 does not exist.").arg(path, folder.path()));
    auto file = std::make_unique<QSaveFile>(path);
    if (!file->open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        throw writeFailure(*file);
    // The write that fills a disk is only short. It is the next one that learns why.
    for (qint64 done = 0; done < content.size();) {
        const qint64 written = file->write(content.constData() + done, content.size() - done);
        if (written <= 0)
            throw writeFailure(*file);
        done += written;
    }
    return file;
}

/// Windows cannot replace a file that is open. Virus scanners and programs that copy to the cloud soon let go.
void waitUntilClosed(const QString& path)
{
    using namespace std::chrono_literals;
    for (const QDeadlineTimer patience(3s); isHeldOpen(path); std::this_thread::sleep_for(50ms)) {
        if (patience.hasExpired())
            throw Refusal(Text::tr("Cannot write %1: it is open in another program. Close it there, and try again.")
                              .arg(path));
    }
}

/// One file that is open keeps all of them out.
void putInPlace(const Drafts& drafts)
{
    for (const std::unique_ptr<QSaveFile>& draft : drafts)
        waitUntilClosed(draft->fileName());
    for (const std::unique_ptr<QSaveFile>& draft : drafts) {
        if (!draft->commit())
            throw writeFailure(*draft);
    }
}

} // namespace

QByteArray readWholeFile(const QString& path)
{
    if (QFileInfo(path).isDir())
        throw Refusal(Text::tr("%1 is a folder, not a file.").arg(path));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Refusal(Text::tr("Cannot read %1: %2.").arg(path, file.errorString()));
    noteInput(path);
    const bool knownTooLarge = file.size() > kLargestFile;
    QByteArray content = knownTooLarge ? QByteArray() : file.read(kLargestFile + 1);
    if (knownTooLarge || content.size() > kLargestFile)
        throw Refusal(Text::tr("%1 is larger than the limit of %2.").arg(path, formatBytes(bytes(kLargestFile))));
    return content;
}

QString textOf(const QByteArray& content, const QString& path)
{
    QString text = withoutDirectionMarks(decode(content));
    if (content.startsWith("PK\x03\x04") || text.contains(QChar::Null))
        throw Refusal(Text::tr("%1 is not a text file. If it is a spreadsheet, save it as CSV.").arg(path));
    if (text.endsWith(u'\x1a'))
        text.chop(1);
    return text.remove(QChar::ByteOrderMark).replace("\r\n", "\n").replace(u'\r', u'\n');
}

QString readTextFile(const QString& path)
{
    return textOf(readWholeFile(path), path);
}

void writeWholeFile(const QString& path, const QByteArray& content)
{
    refuseToReplaceInput(path);
    writeAllOrNone([&] { waitingDrafts->push_back(draftOf(path, content)); });
}

void writeAllOrNone(const std::function<void()>& work)
{
    Drafts own;
    const QScopedValueRollback outermost(waitingDrafts, waitingDrafts ? waitingDrafts : &own);
    work();
    putInPlace(own);
}

void updateWholeFile(const QString& path, const QByteArray& content)
{
    Drafts one;
    one.push_back(draftOf(path, content));
    putInPlace(one);
}

} // namespace planner
