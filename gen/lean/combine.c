/* A claim that names several declarations. */
#include "gen/lean/lean.h"

Strings lean_names(Arena *arena, const char *key)
{
    Strings names = {0};
    do {
        Text name = {key, strcspn(key, ",")};
        key += name.length;
        VECTOR_PUSH_IN(arena, &names, arena_text(arena, text_trim(name)));
    } while (*key++);
    return names;
}

static void append(Arena *arena, const char **all, const char *more)
{
    if (more && !(*all && strstr(*all, more)))
        *all = *all ? arena_printf(arena, "%s\n\n%s", *all, more) : more;
}

static void add_axiom(Arena *arena, Strings *axioms, const char *axiom)
{
    for (size_t i = 0; i < axioms->count; i++)
        if (strcmp(axioms->items[i], axiom) == 0)
            return;
    VECTOR_PUSH_IN(arena, axioms, axiom);
}

LeanReport lean_combine(Arena *arena, const char *const *names, const LeanReport *reports,
                        size_t count, bool defines)
{
    LeanReport all = {LEAN_NOT_RUN, .file = count == 1 ? reports->file : NULL,
                      .line = reports->line};
    if (reports->verdict == LEAN_NOT_RUN)
        return all;
    bool has_theorem = false;
    for (size_t i = 0; i < count; i++) {
        const LeanReport *report = &reports[i];
        append(arena, &all.statement, report->statement);
        append(arena, &all.definitions, report->definitions);
        append(arena, &all.source, report->source);
        for (size_t j = 0; j < report->axioms.count; j++)
            add_axiom(arena, &all.axioms, report->axioms.items[j]);
        has_theorem |= report->verdict == LEAN_ACCEPTED;
        if (report->verdict != LEAN_ACCEPTED && !report->is_definition && !all.reason)
            all.reason = count == 1 ? report->reason
                                    : arena_printf(arena, "for %s, %s", names[i], report->reason);
    }
    if (!all.reason && !has_theorem && !defines)
        all.reason = count == 1 ? reports->reason : "none of them is a theorem";
    all.verdict = all.reason ? LEAN_REJECTED : has_theorem ? LEAN_ACCEPTED : LEAN_DEFINED;
    all.is_definition = all.verdict == LEAN_DEFINED;
    return all;
}
