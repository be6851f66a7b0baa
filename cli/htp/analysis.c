/* The commands of HexGui's analysis menu. */
#include "cli/htp/session.h"

const htp_command htp_analysis_commands[] = {
    {0},
};
