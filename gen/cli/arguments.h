/* The command line: one table of commands and one of flags feed both the parser and the help. */
#ifndef GEN_CLI_ARGUMENTS_H
#define GEN_CLI_ARGUMENTS_H

#include "gen/pipeline/build.h"

typedef enum Subcommand {
    COMMAND_NEW,
    COMMAND_BUILD,
    COMMAND_CHECK,
    COMMAND_EVAL,
    COMMAND_SERVE,
    COMMAND_FIGURE,
    COMMAND_CERTIFY,
    COMMAND_REFERENCE,
    COMMAND_NONE,
} Subcommand;

typedef enum Format { FORMAT_TEXT, FORMAT_JSON, FORMAT_JUNIT, FORMAT_GITHUB } Format;

typedef struct Arguments {
    Subcommand command;
    Strings operands;
    BuildOptions build;
    Format format;
    unsigned port;
    bool wants_help, wants_version;
} Arguments;

bool arguments_read(Arena *arena, int count, char **words, Arguments *arguments, Error *error);
/* For COMMAND_NONE, the list of commands. */
void arguments_add_help(Buffer *out, Subcommand command);

#endif
