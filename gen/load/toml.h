/* TOML as the same tree of text that YAML gives. Debian has no C library for it. */
#ifndef GEN_LOAD_TOML_H
#define GEN_LOAD_TOML_H

#include "gen/load/metadata.h"

/* Always gives a map: after a fault, what came before it. Numbers and dates stay as written. */
Field toml_read(const Metadata *metadata, Span span);

#endif
