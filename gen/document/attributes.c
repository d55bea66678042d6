/* The allow-list of classes and keys. Nothing that is not listed reaches a page, so an author can
 * neither run script, nor style text away, nor dress a claim in a status that it has not earned. */
#include "gen/document/attributes.h"

#include "base/suggest.h"
#include "gen/document/tree.h"

enum { ATTRIBUTE_LIMIT = 100 };

typedef enum AttributeHost {
    ON_DIV = 1,
    ON_CLAIM = 2,
    ON_SPAN = 4,
    ON_HEADING = 8,
    ON_FORMULA = 16,
    ON_IMAGE = 32,
    ON_OTHER = 64,
} AttributeHost;

typedef struct Allowed {
    const char *name;
    unsigned hosts;
} Allowed;

static const Allowed classes[] = {
    {"check", ON_FORMULA},
    {"false", ON_FORMULA},
    {"unchecked", ON_FORMULA | ON_SPAN | ON_DIV},
    {"proof", ON_DIV},
    {"figure", ON_DIV},
    {"note", ON_DIV},
    {"tip", ON_DIV},
    {"warning", ON_DIV},
    {"important", ON_DIV},
    {"caution", ON_DIV},
    {"aside", ON_DIV},
    {"center", ON_DIV},
    {"exercise", ON_DIV},
    {"solution", ON_DIV},
    {"smallcaps", ON_SPAN},
    {"underline", ON_SPAN},
    {"mark", ON_SPAN},
    {"unnumbered", ON_HEADING},
    {"unlisted", ON_HEADING},
    {NULL},
};

static const Allowed keys[] = {
    {"title", ON_DIV | ON_CLAIM},
    {"arithmetic", ON_DIV | ON_CLAIM | ON_FORMULA},
    {"lenient", ON_DIV | ON_CLAIM | ON_FORMULA},
    {"doubts", ON_DIV | ON_CLAIM | ON_FORMULA},
    {"decimals", ON_DIV | ON_CLAIM | ON_FORMULA},
    {"for", ON_FORMULA},
    {"lang", ON_DIV | ON_CLAIM | ON_SPAN},
    {"uses", ON_CLAIM},
    {"refutes", ON_CLAIM},
    {"cites", ON_CLAIM},
    {"lean", ON_CLAIM},
    {"source", ON_CLAIM},
    {"file", ON_CLAIM},
    {"lines", ON_CLAIM},
    {"sha256", ON_CLAIM},
    {"width", ON_IMAGE},
    {"height", ON_IMAGE},
    {NULL},
};

static const char *const reserved[] = {"proved", "computed", "bounded",   "refuted",
                                       "cited",  "checked",  "unchecked", "badge",
                                       "claim",  "evidence", "why"};

static AttributeHost host_of(const Node *node)
{
    switch (node->kind) {
    case NODE_DIV:
        return ON_DIV;
    case NODE_CLAIM:
        return ON_CLAIM;
    case NODE_SPAN:
        return ON_SPAN;
    case NODE_HEADING:
        return ON_HEADING;
    case NODE_FORMULA:
        return ON_FORMULA;
    case NODE_IMAGE:
        return ON_IMAGE;
    default:
        return ON_OTHER;
    }
}

static const char *host_name(unsigned hosts)
{
    static const char *const names[] = {"a div",     "a claim",  "a span",      "a heading",
                                        "a formula", "an image", "this element"};
    return names[__builtin_ctz(hosts)];
}

static unsigned hosts_for(const Allowed *list, const char *name)
{
    while (list->name && strcmp(list->name, name) != 0)
        list++;
    return list->hosts;
}

