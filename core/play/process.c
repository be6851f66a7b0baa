#include "core/play/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/deadline.h"
#include "base/error.h"

enum { STREAMS = 3, READ_END = 0, WRITE_END = 1, SEND_PATIENCE_MS = 5000 };

/* Gathers bytes into lines. What does not fit is dropped. */
typedef struct {
    char text[HEX_PROCESS_LINE_BYTES];
    size_t length;
} line_buffer;

struct hex_process {
    pid_t pid;
    int streams[STREAMS]; /* Our ends of its standard streams; -1 once closed. */
    char unread[HEX_PROCESS_LINE_BYTES];
    size_t unread_start, unread_end;
    line_buffer output;
    line_buffer errors;
    char last_words[120];
};

/* True when the byte completes a line. */
static bool add_byte(line_buffer *line, char byte)
{
    if (byte == '\n') {
        line->text[line->length] = '\0';
        line->length = 0;
        return true;
    }
    if (byte != '\r' && byte != '\0' && line->length + 1 < sizeof line->text) {
        line->text[line->length++] = byte;
    }
    return false;
}

static void close_stream(int *descriptor)
{
    if (*descriptor >= 0) {
        close(*descriptor);
        *descriptor = -1;
    }
}

/* Returns an errno value. */
static int spawn(const char *const *words, const int *its_ends, pid_t *pid)
{
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    int failure = posix_spawn_file_actions_init(&actions);
    if (failure) {
        return failure;
    }
    for (int stream = 0; stream < STREAMS && !failure; stream++) {
        failure = posix_spawn_file_actions_adddup2(&actions, its_ends[stream], stream);
    }
    failure = failure ? failure : posix_spawnattr_init(&attributes);
    if (!failure) {
        sigset_t signals;
        sigemptyset(&signals);
        posix_spawnattr_setsigmask(&attributes, &signals);
        sigaddset(&signals, SIGPIPE);
        sigaddset(&signals, SIGXFSZ);
        posix_spawnattr_setsigdefault(&attributes, &signals);
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK |
                                                  POSIX_SPAWN_SETSIGDEF);
        /* posix_spawnp changes no word; its type is older than const. */
        union {
            const char *const *given;
            char *const *taken;
        } arguments = {words};
        failure = posix_spawnp(pid, words[0], &actions, &attributes, arguments.taken, environ);
        posix_spawnattr_destroy(&attributes);
    }
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

hex_status hex_process_start(const char *const *words, hex_process **out, hex_error *err)
{
    *out = NULL;
    hex_process *process = calloc(1, sizeof *process);
    if (!process) {
        return HEX_FAIL_MEMORY(err);
    }
    int its_ends[STREAMS];
    int failure = 0;
    for (int stream = 0; stream < STREAMS; stream++) {
        int ends[2] = {-1, -1};
        int ours = stream == STDIN_FILENO ? WRITE_END : READ_END;
        if (pipe2(ends, O_CLOEXEC) != 0 || fcntl(ends[ours], F_SETFL, O_NONBLOCK) != 0) {
            failure = errno;
        }
        process->streams[stream] = ends[ours];
        its_ends[stream] = ends[1 - ours];
    }
    failure = failure ? failure : spawn(words, its_ends, &process->pid);
    for (int stream = 0; stream < STREAMS; stream++) {
        close_stream(&its_ends[stream]);
        if (failure) {
            close_stream(&process->streams[stream]);
        }
    }
    if (failure) {
        free(process);
        return HEX_FAIL(err, HEX_ERR_IO, "cannot be started: %s", strerror(failure));
    }
    *out = process;
    return HEX_OK;
}

/* Reads what is there, and closes a stream that has ended. */
static size_t read_stream(int *descriptor, char *bytes, size_t capacity)
{
    ssize_t count = *descriptor < 0 ? 0 : read(*descriptor, bytes, capacity);
    if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR)) {
        close_stream(descriptor);
    }
    return count > 0 ? (size_t)count : 0;
}

