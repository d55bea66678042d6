#include "gen/render/rerun.h"

#include "gen/render/describe.h"
#include "gen/render/prose.h"

#include <inttypes.h>

/* Each formula repeats the definitions of macros that stand before it, up to this many bytes. */
enum { MOST_DEFINITION_BYTES = 4000 };

struct CheckPlace {
    const Node *node;
    Settings settings;
    const char *definitions; /* Markdown; NULL if there were too many */
};

static const char *const defining_commands[] = {
    "\\newcommand", "\\renewcommand", "\\providecommand", "\\def", "\\gdef", "\\let", "\\Declare"};

static bool defines_macros(const Node *node)
{
    for (const char *at = node->kind == NODE_FORMULA ? strchr(node->text, '\\') : NULL; at;
         at = strchr(at + 1, '\\'))
        for (size_t i = 0; i < COUNT_OF(defining_commands); i++)
            if (at[1] == defining_commands[i][1] &&
                text_starts_with(text_of(at), defining_commands[i]))
                return true;
    return node->kind == NODE_DEFINITIONS;
}

static void find_places(Renderer *renderer, const Node *node, Settings settings,
                        const char **definitions)
{
    for (size_t i = 0; node->attributes && i < node->attributes->pairs.count; i++) {
        const Pair *pair = &node->attributes->pairs.items[i];
        if (is_setting_key(pair->key))
            settings_set(&settings, pair->key, pair->value, &(Error){0});
    }
    const NodeResult *result = node->kind == NODE_CLAIM ? NULL : node_result(renderer, node);
    for (size_t i = 0; result && i < result->check_count; i++)
        renderer->places[result->first_check + i] = (CheckPlace){node, settings, *definitions};
    if (*definitions && defines_macros(node))
        *definitions = strlen(*definitions) + strlen(node->text) > MOST_DEFINITION_BYTES
                           ? NULL
                           : arena_printf(&renderer->arena, "%s$$%.*s$${.unchecked}\n\n",
                                          *definitions, TEXT_ARGS(text_trim(text_of(node->text))));
    for (const Node *child = node->first_child; child; child = child->next)
        find_places(renderer, child, settings, definitions);
}

void rerun_prepare(Renderer *renderer)
{
    renderer->places = ARENA_ARRAY(&renderer->arena, CheckPlace, renderer->body.checks.count);
    if (renderer->body.checks.count)
        find_places(renderer, renderer->body.root, renderer->page->outline->settings,
                    &(const char *){""});
}

static const CheckPlace *place_of(const Renderer *renderer, const Check *check)
{
    return &renderer->places[check - renderer->body.checks.items];
}

static const Node *formula_at(const CheckPlace *place)
{
    const Node *node = place->node->kind == NODE_VALUE ? place->node->first_child : place->node;
    return node && node->kind == NODE_FORMULA ? node : NULL;
}

/* A likely reading may rest on the prose, so it is run as the expression that it was read as. So is
 * a formula whose macros are too long to repeat. */
static bool goes_as_expression(const Check *check, const CheckPlace *place)
{
    return check->kind == CHECK_FORMULA && (check->reading || !place->definitions);
}

static bool can_restate(const Renderer *renderer, const Check *check)
{
    const CheckPlace *place = place_of(renderer, check);
    return place->node &&
           (goes_as_expression(check, place) || !formula_at(place) ||
            (place->definitions && !(check->kind == CHECK_FALSEHOOD && check->reading)));
}

static void add_formula(Buffer *page, const Node *formula)
{
    const char *fence = formula->flags & NODE_DISPLAY ? "$$" : "$";
    buffer_add(page, fence);
    buffer_add_text(page, text_trim(text_of(formula->text)));
    buffer_add(page, fence);
}

static void add_claimed_formula(Buffer *page, const Node *formula)
{
    const char *range = node_attribute(formula, "for");
    const char *mark = node_has_class(formula, "false")   ? ".false"
                       : node_has_class(formula, "check") ? ".check"
                                                          : NULL;
    add_formula(page, formula);
    if (!mark && !range)
        return;
    buffer_printf(page, "{%s%s", mark ? mark : "", mark && range ? " " : "");
    if (range)
        buffer_printf(page, strchr(range, '"') ? "for='%s'" : "for=\"%s\"", range);
    buffer_add_char(page, '}');
}

static void add_stated_value(Buffer *page, const Check *check, const Node *formula)
{
    if (formula) {
        add_formula(page, formula);
    } else if (check->stated) {
        buffer_add_char(page, '[');
        for (const char *c = check->stated; *c; c++) {
            buffer_add(page, strchr("\\`*_[]<>$&@~^", *c) ? "\\" : "");
            buffer_add_char(page, *c);
        }
        buffer_add_char(page, ']');
    }
    buffer_printf(page, "`= %s`", check->expression);
}

