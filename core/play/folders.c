#include "core/play/folders.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include <ndhex/play.h>

#include "base/buffer.h"
#include "base/numbers.h"
#include "base/text.h"

static const char LAST_GAME[] = "last-game";
static const char LAST_NUMBER[] = "last-game-number";

hex_status hex_folder_path(const char *folder, const char *name, hex_file_path *out, hex_error *err)
{
    size_t length = strlen(folder);
    const char *slash = length > 0 && folder[length - 1] != '/' ? "/" : "";
    out->folder_length = length + strlen(slash);
    out->descriptor = -1;
    int size = snprintf(out->text, sizeof out->text, "%s%s%s", folder, slash, name);
    return size < (int)sizeof out->text ? HEX_OK : hex_fail_io(err, "use", folder, ENAMETOOLONG);
}

hex_status hex_folder_create(const char *folder, hex_error *err)
{
    return mkdir(folder, 0777) == 0 || errno == EEXIST
               ? HEX_OK
               : hex_fail_io(err, "create the folder", folder, errno);
}

hex_status hex_folder_game_path(const char *folder, uint64_t number, hex_file_path *out,
                                hex_error *err)
{
    hex_name name;
    snprintf(name.text, sizeof name.text, "game-%04" PRIu64 ".txt", number);
    return hex_folder_path(folder, name.text, out, err);
}

uint64_t hex_folder_game_number(const char *name)
{
    if (strncmp(name, "game-", strlen("game-")) != 0) {
        return 0;
    }
    uint64_t number = 0;
    name += strlen("game-");
    bool numbered = hex_read_number(&name, &number) && strcmp(name, ".txt") == 0;
    return numbered && number <= HEX_MAX_SERIES ? number : 0;
}

hex_status hex_folder_last_number(const char *folder, uint64_t *out, hex_error *err)
{
    *out = 0;
    DIR *listing = opendir(folder);
    if (!listing) {
        return hex_fail_io(err, "read the folder", folder, errno);
    }
    for (const struct dirent *entry; (entry = readdir(listing));) {
        uint64_t number = hex_folder_game_number(entry->d_name);
        *out = number > *out ? number : *out;
    }
    closedir(listing);
    return HEX_OK;
}

hex_status hex_folder_read_record(const char *path, hex_record **out, hex_error *err)
{
    *out = NULL;
    hex_bytes file;
    HEX_TRY(hex_file_read(path, &file, err));
    hex_status status = hex_record_parse(file.data, file.size, NULL, NULL, out, err);
    hex_bytes_free(&file);
    if (status != HEX_OK) {
        hex_error_prefix(err, "%s", path);
    }
    return status;
}

hex_status hex_state_file(const char *name, bool create, hex_file_path *out, hex_error *err)
{
    /* The XDG specification says to ignore a relative path. */
    const char *state = getenv("XDG_STATE_HOME");
    bool named = state && state[0] == '/';
    const char *base = named ? state : getenv("HOME");
    if (!base || base[0] != '/') {
        return HEX_FAIL(err, HEX_ERR_IO,
                        "neither XDG_STATE_HOME nor HOME names a folder for games");
    }
    hex_file_path folder;
    HEX_TRY(hex_folder_path(base, named ? "ndhex" : ".local/state/ndhex", &folder, err));
    HEX_TRY(hex_folder_path(folder.text, name, out, err));
    /* A folder that cannot be made shows when its file is opened. */
    for (char *slash = out->text; create && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(out->text, 0700);
        *slash = '/';
    }
    return HEX_OK;
}

static hex_status copy_text(const char *text, hex_bytes *out, hex_error *err)
{
    hex_buffer copy = {0};
    hex_buffer_text(&copy, text);
    return hex_buffer_finish(&copy, out, err);
}

hex_status hex_state_path(const char *name, hex_bytes *out, hex_error *err)
{
    *out = (hex_bytes){0};
    hex_file_path path;
    HEX_TRY(hex_state_file(name, true, &path, err));
    return copy_text(path.text, out, err);
}

static void set_link(const char *name, const char *target)
{
    hex_file_path link;
    hex_file_path temporary;
    hex_name hidden;
    snprintf(hidden.text, sizeof hidden.text, ".%s-%ld", name, (long)getpid());
    if (hex_state_file(name, true, &link, NULL) == HEX_OK &&
        hex_state_file(hidden.text, false, &temporary, NULL) == HEX_OK &&
        (symlink(target, temporary.text) != 0 || rename(temporary.text, link.text) != 0)) {
        unlink(temporary.text);
    }
}

void hex_state_set_last_game(const char *path, size_t number)
{
    hex_file_path target;
    if (!realpath(path, target.text)) {
        return;
    }
    set_link(LAST_GAME, target.text);
    if (number != hex_state_last_game_number()) {
        hex_name digits;
        snprintf(digits.text, sizeof digits.text, "%zu", number);
        set_link(LAST_NUMBER, digits.text);
    }
}

size_t hex_state_last_game_number(void)
{
    hex_file_path link;
    hex_name digits = {""};
    uint64_t number = 0;
    bool known = hex_state_file(LAST_NUMBER, false, &link, NULL) == HEX_OK &&
                 readlink(link.text, digits.text, sizeof digits.text - 1) > 0 &&
                 hex_parse_count(digits.text, &number);
    return known ? (size_t)number : 0;
}

bool hex_state_is_last_game(const char *path, size_t number)
{
    hex_file_path link;
    return hex_state_file(LAST_GAME, false, &link, NULL) == HEX_OK &&
           hex_file_same(link.text, path) && number == hex_state_last_game_number();
}

hex_status hex_state_last_game(hex_bytes *out, hex_error *err)
{
    *out = (hex_bytes){0};
    hex_file_path link;
    hex_file_path target = {0};
    HEX_TRY(hex_state_file(LAST_GAME, false, &link, err));
    if (readlink(link.text, target.text, sizeof target.text - 1) < 0) {
        return HEX_FAIL(err, HEX_ERR_IO, "there is no game to resume; `ndhex play` starts one");
    }
    return copy_text(target.text, out, err);
}