/* Standard error must be read, or a talkative program would block on it. */
static size_t read_errors(hex_process *process)
{
    char bytes[HEX_PROCESS_LINE_BYTES];
    size_t count = read_stream(&process->streams[STDERR_FILENO], bytes, sizeof bytes);
    for (size_t i = 0; i < count; i++) {
        if (add_byte(&process->errors, bytes[i]) && process->errors.text[0]) {
            memcpy(process->last_words, process->errors.text, sizeof process->last_words - 1);
        }
    }
    return count;
}

hex_process_event hex_process_receive(hex_process *process, double seconds, const char **line)
{
    double deadline = hex_seconds() + seconds;
    for (bool looked = false;; looked = true) {
        while (process->unread_start < process->unread_end) {
            if (add_byte(&process->output, process->unread[process->unread_start++])) {
                *line = process->output.text;
                return HEX_PROCESS_LINE;
            }
        }
        if (process->streams[STDOUT_FILENO] < 0) {
            return HEX_PROCESS_GONE;
        }
        double left = deadline - hex_seconds();
        if (left <= 0 && looked) {
            return HEX_PROCESS_QUIET;
        }
        struct pollfd watched[] = {{.fd = process->streams[STDOUT_FILENO], .events = POLLIN},
                                   {.fd = process->streams[STDERR_FILENO], .events = POLLIN}};
        poll(watched, 2, left > 0 ? (int)(left * 1000) + 1 : 0);
        read_errors(process);
        process->unread_start = 0;
        process->unread_end =
            read_stream(&process->streams[STDOUT_FILENO], process->unread, sizeof process->unread);
    }
}

static bool write_all(int descriptor, const char *bytes, size_t size)
{
    while (size > 0) {
        ssize_t written = write(descriptor, bytes, size);
        struct pollfd watched = {.fd = descriptor, .events = POLLOUT};
        if (written > 0) {
            bytes += written;
            size -= (size_t)written;
        } else if ((errno != EAGAIN && errno != EINTR) ||
                   poll(&watched, 1, SEND_PATIENCE_MS) == 0) {
            return false;
        }
    }
    return true;
}

bool hex_process_send(hex_process *process, const char *line)
{
    /* A write to a program that has died raises SIGPIPE, which must not end us. */
    sigset_t broken_pipe;
    sigset_t before;
    sigemptyset(&broken_pipe);
    sigaddset(&broken_pipe, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &broken_pipe, &before);
    int input = process->streams[STDIN_FILENO];
    bool sent = write_all(input, line, strlen(line)) && write_all(input, "\n", 1);
    if (!sent) {
        sigtimedwait(&broken_pipe, NULL, &(struct timespec){0});
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return sent;
}

/* Leaves the process unreaped, so that its number still names its group and no other. */
static bool has_ended(pid_t pid)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

void hex_process_end(hex_process *process, double patience, hex_error *how)
{
    if (!process) {
        return;
    }
    close_stream(&process->streams[STDIN_FILENO]);
    double deadline = hex_seconds() + patience;
    bool ended = false;
    while (!(ended = has_ended(process->pid)) && hex_seconds() < deadline) {
        read_errors(process);
        nanosleep(&(struct timespec){.tv_nsec = 2000000}, NULL);
    }
    kill(-process->pid, SIGKILL);
    kill(process->pid, SIGKILL); /* In case it left its group. */
    int status = 0;
    while (waitpid(process->pid, &status, 0) < 0 && errno == EINTR) {
    }
    for (int reads = 0; reads < 64 && read_errors(process) > 0; reads++) {
    }
    if (!ended) {
        hex_error_set(how, "stopped talking");
    } else if (WIFSIGNALED(status)) {
        hex_error_set(how, "died of signal %d", WTERMSIG(status));
    } else {
        hex_error_set(how, "exited with status %d", WEXITSTATUS(status));
    }
    if (how && process->last_words[0]) {
        hex_error ending = *how;
        hex_error_set(how, "%s (\"%s\")", ending.message, process->last_words);
    }
    close_stream(&process->streams[STDOUT_FILENO]);
    close_stream(&process->streams[STDERR_FILENO]);
    free(process);
}
