#include "core/experiments/prove/guard.h"

bool hex_guarded(void (*work)(void *), void *argument)
{
    try {
        work(argument);
        return true;
    } catch (...) {
        return false;
    }
}