static void add_prose(Buffer *page, const Check *check, const CheckPlace *place)
{
    const Node *formula = formula_at(place);
    const char *arithmetic = place->settings.arithmetic ? place->settings.arithmetic : "ordinary";
    bool is_rounded = place->settings.rounded == SWITCH_ON;
    bool has_settings = is_rounded || (formula && strcmp(arithmetic, "ordinary") != 0);
    buffer_add(page, formula ? place->definitions : "");
    if (has_settings)
        buffer_printf(page, "::: {arithmetic=%s%s}\n", arithmetic,
                      is_rounded ? " decimals=rounded" : "");
    if (place->node->kind == NODE_VALUE)
        add_stated_value(page, check, formula);
    else
        add_claimed_formula(page, formula);
    buffer_add(page, has_settings ? "\n:::\n" : "\n");
}

/* `lets` has the source of each name that the page has defined so far. */
static bool has_all_lets(const Table *lets, const Check *check, bool *is_any_replaced)
{
    bool has_all = true;
    for (size_t i = 0; i < check->lets.count; i++) {
        const char *known = table_pointer(lets, name_of_let(text_of(check->lets.items[i])));
        has_all &= known != NULL;
        *is_any_replaced |= known && strcmp(known, check->lets.items[i]) != 0;
    }
    return has_all && !*is_any_replaced;
}

static void add_check(const Renderer *renderer, Buffer *page, const Check *check, Table *lets)
{
    const CheckPlace *place = place_of(renderer, check);
    bool is_statement = place->node->kind == NODE_CHECK_BLOCK || goes_as_expression(check, place);
    bool is_any_replaced = false;
    bool has_block = !has_all_lets(lets, check, &is_any_replaced) || is_statement;
    buffer_add(page, page->length ? "\n" : "");
    buffer_add(page, has_block ? "```check\n" : "");
    for (size_t i = 0; i < check->lets.count; i++) {
        TableEntry *known = table_add(lets, name_of_let(text_of(check->lets.items[i])), NULL);
        if (!known->pointer || is_any_replaced)
            buffer_printf(page, "%s\n", check->lets.items[i]);
        known->pointer = (void *)check->lets.items[i];
    }
    if (goes_as_expression(check, place))
        buffer_printf(page, "# %s\n", check->stated);
    if (is_statement)
        buffer_printf(page, "%s\n", check->expression);
    buffer_add(page, is_statement ? "```\n" : has_block ? "```\n\n" : "");
    if (!is_statement)
        add_prose(page, check, place);
}

Data describe_rerun_text(Renderer *renderer, const void *check)
{
    if (!can_restate(renderer, check))
        return data_nil();
    Buffer page = {0};
    Table lets = {0};
    add_check(renderer, &page, check, &lets);
    table_free(&lets);
    return data_text(buffer_finish(&page, &renderer->arena));
}

/* The shell takes a quoted here-document as it is, up to a line that it never holds. */
static void add_file(Buffer *script, const char *path, Text contents)
{
    Buffer end = {0};
    buffer_add(&end, "END");
    while (memmem(contents.data, contents.length, end.data, end.length))
        buffer_add_char(&end, '_');
    buffer_printf(script, "cat > recheck/%s <<'%s'\n", path, buffer_string(&end));
    buffer_add_text(script, contents);
    buffer_printf(script, "%s%s\n", text_ends_with(contents, "\n") ? "" : "\n",
                  buffer_string(&end));
    buffer_free(&end);
}

static Text bare_name(const char *macro)
{
    return text_of(macro + (*macro == '\\'));
}

/* Notes each of TeX's commands that the text has. */
static void note_commands(Table *commands, const char *text)
{
    while ((text = strchr(text, '\\')) && *++text) {
        Text name = {text, 1};
        while (ascii_is_letter(*text) && ascii_is_letter(text[name.length]))
            name.length++;
        table_add(commands, name, NULL);
        text += name.length;
    }
}

static void add_pair(Buffer *yaml, Text key, const char *value)
{
    buffer_add(yaml, "  ");
    buffer_add_json_string(yaml, key);
    buffer_add(yaml, ": ");
    buffer_add_json_string(yaml, text_of(value));
    buffer_add_char(yaml, '\n');
}

