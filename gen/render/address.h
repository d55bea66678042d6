/* From urls, which are paths in the site, to the addresses that links hold. */
#ifndef GEN_RENDER_ADDRESS_H
#define GEN_RENDER_ADDRESS_H

#include "base/buffer.h"
#include "gen/link/site.h"

/* Whether a page, copied file, claim or redirect is published there. */
bool url_is_taken(const Site *site, const char *url);
/* The url, or if the author has taken it, the same with "surely-" before its file name. */
NEVER_NULL const char *url_giving_way(const Site *site, const char *url, Arena *arena);

/* The address that leads from one url to another. `fragment` may be NULL. */
NEVER_NULL const char *address_between(const char *from, const char *to, const char *fragment,
                                       Arena *arena);
/* A base address, followed by a slash if it lacks one, and then the encoded path. */
NEVER_NULL const char *address_under(const char *base, const char *path, Arena *arena);
/* The address of a page for search engines, with no "index.html". NULL without a base_url. */
const char *address_canonical(const Site *site, const char *url, Arena *arena);
/* Encodes what an author's outside address may not hold, such as spaces, and keeps the rest. */
NEVER_NULL const char *address_tidied(const char *address, Arena *arena);

#endif
