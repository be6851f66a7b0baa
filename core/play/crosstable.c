#include <ndhex/match.h>

#include <stdlib.h>
#include <string.h>

#include "base/error.h"

typedef struct {
    hex_crosstable_row row;
    char *name;
} crosstable_entry;

struct hex_crosstable {
    crosstable_entry entries[HEX_MAX_CROSSTABLE_NAMES];
    size_t count;
    uint64_t *cells; /* Each row's wins, and then its games. */
};

void hex_crosstable_free(hex_crosstable *table)
{
    for (size_t row = 0; table && row < table->count; row++) {
        free(table->entries[row].name);
    }
    free(table ? table->cells : NULL);
    free(table);
}

size_t hex_crosstable_count(const hex_crosstable *table)
{
    return table->count;
}

const hex_crosstable_row *hex_crosstable_at(const hex_crosstable *table, size_t row)
{
    return row < table->count ? &table->entries[row].row : NULL;
}

/* The number of rows when there is none of that name. */
static size_t row_named(const hex_crosstable *table, const char *name)
{
    size_t row = 0;
    while (row < table->count && strcmp(table->entries[row].name, name) != 0) {
        row++;
    }
    return row;
}

static hex_status add_totals(hex_crosstable *table, const hex_saved_game *game, hex_error *err)
{
    for (int place = 0; place < game->players; place++) {
        size_t row = row_named(table, game->names[place]);
        if (row == HEX_MAX_CROSSTABLE_NAMES) {
            return HEX_FAIL(err, HEX_ERR_TOO_LARGE, "the games have more than %d names",
                            HEX_MAX_CROSSTABLE_NAMES);
        }
        crosstable_entry *entry = &table->entries[row];
        if (row == table->count && !(entry->row.name = entry->name = strdup(game->names[place]))) {
            return HEX_FAIL_MEMORY(err);
        }
        table->count += row == table->count;
        entry->row.games++;
        entry->row.wins += game->winner == place;
        entry->row.draws += game->winner == HEX_NO_PLAYER;
    }
    return HEX_OK;
}

static void add_meetings(hex_crosstable *table, const hex_saved_game *game)
{
    for (int place = 0; place < game->players; place++) {
        uint64_t *wins = table->cells + 2 * table->count * row_named(table, game->names[place]);
        for (int other = 0; other < game->players; other++) {
            size_t column = row_named(table, game->names[other]);
            wins[column] += other != place && game->winner == place;
            wins[table->count + column] += other != place;
        }
    }
}

static int best_first(const void *first, const void *second)
{
    const hex_crosstable_row *a = &((const crosstable_entry *)first)->row;
    const hex_crosstable_row *b = &((const crosstable_entry *)second)->row;
    if (a->wins != b->wins) {
        return a->wins < b->wins ? 1 : -1;
    }
    if (a->games != b->games) {
        return a->games < b->games ? -1 : 1;
    }
    return strcmp(a->name, b->name);
}

static hex_status fill_table(hex_crosstable *table, const hex_saved_games *games, hex_error *err)
{
    const hex_saved_game *game = NULL;
    for (size_t index = 0; (game = hex_saved_games_at(games, index)); index++) {
        HEX_TRY(game->over ? add_totals(table, game, err) : HEX_OK);
    }
    qsort(table->entries, table->count, sizeof *table->entries, best_first);
    table->cells = calloc(2 * table->count * table->count + 1, sizeof *table->cells);
    if (!table->cells) {
        return HEX_FAIL_MEMORY(err);
    }
    for (size_t row = 0; row < table->count; row++) {
        table->entries[row].row.wins_against = table->cells + 2 * table->count * row;
        table->entries[row].row.games_against = table->cells + table->count * (2 * row + 1);
    }
    for (size_t index = 0; (game = hex_saved_games_at(games, index)); index++) {
        if (game->over) {
            add_meetings(table, game);
        }
    }
    return HEX_OK;
}

hex_status hex_crosstable_create(const hex_saved_games *games, hex_crosstable **out, hex_error *err)
{
    *out = calloc(1, sizeof **out);
    hex_status status = *out ? fill_table(*out, games, err) : HEX_FAIL_MEMORY(err);
    if (status != HEX_OK) {
        hex_crosstable_free(*out);
        *out = NULL;
    }
    return status;
}
