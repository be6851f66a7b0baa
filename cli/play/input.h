#include "cli/screen/input.h"
