/* The render stage: a linked site in, files out. */
#ifndef GEN_RENDER_RENDER_H
#define GEN_RENDER_RENDER_H

#include "gen/link/site.h"
#include "gen/util/output.h"

/* Renders everything on `workers` threads but evidence.json and the copied assets: each page with
 * its claims' pages, attachments and source; the overview pages; the search index; the theme's
 * files. Each url is written once, and the bytes do not depend on `workers`. */
void render_site(const Site *site, unsigned workers, Output *output, Problems *problems);

/* Renders one page and its claims' pages alone, exactly as render_site would. */
void render_page(const Site *site, const Page *page, Output *output, Problems *problems);

#endif
