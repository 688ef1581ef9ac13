/* Preloaded into a server, it keeps beside each file a copy of it as of its last sync: all that a
   power cut is sure to leave. */

#define _GNU_SOURCE
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

/* It reads through the caller's descriptor: closing another would drop SQLite's locks. */
static void keep_copy(int file) {
    char link[32], path[PATH_MAX] = "", draft[PATH_MAX + 32], copy[PATH_MAX + 32];
    struct stat status;
    off_t done = 0;
    ssize_t sent;

    if (fstat(file, &status) || !S_ISREG(status.st_mode)) return;
    if ((fcntl(file, F_GETFL) & O_ACCMODE) == O_WRONLY) return;
    sprintf(link, "/proc/self/fd/%d", file);
    if (readlink(link, path, sizeof path - 1) < 0) abort();
    sprintf(draft, "%s.syncing-%d", path, gettid());
    sprintf(copy, "%s.synced", path);
    int out = open(draft, O_WRONLY | O_CREAT | O_TRUNC, 0600);
    while ((sent = sendfile(out, file, &done, 1 << 30)) > 0) {}
    if (sent < 0 || close(out) || rename(draft, copy)) abort();
}

static int sync_then_copy(long call, int file) {
    int failed = syscall(call, file);
    if (!failed) keep_copy(file);
    return failed;
}

int fsync(int file) { return sync_then_copy(SYS_fsync, file); }

int fdatasync(int file) { return sync_then_copy(SYS_fdatasync, file); }
