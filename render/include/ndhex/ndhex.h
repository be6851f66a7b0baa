/* The whole library. */
#ifndef NDHEX_NDHEX_H
#define NDHEX_NDHEX_H

#include <ndhex/analyse.h>
#include <ndhex/api.h>
#include <ndhex/board.h>
#include <ndhex/collection.h>
#include <ndhex/count.h>
#include <ndhex/describe.h>
#include <ndhex/draw.h>
#include <ndhex/engine.h>
#include <ndhex/file.h>
#include <ndhex/fill.h>
#include <ndhex/fixed_point.h>
#include <ndhex/game.h>
#include <ndhex/geometry.h>
#include <ndhex/hint.h>
#include <ndhex/htp.h>
#include <ndhex/job.h>
#include <ndhex/learn.h>
#include <ndhex/limits.h>
#include <ndhex/match.h>
#include <ndhex/notation.h>
#include <ndhex/odds.h>
#include <ndhex/overlay.h>
#include <ndhex/page.h>
#include <ndhex/picture.h>
#include <ndhex/play.h>
#include <ndhex/plot.h>
#include <ndhex/presets.h>
#include <ndhex/prove.h>
#include <ndhex/record.h>
#include <ndhex/review.h>
#include <ndhex/seats.h>
#include <ndhex/slice.h>
#include <ndhex/solve.h>
#include <ndhex/status.h>
#include <ndhex/sweep.h>
#include <ndhex/terminal.h>
#include <ndhex/threats.h>
#include <ndhex/verdict.h>
#include <ndhex/walk.h>

#endif
