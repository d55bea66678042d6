/* \if and its kin. The paper is taken to be set by pdfLaTeX. */
#include "gen/latex/reader.h"

typedef enum Branching { STILL_TESTING, ONE_BRANCH, BOTH_BRANCHES } Branching;

bool looks_like_test(Latex *latex, const Token *token)
{
    if (token->kind != TOKEN_COMMAND || !text_starts_with(token_name(token), "if") ||
        tex_command(token_name(token)))
        return false;
    Token next = latex_peek(latex);
    return !token_is_syntax(&next, '{');
}

static bool is_primitive(const Meaning *meaning, const char *name)
{
    return meaning && meaning->flags & IS_KERNEL && strcmp(meaning->name, name) == 0;
}

/* Skips to the \fi of this test, or to an \else or \or if `stops_early`. Gives that one's name. */
static const char *skip_branch(Latex *latex, bool stops_early)
{
    Span start = latex->call.span;
    for (size_t depth = 0;;) {
        Token token = latex_next(latex);
        const Meaning *meaning = latex_meaning_of(latex, &token);
        if (token.kind == TOKEN_END) {
            latex_unread(latex, token);
            if (!latex_in_package(latex) && !latex->has_stopped)
                latex_warn(latex, start, "no \\fi",
                           "this test has no \\fi, so the rest of its file is skipped");
            return "fi";
        }
        if (meaning && meaning->run
                ? meaning->flags & IS_TEST
                : !token_is_named(&token, "ifthenelse") && looks_like_test(latex, &token))
            depth++;
        else if (is_primitive(meaning, "fi") && !depth--)
            return "fi";
        else if (!depth && stops_early &&
                 (is_primitive(meaning, "else") || is_primitive(meaning, "or")))
            return meaning->name;
        else if (token_is_named(&token, "newif"))
            latex_argument(latex);
    }
}

static size_t open_test(Latex *latex)
{
    VECTOR_PUSH_IN(&latex->scratch, &latex->conditions, STILL_TESTING);
    return latex->conditions.count - 1;
}

/* Takes the branch that comes after `skipped` others. */
static void choose_branch(Latex *latex, size_t test, int64_t skipped)
{
    if (test >= latex->conditions.count)
        return;
    latex->conditions.items[test] = ONE_BRANCH;
    while (skipped--) {
        const char *stop = skip_branch(latex, true);
        if (strcmp(stop, "fi") == 0)
            latex->conditions.count = test;
        if (strcmp(stop, "or") != 0)
            return;
    }
}

void latex_test_constant(Latex *latex)
{
    choose_branch(latex, open_test(latex), !latex->call.meaning->value);
}

void latex_open_unknown_test(Latex *latex)
{
    VECTOR_PUSH_IN(&latex->scratch, &latex->conditions, BOTH_BRANCHES);
    if (!latex->is_preamble)
        latex_warn(latex, latex->call.span, "unknown test",
                   "Surely cannot decide this test, so it reads both branches");
}

static bool lists_match(TokenList a, TokenList b)
{
    for (size_t i = 0; a.count == b.count && i < a.count; i++)
        if (!tokens_match(&a.items[i], &b.items[i]))
            return false;
    return a.count == b.count;
}

/* The character that \let gave to a command, or else the token itself. */
static Token plain_token(Latex *latex)
{
    Token token = latex_next(latex);
    const Meaning *meaning = latex_meaning_of(latex, &token);
    if (token.kind == TOKEN_END)
        latex_unread(latex, token);
    return meaning && !*meaning->name ? *(const Token *)meaning->data : token;
}

static bool have_same_meaning(Latex *latex)
{
    Token first = plain_token(latex), second = plain_token(latex);
    if (first.kind != TOKEN_COMMAND || second.kind != TOKEN_COMMAND)
        return tokens_match(&first, &second);
    const Meaning *a = latex_meaning_of(latex, &first), *b = latex_meaning_of(latex, &second);
    if ((!a || !a->run) && (!b || !b->run))
        return tex_command(a ? text_of(a->name) : token_name(&first)) ==
               tex_command(b ? text_of(b->name) : token_name(&second));
    if (!a || !b || !(a->flags & b->flags & IS_MACRO))
        return a == b;
    const Definition *x = a->data, *y = b->data;
    return x->parameters.count == y->parameters.count && lists_match(x->body, y->body);
}

