#include "cli/match/folder.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include <ndhex/record.h>

#include "cli/seats/error.h"

typedef struct {
    char text[PATH_MAX];
} file_path;

/* The fields of a cost, as a record names them before the number of the seat. */
static const struct {
    const char *key;
    size_t offset;
} cost_fields[] = {
    {"choices", offsetof(match_cost, moves)},
    {"microseconds", offsetof(match_cost, microseconds)},
    {"longest", offsetof(match_cost, longest)},
    {"playouts", offsetof(match_cost, playouts)},
};
enum { COST_FIELDS = sizeof cost_fields / sizeof *cost_fields, LONGEST_FILE_NAME = 32 };

static uint64_t *cost_field(match_cost *cost, size_t field)
{
    return (uint64_t *)((char *)cost + cost_fields[field].offset);
}

static cli_phrase seat_key(const char *word, int seat)
{
    cli_phrase key;
    snprintf(key.text, sizeof key.text, "%s%d", word, seat + 1);
    return key;
}

static file_path game_path(const char *folder, uint64_t number)
{
    file_path path;
    snprintf(path.text, sizeof path.text, "%s/game-%04" PRIu64 ".txt", folder, number + 1);
    return path;
}

/* Everything that decides how a game goes. The number of games may grow. */
static hex_status describe(const match_plan *plan, char **text, hex_error *err)
{
    hex_bytes start;
    CLI_TRY(hex_game_write(plan->start, &start, err));
    size_t size = 0;
    FILE *out = open_memstream(text, &size);
    if (out) {
        fprintf(out, "ndhex-match 1\nseed %" PRIu64 "\nrandom-moves %d\nadjudicate %" PRIu64 "\n",
                plan->seed, plan->random_moves, plan->adjudication);
        for (size_t entry = 0; entry < plan->entries.count; entry++) {
            const cli_seat_spec *spec = &plan->entries.specs[entry];
            fprintf(out, "seat %s\neffort level %d, %.0f ms, %" PRIu64 " playouts, %d threads\n",
                    spec->text, spec->effort.level, 1000 * spec->effort.seconds,
                    spec->effort.playouts, spec->effort.threads);
        }
        for (size_t index = 0; index < plan->opening_count; index++) {
            fprintf(out, "opening %s\n", plan->openings[index]);
        }
        fprintf(out, "start\n%s", start.data);
    }
    hex_bytes_free(&start);
    bool written = out && !ferror(out);
    return out && fclose(out) == 0 && written && *text ? HEX_OK : CLI_ERROR_MEMORY(err);
}

static hex_status compare(const char *path, const char *wanted, hex_error *err)
{
    hex_bytes file;
    hex_bytes text;
    CLI_TRY(hex_file_read(path, &file, err));
    hex_status status = hex_text_decode(file.data, file.size, &text, err);
    hex_bytes_free(&file);
    if (status != HEX_OK) {
        return CLI_ERROR(err, status, "%s: %s", path, err->message);
    }
    size_t line = 0;
    for (size_t at = 0; wanted[at] && wanted[at] == text.data[at]; at++) {
        line = wanted[at] == '\n' ? at + 1 : line;
    }
    if (strcmp(wanted, text.data) != 0) {
        status = CLI_ERROR(err, HEX_ERR_FORMAT,
                           "%s is another match: it has '%.*s' where this one has '%.*s'", path,
                           (int)strcspn(text.data + line, "\n"), text.data + line,
                           (int)strcspn(wanted + line, "\n"), wanted + line);
    }
    hex_bytes_free(&text);
    return status;
}

static hex_status claim(const char *folder, const char *wanted, hex_error *err)
{
    file_path path;
    snprintf(path.text, sizeof path.text, "%s/match.txt", folder);
    if (access(path.text, F_OK) == 0) {
        return compare(path.text, wanted, err);
    }
    if (access(game_path(folder, 0).text, F_OK) == 0) {
        return CLI_ERROR(err, HEX_ERR_FORMAT, "%s holds games but no match.txt; use another folder",
                         folder);
    }
    return hex_file_write(path.text, wanted, strlen(wanted), err);
}

