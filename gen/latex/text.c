/* Characters, settings of type, breaks, notes and stated values. */
#include "gen/latex/reader.h"

#include "gen/tex/prose.h"

/* Runs babel's shorthand for this character and the next, if there is one. */
static bool run_shorthand(Latex *latex, const Token *token)
{
    if (!latex->has_shorthands || token->code >= 0x80 || ascii_is_letter((int)token->code))
        return false;
    Token next = latex_peek(latex);
    const char name[] = {'@', 's', (char)token->code, (char)next.code, 0};
    if (next.kind != TOKEN_CHARACTER || next.code >= 0x80 ||
        !latex_is_defined(latex, text_of(name)))
        return false;
    latex_run(latex, latex_meaning(latex, text_of(name)),
              span_stretched(token->range, latex_next(latex).range));
    return true;
}

static void allow_shorthands(Latex *latex)
{
    latex->has_shorthands = true;
}

void latex_set_character(Latex *latex, Token token)
{
    bool is_code = latex->local.setting & SET_CODE;
    if (!is_code && run_shorthand(latex, &token))
        return;
    while (!is_code &&
           (token.code == '-' || token.code == U'–' || token.code == '`' || token.code == '\'')) {
        Token next = latex_peek(latex);
        if (next.kind != TOKEN_CHARACTER || !tex_ligature(token.code, next.code))
            break;
        token.code = tex_ligature(token.code, latex_next(latex).code);
        token.range = span_stretched(token.range, next.range);
    }
    latex_add_character(
        latex, is_code && token.code != '~' ? token.code : tex_prose_form(token.code), token.range);
}

static void set_accented(Latex *latex, const Token *token, uint32_t accent)
{
    TokenList argument = latex_argument(latex);
    const Token *first = argument.items;
    const char *letter = token_is_named(first, "i")   ? "i"
                         : token_is_named(first, "j") ? "j"
                                                      : latex_string(latex, argument);
    Buffer text = {0};
    buffer_add(&text, letter);
    buffer_add_codepoint(&text, *letter || token->code != 1 ? accent : (uint8_t)*token->name);
    const char *composed = text_composed(&latex->scratch, buffer_text(&text));
    latex_add_text(latex, text_of(composed ? composed : ""),
                   span_stretched(token->range, latex->taken));
    buffer_free(&text);
}

void latex_set_unknown(Latex *latex, const Token *token, Text name)
{
    const Command *command = tex_command(name);
    if (latex->local.is_picture)
        return;
    if (tex_accent(name)) {
        set_accented(latex, token, tex_accent(name));
    } else if (tex_prose_symbol(name)) {
        latex_add_text(latex, text_of(tex_prose_symbol(name)), token->range);
    } else if (command && command->kind == COMMAND_SYMBOL) {
        latex_add_character(latex, (uint32_t)command->value, token->range);
    } else if (command && command->kind == COMMAND_SPACE) {
        if (command->value > 0 && command->value < EM / 3)
            latex_add_character(latex, 0x202F, token->range);
        else if (command->value > 0)
            latex_add_gap(latex, ' ');
    } else if (!command || command->kind != COMMAND_IGNORED) {
        const char *shown = arena_printf(latex->arena, "\\%.*s", TEXT_ARGS(text_clip(name, 60)));
        latex_warn(latex, token->range, shown,
                   "Surely does not know %s, so a placeholder stands for it", shown);
        latex_add_placeholder(latex, shown);
    }
}

/* The value has the flags to set, and above them those to clear first. */
#define CLEARS(flags) ((flags) << 16)

static void change_setting(Latex *latex)
{
    unsigned value = (unsigned)latex->call.meaning->value;
    latex->local.setting = (latex->local.setting & ~(value >> 16)) | (value & 0xFFFF);
}

static void emphasise(Latex *latex)
{
    latex->local.setting ^= SET_ITALIC;
}

/* \@within\bfseries{text} */
static void set_argument(Latex *latex)
{
    TokenList declaration = latex_argument(latex);
    latex_enter_argument(latex);
    latex_push(latex, declaration);
}

static void break_line(Latex *latex)
{
    Flow *flow = latex_flow(latex);
    if (!flow->line.node || (!flow->line.last && !latex->text.length))
        return;
    flow->gap = 0;
    latex_add_inline(latex, latex_node(latex, NODE_LINE_BREAK));
}

static void end_line(Latex *latex)
{
    latex_take_character(latex, '*');
    Token next = latex_peek(latex);
    if (token_is_character(&next, '['))
        latex_option(latex);
    if (!latex_next_row(latex))
        break_line(latex);
}

static void drop_gap(Latex *latex)
{
    latex_flow(latex)->gap = 0;
}

static void add_space_unless_punctuation(Latex *latex)
{
    Token next = latex_peek(latex);
    if (next.kind == TOKEN_CHARACTER
            ? next.code >= 0x80 || !strchr(",.'/?;:!~-)", (int)next.code)
            : !token_is_syntax(&next, '}') && !token_is_named(&next, "footnote"))
        latex_add_gap(latex, ' ');
}

static void set_numbered_character(Latex *latex)
{
    int64_t code = latex_scan_number(latex);
    bool is_valid = code >= ' ' && code < 0xD800 && !is_forbidden_character((uint32_t)code);
    latex_add_character(latex, is_valid ? (uint32_t)code : 0xFFFD, latex->call.span);
}

