/* Lists the games of a folder. */
#include <ndhex/play.h>

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include <ndhex/presets.h>

#include "base/buffer.h"
#include "core/play/facts.h"
#include "core/play/folders.h"
#include "core/play/seats.h"

typedef struct {
    hex_saved_game game;
    char *path;
    struct timespec written;
    hex_bytes texts; /* That the game's fields point into. */
} saved_entry;

struct hex_saved_games {
    saved_entry *entries;
    size_t count, capacity;
};

static void free_entry(saved_entry *entry)
{
    free(entry->path);
    hex_bytes_free(&entry->texts);
    *entry = (saved_entry){0};
}

void hex_saved_games_free(hex_saved_games *games)
{
    for (size_t index = 0; games && index < games->count; index++) {
        free_entry(&games->entries[index]);
    }
    free(games ? games->entries : NULL);
    free(games);
}

const hex_saved_game *hex_saved_games_at(const hex_saved_games *games, size_t index)
{
    return index < games->count ? &games->entries[index].game : NULL;
}

static hex_status add_file(hex_saved_games *games, const char *path, hex_error *err)
{
    struct stat about;
    if (stat(path, &about) != 0 || !S_ISREG(about.st_mode)) {
        return HEX_OK;
    }
    saved_entry *entries =
        hex_grow(games->entries, &games->capacity, games->count + 1, sizeof *entries);
    if (!entries) {
        return HEX_FAIL_MEMORY(err);
    }
    games->entries = entries;
    entries[games->count] = (saved_entry){.path = strdup(path), .written = about.st_mtim};
    return entries[games->count++].path ? HEX_OK : HEX_FAIL_MEMORY(err);
}

static hex_status add_folder(hex_saved_games *games, const char *folder, hex_error *err)
{
    DIR *listing = opendir(folder);
    if (!listing) {
        return errno == ENOMEM ? HEX_FAIL_MEMORY(err)
                               : hex_fail_io(err, "read the folder", folder, errno);
    }
    hex_status status = HEX_OK;
    for (const struct dirent *entry; status == HEX_OK && (entry = readdir(listing));) {
        hex_file_path path;
        if (entry->d_name[0] != '.') {
            status = hex_folder_path(folder, entry->d_name, &path, err);
            status = status == HEX_OK ? add_file(games, path.text, err) : status;
        }
    }
    closedir(listing);
    return status;
}

/* A state folder that does not exist yet holds no games. */
static hex_status add_state_folder(hex_saved_games *games, hex_error *err)
{
    hex_file_path folder;
    hex_status status = hex_state_file("games", false, &folder, err);
    status = status == HEX_OK ? add_folder(games, folder.text, err) : status;
    HEX_TRY(status == HEX_ERR_MEMORY ? status : HEX_OK);
    hex_bytes last;
    status = hex_state_last_game(&last, err);
    bool listed = false;
    for (size_t index = 0; status == HEX_OK && !listed && index < games->count; index++) {
        listed = hex_file_same(games->entries[index].path, last.data);
    }
    status = status == HEX_OK && !listed ? add_file(games, last.data, err) : status;
    hex_bytes_free(&last);
    return status == HEX_ERR_MEMORY ? status : HEX_OK;
}

static int latest_first(const void *first, const void *second)
{
    const saved_entry *a = first;
    const saved_entry *b = second;
    if (a->written.tv_sec != b->written.tv_sec) {
        return a->written.tv_sec < b->written.tv_sec ? 1 : -1;
    }
    if (a->written.tv_nsec != b->written.tv_nsec) {
        return a->written.tv_nsec < b->written.tv_nsec ? 1 : -1;
    }
    return strcmp(b->path, a->path);
}

static void write_name(hex_buffer *out, const hex_record *record, const hex_seats *seats, int place)
{
    const char *name = hex_record_info(record, hex_fact_key("name", place).text);
    const hex_seat *seat = seats ? hex_seats_at(seats, place) : NULL;
    if (name) {
        hex_buffer_text(out, name);
    } else if (seat && seat->kind == HEX_SEAT_HUMAN && hex_seats_people(seats) == 1) {
        hex_buffer_text(out, "you");
    } else if (!seat || seat->kind == HEX_SEAT_HUMAN) {
        hex_buffer_printf(out, "Player %d", place + 1);
    } else if (seat->kind == HEX_SEAT_ENGINE && seat->limits.level) {
        hex_buffer_printf(out, "%s level %d", seat->word, seat->limits.level);
    } else {
        hex_buffer_text(out, seat->kind == HEX_SEAT_HTP ? seat->label : seat->word);
    }
}

