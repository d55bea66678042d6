/* Theorems and their proofs, and what a Lean blueprint says of them. */
#include "gen/latex/reader.h"

/* The start of an environment's name or of its heading, in the commonest languages. */
static bool kind_from_word(const char *word, ClaimKind *kind)
{
    static const struct {
        ClaimKind kind;
        const char *starts;
    } kinds[] = {
        {CLAIM_THEOREM, "theo théo teor thm satz stel fact claim"},
        {CLAIM_LEMMA, "lem subl sub-l hilfs"},
        {CLAIM_PROPOSITION, "prop"},
        {CLAIM_COROLLARY, "cor kor"},
        {CLAIM_CONJECTURE, "conj vermu hypo open"},
        {CLAIM_DEFINITION, "def déf dfn notat conv axi assum algo const"},
        {CLAIM_EXAMPLE, "exam exem ejem beis esem"},
        {CLAIM_REMARK, "rem note bem obs warn sol ans"},
        {CLAIM_EXERCISE, "exer ejer prob ques aufg übun"},
    };
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        for (size_t length = 3; length <= 5 && length <= strlen(word); length++) {
            if (text_is_listed_any_case((Text){word, length}, kinds[i].starts)) {
                *kind = kinds[i].kind;
                return true;
            }
        }
    }
    return false;
}

static ClaimKind kind_of(const char *style, const char *environment, const char *name)
{
    ClaimKind kind;
    const char *last_word = strrchr(name, ' ');
    if (kind_from_word(name, &kind) || (last_word && kind_from_word(last_word + 1, &kind)) ||
        kind_from_word(environment, &kind))
        return kind;
    return strcmp(style, "definition") == 0 || strcmp(style, "remark") == 0 ? CLAIM_REMARK
                                                                            : CLAIM_THEOREM;
}

void latex_trim_claim_title(const Node *claim, Node *title)
{
    Node *first = title->first_child;
    if (!claim->label || !first || first->kind != NODE_TEXT ||
        !text_starts_with(text_of(first->text), claim->claim->name))
        return;
    const char *rest = first->text + strlen(claim->claim->name);
    rest += text_starts_with(text_of(rest), "\u00A0") ? strlen("\u00A0") : strspn(rest, " ");
    if (!text_starts_with(text_of(rest), claim->label))
        return;
    rest += strlen(claim->label);
    if (*rest && *rest != ' ')
        return;
    first->text = rest + strspn(rest, " ");
    first->flags |= NODE_REWRITTEN;
    if (!*first->text)
        title->first_child = first->next;
}

static const char *capitalised(Latex *latex, const char *word)
{
    char *copy = arena_string(latex->arena, word);
    if (*copy >= 'a' && *copy <= 'z')
        *copy -= 'a' - 'A';
    return copy;
}

/* \@claim{style}{environment}{heading}{counter}[title]. With no counter it has no number. */
static void begin_claim(Latex *latex)
{
    const char *style = latex_string_argument(latex), *environment = latex_string_argument(latex);
    const char *name = latex_printed(latex, latex_argument(latex));
    const char *counter = latex_string_argument(latex);
    if (text_is_listed_any_case(text_of(name), "proof")) {
        latex_push_command(latex, "@proof");
        return;
    }
    Node *node = latex_node(latex, NODE_DIV);
    ClaimKind kind = kind_of(style, environment, name);
    node_make_claim(latex->arena, node, kind)->name =
        *name ? name : capitalised(latex, environment);
    if (*counter) {
        latex_step(latex, counter);
        const char *own = arena_printf(&latex->scratch, "the%s", environment);
        node->label = latex_string_of(latex, latex_is_defined(latex, text_of(own))
                                                 ? own
                                                 : arena_printf(&latex->scratch, "the%s", counter));
    } else {
        node->flags |= NODE_UNNUMBERED;
    }
    TokenList title = latex_option(latex);
    latex->local.referent = (Referent){node, node->label, node->claim->name};
    latex->local.claim = latex->last_claim = node;
    latex->local.is_proof = false;
    latex_enter_block(latex, FLOW_BLOCKS, node);
    latex_enter_title(latex, title);
}

/* A proof that comes straight after its claim goes inside it, and so onto the claim's page. One
 * with a heading of its own may prove something else. */