static void report_disallowed(const Metadata *metadata, const Field *field, const Allowed *list,
                              AttributeHost host)
{
    bool is_class = list == classes;
    const char *name = is_class ? field->text : field->key, *what = is_class ? "class" : "key";
    unsigned hosts = hosts_for(list, name);
    Suggestion guess = suggestion_for(text_of(name));
    Buffer allowed = {0};
    for (int kind = 0; is_class && host == ON_DIV && kind <= CLAIM_REMARK; kind++) {
        suggestion_consider(&guess, claim_kind_name(kind));
        buffer_printf(&allowed, " %s", claim_kind_name(kind));
    }
    for (; list->name; list++) {
        suggestion_consider(&guess, list->name);
        if (list->hosts & host)
            buffer_printf(&allowed, " %s", list->name);
    }
    if (is_class && host & (ON_DIV | ON_CLAIM | ON_SPAN | ON_HEADING))
        buffer_add(&allowed, " x-YOUR-OWN");
    const char *hint = arena_printf(metadata->arena, "Allowed on %s:%s", host_name(host),
                                    allowed.length ? buffer_string(&allowed) : " an id alone");
    buffer_free(&allowed);
    if (hosts)
        metadata_fault(metadata, field->key_span, hint, "the %s '%s' belongs on %s, not on %s",
                       what, name, host_name(hosts), host_name(host));
    else if (guess.best)
        metadata_fault(metadata, field->key_span, NULL, "unknown %s '%s'; did you mean '%s'?", what,
                       name, guess.best);
    else
        metadata_fault(metadata, field->key_span, hint, "unknown %s '%s'", what, name);
}

static bool is_reserved(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(reserved); i++)
        if (text_is_any_case(text_of(name), reserved[i]))
            return true;
    return text_starts_with(text_of(name), "status");
}

static void report_reserved(const Metadata *metadata, const Field *field, const char *name,
                            AttributeHost host)
{
    metadata_fault(
        metadata, field->key_span,
        host == ON_FORMULA ? "A formula may be marked .check, .false or .unchecked." : NULL,
        "'%s' is reserved: a status is derived from what ran, and nothing sets it", name);
}

const char *id_checked(const Metadata *metadata, const Field *field)
{
    const char *id = field_text(metadata, field);
    if (!id || (*id && !id[id_length(id)] && strlen(id) <= ID_BYTES_LIMIT))
        return id;
    metadata_fault(metadata, field->key_span, NULL,
                   "'%s' cannot be an id: use up to %d letters and digits, joined by - _ . or :",
                   id, ID_BYTES_LIMIT);
    return NULL;
}

static void add_class(const Metadata *metadata, Node *node, const Field *field)
{
    AttributeHost host = host_of(node);
    const char *name = field->text;
    if (host == ON_CLAIM && strcmp(name, claim_kind_name(node->claim->kind)) == 0)
        return;
    if (host == ON_DIV && text_starts_with(text_of(name), "callout-"))
        name += strlen("callout-");
    bool is_authors = text_starts_with(text_of(name), "x-") && !name[id_length(name)] &&
                      host & (ON_DIV | ON_CLAIM | ON_SPAN | ON_HEADING);
    ClaimKind kind;
    if (is_authors || hosts_for(classes, name) & host)
        node_add_class(metadata->arena, node, name);
    else if (is_reserved(name))
        report_reserved(metadata, field, name, host);
    else if (claim_kind_named(name, &kind))
        metadata_fault(metadata, field->key_span, NULL, "%s",
                       host == ON_CLAIM ? "a claim has one kind" : "a claim must be a ::: div");
    else
        report_disallowed(metadata, field, classes, host);
}

static bool is_length(const char *text)
{
    size_t digits = strspn(text, "0123456789");
    return digits &&
           (!text[digits] || strcmp(text + digits, "%") == 0 || strcmp(text + digits, "px") == 0);
}

static bool value_is_valid(const Metadata *metadata, const Field *field)
{
    Text key = text_of(field->key);
    const char *wanted = NULL;
    if (is_setting_key(field->key))
        return field_set_setting(metadata, field, &(Settings){0});
    if (text_is(key, "lang") && !is_language_tag(field->text))
        wanted = "a language tag such as en or pt-BR";
    if ((text_is(key, "width") || text_is(key, "height")) && !is_length(field->text))
        wanted = "a whole number of pixels, or a percentage";
    if (text_is(key, "for") && !text_trim(text_of(field->text)).length)
        wanted = "a range such as \"n in 0..12\"";
    if (wanted)
        metadata_fault(metadata, field->key_span, NULL, "'%s' must be %s", field->key, wanted);
    return !wanted;
}

/* Quarto calls a claim's title its name. */
static bool is_title_key(const char *key, AttributeHost host)
{
    return (strcmp(key, "title") == 0 && hosts_for(keys, key) & host) ||
           (strcmp(key, "name") == 0 && host == ON_CLAIM);
}

