/* What a player can type, on the full screen or by lines. */
#ifndef CLI_PLAY_COMMANDS_H
#define CLI_PLAY_COMMANDS_H

#include "cli/play/front.h"

/* Carries out a cell, a move or a command. False when it was refused. */
bool play_obey(play_front *front, const cli_event *event);

#endif
