/* The start menu of a bare `ndhex play`. */
#ifndef CLI_PLAY_MENU_H
#define CLI_PLAY_MENU_H

#include "cli/play/front.h"

/* Runs until the user quits, and then does what play_leave does. */
cli_exit play_menu(play_front *front);

#endif
