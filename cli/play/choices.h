/* What the start menu lets a player choose, and remembers in the state folder. */
#ifndef CLI_PLAY_CHOICES_H
#define CLI_PLAY_CHOICES_H

#include <ndhex/presets.h>

typedef enum {
    PLAY_GAME,
    PLAY_SIZE,
    PLAY_LEVEL,
    PLAY_SEAT,
    PLAY_AIDS,
    PLAY_NAMES,
    PLAY_GAMES,
    PLAY_CLOCK,
    PLAY_BEATEN, /* The highest level so far. */
    PLAY_CHOICES
} play_choice;

/* The word for each, as it is typed and saved. */
extern const char *const play_choice_words[PLAY_CHOICES];

enum { PLAY_VALUE_BYTES = 200 };

/* Every value is valid, and reads as the option for it would. */
typedef struct {
    char values[PLAY_CHOICES][PLAY_VALUE_BYTES];
} play_choices;

/* What cannot be read has its first value. */
void play_choices_load(play_choices *choices);
hex_status play_choices_save(const play_choices *choices, hex_error *err);

/* PLAY_CHOICES for a word that names none. */
play_choice play_choice_named(const char *word);

/* On failure nothing changes. */
hex_status play_choose(play_choices *choices, play_choice which, const char *value, hex_error *err);

/* Goes to the next value, or for -1 to the one before. */
hex_status play_choose_next(play_choices *choices, play_choice which, int step, hex_error *err);

int play_chosen_number(const play_choices *choices, play_choice which);
const hex_preset *play_chosen_preset(const play_choices *choices);
hex_status play_chosen_game(const play_choices *choices, hex_game **out, hex_error *err);
int play_chosen_players(const play_choices *choices);

#endif
