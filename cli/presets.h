/* The former names of <ndhex/presets.h>, until their last users have moved. */
#ifndef CLI_PRESETS_H
#define CLI_PRESETS_H

#include <ndhex/presets.h>

#define CLI_DEFAULT_PRESET "trio"
#define cli_preset hex_preset
#define cli_preset_at hex_preset_at
#define cli_preset_name hex_preset_name

#endif
