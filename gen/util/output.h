/* Where finished files go: to a folder, or to the preview's memory. */
#ifndef GEN_UTIL_OUTPUT_H
#define GEN_UTIL_OUTPUT_H

#include "base/text.h"

typedef struct Output Output;
struct Output {
    /* May be called from any thread. It returns false once writing has failed. */
    bool (*write)(Output *output, const char *url, Text contents);
};

#endif
