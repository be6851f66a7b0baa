/* cmocka, and short ways to make the boards and games that tests need. */
#ifndef TESTS_SUPPORT_CHECK_H
#define TESTS_SUPPORT_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <ndhex/game.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Fails the test. Unlike fail_msg, the compiler and the analyser know that it does not return. */
_Noreturn void stop_test(const char *file, int line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

#define require(condition, ...) ((condition) ? (void)0 : stop_test(__FILE__, __LINE__, __VA_ARGS__))
#define assert_ok(call) require((call) == HEX_OK, "%s failed", #call)

void assert_contains(const char *text, const char *part);

/* Each fails the test when it cannot do its job. `kind` may also be a list of custom steps. */
hex_board *make_board(const char *kind, const char *size);
hex_game *make_game(const char *kind, const char *size, int players);
hex_game *make_game_with(const char *kind, const char *size, const hex_rules *rules);
hex_cell cell_named(const hex_board *board, const char *name);
void play_moves(hex_game *game, const char *moves);
void set_up_stones(hex_game *game, int player, const char *cells);

#endif
