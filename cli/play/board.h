#include "cli/screen/print.h"
