#include "gen/check/setup.h"

static void report_faulty(Problems *problems, const char *path, const Pair *pair, const char *what,
                          const Error *error)
{
    problem_in_file(problems, path, pair->line, error->status, "in the %s %s: %s", what, pair->key,
                    error->message);
}

void define_macros(TexMacros *macros, const Pairs *pairs, const char *path, Problems *problems)
{
    for (size_t i = 0; i < pairs->count; i++) {
        const Pair *pair = &pairs->items[i];
        Error error = {0};
        if (!tex_define(macros, text_of(pair->key), text_of(pair->value), &error))
            report_faulty(problems, path, pair, "macro", &error);
    }
}

/* They were written for another renderer, so one that Surely cannot take fails nothing. */
static void define_borrowed_macros(TexMacros *macros, const Config *config, Problems *problems)
{
    for (size_t i = 0; i < config->borrowed.count; i++) {
        const Pair *macro = &config->borrowed.items[i].macro;
        Error error = {0};
        if (macro->key)
            tex_define(macros, text_of(macro->key), text_of(macro->value), &error);
        else
            tex_define_from_source(macros, text_of(macro->value), &error);
        if (error.status)
            problem_in_file(problems, config->borrowed.items[i].path, macro->line, STATUS_OK,
                            "this macro is left out: %s", error.message);
    }
}

CheckSetup check_setup(Arena *arena, const Inputs *inputs, Problems *problems)
{
    const Config *config = &inputs->config;
    CheckSetup setup = {.config = config, .workers = 1};
    define_borrowed_macros(&setup.macros, config, problems);
    define_macros(&setup.macros, &config->macros, config->path, problems);
    for (size_t i = 0; i < config->notation.count; i++) {
        const Pair *pair = &config->notation.items[i];
        Error error = {0};
        if (!tex_bind(&setup.notation, text_of(pair->key), text_of(pair->value), &setup.macros,
                      &error))
            report_faulty(problems, config->path, pair, "notation", &error);
    }
    setup.scripts = scripts_load(arena, &inputs->rules, &config->limits, problems);
    return setup;
}

void check_setup_free(CheckSetup *setup)
{
    tex_notation_free(&setup->notation);
    tex_macros_free(&setup->macros);
}