/* With a value of 1, only their kinds are compared. */
static bool are_same_character(Latex *latex)
{
    Token both[2];
    for (size_t i = 0; i < COUNT_OF(both); i++) {
        both[i] = latex_next_expanded(latex);
        if (token_is_named(&both[i], "noexpand"))
            both[i] = latex_next(latex);
        if (both[i].kind == TOKEN_END)
            latex_unread(latex, both[i]);
    }
    if (both[0].kind == TOKEN_COMMAND || both[1].kind == TOKEN_COMMAND)
        return both[0].kind == both[1].kind;
    return latex->call.meaning->value ? both[0].kind == both[1].kind : both[0].code == both[1].code;
}

static bool compare(Latex *latex, int64_t (*scan)(Latex *latex))
{
    int64_t left = scan(latex);
    Token relation;
    do
        relation = latex_next_expanded(latex);
    while (relation.kind == TOKEN_SPACE);
    if (relation.kind != TOKEN_CHARACTER) {
        latex_unread(latex, relation);
        return false;
    }
    int64_t right = scan(latex);
    return relation.code == '<'   ? left < right
           : relation.code == '>' ? left > right
                                  : left == right;
}

static bool is_defined(Latex *latex)
{
    Token token = plain_token(latex);
    const Meaning *meaning = latex_meaning_of(latex, &token);
    const Command *command = token.kind == TOKEN_COMMAND ? tex_command(token_name(&token)) : NULL;
    return (meaning && meaning->run) || (command && command->kind != COMMAND_MACRO);
}

static bool is_name_defined(Latex *latex)
{
    size_t from = latex->collected.count;
    Token closer = {TOKEN_COMMAND, .code = sizeof "endcsname" - 1, .name = "endcsname"};
    latex_collect_until(latex, (TokenList){&closer, 1});
    return latex_is_defined(latex, text_of(latex_string(latex, latex_keep(latex, from))));
}

static bool holds(Latex *latex, Text test)
{
    if (text_is(test, "ifx"))
        return have_same_meaning(latex);
    if (text_is(test, "ifnum") || text_is(test, "ifdim"))
        return compare(latex, text_is(test, "ifnum") ? latex_scan_number : latex_scan_length);
    if (text_is(test, "ifodd"))
        return latex_scan_number(latex) % 2;
    if (text_is(test, "ifdefined"))
        return is_defined(latex);
    if (text_is(test, "ifcsname"))
        return is_name_defined(latex);
    if (text_is(test, "ifmmode"))
        return latex->local.is_math;
    return are_same_character(latex);
}

static void test(Latex *latex)
{
    size_t index = open_test(latex);
    choose_branch(latex, index, !holds(latex, text_of(latex->call.meaning->name)));
}

static void test_case(Latex *latex)
{
    size_t index = open_test(latex);
    int64_t number = latex_scan_number(latex);
    choose_branch(latex, index, number < 0 ? INT32_MAX : number);
}

/* \else and \or have the value 1, and \fi has 0. */
static void end_branch(Latex *latex)
{
    if (!latex->conditions.count)
        return;
    Branching state = latex->conditions.items[latex->conditions.count - 1];
    bool is_else = latex->call.meaning->value;
    if (state == STILL_TESTING) {
        latex_push_command(latex, latex->call.meaning->name);
        latex_push_command(latex, "relax");
    } else if (!is_else || state == ONE_BRANCH) {
        latex->conditions.count--;
        if (is_else)
            skip_branch(latex, false);
    }
}

static void set_switch(Latex *latex)
{
    const Meaning *setter = latex->call.meaning;
    latex_define(latex,
                 (Meaning){setter->data, latex_test_constant, EXPANDS | IS_TEST, setter->value});
}

static void new_switch(Latex *latex)
{
    Token token = *latex_argument(latex).items;
    if (token.kind != TOKEN_COMMAND || token.code < 2)
        return;
    char *name = arena_text(&latex->scratch, token_name(&token));
    latex_define(latex, (Meaning){name, latex_test_constant, EXPANDS | IS_TEST, false});
    for (int value = 0; value < 2; value++)
        latex_define(latex, (Meaning){arena_printf(&latex->scratch, "%s%s", name + 2,
                                                   value ? "true" : "false"),
                                      set_switch, ASSIGNS, value, name});
}

static void choose_argument(Latex *latex, bool is_first)
{
    latex_push_command(latex, is_first ? "@firstoftwo" : "@secondoftwo");
}

/* \@ifsame{a}{b}{then}{else} ignores outer spaces, and expands a and b if its value is 1. */
static void if_same(Latex *latex)
{
    TokenList a = latex_argument(latex), b = latex_argument(latex);
    if (latex->call.meaning->value) {
        a = latex_expanded(latex, a);
        b = latex_expanded(latex, b);
    }
    choose_argument(latex, strcmp(latex_spelling(latex, a), latex_spelling(latex, b)) == 0);
}

