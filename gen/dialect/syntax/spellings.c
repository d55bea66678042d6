/* Other tools' spellings of formulas. Where TeX is respelt, spaces take the place of the
 * backslashes that go, so that every byte keeps its place in the source. */
#include "gen/dialect/syntax/blocks.h"

static bool as_formula(Lift *lift, Range whole, Range body, bool is_display)
{
    *lift = (Lift){LIFT_FORMULA, whole, body, .is_display = is_display};
    return true;
}

static bool looks_like_tex(Text text)
{
    for (size_t i = 0; i < text.length; i++)
        if (strchr("^=", text.data[i]) ||
            (text.data[i] == '\\' && ascii_is_letter(text.data[i + 1])))
            return true;
    return false;
}

/* Gives how many backslashes of a run are TeX's own. */
typedef size_t BackslashCounter(const char *tex, const char *run, size_t length);

static void thin_backslashes(Node *formula, BackslashCounter *count)
{
    char *tex = (char *)formula->text;
    for (char *run = tex; (run = strchr(run, '\\'));) {
        size_t length = strspn(run, "\\");
        memset(run, ' ', length - count(tex, run, length));
        run += length;
    }
}

static size_t count_as_markdown(const char *tex, const char *run, size_t length)
{
    (void)tex;
    return length / 2 + (length % 2 && !strchr("_*[]<>", run[length]));
}

static Node *build_escaped(Parser *parser, const Lift *lift)
{
    Node *formula = formula_from_lift(parser, lift);
    thin_backslashes(formula, count_as_markdown);
    return formula;
}

static bool scan_escaped(Scanner *scanner, size_t at, Lift *lift)
{
    const char *text = scanner->text;
    if (text[at + 1] == '\\' && (text[at + 2] == '(' || text[at + 2] == '[')) {
        bool is_display = text[at + 2] == '[';
        size_t closer = scan_find(scanner, at + 3, is_display ? "\\\\]" : "\\\\)",
                                  is_display ? REACH_DISPLAY : REACH_FORMULA);
        return closer &&
               as_formula(lift, range_of(at, closer + 3), range_of(at + 3, closer), is_display) &&
               lift_as(lift, lift->whole, build_escaped);
    }
    /* Within a line, \[1\] is a pair of brackets. */
    size_t closer = text[at + 1] == '[' && !scan_formula(scanner, at, lift)
                        ? scan_formula_closer(scanner, at + 2, "\\]", REACH_DISPLAY)
                        : NOWHERE;
    Text tex = closer ? text_slice(scanner->parser->text, at + 2, closer) : text_of("");
    return looks_like_tex(tex) &&
           (!memchr(tex.data, '$', tex.length) || memmem(tex.data, tex.length, "\\text", 5)) &&
           as_formula(lift, range_of(at, closer + 2), range_of(at + 2, closer), true);
}

const SyntaxRule rule_escaped_formula = {"\\", scan_escaped};

static size_t count_before_braces(const char *tex, const char *run, size_t length)
{
    (void)tex;
    return length == 2 && (run[2] == '{' || run[2] == '}') ? 1 : length;
}

/* With no rows around, \\ before both braces cannot be a line break. */
static void undouble_braces(Parser *parser, Node *formula)
{
    (void)parser;
    const char *opener = strstr(formula->text, "\\\\{");
    if (opener && strstr(opener, "\\\\}") && !strstr(formula->text, "\\substack"))
        thin_backslashes(formula, count_before_braces);
}

const SyntaxRule rule_doubled_braces = {.kinds = NODES(NODE_FORMULA), .reshape = undouble_braces};

/* MathJax lets a definition leave out the backslash. */
static void complete_macro_names(Parser *parser, Node *formula)
{
    static const char opener[] = "newcommand{";
    Buffer tex = {0};
    const char *copied = formula->text;
    for (const char *at = copied; (at = strstr(at, opener));) {
        at += strlen(opener);
        if (ascii_is_letter(*at)) {
            buffer_printf(&tex, "%.*s\\", (int)(at - copied), copied);
            copied = at;
        }
    }
    if (!tex.length)
        return;
    buffer_add(&tex, copied);
    formula->text = buffer_finish(&tex, parser->arena);
}

const SyntaxRule rule_bare_macro_name = {.kinds = NODES(NODE_FORMULA),
                                         .reshape = complete_macro_names};

/* Some sites pass TeX through Markdown and some do not, so only what has no other sense changes. */
static size_t count_if_surely_escaped(const char *tex, const char *run, size_t length)
{
    char next = run[length];
    if (length == 2 && next &&
        (strchr(",;!%#", next) ||
         (next == '{' && run - tex >= 4 && strncmp(run - 4, "left", 4) == 0)))
        return 1;
    if (length == 1 && next == '*')
        return 0;
    return length > 2 && !ascii_is_letter(next) ? 2 : length;
}

static size_t count_before_underscores(const char *tex, const char *run, size_t length)
{
    return length == 1 && run[1] == '_' ? 0 : count_if_surely_escaped(tex, run, length);
}