static void add_pair(const Metadata *metadata, Node *node, const Field *field)
{
    AttributeHost host = host_of(node);
    if (strcmp(field->key, "id") == 0)
        node->id = id_checked(metadata, field);
    else if (is_reserved(field->key))
        report_reserved(metadata, field, field->key, host);
    else if (!(hosts_for(keys, field->key) & host))
        report_disallowed(metadata, field, keys, host);
    else if (!(node->claim && claim_set_key(metadata, node->claim, field)) &&
             value_is_valid(metadata, field))
        VECTOR_PUSH_IN(
            metadata->arena, &node->attributes->pairs,
            (Pair){field->key, field->text, source_line_of(metadata->source, field->span.offset)});
}

/* Quarto gives a div's kind by the start of its id. */
static const char *class_implied_by(const char *id)
{
    static const char *const prefixes[][2] = {{"def-", "definition"}, {"thm-", "theorem"},
                                              {"lem-", "lemma"},      {"prp-", "proposition"},
                                              {"cor-", "corollary"},  {"cnj-", "conjecture"},
                                              {"exm-", "example"},    {"rem-", "remark"},
                                              {"fig-", "figure"},     {"tbl-", "figure"}};
    for (size_t i = 0; i < COUNT_OF(prefixes); i++)
        if (text_starts_with(text_of(id), prefixes[i][0]))
            return prefixes[i][1];
    return NULL;
}

static void decide_kind_of_div(const Metadata *metadata, Node *div, const Field *attributes)
{
    const char *implied = NULL, *exercise = NULL;
    bool has_class = false, is_claim = false;
    ClaimKind kind;
    for (size_t i = 0; i < attributes->children.count && !is_claim; i++) {
        const Field *field = &attributes->children.items[i];
        bool is_class = strcmp(field->key, "class") == 0;
        has_class |= is_class;
        is_claim = is_class && claim_kind_named(field->text, &kind);
        if (strcmp(field->key, "id") != 0)
            continue;
        implied = class_implied_by(field->text);
        if (text_starts_with(text_of(field->text), "exr-") ||
            text_starts_with(text_of(field->text), "sol-"))
            exercise = field->text;
    }
    if (!has_class && exercise) {
        bool is_solution = *exercise == 's';
        node_make_claim(metadata->arena, div, is_solution ? CLAIM_REMARK : CLAIM_EXERCISE)->name =
            is_solution ? "Solution" : NULL;
    } else if (is_claim || (implied && !has_class && claim_kind_named(implied, &kind))) {
        node_make_claim(metadata->arena, div, kind);
    } else if (implied && !has_class) {
        node_add_class(metadata->arena, div, implied);
    }
}

static bool is_repeated(const Field *attributes, size_t index)
{
    for (size_t i = 0; i < index; i++)
        if (strcmp(attributes->children.items[i].key, attributes->children.items[index].key) == 0)
            return true;
    return false;
}

const Field *attributes_apply(const Metadata *metadata, Node *node, const Field *attributes)
{
    if (attributes->children.count > ATTRIBUTE_LIMIT) {
        metadata_fault(metadata, attributes->span, NULL,
                       "there are more attributes than the limit of %d", ATTRIBUTE_LIMIT);
        return NULL;
    }
    node->attributes = ARENA_NEW(metadata->arena, Attributes);
    node->attributes->span = attributes->span;
    if (node->kind == NODE_DIV)
        decide_kind_of_div(metadata, node, attributes);
    const Field *title = NULL;
    for (size_t i = 0; i < attributes->children.count; i++) {
        const Field *field = &attributes->children.items[i];
        if (strcmp(field->key, "class") == 0)
            add_class(metadata, node, field);
        else if (is_repeated(attributes, i))
            metadata_fault(metadata, field->key_span, NULL, "'%s' is set twice", field->key);
        else if (is_title_key(field->key, host_of(node)) && title)
            metadata_fault(metadata, field->key_span, NULL, "'title' is set twice");
        else if (is_title_key(field->key, host_of(node)))
            title = field;
        else
            add_pair(metadata, node, field);
    }
    if (node->claim) {
        node->claim->id = node->id;
        claim_finish(metadata, node->claim);
    }
    if (node_has_class(node, "unchecked") &&
        (node_has_class(node, "check") || node_has_class(node, "false") ||
         node_attribute(node, "for")))
        metadata_fault(metadata, attributes->span, NULL,
                       "a formula cannot be both .unchecked and marked for checking");
    return title && *title->text ? title : NULL;
}
