#include "cli/play/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "cli/seats/error.h"

enum { MOST_GAMES_A_SECOND = 1000 };

static hex_status join(play_path *out, const char *start, const char *middle, const char *end,
                       hex_error *err)
{
    if (snprintf(out->text, sizeof out->text, "%s%s%s", start, middle, end) >=
        (int)sizeof out->text) {
        return CLI_ERROR(err, HEX_ERR_IO, "the path %.80s... is too long", out->text);
    }
    return HEX_OK;
}

static hex_status in_state_folder(const char *name, play_path *out, hex_error *err)
{
    /* The XDG specification says to ignore a relative path. */
    const char *state = getenv("XDG_STATE_HOME");
    if (state && state[0] == '/') {
        return join(out, state, "/ndhex/", name, err);
    }
    const char *home = getenv("HOME");
    if (home && home[0] == '/') {
        return join(out, home, "/.local/state/ndhex/", name, err);
    }
    return CLI_ERROR(err, HEX_ERR_IO, "neither XDG_STATE_HOME nor HOME names a folder for games");
}

/* A folder that cannot be made shows when its file is opened. */
static void make_folders_for(play_path path)
{
    for (char *slash = strchr(path.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path.text, 0700);
        *slash = '/';
    }
}

hex_status play_new_game_file(play_path *out, hex_error *err)
{
    time_t now = time(NULL);
    struct tm local = {0};
    localtime_r(&now, &local);
    char name[80];
    size_t length = strftime(name, sizeof name, "games/%Y-%m-%d-%H%M%S", &local);
    play_path path;
    int cause = EEXIST;
    for (int number = 1; number <= MOST_GAMES_A_SECOND && cause == EEXIST; number++) {
        if (number == 1) {
            snprintf(name + length, sizeof name - length, ".txt");
        } else {
            snprintf(name + length, sizeof name - length, "-%d.txt", number);
        }
        CLI_TRY(in_state_folder(name, &path, err));
        make_folders_for(path);
        int descriptor = open(path.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor >= 0) {
            close(descriptor);
            *out = path;
            return HEX_OK;
        }
        cause = errno;
    }
    return CLI_ERROR(err, HEX_ERR_IO, "cannot write %.160s: %s", path.text, strerror(cause));
}

void play_remember_last_game(const char *path)
{
    play_path target;
    play_path link;
    play_path temporary;
    struct stat about;
    char name[40];
    snprintf(name, sizeof name, ".last-game-%ld", (long)getpid());
    if (!realpath(path, target.text) || stat(target.text, &about) != 0 || !S_ISREG(about.st_mode) ||
        in_state_folder("last-game", &link, NULL) != HEX_OK ||
        in_state_folder(name, &temporary, NULL) != HEX_OK) {
        return;
    }
    make_folders_for(link);
    if (symlink(target.text, temporary.text) != 0 || rename(temporary.text, link.text) != 0) {
        unlink(temporary.text);
    }
}

hex_status play_find_last_game(play_path *out, hex_error *err)
{
    play_path link;
    CLI_TRY(in_state_folder("last-game", &link, err));
    ssize_t length = readlink(link.text, out->text, sizeof out->text - 1);
    if (length < 0) {
        return CLI_ERROR(err, HEX_ERR_IO, "there is no game to resume; `ndhex play` starts one");
    }
    out->text[length] = '\0';
    return HEX_OK;
}

hex_status play_expand_path(const char *typed, play_path *out, hex_error *err)
{
    const char *home = getenv("HOME");
    bool at_home = home && strncmp(typed, "~/", 2) == 0;
    return join(out, at_home ? home : "", "", typed + at_home, err);
}

play_path play_shown_path(const char *path)
{
    const char *home = getenv("HOME");
    size_t length = home ? strlen(home) : 0;
    bool at_home = length > 1 && strncmp(path, home, length) == 0 && path[length] == '/';
    play_path shown;
    join(&shown, at_home ? "~" : "", "", at_home ? path + length : path, NULL);
    hex_text_make_printable(shown.text);
    return shown;
}
