/* The key of a page's findings: the hash of everything that they depend on, and of little else.
 *
 * A macro or a Lua rule can affect a page only if the page names it, perhaps through other macros
 * or the site's notation. So an edit to one recomputes just the pages that mention it. */
#ifndef GEN_CACHE_PAGE_KEY_H
#define GEN_CACHE_PAGE_KEY_H

#include "gen/check/record.h"
#include "gen/check/setup.h"
#include "gen/document/volume.h"

/* What all pages share: the binary, the limits, the arithmetic, the notation, the rules' names. */
PageKey site_key(const CheckSetup *setup, uint64_t identity);

/* Sets *covers_rules to whether the text of the rules went into the key. */
PageKey page_key(const CheckSetup *setup, const PageKey *site, const char *name,
                 const Source *source, bool *covers_rules);

/* For a page that read other files: its own key, those files, and every macro and rule. */
PageKey volume_key(const CheckSetup *setup, const PageKey *page, const Volume *volume);

/* For some of a volume's pages that are checked together: their trees and lines, and every macro
 * and rule. `context` is the key of all else that they depend on. */
PageKey documents_key(const CheckSetup *setup, const PageKey *context, const Volume *some);

/* Whether the key accounts for all that this outline turned out to depend on. */
bool page_key_suffices(const CheckSetup *setup, const Outline *outline, bool covers_rules);

#endif
