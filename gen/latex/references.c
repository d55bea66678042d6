/* Labels, references and citations. As in LaTeX, one that leads nowhere is a warning and "??". */
#include "gen/latex/reader.h"

#include "gen/load/bibtex.h"
#include "gen/util/files.h"

/* Two labels never share an id, even where they differ only in what an id may not hold. */
const char *latex_id(Latex *latex, const char *name)
{
    const char *key = arena_printf(&latex->scratch, " %s", name);
    const char *id = table_pointer(&latex->ids, text_of(key));
    if (id)
        return id;
    id = id_of_label(latex->arena, name);
    while (table_find(&latex->ids, text_of(id)))
        id = arena_printf(latex->arena, "%s-%zu", id, latex->ids.entries.count);
    table_add(&latex->ids, text_of(id), NULL);
    return table_add(&latex->ids, text_of(key), NULL)->pointer = (void *)id;
}

/* NULL if the name is taken. */
static Label *new_label(Latex *latex, const char *name)
{
    bool is_new;
    TableEntry *entry = table_add(&latex->labels, text_of(name), &is_new);
    if (!is_new) {
        latex_warn(latex, latex->call.span, "repeated label",
                   "the label '%s' is already defined, and keeps its first meaning", name);
        return NULL;
    }
    Label *label = entry->pointer = ARENA_NEW(&latex->scratch, Label);
    *label = (Label){latex_id(latex, name), latex->local.referent.number,
                     latex->local.referent.kind, latex->local.claim};
    return label;
}

static void add_anchor(Latex *latex, const Label *label)
{
    Node *anchor = latex_node(latex, NODE_ANCHOR);
    anchor->id = label->id;
    anchor->label = label->number;
    Flow *flow = latex_flow(latex);
    bool is_picture = latex->local.is_picture;
    latex->local.is_picture = false;
    if (flow->line.node)
        latex_add_inline(latex, anchor);
    else
        latex_add_block(latex, anchor);
    latex->local.is_picture = is_picture;
}

void latex_add_label(Latex *latex, const char *name)
{
    Label *label = new_label(latex, name);
    Node *node = latex->local.referent.node;
    if (!label)
        return;
    if (!node || node->id) {
        add_anchor(latex, label);
        return;
    }
    node->id = label->id;
    if (node->claim)
        node->claim->id = label->id;
}

const char *latex_label_equation(Latex *latex, const char *name, const char *id)
{
    Label *label = new_label(latex, name);
    if (label && id)
        add_anchor(latex, label);
    return id || !label ? id : label->id;
}

void latex_add_reference(Latex *latex, Reference reference)
{
    VECTOR_PUSH_IN(&latex->scratch, &latex->references, reference);
}

static void label(Latex *latex)
{
    latex_option(latex);
    latex_add_label(latex, latex_string_argument(latex));
}

static void give_current_number(Latex *latex)
{
    latex_push_tex(latex, latex->local.referent.number ? latex->local.referent.number : "");
}

/* \@target{name}{number} is a label that names no counter. */
static void add_target(Latex *latex)
{
    const char *name = latex_string_argument(latex);
    const char *number = latex_printed(latex, latex_argument(latex));
    Referent outer = latex->local.referent;
    latex->local.referent = (Referent){NULL, number};
    if (!table_find(&latex->labels, text_of(name)))
        latex_add_label(latex, name);
    latex->local.referent = outer;
}

static Node *add_mention(Latex *latex, ReferenceForm form, const char *name)
{
    Node *node = latex_node(latex, NODE_REFERENCE);
    node->text = name;
    latex_add_inline(latex, node);
    if (!latex->local.is_picture)
        latex_add_reference(latex, (Reference){form, node, name, node->span});
    return node;
}

static void refer(Latex *latex)
{
    ReferenceForm form = (ReferenceForm)latex->call.meaning->value;
    latex_take_character(latex, '*');
    const char *written = latex_string_argument(latex);
    Strings names = form == REFER_NAMED ? latex_split(latex, written) : (Strings){&written, 1};
    for (size_t i = 0; i < names.count; i++) {
        latex_add_text(latex,
                       text_of(!i                    ? ""
                               : i + 1 < names.count ? ", "
                                                     : " and "),
                       latex->call.span);
        add_mention(latex, form, names.items[i]);
    }
}

