"""Fails where code that Windows would compile uses what exists only on POSIX, or what is narrower on Windows.

Such code belongs under `#ifdef Q_OS_UNIX` (or LINUX, or MACOS), or in the `#else` of `#ifdef Q_OS_WIN`.

    portable.py FOLDER...
"""
import re
import sys
from pathlib import Path

HEADERS = r"""unistd pthread dlfcn dirent pwd grp poll termios syslog spawn glob fnmatch strings libgen langinfo netdb
    sched semaphore alloca endian execinfo getopt utime xlocale sys/\w+ arpa/\w+ net/\w+ netinet/\w+ linux/\w+"""
CALLS = r"""v?fork exec[lv]p?e? waitpid popen pclose pipe2? dup2 kill sigaction u?sleep nanosleep alarm f?sync fdatasync
    flock fcntl ioctl m(?:un)?map f?truncate symlink readlink realpath mk[sd]temp mkfifo f?chmod f?chown umask lstat
    [gs]ete?[ug]id getp?pid gettid [gs]et(?:priority|rlimit) getrusage sysconf (?:un)?setenv isatty strn?casecmp strndup
    (?:localtime|gmtime|strtok|strerror|rand)_r timegm strptime gettimeofday clock_gettime (?:new|use|free)locale
    [dl]rand48 dl(?:open|sym) (?:open|read)dir posix_\w+ pthread_\w+"""
NAMES = r"SIG(?:KILL|PIPE|HUP|XFSZ|CHLD|ALRM|USR\d) (?:ssize|pid|uid|gid|mode|locale|rlim)_t PATH_MAX"


def any_of(words: str) -> str:
    return "(?:" + "|".join(words.split()) + ")"


POSIX = re.compile(rf"<{any_of(HEADERS)}\.h>|(?<![\w.>])(?<!\w::){any_of(CALLS)}(?=\()|\b{any_of(NAMES)}\b"
                   r'|"/(?:tmp|dev|proc|etc)\b')
# It has 32 bits on Windows, and 64 elsewhere.
LONG = re.compile(r"(?<!long )\blong\b(?! long| double)|\bstou?l\(|\btoU?Long\(")
COMMENT_OR_TEXT = re.compile(r'//.*|R"(\w*)\((?s:.*?)\)\1"|(?<!\w)\'(?:\\.|[^\'\\])\'|u\'.\'|"(?:\\.|[^"\\\n])*"')
NOT_WINDOWS = re.compile(r"#ifdef Q_OS_(?:UNIX|LINUX|MACOS)|#ifndef Q_OS_WIN")


def faults_in(source: str) -> list[tuple[int, str]]:
    r"""Each with its line.

    >>> faults_in('#include <unistd.h>\nlong n = ::fork();\nQFile("/tmp/x");')
    [(1, '<unistd.h>'), (2, 'fork'), (2, 'long'), (3, '"/tmp')]
    >>> faults_in('#ifdef Q_OS_UNIX\nfork();\n#else\nsleep(1);\n#endif\nfsync(1);')
    [(4, 'sleep'), (6, 'fsync')]
    >>> faults_in('#ifdef Q_OS_WIN\nfork();\n#else\nfork();\n#endif')
    [(2, 'fork')]
    >>> faults_in('process.kill(); QThread::sleep(1); long long n; tr("too long"); // fork()')
    []
    """
    code = COMMENT_OR_TEXT.sub(lambda m: m[0] if m[0].startswith('"/') else "\n" * m[0].count("\n"), source)
    faults = []
    # For each open #if, whether Windows skips this branch, and whether it skips the #else.
    skipped = []
    for number, line in enumerate(code.split("\n"), 1):
        if line.startswith("#if"):
            skipped.append((bool(NOT_WINDOWS.match(line)), line.startswith("#ifdef Q_OS_WIN")))
        elif line.startswith("#el"):
            skipped[-1] = (skipped[-1][1], skipped[-1][1])
        elif line.startswith("#endif"):
            skipped.pop()
        elif not any(now for now, _ in skipped):
            faults += [(number, found) for found in POSIX.findall(line) + LONG.findall(line)]
    return faults


if __name__ == "__main__":
    paths = sorted(path for folder in sys.argv[1:] for kind in ("*.h", "*.cpp") for path in Path(folder).rglob(kind))
    faults = [f"{path}:{line}: {found} is missing or different on Windows"
              for path in paths for line, found in faults_in(path.read_text())]
    print(*faults, f"portability: {len(paths)} files, {len(faults)} faults", sep="\n")
    sys.exit(1 if faults or not paths else 0)