static void drop_markdown_escapes(Parser *parser, Node *formula)
{
    (void)parser;
    bool has_words = strstr(formula->text, "\\text") || strstr(formula->text, "\\math") ||
                     strstr(formula->text, "\\operatorname");
    thin_backslashes(formula, has_words ? count_if_surely_escaped : count_before_underscores);
}

const SyntaxRule rule_markdown_escapes = {.kinds = NODES(NODE_FORMULA),
                                          .reshape = drop_markdown_escapes};

/* Prices are told by a digit outside either dollar, or by having nothing of TeX between them. */
static bool is_padded_formula(const Parser *parser, size_t at, size_t closer)
{
    const char *text = parser->text.data;
    if (!closer || text[at + 1] == '$' || text[closer + 1] == '$' ||
        ascii_is_digit(text[closer + 1]) || (at && ascii_is_digit(text[at - 1])))
        return false;
    bool pads_end = ascii_is_space(text[closer - 1]);
    Text tex = text_trim(text_slice(parser->text, at + 1, closer));
    bool may_open_another =
        pads_end && (ascii_is_letter(text[closer + 1]) || text[closer + 1] == '\\');
    if ((!pads_end && !ascii_is_space(text[at + 1])) ||
        (may_open_another && (ascii_is_digit(text[at + 1]) || !memchr(tex.data, '\\', tex.length))))
        return false;
    size_t letters = 0, longest = 0;
    for (size_t i = 0; i < tex.length; i++) {
        letters = ascii_is_letter(tex.data[i]) ? letters + 1 : 0;
        longest = letters > longest ? letters : longest;
    }
    return tex.length && (looks_like_tex(tex) || longest < 2U + !ascii_is_digit(*tex.data) ||
                          memchr(tex.data, '_', tex.length));
}

static bool scan_padded(Scanner *scanner, size_t at, Lift *lift)
{
    size_t closer = scan_formula_closer(scanner, at + 1, "$", REACH_FORMULA);
    return is_padded_formula(scanner->parser, at, closer) &&
           as_formula(lift, range_of(at, closer + 1), range_of(at + 1, closer), false);
}

const SyntaxRule rule_padded_formula = {"$", scan_padded};

static Node *build_dollar(Parser *parser, const Lift *lift)
{
    parser_warn(parser, parser_span(parser, lift->whole),
                "Remove the space, or write \\$ for a dollar sign.",
                "with a space just inside a dollar, this is text and not a formula");
    return parser_text_node(parser, text_of("$"), lift->whole);
}

static bool scan_padded_text(Scanner *scanner, size_t at, Lift *lift)
{
    size_t closer = at + 1 + strcspn(scanner->text + at + 1, "$`\n");
    if (closer == at + 1 && scanner->text[closer] == '\n')
        closer = scan_formula_closer(scanner, at + 1, "$", REACH_FORMULA);
    if (scanner->text[closer] != '$' || !is_padded_formula(scanner->parser, at, closer) ||
        scan_formula(scanner, at, lift))
        return false;
    return lift_as(lift, range_of(at, at + 1), build_dollar);
}

const SyntaxRule rule_padded_warning = {"$", scan_padded_text};

/* In kramdown, $$ makes a display only where it has its lines to itself. */
static bool scan_double_dollar(Scanner *scanner, size_t at, Lift *lift)
{
    if (scanner->text[at + 1] != '$' || !scan_formula(scanner, at, lift) ||
        lift->kind != LIFT_FORMULA)
        return false;
    Text tex = parser_slice(scanner->parser, lift->body);
    lift->is_display =
        (at == scanner->line.content && scanner->line.marks == scanner->line.quotes &&
         scanner->parser->mode == READ_PAGE && rest_is_blank(scanner->text, lift->whole.to)) ||
        rest_is_blank(scanner->text, at + 2) || memmem(tex.data, tex.length, "\\begin{align", 12) ||
        memmem(tex.data, tex.length, "\\tag", 4);
    return true;
}

const SyntaxRule rule_inline_double_dollar = {"$", scan_double_dollar};

static Node *build_labelled(Parser *parser, const Lift *lift)
{
    Node *formula = formula_from_lift(parser, lift);
    box_set_id(parser, formula, lift->name);
    return formula;
}

static bool scan_labelled(Scanner *scanner, size_t at, Lift *lift)
{
    const char *text = scanner->text;
    if (text[at + 1] != '$' || !scan_formula(scanner, at, lift) || lift->kind != LIFT_FORMULA)
        return false;
    size_t bracket = lift->whole.to + strspn(text + lift->whole.to, " ");
    if (text[bracket] != '(')
        return false;
    lift->name = word_from(text, bracket + 1, ":-_.");
    return lift->name.to > lift->name.from && text[lift->name.to] == ')' &&
           rest_is_blank(text, lift->name.to + 1) &&
           lift_as(lift, range_of(at, lift->name.to + 1), build_labelled);
}

const SyntaxRule rule_labelled_display = {"$", scan_labelled};
