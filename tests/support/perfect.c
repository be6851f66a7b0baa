#include "tests/support/perfect.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/check.h"

enum { MOST_EMPTY = 16, MEMO_SIZE = 1 << 14 };

typedef struct {
    hex_game *game;
    int player;
    hex_cell cells[MOST_EMPTY];
    size_t count;
    uint64_t codes[MEMO_SIZE]; /* Four bits for the owner of each cell. */
    int8_t answers[MEMO_SIZE]; /* 0 for none, or else 1 + whether the player wins. */
} minimax;

static bool search(minimax *m, uint64_t code)
{
    if (hex_game_is_over(m->game)) {
        return hex_game_winner(m->game) == m->player;
    }
    size_t slot = hex_mix(code) % MEMO_SIZE;
    if (m->answers[slot] && m->codes[slot] == code) {
        return m->answers[slot] == 2;
    }
    int mover = hex_game_to_move(m->game);
    bool hoped = mover == m->player;
    bool wins = !hoped;
    for (size_t i = 0; i < m->count && wins != hoped; i++) {
        if ((code >> 4 * i & 15) == 0) {
            assert_ok(hex_game_play(m->game, m->cells[i], NULL));
            wins = search(m, code | (uint64_t)(mover + 1) << 4 * i);
            hex_game_undo(m->game);
        }
    }
    m->codes[slot] = code;
    m->answers[slot] = (int8_t)(1 + wins);
    return wins;
}

bool wins_by_minimax(hex_game *game, int player)
{
    static minimax m;
    m.game = game;
    m.player = player;
    m.count = 0;
    memset(m.answers, 0, sizeof m.answers);
    for (hex_cell cell = 0; cell < hex_board_cells(hex_game_board(game)); cell++) {
        if (hex_game_stone(game, cell) == HEX_NO_PLAYER) {
            require(m.count < MOST_EMPTY, "too many empty cells for minimax");
            m.cells[m.count++] = cell;
        }
    }
    return search(&m, 0);
}

bool wins_after(hex_game *game, hex_cell cell, int player)
{
    assert_ok(hex_game_play(game, cell, NULL));
    bool wins = wins_by_minimax(game, player);
    hex_game_undo(game);
    return wins;
}

int winner_after(hex_game *game, hex_cell cell)
{
    int player = hex_game_players(game) - 1;
    while (player != HEX_NO_PLAYER && !wins_after(game, cell, player)) {
        player--;
    }
    return player;
}

hex_game *make_variant(game_variant variant, bool swap)
{
    hex_rules rules = {.struct_size = sizeof rules, .players = variant.players, .swap = swap};
    rules.goal = variant.goal;
    if (variant.turns) {
        assert_ok(hex_turns_parse(variant.turns, &rules, NULL));
    }
    return make_game_with(variant.kind, variant.size, &rules);
}

uint64_t test_rounds(void)
{
    const char *asked = getenv("NDHEX_TEST_ROUNDS");
    return asked ? strtoull(asked, NULL, 10) : 1;
}

void play_until_empty(hex_game *game, size_t empty, hex_random *random)
{
    uint32_t cells = (uint32_t)hex_board_cells(hex_game_board(game));
    hex_game_reset(game);
    for (uint32_t misses = 0; hex_game_empty_count(game) > empty; misses++) {
        hex_cell cell = hex_random_below(random, cells);
        if (misses > 20 * cells) {
            hex_game_reset(game);
            misses = 0;
        }
        if (hex_game_stone(game, cell) == HEX_NO_PLAYER) {
            assert_ok(hex_game_play(game, cell, NULL));
            if (hex_game_is_over(game)) {
                hex_game_undo(game);
            }
        }
    }
}

move_text moves_of(const hex_game *game)
{
    move_text moves = {""};
    for (size_t i = 0; i < hex_game_action_count(game); i++) {
        size_t length = strlen(moves.text);
        hex_name name = hex_move_name(hex_game_board(game), hex_game_action(game, i));
        snprintf(moves.text + length, sizeof moves.text - length, " %s", name.text);
    }
    return moves;
}