static bool take_word(Latex *latex, const char *lower, const char *upper)
{
    latex_skip_spaces(latex);
    Token next = latex_peek(latex);
    bool is_there = token_is_named(&next, lower) || token_is_named(&next, upper);
    if (is_there)
        latex_next(latex);
    return is_there;
}

/* Whether a command that chooses between two arguments chooses the first. */
static bool chooses_first(Latex *latex, const char *command, unsigned arguments)
{
    size_t from = latex->collected.count;
    VECTOR_PUSH(&latex->collected, (Token){TOKEN_COMMAND, false, (uint32_t)strlen(command),
                                           latex->call.span, command});
    for (unsigned i = 0; i < arguments; i++) {
        VECTOR_PUSH(&latex->collected, (Token){TOKEN_SYNTAX, false, '{', latex->call.span});
        latex_collect_argument(latex);
        VECTOR_PUSH(&latex->collected, (Token){TOKEN_SYNTAX, false, '}', latex->call.span});
    }
    for (const char *c = "TF"; *c; c++)
        VECTOR_PUSH(&latex->collected,
                    (Token){TOKEN_CHARACTER, false, (uint32_t)*c, latex->call.span});
    return *latex_string(latex, latex_keep(latex, from)) == 'T';
}

static bool read_proposition(Latex *latex, unsigned depth);

static bool read_simple_proposition(Latex *latex, unsigned depth)
{
    if (depth < LATEX_RECURSION_LIMIT && take_word(latex, "not", "NOT"))
        return !read_simple_proposition(latex, depth + 1);
    if (depth < LATEX_RECURSION_LIMIT && take_word(latex, "(", "(")) {
        bool value = read_proposition(latex, depth + 1);
        take_word(latex, ")", ")");
        return value;
    }
    if (take_word(latex, "equal", "equal"))
        return chooses_first(latex, "@ifequal", 2);
    if (take_word(latex, "boolean", "boolean"))
        return chooses_first(latex, "ifbool", 1);
    if (take_word(latex, "isundefined", "isundefined"))
        return chooses_first(latex, "ifundef", 1);
    if (take_word(latex, "isempty", "isempty"))
        return chooses_first(latex, "ifblank", 1);
    if (take_word(latex, "isodd", "isodd"))
        return latex_number_of(latex, latex_argument(latex)) % 2;
    return compare(latex, latex_scan_number);
}

/* As in the ifthen package, \and and \or are taken from left to right. */
static bool read_proposition(Latex *latex, unsigned depth)
{
    bool value = read_simple_proposition(latex, depth);
    for (;;) {
        if (take_word(latex, "and", "AND"))
            value &= read_simple_proposition(latex, depth);
        else if (take_word(latex, "or", "OR"))
            value |= read_simple_proposition(latex, depth);
        else
            return value;
    }
}

static void if_then_else(Latex *latex)
{
    TokenList proposition = latex_argument(latex);
    latex_unread(latex, (Token){TOKEN_END, .code = 1, .range = latex->call.span});
    latex_push(latex, proposition);
    bool value = read_proposition(latex, 0);
    while (latex_next(latex).kind != TOKEN_END)
        continue;
    choose_argument(latex, value);
}

const Meaning latex_condition_primitives[] = {
    {"iftrue", latex_test_constant, EXPANDS | IS_TEST, true},
    {"iffalse", latex_test_constant, EXPANDS | IS_TEST, false},
    {"if", test, EXPANDS | IS_TEST},
    {"ifcat", test, EXPANDS | IS_TEST, 1},
    {"ifx", test, EXPANDS | IS_TEST},
    {"ifnum", test, EXPANDS | IS_TEST},
    {"ifdim", test, EXPANDS | IS_TEST},
    {"ifodd", test, EXPANDS | IS_TEST},
    {"ifdefined", test, EXPANDS | IS_TEST},
    {"ifcsname", test, EXPANDS | IS_TEST},
    {"ifmmode", test, EXPANDS | IS_TEST},
    {"ifcase", test_case, EXPANDS | IS_TEST},
    {"else", end_branch, EXPANDS, 1},
    {"or", end_branch, EXPANDS, 1},
    {"fi", end_branch, EXPANDS, 0},
    {"newif", new_switch, ASSIGNS},
    {"@ifsame", if_same, EXPANDS},
    {"@ifequal", if_same, EXPANDS, 1},
    {"ifthenelse", if_then_else, EXPANDS},
    {0},
};
