#include "platform/child.h"

#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

bool child_start(const char *const *arguments, Child *out, Error *error) {
    *out = (Child){.name = arguments[0]};
    int ends[2];
    if (pipe(ends) != 0) {
        return fail(error, "%s cannot be started: %s", out->name, strerror(errno));
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
    posix_spawn_file_actions_addclose(&actions, ends[1]);
    pid_t process;
    int refusal = posix_spawnp(&process, out->name, &actions, NULL, (char **)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[0]);
    if (refusal) {
        close(ends[1]);
        out->missing = refusal == ENOENT;
        return fail(error, "%s cannot be started: %s", out->name, strerror(refusal));
    }
    /* Or writing to a child that has died would end us too. */
    signal(SIGPIPE, SIG_IGN);
    out->process = process;
    out->input = ends[1];
    return true;
}

bool child_feed(const Child *child, const void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t written = write(child->input, (const char *)bytes + done, size - done);
        if (written < 0 && errno != EINTR) {
            return false;
        }
        done += written > 0 ? (size_t)written : 0;
    }
    return true;
}

bool child_finish(const Child *child, Error *error) {
    close(child->input);
    int status = -1;
    while (waitpid(child->process, &status, 0) < 0 && errno == EINTR) {
    }
    if (WIFSIGNALED(status)) {
        return fail(error, "%s was ended by a signal: %s", child->name,
                    strsignal(WTERMSIG(status)));
    }
    return status == 0 || fail(error, "%s failed; its own message is above", child->name);
}