static void begin_proof(Latex *latex)
{
    TokenList title = latex_option(latex);
    Node *proof = latex_node(latex, NODE_DIV), *claim = latex->last_claim;
    node_add_class(latex->arena, proof, "proof");
    Flow *flow = latex_flow(latex);
    bool follows = claim && flow->kind == FLOW_BLOCKS && flow->children.last == claim &&
                   !strstr(latex_spelling(latex, title), "ref");
    if (follows) {
        Branch inside = branch_of(claim);
        branch_add(&inside, proof);
        latex_push_flow(latex, FLOW_BLOCKS, proof);
    } else {
        latex_enter_block(latex, FLOW_BLOCKS, proof);
    }
    if (follows || !latex->local.claim)
        latex->local.claim = claim;
    latex->local.is_proof = true;
    latex->local.setting &= SET_UNCHECKED;
    if (!title.count && strcmp(latex_string_of(latex, "proofname"), "Proof") != 0) {
        latex_push_command(latex, "proofname");
        title = latex_argument(latex);
    }
    latex_enter_title(latex, title);
}

static ClaimKeys *claim_here(Latex *latex)
{
    if (!latex->local.claim)
        latex_warn(latex, latex->call.span, latex->call.meaning->name,
                   "\\%s stands in no theorem or proof, so it is left out",
                   latex->call.meaning->name);
    return latex->local.claim ? latex->local.claim->claim : NULL;
}

/* What a proof uses waits, since a \proves may yet say whose proof it is. */
static void add_uses(Latex *latex)
{
    Strings names = latex_split(latex, latex_string_argument(latex));
    const Node *block = NULL;
    for (size_t i = latex->flows.count; i-- && !block && latex->local.is_proof;)
        if (latex->flows.items[i].children.node &&
            node_has_class(latex->flows.items[i].children.node, "proof"))
            block = latex->flows.items[i].children.node;
    for (size_t i = 0; i < names.count && claim_here(latex); i++)
        latex_add_reference(latex, (Reference){REFER_USES, (Node *)block, names.items[i],
                                               latex->call.span, latex->local.claim});
}

static void set_proved_claim(Latex *latex)
{
    const char *name = latex_string_argument(latex);
    for (size_t i = latex->flows.count; i--;) {
        Node *proof = latex->flows.items[i].children.node;
        if (proof && node_has_class(proof, "proof")) {
            node_set_attribute(latex->arena, proof, "proves", name);
            break;
        }
    }
    const Label *label = table_pointer(&latex->labels, text_of(name));
    if (label && label->claim)
        latex->local.claim = label->claim;
}

static void add_declarations(Latex *latex)
{
    TokenList argument = latex_argument(latex);
    Strings names = latex_split(latex, latex_string(latex, argument));
    bool prints = latex_is_defined(latex, text_of("@ownlean"));
    if (prints) {
        latex_push_tex(latex, "}");
        latex_push(latex, argument);
        latex_push_tex(latex, "\\@ownlean{");
    }
    ClaimKeys *keys = prints && !latex->local.claim ? NULL : claim_here(latex);
    for (size_t i = 0;
         keys && i < names.count && latex_spend(latex, keys->lean ? strlen(keys->lean) : 0); i++)
        keys->lean = keys->lean ? arena_printf(latex->arena, "%s, %s", keys->lean, names.items[i])
                                : names.items[i];
    if (keys)
        keys->lean_docs = latex->lean_docs;
}

static void note_formalised(Latex *latex)
{
    ClaimKeys *keys = claim_here(latex);
    if (keys)
        *(latex->local.is_proof ? &keys->says_proof_is_formal : &keys->says_statement_is_formal) =
            true;
}

static void set_documentation(Latex *latex)
{
    const char *address = latex_string_argument(latex);
    latex->lean_docs = is_web_address(address) ? address : NULL;
    if (!latex->lean_docs)
        latex_warn(latex, latex->call.span, "dochome", "\\dochome needs an http or https address");
}

const Meaning latex_claim_primitives[] = {
    {"@claim", begin_claim},
    {"proof", begin_proof, IS_FIRM},
    {"@proof", begin_proof},
    {"uses", add_uses, IS_FIRM},
    {"proves", set_proved_claim, IS_FIRM},
    {"lean", add_declarations, IS_FIRM},
    {"leanok", note_formalised, IS_FIRM},
    {"dochome", set_documentation, ASSIGNS | IS_FIRM},
    {0},
};
