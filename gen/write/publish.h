/* Atomic publishing. Files go into a folder beside the site, which is swapped in when it is whole,
 * so a build that fails, is killed or fills the disk leaves the last good site.
 *
 * A site lists its own files in .surely-site. A folder that holds anything else is never
 * replaced. */
#ifndef GEN_WRITE_PUBLISH_H
#define GEN_WRITE_PUBLISH_H

#include "gen/util/output.h"
#include "gen/util/problem.h"

typedef struct Publisher Publisher;

/* Waits for any other build of the same place. NULL, with a problem, if `folder` cannot be used. */
Publisher *publisher_open(const char *folder, Problems *problems);

/* These may be used from any thread. */
Output *publisher_output(Publisher *publisher);
bool publisher_copy(Publisher *publisher, const char *url, const char *from);
/* Adds to the end of a file that was written before. */
bool publisher_append(Publisher *publisher, const char *url, Text contents);

/* Swaps the new site in if there is no problem so far, and cleans up either way. */
void publisher_close(Publisher *publisher, unsigned workers, Problems *problems);

#endif
