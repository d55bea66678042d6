/* What the files of the render stage share. One worker has one Renderer, and makes one file at a
 * time: it starts with a layout template, which pulls in everything else as data or markup. */
#ifndef GEN_RENDER_RENDERER_H
#define GEN_RENDER_RENDERER_H

#include "gen/render/address.h"
#include "gen/render/catalogue.h"
#include "gen/render/templates.h"
#include "gen/render/theme.h"

/* How much of the inline markup is written. */
typedef enum Dress {
    DRESS_FULL,
    DRESS_IN_LINK, /* no link or button, since HTML forbids them there */
    DRESS_COPY,    /* no id either, since the original has it */
} Dress;

typedef struct CheckPlace CheckPlace;

struct Renderer {
    const Site *site;
    const Catalogue *catalogue;
    const Theme *theme;
    Output *output;
    Problems problems; /* once there is one, nothing more is made */
    bool has_failed;
    Templates templates;

    /* The page whose prose is at hand, if any. */
    const Page *page;
    Body body;
    CheckPlace *places; /* parallel to its checks: see rerun.h */
    Arena arena;

    /* The file being made. */
    const char *url;
    Buffer out;
    Data site_data;
    uint32_t id_count; /* for the ids that evidence needs */
    Dress dress;
    bool has_play;
};

/* Makes and publishes a file from a template. */
void renderer_make(Renderer *renderer, const char *url, const char *template, Data data);
void renderer_publish(Renderer *renderer, const char *url, Text contents);

/* What the layout needs to know of any HTML page. */
typedef struct Sheet {
    const char *url;
    const char *template; /* writes its content from `data` */
    Data data;
    const Page *page;   /* the page itself, or a claim's page, or NULL */
    const Claim *claim; /* if this is its permanent page */
} Sheet;
void renderer_make_sheet(Renderer *renderer, const Sheet *sheet);

static inline void write_markup(Renderer *renderer, const char *markup)
{
    buffer_add(&renderer->out, markup);
}

static inline void write_text(Renderer *renderer, const char *text)
{
    buffer_add_markup_escaped(&renderer->out, text_of(text));
}

/* The address of a url from the file being made. */
static inline const char *href_to(Renderer *renderer, const char *url, const char *fragment)
{
    return address_between(renderer->url, url, fragment, &renderer->arena);
}

/* The same as data; nil for a NULL url. */
static inline Data data_href(Renderer *renderer, const char *url)
{
    return data_text(url ? href_to(renderer, url, NULL) : NULL);
}

#endif