/* \@link{name}{text} */
static void refer_with_text(Latex *latex)
{
    Node *node = add_mention(latex, REFER_OWN_TEXT, latex_string_argument(latex));
    latex_enter_argument(latex);
    latex_push_flow(latex, FLOW_LINE, node);
}

static Node *claim_being_titled(Latex *latex)
{
    const Node *line = latex_flow(latex)->line.node;
    return line && line->kind == NODE_TITLE && latex_flow(latex)->data == latex->local.claim
               ? latex->local.claim
               : NULL;
}

/* \cite*[before][after]{keys}. One in a theorem's heading says where the theorem is from. */
static void cite(Latex *latex)
{
    latex_take_character(latex, '*');
    TokenList before = latex_option(latex), after = latex_option(latex);
    const char *note = latex_printed(latex, after.items ? after : before);
    Strings keys = latex_split(latex, latex_string_argument(latex));
    if (after.items && before.count) {
        latex_add_text(latex, text_of(latex_printed(latex, before)), latex->call.span);
        latex_add_gap(latex, ' ');
    }
    Branch list = {latex_node(latex, NODE_CITATIONS)};
    for (size_t i = 0; i < keys.count; i++) {
        Node *citation = latex_node(latex, NODE_CITATION);
        citation->text = keys.items[i];
        citation->detail = note && *note && i + 1 == keys.count ? note : NULL;
        branch_add(&list, citation);
        latex_add_reference(latex, (Reference){REFER_CITATION, citation, citation->text,
                                               citation->span, claim_being_titled(latex)});
    }
    if (keys.count)
        latex_add_inline(latex, list.node);
}

/* A paper from arXiv comes with the list that BibTeX made, and without its database. */
static bool read_made_bibliography(Latex *latex)
{
    latex_push_tex(latex, "{\\jobname.bbl}");
    const char *name = latex_string_argument(latex);
    if (latex->is_preamble || !latex_find(latex, name, "", &(Strings){0}))
        return false;
    latex_push_tex(latex, "\\input{\\jobname.bbl}");
    return true;
}

static void add_bibliography(Latex *latex)
{
    latex_option(latex);
    Strings names = latex_split(latex, latex_string_argument(latex));
    for (size_t i = 0; i < names.count; i++) {
        const char *found = latex_find(latex, names.items[i], ".bib", &latex->search_path);
        if (!found && !i && read_made_bibliography(latex))
            return;
        Source source;
        Problems unreported = {&latex->scratch};
        if (!found || !volume_load(latex->volume, found, latex->encoding, &source, &(Error){0})) {
            latex_warn(latex, latex->call.span, names.items[i],
                       "there is no bibliography '%s' in the paper's folder", names.items[i]);
            continue;
        }
        latex_spend(latex, source.text.length / 8);
        BibDatabase database = {&latex->scratch, &unreported};
        bibtex_read(&database, &source);
        for (size_t j = 0; j < database.records.count; j++)
            table_add(&latex->cited_keys, text_of(database.records.items[j].key), NULL);
        table_free(&database.by_key);
        table_free(&database.strings);
        VECTOR_PUSH_IN(latex->arena, &latex->bibliographies, (Pair){source.path, latex->encoding});
    }
}

static void set_text(Latex *latex, Node *node, const char *text)
{
    node->first_child = node_new_text(latex->arena, text_of(text), node->span);
    node->first_child->flags |= NODE_REWRITTEN;
}

static const Label *find_label(Latex *latex, const Reference *reference)
{
    const Label *label = table_pointer(&latex->labels, text_of(reference->name));
    if (!label)
        latex_warn(latex, reference->span,
                   arena_printf(&latex->scratch, "label %s", reference->name),
                   "the paper has no label '%s'", reference->name);
    return label;
}