static const char *body_of_macro(const Renderer *renderer, Text name)
{
    const Pairs *own = &renderer->page->outline->front.macros;
    for (size_t i = 0; i < own->count; i++)
        if (text_equals(bare_name(own->items[i].key), name))
            return own->items[i].value;
    /* What a reference names is not in the script. */
    if (text_is(name, "ref") || text_is(name, "eqref"))
        return "\\text{(#1)}";
    return table_pointer(&renderer->catalogue->macros, name);
}

static void add_macros(const Renderer *renderer, Buffer *yaml, const char *text)
{
    const Pairs *notation = &renderer->site->inputs->config.notation;
    Table commands = {0};
    note_commands(&commands, text);
    for (size_t i = 0; i < notation->count; i++) {
        note_commands(&commands, notation->items[i].key);
        buffer_add(yaml, i ? "" : "notation:\n");
        add_pair(yaml, text_of(notation->items[i].key), notation->items[i].value);
    }
    for (size_t i = 0, count = 0; i < commands.entries.count; i++) {
        const char *body = body_of_macro(renderer, commands.entries.items[i].key);
        if (!body)
            continue;
        buffer_add(yaml, count++ ? "" : "macros:\n");
        add_pair(yaml, commands.entries.items[i].key, body);
        note_commands(&commands, body);
    }
    table_free(&commands);
}

static void add_limits(Buffer *yaml, Limits limits)
{
    Limits usual = limits_default();
    if (memcmp(&limits, &usual, sizeof usual) != 0)
        buffer_printf(yaml,
                      "limits: {steps: %" PRIu64 ", memory: %" PRIu64 ", depth: %" PRIu64
                      ", bits: %" PRIu64 "}\n",
                      limits.steps, limits.memory, limits.depth, limits.bits);
}

static bool names_a_rule(const Scripts *scripts, const char *text)
{
    const ScriptNames *names = scripts_names(scripts);
    for (size_t i = 0; i < names->count; i++)
        if (strstr(text, names->items[i].name))
            return true;
    return false;
}

/* The files of rules share their globals, so all go or none does. They run in the order of their
 * names, which are made anew so that none needs quoting. */
static void add_files(Renderer *renderer, Buffer *script, const char *text, bool has_formulas)
{
    const Site *site = renderer->site;
    const ScriptFiles *rules = scripts_files(site->scripts);
    Buffer yaml = {0};
    if (has_formulas)
        add_macros(renderer, &yaml, text);
    add_limits(&yaml, site->inputs->config.limits);
    bool has_rules =
        names_a_rule(site->scripts, text) || names_a_rule(site->scripts, buffer_string(&yaml));
    buffer_add(script, has_rules ? "mkdir -p recheck/rules\n" : "mkdir -p recheck\n");
    if (yaml.length || has_rules)
        add_file(script, "surely.yaml",
                 yaml.length ? buffer_text(&yaml) : text_of("title: Recheck"));
    for (size_t i = 0; has_rules && i < rules->count; i++)
        add_file(script, arena_printf(&renderer->arena, "rules/%04zu.lua", i + 1),
                 rules->items[i].text);
    buffer_free(&yaml);
}

Data describe_rerun_files(Renderer *renderer, const void *subject)
{
    (void)subject;
    if (!renderer->body.checks.count)
        return data_nil();
    Buffer script = {0};
    add_files(renderer, &script, arena_text(&renderer->arena, renderer->body.source.text), true);
    return data_text(buffer_finish(&script, &renderer->arena));
}

Data data_rerun(Renderer *renderer, Checks checks)
{
    Buffer page = {0}, script = {0};
    Table lets = {0};
    size_t left_out = 0;
    const Node *restated = NULL; /* one formula may have made several checks */
    bool has_formulas = false;
    for (size_t i = 0; i < checks.count; i++) {
        const CheckPlace *place = place_of(renderer, checks.items[i]);
        if (!can_restate(renderer, checks.items[i])) {
            left_out++;
        } else if (goes_as_expression(checks.items[i], place)) {
            add_check(renderer, &page, checks.items[i], &lets);
        } else if (place->node != restated || place->node->kind != NODE_FORMULA) {
            restated = place->node;
            add_check(renderer, &page, checks.items[i], &lets);
            has_formulas |= formula_at(place) != NULL;
        }
    }
    table_free(&lets);
    if (!page.length)
        return data_nil();
    add_files(renderer, &script, buffer_string(&page), has_formulas);
    Data files = data_text(arena_text(&renderer->arena, buffer_text(&script)));
    add_file(&script, "claim.md", buffer_text(&page));
    buffer_add(&script, "surely check recheck/claim.md");
    buffer_free(&page);
    return RECORD(renderer, {"script", data_text(buffer_finish(&script, &renderer->arena))},
                  {"files", files}, {"leaves_out", data_number(left_out)});
}
