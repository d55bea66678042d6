/* One build of the preview, checked and linked on a thread of its own so that the server can answer
 * meanwhile. */
#ifndef GEN_SERVE_REBUILD_H
#define GEN_SERVE_REBUILD_H

#include "gen/pipeline/build.h"

typedef struct Rebuild Rebuild;

/* `build` is loaded, and nothing else may touch it until rebuild_finish. `earlier` may be NULL, and
 * must last as long. A byte is written to the descriptor `bell` when the work is done. */
NEVER_NULL Rebuild *rebuild_start(Build *build, const Build *earlier, int bell);
/* Stops its checks at their next step. */
void rebuild_drop(Rebuild *rebuild);
/* Waits for it, and frees it. Gives the build; or if it was dropped, frees that too and gives NULL.
 */
Build *rebuild_finish(Rebuild *rebuild);

#endif