static void resolve_mention(Latex *latex, const Reference *reference)
{
    const Label *label = find_label(latex, reference);
    Node *node = reference->node;
    if (!label) {
        node->kind = NODE_SPAN;
        node->text = NULL;
        if (reference->form != REFER_OWN_TEXT)
            set_text(latex, node, "??");
        return;
    }
    node->text = label->id;
    if (reference->form == REFER_OWN_TEXT || reference->form == REFER_TITLE)
        return;
    const char *number = label->number && *label->number ? label->number : NULL;
    const char *kind = reference->form == REFER_NAMED && number ? label->kind : NULL;
    bool is_parenthesised =
        reference->form == REFER_PARENTHESISED || (kind && strcmp(kind, "Equation") == 0);
    set_text(latex, node,
             arena_printf(&latex->scratch, is_parenthesised ? "%s%s(%s)" : "%s%s%s",
                          kind ? kind : "", kind ? "\u00A0" : "",
                          number        ? number
                          : label->kind ? label->kind
                                        : "here"));
}

static void resolve_citation(Latex *latex, const Reference *reference)
{
    Node *node = reference->node;
    const char *key = reference->name, *note = node->detail, *source = NULL;
    const Label *item =
        table_pointer(&latex->labels, text_of(arena_printf(&latex->scratch, "bib:%s", key)));
    if (item) {
        const char *text = arena_printf(latex->arena, "[%s%s%s]", item->number, note ? ", " : "",
                                        note ? note : "");
        node->text = item->id;
        node->detail = NULL;
        set_text(latex, node, text);
        source = arena_printf(latex->arena, "%s in the paper’s references", text);
    } else if (table_find(&latex->cited_keys, text_of(key))) {
        source = arena_printf(latex->arena, "@%s%s%s", key, note ? ", " : "", note ? note : "");
    } else {
        latex_warn(latex, reference->span, "unknown citation",
                   "the paper's bibliography has no key '%s'", key);
        node->kind = NODE_CODE;
    }
    if (source && reference->claim)
        VECTOR_PUSH_IN(latex->arena, &reference->claim->claim->cites, source);
}

/* A claim with no label gets its id from a later stage, so nothing can use it. */
static void resolve_use(Latex *latex, const Reference *reference)
{
    const char *proved = reference->node ? node_attribute(reference->node, "proves") : NULL;
    const Label *user =
        proved ? find_label(latex, &(Reference){.name = proved, .span = reference->span}) : NULL;
    const Label *used = find_label(latex, reference);
    Node *claim = user && user->claim ? user->claim : reference->claim;
    if (used && (!used->claim || !used->claim->id))
        latex_warn(latex, reference->span, "uses no claim",
                   "\\uses names '%s', which is no theorem or definition", reference->name);
    else if (used && used->claim != claim)
        VECTOR_PUSH_IN(latex->arena, &claim->claim->uses, used->claim->id);
}

/* A formula's reference is already part of its text, so a missing label gets a place to lead to. */
static void resolve_in_formula(Latex *latex, const Reference *reference, Branch *root)
{
    if (find_label(latex, reference))
        return;
    Node *anchor = node_new(latex->arena, NODE_ANCHOR, reference->span);
    latex->local.referent = (Referent){NULL, "??"};
    anchor->id = new_label(latex, reference->name)->id;
    anchor->label = "??";
    branch_add(root, anchor);
}

void latex_resolve_references(Latex *latex, Node *root)
{
    Branch end = branch_of(root);
    for (size_t i = 0; i < latex->references.count; i++) {
        const Reference *reference = &latex->references.items[i];
        if (reference->form == REFER_CITATION)
            resolve_citation(latex, reference);
        else if (reference->form == REFER_USES)
            resolve_use(latex, reference);
        else if (reference->form == REFER_IN_FORMULA)
            resolve_in_formula(latex, reference, &end);
        else
            resolve_mention(latex, reference);
    }
}

const Meaning latex_reference_primitives[] = {
    {"label", label},
    {"@currentlabel", give_current_number, EXPANDS},
    {"@target", add_target},
    {"ref", refer, 0, REFER_NUMBER},
    {"eqref", refer, 0, REFER_PARENTHESISED},
    {"cref", refer, 0, REFER_NAMED},
    {"nameref", refer, 0, REFER_TITLE},
    {"@link", refer_with_text},
    {"cite", cite},
    {"bibliography", add_bibliography, ASSIGNS},
    {0},
};
