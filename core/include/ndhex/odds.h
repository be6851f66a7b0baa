/* The chance that a random fill is drawn, however small it is.
 *
 * A small board is counted exactly (count.h), and one whose draws are common enough is sampled by
 * plain fills (fill.h). The rest take splitting: a population of boards that nobody crosses is
 * coloured cell by cell, and the shares that survive are multiplied. No method assumes the theorem.
 * One seed gives one result, whatever the threads or ranks, unless the work is stopped early. */
#ifndef NDHEX_ODDS_H
#define NDHEX_ODDS_H

#include <ndhex/game.h>
#include <ndhex/job.h>

HEX_BEGIN_DECLS

#define HEX_MAX_ODDS_SIZES 32
#define HEX_MAX_ODDS_CELLS (1 << 16)

typedef enum { HEX_ODDS_AUTO, HEX_ODDS_COUNT, HEX_ODDS_FILLS, HEX_ODDS_SPLITTING } hex_odds_method;

/* "auto", "count", "fills" or "splitting"; NULL past the last. */
const char *hex_odds_method_name(size_t method);

typedef struct {
    size_t struct_size;
    int players; /* Default: one for each axis. */
    int threads; /* Default: all cores. */
    uint64_t seed;
    hex_odds_method method;
    double error;   /* The standard error to reach, as a share of the chance. Default: 0.1. */
    double seconds; /* For all the boards together. Default: no limit. */
    bool keep_draw;
    const hex_job_options *job; /* May be NULL. */
    hex_progress_fn progress;
    void *context;
} hex_odds_options;

/* NAN stands for what the data cannot tell. */
typedef struct {
    hex_odds_method method; /* HEX_ODDS_AUTO if the work stopped before one was chosen. */
    bool complete;          /* False if the work stopped before the error was reached. */
    /* NAN if no draw was met, or the chance is too small for a double. 0 only by an exact count. */
    double probability;
    double log10_probability;
    double error;          /* One standard error; 0 for an exact count. */
    double relative_error; /* The same, as a share of the chance. */
    double low, high;      /* A 95% interval. Fills that met no draw still give `high`. */
    uint64_t trials;       /* Fills, or independent runs of splitting. */
    uint64_t hits;         /* Those of them that met a draw. */
    const hex_game *draw;  /* With keep_draw, on rank 0: a typical drawn fill, or NULL. */
} hex_odds_result;

/* The results for a list of boards. Never changes once created. */
typedef struct hex_odds hex_odds;

/* Does the work. `options` may be NULL. */
hex_status hex_odds_create(const hex_board *const *boards, size_t count,
                           const hex_odds_options *options, hex_odds **out, hex_error *err);
void hex_odds_free(hex_odds *odds);

/* The result for boards[index]. It lives as long as `odds`, and may gain fields at its end. */
const hex_odds_result *hex_odds_result_of(const hex_odds *odds, size_t index);

HEX_END_DECLS

#endif
