#include "io/project_guard.h"

#include "base/refusal.h"
#include "base/text.h"

#include <QCryptographicHash>
#include <QFile>
#include <QThread>

namespace planner {

std::unique_ptr<QLockFile> lockProject(const QString& path)
{
    constexpr int kPatienceMs = 20'000;
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    // Windows also denies permission for a moment while the last holder's lock is being deleted.
    for (int tries = 5; !lock->tryLock(kPatienceMs) && lock->error() == QLockFile::PermissionError && tries > 0;
         --tries)
        QThread::msleep(40);
    if (lock->error() == QLockFile::LockFailedError)
        throw Refusal(Text::tr("Another program is saving %1. Try again.").arg(path));
    return lock;
}

QByteArray digestOf(const QString& path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Md5);
    return file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result().toHex() : QByteArray();
}

} // namespace planner
