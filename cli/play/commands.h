/* What a player can type, in either face. */
#ifndef CLI_PLAY_COMMANDS_H
#define CLI_PLAY_COMMANDS_H

#include "cli/play/session.h"

typedef struct {
    const char *name; /* NULL ends the table. */
    const char *operand;
    const char *help;
    bool (*run)(play_session *session, const char *operand); /* NULL for a move. */
    bool in_full; /* It is not worth the risk of a slip, so it has no short form. */
} play_command;

extern const play_command play_commands[];

/* Carries out a move or a command. False when it was refused. */
bool play_obey(play_session *session, char *line);

/* Cuts the spaces from both ends, in place. */
char *play_trim(char *text);

/* How to win, as one paragraph. */
extern const char play_rules_text[];

#endif