/* The date, the game, the result and the names, each with its zero byte. */
static void write_texts(hex_buffer *out, const saved_entry *entry, const hex_record *record,
                        const hex_game *game, const hex_seats *seats)
{
    const char *date = hex_record_info(record, HEX_FACT_DATE);
    hex_buffer_text(out, date ? date : hex_date_name(entry->written.tv_sec).text);
    hex_buffer_add(out, "", 1);
    const hex_board *board = hex_game_board(game);
    const hex_preset *preset = hex_preset_of(game);
    hex_buffer_printf(out, "%s%s%s", preset ? preset->name : hex_board_kind(board),
                      preset ? "" : " ", preset ? "" : hex_size_name(board).text);
    hex_buffer_add(out, "", 1);
    if (entry->game.winner == HEX_NO_PLAYER) {
        hex_buffer_text(out, entry->game.over ? "drawn" : "unfinished");
    } else {
        const char *result = hex_record_info(record, HEX_FACT_RESULT);
        write_name(out, record, seats, entry->game.winner);
        hex_buffer_text(out, result && strstr(result, "+T") ? " won on time" : " won");
    }
    for (int place = 0; place < entry->game.players; place++) {
        hex_buffer_add(out, "", 1);
        write_name(out, record, seats, place);
    }
}

static const char *take_text(char **next)
{
    char *text = *next;
    *next += strlen(text) + 1;
    hex_text_make_printable(text);
    return text;
}

static hex_status describe(saved_entry *entry, const hex_record *record, const hex_game *game,
                           hex_error *err)
{
    const char *noted = hex_record_info(record, HEX_FACT_SEATS);
    hex_seats *seats = NULL;
    if (noted && hex_seats_parse(noted, NULL, &seats, NULL) == HEX_ERR_MEMORY) {
        return HEX_FAIL_MEMORY(err);
    }
    int winner = hex_game_winner(game);
    hex_saved_game *out = &entry->game;
    *out =
        (hex_saved_game){.path = entry->path,
                         .players = hex_game_players(game),
                         .moves = hex_game_move_count(game),
                         .over = hex_game_is_over(game),
                         .winner = winner == HEX_NO_PLAYER ? winner : hex_place_of(game, winner)};
    hex_buffer texts = {0};
    write_texts(&texts, entry, record, game, seats);
    hex_seats_free(seats);
    HEX_TRY(hex_buffer_finish(&texts, &entry->texts, err));
    char *next = entry->texts.data;
    out->date = take_text(&next);
    out->game = take_text(&next);
    out->result = take_text(&next);
    for (int place = 0; place < out->players; place++) {
        out->names[place] = take_text(&next);
    }
    return HEX_OK;
}

static hex_status read_entry(saved_entry *entry, hex_error *err)
{
    hex_record *record = NULL;
    hex_game *game = NULL;
    HEX_TRY(hex_folder_read_record(entry->path, &record, err));
    /* A picture repeats a game, and a bare list says too little. */
    const char *source = hex_record_source(record);
    hex_status status = strcmp(source, "png") == 0 || strcmp(source, "moves") == 0
                            ? HEX_ERR_FORMAT
                            : hex_record_game(record, HEX_RECORD_END, &game, err);
    status = status == HEX_OK ? describe(entry, record, game, err) : status;
    hex_game_free(game);
    hex_record_free(record);
    return status;
}

static hex_status read_entries(hex_saved_games *games, size_t most, hex_error *err)
{
    if (games->count > 0) {
        qsort(games->entries, games->count, sizeof *games->entries, latest_first);
    }
    size_t kept = 0;
    bool failed = false;
    for (size_t index = 0; index < games->count; index++) {
        saved_entry entry = games->entries[index];
        bool wanted = !failed && (most == 0 || kept < most);
        hex_status status = wanted ? read_entry(&entry, NULL) : HEX_ERR_FORMAT;
        failed = failed || status == HEX_ERR_MEMORY;
        if (status == HEX_OK) {
            games->entries[kept++] = entry;
        } else {
            free_entry(&entry);
        }
    }
    games->count = kept;
    return failed ? HEX_FAIL_MEMORY(err) : HEX_OK;
}

hex_status hex_saved_games_read(const char *folder, size_t most, hex_saved_games **out,
                                hex_error *err)
{
    *out = calloc(1, sizeof **out);
    if (!*out) {
        return HEX_FAIL_MEMORY(err);
    }
    hex_status status = folder ? add_folder(*out, folder, err) : add_state_folder(*out, err);
    status = status == HEX_OK ? read_entries(*out, most, err) : status;
    if (status != HEX_OK) {
        hex_saved_games_free(*out);
        *out = NULL;
    }
    return status;
}
