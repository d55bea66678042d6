/* The pages that speak of the whole site, and the files that help to publish it. */
#ifndef GEN_RENDER_OVERVIEW_H
#define GEN_RENDER_OVERVIEW_H

#include "gen/render/renderer.h"

typedef struct OverviewPart {
    OverviewKind kind;
    size_t index;
} OverviewPart;

void render_overview(Renderer *renderer, OverviewPart part);
void render_redirect(Renderer *renderer, const Redirect *redirect);
/* Does nothing for a site with no base_url. */
void render_sitemap(Renderer *renderer);

/* The SVG graph of these claims, and of the others that they use or refute. */
Data data_graph(Renderer *renderer, Claim *const *claims, size_t count);
/* The same by chapters: a record of their own graph and of the folds. Nil if the claims are few. */
Data data_folded_graph(Renderer *renderer, Claim *const *claims, size_t count);
/* A Claim between those that it uses and those that use it. Nil if there are none. */
Describer describe_neighbourhood;
/* Every function by area, with the pages that call it. */
Data data_function_areas(Renderer *renderer);

#endif