hex_status match_folder_open(const char *folder, const match_plan *plan, hex_error *err)
{
    errno = ENAMETOOLONG;
    if (strlen(folder) + LONGEST_FILE_NAME >= PATH_MAX ||
        (mkdir(folder, 0777) != 0 && errno != EEXIST)) {
        return CLI_ERROR(err, HEX_ERR_IO, "cannot create the folder %.120s: %s", folder,
                         strerror(errno));
    }
    char *wanted = NULL;
    hex_status status = describe(plan, &wanted, err);
    status = status == HEX_OK ? claim(folder, wanted, err) : status;
    free(wanted);
    return status;
}

static hex_status annotate(hex_record *record, const match_plan *plan, const match_game *played,
                           hex_error *err)
{
    for (int seat = 0; seat < hex_game_players(played->game); seat++) {
        const char *label =
            plan->entries.specs[match_entry_in_seat(plan, played->number, seat)].label;
        CLI_TRY(hex_record_set_info(record, seat_key("name", seat).text, label, err));
        match_cost cost = played->costs[seat];
        for (size_t field = 0; field < COST_FIELDS; field++) {
            cli_phrase value;
            snprintf(value.text, sizeof value.text, "%" PRIu64, *cost_field(&cost, field));
            CLI_TRY(hex_record_set_info(record, seat_key(cost_fields[field].key, seat).text,
                                        value.text, err));
        }
    }
    return played->fault.message[0]
               ? hex_record_set_info(record, "fault", played->fault.message, err)
               : HEX_OK;
}

hex_status match_folder_save(const char *folder, const match_plan *plan, const match_game *played,
                             hex_error *err)
{
    hex_record *record;
    CLI_TRY(hex_record_from_game(played->game, &record, err));
    hex_bytes text = {0};
    hex_status status = annotate(record, plan, played, err);
    if (status == HEX_OK) {
        status = hex_record_write(record, HEX_RECORD_NATIVE, &text, NULL, err);
    }
    if (status == HEX_OK) {
        status = hex_file_write(game_path(folder, played->number).text, text.data, text.size, err);
    }
    hex_bytes_free(&text);
    hex_record_free(record);
    return status;
}

static hex_status read_game(const hex_record *record, const match_plan *plan, match_game *out,
                            hex_error *err)
{
    CLI_TRY(hex_record_game(record, HEX_RECORD_END, &out->game, err));
    if (!hex_board_equal(hex_game_board(out->game), hex_game_board(plan->start)) ||
        hex_game_players(out->game) != hex_game_players(plan->start) ||
        !hex_game_is_over(out->game)) {
        return CLI_ERROR(err, HEX_ERR_FORMAT, "it is not a finished game of this match");
    }
    for (int seat = 0; seat < hex_game_players(out->game); seat++) {
        for (size_t field = 0; field < COST_FIELDS; field++) {
            cli_phrase key = seat_key(cost_fields[field].key, seat);
            const char *value = hex_record_info(record, key.text);
            if (!value || !hex_parse_count(value, cost_field(&out->costs[seat], field))) {
                return CLI_ERROR(err, HEX_ERR_FORMAT, "it gives no number for %s", key.text);
            }
        }
    }
    return HEX_OK;
}

hex_status match_folder_load(const char *folder, const match_plan *plan, uint64_t number,
                             match_game *out, hex_error *err)
{
    *out = (match_game){.number = number};
    file_path path = game_path(folder, number);
    if (access(path.text, F_OK) != 0) {
        return HEX_OK;
    }
    hex_bytes file;
    CLI_TRY(hex_file_read(path.text, &file, err));
    hex_record *record = NULL;
    hex_status status = hex_record_parse(file.data, file.size, NULL, NULL, &record, err);
    status = status == HEX_OK ? read_game(record, plan, out, err) : status;
    hex_record_free(record);
    hex_bytes_free(&file);
    if (status != HEX_OK) {
        hex_game_free(out->game);
        out->game = NULL;
        return CLI_ERROR(err, status == HEX_ERR_MEMORY ? status : HEX_ERR_FORMAT,
                         "%s: %s; remove it to play that game again", path.text, err->message);
    }
    return HEX_OK;
}

hex_status match_folder_check_writable(const char *folder, uint64_t number, hex_error *err)
{
    return hex_file_check_writable(game_path(folder, number).text, err);
}