static void add_footnote(Latex *latex)
{
    Node *mark = latex_node(latex, NODE_FOOTNOTE_MARK), *note = latex_node(latex, NODE_FOOTNOTE);
    bool is_counted = !latex_option(latex).items;
    mark->number = (uint32_t)latex->footnotes.count;
    VECTOR_PUSH_IN(&latex->scratch, &latex->footnotes, note);
    drop_gap(latex);
    latex_add_inline(latex, mark);
    const char *number = is_counted ? latex_step(latex, "footnote") : NULL;
    latex_enter_argument(latex);
    latex->local.setting &= SET_UNCHECKED;
    latex->local.is_math = false;
    latex->local.referent = (Referent){NULL, number, "Footnote"};
    latex_push_flow(latex, FLOW_BLOCKS, note);
}

/* \% and \_ stand for their signs, since LaTeX must be able to skip the expression. */
static const char *expression_of(Latex *latex, TokenList tokens)
{
    Buffer text = {0};
    for (const Token *token = tokens.items; token < tokens.items + tokens.count; token++) {
        if (token->kind == TOKEN_COMMAND && token->code == 1 && !ascii_is_letter(*token->name))
            buffer_add_char(&text, *token->name);
        else
            tex_add_token(&text, token);
    }
    return buffer_finish(&text, latex->arena);
}

static void finish_value(Latex *latex, Flow *flow)
{
    Node *value = flow->line.node;
    const Node *first = value->first_child;
    if (first && !first->next && (first->kind == NODE_TEXT || first->kind == NODE_FORMULA))
        return;
    latex_problem(latex, value->span, STATUS_BAD_INPUT,
                  "the first argument of \\surely must be plain text or one formula")
        ->is_firm = true;
    value->kind = NODE_SPAN;
    value->text = NULL;
}

/* \surely{stated}{expression} */
static void state_value(Latex *latex)
{
    TokenList stated = latex_argument(latex);
    Node *value = latex_node(latex, NODE_VALUE);
    value->text = expression_of(latex, latex_argument(latex));
    value->span = span_stretched(value->span, latex->taken);
    value->flags = NODE_REWRITTEN;
    if (latex->local.is_picture)
        latex_problem(latex, value->span, STATUS_BAD_INPUT, "\\surely cannot stand in a picture");
    latex_add_inline(latex, value);
    latex_enter_tokens(latex, stated);
    latex->local.setting = 0;
    latex_push_flow(latex, FLOW_LINE, value)->finish = finish_value;
}

/* \@block{class}{title} lasts until its group ends. The class `quote` makes a quotation. */
static void open_block(Latex *latex)
{
    const char *class = latex_string_argument(latex);
    TokenList title = latex_argument(latex);
    Node *block = latex_node(latex, strcmp(class, "quote") == 0 ? NODE_QUOTE : NODE_DIV);
    if (text_is_listed(text_of(class), "center note aside solution exercise abstract credits"))
        node_add_class(latex->arena, block, class);
    latex_enter_block(latex, FLOW_BLOCKS, block);
    latex_enter_title(latex, title);
}

static void add_rule(Latex *latex)
{
    if (latex_flow(latex)->kind == FLOW_BLOCKS)
        latex_add_block(latex, latex_node(latex, NODE_RULE));
}

/* \@placeholder{what} */
static void cannot_set(Latex *latex)
{
    const char *what = latex_string_argument(latex);
    if (!latex->local.is_picture)
        latex_warn(latex, latex->call.span, what,
                   "Surely cannot set %s, so a placeholder stands for it", what);
    latex_add_placeholder(latex, what);
}

enum { SHAPES = SET_ITALIC | SET_SMALL_CAPS, FONTS = SHAPES | SET_BOLD | SET_CODE };

const Meaning latex_text_primitives[] = {
    {"itshape", change_setting, 0, CLEARS(SHAPES) | SET_ITALIC},
    {"scshape", change_setting, 0, CLEARS(SHAPES) | SET_SMALL_CAPS},
    {"upshape", change_setting, 0, CLEARS(SHAPES)},
    {"bfseries", change_setting, 0, SET_BOLD},
    {"mdseries", change_setting, 0, CLEARS(SET_BOLD)},
    {"ttfamily", change_setting, 0, SET_CODE},
    {"rmfamily", change_setting, 0, CLEARS(SET_CODE)},
    {"normalfont", change_setting, 0, CLEARS(FONTS)},
    {"@underlined", change_setting, 0, SET_UNDERLINED},
    {"@struck", change_setting, 0, SET_STRUCK},
    {"@raised", change_setting, 0, SET_RAISED},
    {"@lowered", change_setting, 0, SET_LOWERED},
    {"@unchecked", change_setting, 0, SET_UNCHECKED},
    {"@shorthands", allow_shorthands, ASSIGNS},
    {"em", emphasise},
    {"@within", set_argument},
    {"par", latex_end_paragraph},
    {"\\", end_line},
    {"newline", break_line},
    {"unskip", drop_gap},
    {"ignorespaces", latex_skip_spaces, ASSIGNS},
    {"xspace", add_space_unless_punctuation},
    {"char", set_numbered_character},
    {"footnote", add_footnote, IS_PROSE},
    {"surely", state_value, IS_FIRM},
    {"@block", open_block, IS_PROSE},
    {"@rule", add_rule},
    {"@placeholder", cannot_set, IS_PROSE},
    {0},
};
