/* The half of the trainer that knows Hex. python/trainer runs it, and reads its standard output. */
#include <stdlib.h>
#include <string.h>

#include <ndhex/record.h>

#include "base/error.h"
#include "base/numbers.h"
#include "base/random.h"
#include "cli/train/batches.h"
#include "cli/train/self_play.h"

enum { FIRST_NUMBER = 3, NUMBERS = 3, FIRST_FILE = FIRST_NUMBER + NUMBERS, LARGEST_BATCH = 4096 };

static const char usage[] =
    "usage: ndhex-train play RECORD SEED GAMES SIMULATIONS [WEIGHTS_FILE]\n"
    "       ndhex-train batches RECORD SEED BATCHES SIZE GAMES_FILE...\n"
    "RECORD is the text of a game record, which gives the board and the rules.\n";

static hex_status read_setting(const char *text, hex_game **out, hex_error *err)
{
    hex_record *record;
    HEX_TRY(hex_record_parse(text, strlen(text), NULL, NULL, &record, err));
    hex_status status = hex_record_game(record, 0, out, err);
    hex_record_free(record);
    if (status == HEX_OK && (hex_board_cells(hex_game_board(*out)) > TRAINING_CELLS ||
                             hex_game_players(*out) > TRAINING_PLAYERS)) {
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE, "training takes up to %d cells and %d players",
                        TRAINING_CELLS, TRAINING_PLAYERS);
    }
    return status;
}

static hex_status play(hex_game *game, const uint64_t numbers[NUMBERS], const char *weights_path,
                       hex_error *err)
{
    hex_bytes weights = {0};
    if (weights_path) {
        HEX_TRY(hex_file_read(weights_path, &weights, err));
    }
    hex_engine_options options = {.struct_size = sizeof options,
                                  .threads = 1,
                                  .mebibytes = 8,
                                  .weights = weights.data,
                                  .weights_size = weights.size};
    hex_status status = HEX_OK;
    for (uint64_t number = 0; number < numbers[1] && status == HEX_OK; number++) {
        training_game played;
        options.seed = hex_mix(numbers[0]) + number;
        status = self_play(game, &options, numbers[2], &played, err);
        if (status == HEX_OK) {
            fwrite(&played, training_game_bytes(played.move_count), 1, stdout);
        }
    }
    hex_bytes_free(&weights);
    return status;
}

int main(int argc, char **argv)
{
    uint64_t numbers[NUMBERS] = {0};
    bool valid = argc >= FIRST_FILE;
    for (int index = 0; valid && index < NUMBERS; index++) {
        valid = hex_parse_count(argv[FIRST_NUMBER + index], &numbers[index]);
    }
    bool plays = valid && strcmp(argv[1], "play") == 0 && argc <= FIRST_FILE + 1;
    bool draws = valid && strcmp(argv[1], "batches") == 0 && numbers[2] <= LARGEST_BATCH;
    if (!(plays || draws) || numbers[2] == 0) {
        fputs(usage, stderr);
        return 2;
    }
    hex_error err;
    hex_game *game = NULL;
    hex_status status = read_setting(argv[2], &game, &err);
    if (status == HEX_OK && plays) {
        status = play(game, numbers, argv[FIRST_FILE], &err);
    } else if (status == HEX_OK) {
        batch_settings settings = {numbers[0], numbers[1], (size_t)numbers[2]};
        status = write_batches(game, argv + FIRST_FILE, settings, stdout, &err);
    }
    hex_game_free(game);
    if (status == HEX_OK && (fflush(stdout) != 0 || ferror(stdout))) {
        status = HEX_FAIL(&err, HEX_ERR_IO, "cannot write the output");
    }
    if (status != HEX_OK) {
        fprintf(stderr, "ndhex-train: %s\n", err.message);
    }
    return status == HEX_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}
