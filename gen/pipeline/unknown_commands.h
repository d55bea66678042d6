/* A command that is missing is usually missing everywhere, for one reason. */
#ifndef GEN_PIPELINE_UNKNOWN_COMMANDS_H
#define GEN_PIPELINE_UNKNOWN_COMMANDS_H

#include "gen/load/load.h"

/* Has each unknown command reported once, and tells where its definition is or should be. */
void explain_unknown_commands(const Inputs *inputs, Problems *problems);

#endif
