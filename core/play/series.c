#include "core/play/series.h"

#include "base/error.h"
#include "core/play/facts.h"

void hex_series_count(hex_series *series, const hex_game *game)
{
    int winner = hex_game_winner(game);
    if (winner != HEX_NO_PLAYER) {
        series->wins[hex_series_seat(series, hex_place_of(game, winner))]++;
    } else {
        series->draws += hex_game_is_over(game);
    }
}

hex_series hex_series_read(const hex_record *record, int seats)
{
    hex_series series = {.seats = seats, .round = 1};
    double values[HEX_MAX_PLAYERS + 1];
    if (!hex_fact_numbers(record, HEX_FACT_SERIES, values, 3) || values[0] < 1) {
        return series;
    }
    series.round = (int)values[0];
    series.games = (int)values[1];
    series.rotation = (int)values[2] % seats;
    if (hex_fact_numbers(record, HEX_FACT_SCORE, values, seats + 1)) {
        for (int place = 0; place < seats; place++) {
            series.wins[hex_series_seat(&series, place)] = (int)values[place];
        }
        series.draws = (int)values[seats];
    }
    return series;
}

hex_status hex_series_write(const hex_series *series, hex_record *record, hex_error *err)
{
    if (series->round == 1 && series->games == 0 && series->rotation == 0) {
        return HEX_OK;
    }
    double values[HEX_MAX_PLAYERS + 1] = {series->round, series->games, series->rotation};
    HEX_TRY(hex_fact_set_numbers(record, HEX_FACT_SERIES, values, 3, err));
    for (int place = 0; place < series->seats; place++) {
        values[place] = series->wins[hex_series_seat(series, place)];
    }
    values[series->seats] = series->draws;
    return hex_fact_set_numbers(record, HEX_FACT_SCORE, values, series->seats + 1, err);
}
