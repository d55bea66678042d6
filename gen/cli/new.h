/* surely new */
#ifndef GEN_CLI_NEW_H
#define GEN_CLI_NEW_H

#include "base/error.h"

/* Writes the starter site into the folder, and prints what to do next or why it cannot. If any of
 * the files exists already, it writes nothing. */
Status command_new(const char *folder);

#endif
