/* Meanings, and the groups and environments that limit how long they last. */
#include "gen/latex/reader.h"

const Meaning *latex_meaning(const Latex *latex, Text name)
{
    return table_pointer(&latex->meanings, name);
}

const Meaning *latex_meaning_of(const Latex *latex, const Token *token)
{
    return token->kind == TOKEN_COMMAND ? latex_meaning(latex, token_name(token)) : NULL;
}

bool latex_is_defined(const Latex *latex, Text name)
{
    const Meaning *meaning = latex_meaning(latex, name);
    return meaning && meaning->run && strcmp(meaning->name, "relax") != 0;
}

void latex_bind(Latex *latex, Text name, const Meaning *meaning)
{
    TableEntry *entry = table_add(&latex->meanings, name, NULL);
    size_t index = (size_t)(entry - latex->meanings.entries.items);
    if (latex->is_global) {
        latex_spend(latex, latex->saved.count / 16);
        for (size_t i = 0; i < latex->saved.count; i++)
            if (latex->saved.items[i].index == index)
                latex->saved.items[i].meaning = meaning;
    } else if (latex->groups.count) {
        VECTOR_PUSH_IN(&latex->scratch, &latex->saved, (SavedMeaning){index, entry->pointer});
    }
    entry->pointer = (void *)meaning;
    latex->is_global = false;
}

Meaning *latex_define(Latex *latex, Meaning meaning)
{
    meaning.flags |= latex->kernel_flags;
    Meaning *kept = arena_copy(&latex->scratch, &meaning, sizeof meaning);
    latex_bind(latex, text_of(meaning.name), kept);
    return kept;
}

void latex_open_group(Latex *latex, const char *environment, Span span)
{
    if (latex->groups.count >= LATEX_GROUP_LIMIT && !latex->has_stopped) {
        latex_problem(latex, span, STATUS_LIMIT, "groups are nested past the limit of %d",
                      LATEX_GROUP_LIMIT)
            ->is_firm = true;
        latex->has_stopped = true;
    }
    VECTOR_PUSH_IN(&latex->scratch, &latex->groups,
                   (Group){environment, false, span, latex->local, latex->saved.count});
    if (environment)
        latex->local.environment = environment;
}

void latex_close_group(Latex *latex)
{
    if (!latex->groups.count)
        return;
    while (latex_flow(latex)->owner >= latex->groups.count)
        latex_pop_flow(latex);
    const Group *group = &latex->groups.items[--latex->groups.count];
    while (latex->saved.count > group->saved) {
        SavedMeaning saved = latex->saved.items[--latex->saved.count];
        latex->meanings.entries.items[saved.index].pointer = (void *)saved.meaning;
    }
    latex->local = group->outer;
}

/* A stray closer ends nothing, so that it cannot cut a theorem or a table short. */
void latex_end_group(Latex *latex)
{
    const Group *group = latex->groups.count ? &latex->groups.items[latex->groups.count - 1] : NULL;
    if (group && !group->environment && !group->is_cell)
        latex_close_group(latex);
}

void latex_enter_tokens(Latex *latex, TokenList tokens)
{
    latex_push_tex(latex, "}");
    latex_push(latex, tokens);
    latex_open_group(latex, NULL, latex->call.span);
}

/* A braced argument is not collected first, so \verb and \url still see their own bytes. */
void latex_enter_argument(Latex *latex)
{
    latex_skip_spaces(latex);
    Token next = latex_peek(latex);
    if (token_is_syntax(&next, '{'))
        latex_open_group(latex, NULL, latex_next(latex).range);
    else
        latex_enter_tokens(latex, latex_argument(latex));
}

static void begin_unknown(Latex *latex, const char *name)
{
    if (latex_is_defined(latex, text_of(arena_printf(&latex->scratch, "@guess@%s", name)))) {
        latex_push_command(latex, arena_printf(&latex->scratch, "@guess@%s", name));
        return;
    }
    if (latex->is_preamble || latex->local.is_picture)
        return;
    latex_warn(latex, latex->call.span, arena_printf(&latex->scratch, "{%s}", name),
               "Surely does not know the environment %s, so its content is set as plain text",
               name);
    latex_end_paragraph(latex);
    latex_add_placeholder(latex, arena_printf(latex->arena, "the layout of {%s}", name));
}

void latex_begin_environment(Latex *latex, const char *name)
{
    latex->call.span = span_stretched(latex->call.span, latex->taken);
    if (strcmp(name, "document") != 0)
        latex_open_group(latex, name, latex->call.span);
    const Meaning *meaning = latex_meaning(latex, text_of(name));
    if (meaning && meaning->run)
        latex_push_command(latex, name);
    else if (!tex_command(text_of(name)))
        begin_unknown(latex, name);
}

void latex_push_environment_end(Latex *latex, const char *name)
{
    latex->call.span = span_stretched(latex->call.span, latex->taken);
    if (strcmp(name, "document") != 0)
        latex_unread(latex,
                     (Token){TOKEN_MARK, false, (uint32_t)strlen(name), latex->call.span, name});
    const char *closer = arena_printf(&latex->scratch, "end%s", name);
    if (latex_is_defined(latex, text_of(closer)))
        latex_push_command(latex, closer);
}

void latex_end_environment(Latex *latex, const Token *mark)
{
    size_t depth = latex->groups.count;
    while (depth && !(latex->groups.items[depth - 1].environment &&
                      text_is(token_name(mark), latex->groups.items[depth - 1].environment)))
        depth--;
    if (!depth && !latex->is_preamble)
        latex_warn(latex, mark->range, "unopened", "this \\end{%s} has no \\begin", mark->name);
    while (depth && latex->groups.count >= depth)
        latex_close_group(latex);
}

static void begin(Latex *latex)
{
    latex_begin_environment(latex, latex_string_argument(latex));
}

static void end(Latex *latex)
{
    latex_push_environment_end(latex, latex_string_argument(latex));
}

static void begin_group(Latex *latex)
{
    latex_open_group(latex, NULL, latex->call.span);
}

static void do_nothing(Latex *latex)
{
    (void)latex;
}

const Meaning latex_group_primitives[] = {
    {"begin", begin, ASSIGNS | IS_FIRM},      {"end", end, ASSIGNS | IS_FIRM},
    {"begingroup", begin_group, ASSIGNS},     {"endgroup", latex_end_group, ASSIGNS},
    {"relax", do_nothing, ASSIGNS | IS_FIRM}, {"protect", do_nothing, ASSIGNS | IS_FIRM},
    {"noexpand", do_nothing, ASSIGNS},        {"unexpanded", do_nothing, ASSIGNS},
    {"endcsname", do_nothing, ASSIGNS},       {0},
};
