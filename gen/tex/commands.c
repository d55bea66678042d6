/* The commands that are more than one character, and the index that finds any command by name. */
#include "gen/tex/commands.h"

#include <pthread.h>

static const char *const functions[] = {
    "arccos", "arcsin", "arctan", "arg",  "cos", "cosh", "cot",    "coth",  "csc",
    "deg",    "dim",    "exp",    "hom",  "ker", "lg",   "ln",     "log",   "sec",
    "sin",    "sinh",   "tan",    "tanh", "lcm", "sgn",  "arcctg", "arctg", "ch",
    "cosec",  "cotg",   "ctg",    "cth",  "sh",  "tg",   "th",
};

static const char *const functions_with_limits[] = {
    "det", "gcd", "inf", "lim", "max", "min", "Pr", "sup", "mex", "plim",
};

static const char *const definitions[] = {
    "newcommand",
    "renewcommand",
    "providecommand",
    "DeclareRobustCommand",
    "def",
    "gdef",
    "edef",
    "xdef",
    "let",
    "DeclareMathOperator",
    "DeclarePairedDelimiter",
};

/* These change nothing that a browser shows. */
static const char *const ignored[] = {
    "nonumber",   "notag",        "relax",        "protect",    "xspace",
    "allowbreak", "nobreak",      "displaybreak", "qedhere",    "mathstrut",
    "strut",      "hfill",        "hfil",         "/",          "-",

    "scriptsize", "footnotesize", "small",        "normalsize", "large",
    "Large",      "LARGE",        "huge",         "Huge",       "boldmath",
    "sixptsize",  "global",       "long",         "DOTSB",      "DOTSI",
    "DOTSX",
};

static const Command commands[] = {
    {"limsup", COMMAND_FUNCTION, 0, "lim\u2009sup", ATOM_LIMITS},
    {"liminf", COMMAND_FUNCTION, 0, "lim\u2009inf", ATOM_LIMITS},
    {"argmax", COMMAND_FUNCTION, 0, "arg\u2009max", ATOM_LIMITS},
    {"argmin", COMMAND_FUNCTION, 0, "arg\u2009min", ATOM_LIMITS},
    {"injlim", COMMAND_FUNCTION, 0, "inj\u2009lim", ATOM_LIMITS},
    {"projlim", COMMAND_FUNCTION, 0, "proj\u2009lim", ATOM_LIMITS},
    {"operatorname", COMMAND_OPERATOR_NAME},
    {"limits", COMMAND_LIMITS, .flags = ATOM_LIMITS | ATOM_ALWAYS_LIMITS},
    {"displaylimits", COMMAND_LIMITS, .flags = ATOM_LIMITS},
    {"nolimits", COMMAND_LIMITS},

    {"bmod", COMMAND_MACRO, 0, "\\mathbin{\\mathrm{mod}}"},
    {"mod", COMMAND_MACRO, 0, "\\mkern12mu\\mathrm{mod}\\mkern6mu"},
    {"pmod", COMMAND_MACRO, 1, "\\mkern8mu(\\mathrm{mod}\\mkern6mu#1)"},
    {"pod", COMMAND_MACRO, 1, "\\mkern8mu(#1)"},
    {"implies", COMMAND_MACRO, 0, "\\;\\Longrightarrow\\;"},
    {"impliedby", COMMAND_MACRO, 0, "\\;\\Longleftarrow\\;"},
    {"iff", COMMAND_MACRO, 0, "\\;\\Longleftrightarrow\\;"},
    {"(", COMMAND_MACRO, 0, "$"},
    {")", COMMAND_MACRO, 0, "$"},
    {"ensuremath", COMMAND_MACRO, 1, "#1"},
    {"shoveleft", COMMAND_MACRO, 1, "#1"},
    {"shoveright", COMMAND_MACRO, 1, "#1"},
    {"lefteqn", COMMAND_MACRO, 1, "#1"},
    {"mathchoice", COMMAND_MACRO, 4, "{#2}"},
    {"nicefrac", COMMAND_MACRO, 2, "\\tfrac{#1}{#2}"},
    {"sfrac", COMMAND_MACRO, 2, "\\tfrac{#1}{#2}"},
    {"fbox", COMMAND_MACRO, 1, "\\boxed{\\text{#1}}"},
    {"N", COMMAND_MACRO, 0, "{\\mathbb{N}}"},
    {"Z", COMMAND_MACRO, 0, "{\\mathbb{Z}}"},
    {"Q", COMMAND_MACRO, 0, "{\\mathbb{Q}}"},
    {"R", COMMAND_MACRO, 0, "{\\mathbb{R}}"},
    {"C", COMMAND_MACRO, 0, "{\\mathbb{C}}"},
    {"TeX", COMMAND_MACRO, 0, "\\textrm{TeX}"},
    {"LaTeX", COMMAND_MACRO, 0, "\\textrm{LaTeX}"},
    {"Complex", COMMAND_MACRO, 0, "{\\mathbb{C}}"},
    {"cnums", COMMAND_MACRO, 0, "{\\mathbb{C}}"},
    {"Reals", COMMAND_MACRO, 0, "{\\mathbb{R}}"},
    {"reals", COMMAND_MACRO, 0, "{\\mathbb{R}}"},
    {"natnums", COMMAND_MACRO, 0, "{\\mathbb{N}}"},
    {"colonminus", COMMAND_MACRO, 0, "\\mathrel{{\\ratio}{-}}"},
    {"Coloneq", COMMAND_MACRO, 0, "\\mathrel{{\\dblcolon}{-}}"},
    {"coloncolonminus", COMMAND_MACRO, 0, "\\mathrel{{\\dblcolon}{-}}"},
    {"Eqcolon", COMMAND_MACRO, 0, "\\mathrel{{-}{\\dblcolon}}"},
    {"minuscoloncolon", COMMAND_MACRO, 0, "\\mathrel{{-}{\\dblcolon}}"},
    {"Eqqcolon", COMMAND_MACRO, 0, "\\mathrel{{=}{\\dblcolon}}"},
    {"equalscoloncolon", COMMAND_MACRO, 0, "\\mathrel{{=}{\\dblcolon}}"},
    {"colonapprox", COMMAND_MACRO, 0, "\\mathrel{{\\ratio}{\\approx}}"},
    {"Colonapprox", COMMAND_MACRO, 0, "\\mathrel{{\\dblcolon}{\\approx}}"},
    {"coloncolonapprox", COMMAND_MACRO, 0, "\\mathrel{{\\dblcolon}{\\approx}}"},
    {"colonsim", COMMAND_MACRO, 0, "\\mathrel{{\\ratio}{\\sim}}"},
    {"Colonsim", COMMAND_MACRO, 0, "\\mathrel{{\\dblcolon}{\\sim}}"},
    {"coloncolonsim", COMMAND_MACRO, 0, "\\mathrel{{\\dblcolon}{\\sim}}"},
    {"approxcolon", COMMAND_MACRO, 0, "\\mathrel{{\\approx}{\\ratio}}"},
    {"approxcoloncolon", COMMAND_MACRO, 0, "\\mathrel{{\\approx}{\\dblcolon}}"},
    {"simcolon", COMMAND_MACRO, 0, "\\mathrel{{\\sim}{\\ratio}}"},
    {"simcoloncolon", COMMAND_MACRO, 0, "\\mathrel{{\\sim}{\\dblcolon}}"},
    {"bra", COMMAND_MACRO, 1, "\\langle#1|"},
    {"ket", COMMAND_MACRO, 1, "|#1\\rangle"},
    {"braket", COMMAND_MACRO, 1, "\\langle#1\\rangle"},
    {"Bra", COMMAND_MACRO, 1, "\\left\\langle#1\\right|"},
    {"Ket", COMMAND_MACRO, 1, "\\left|#1\\right\\rangle"},
    {"Braket", COMMAND_MACRO, 1, "\\left\\langle#1\\right\\rangle"},
    {"set", COMMAND_MACRO, 1, "\\{#1\\}"},
    {"Set", COMMAND_MACRO, 1, "\\left\\{#1\\right\\}"},
    {"KaTeX", COMMAND_MACRO, 0, "\\textrm{KaTeX}"},
    {"TextOrMath", COMMAND_MACRO, 2, "#2"},
    {"operatornamewithlimits", COMMAND_MACRO, 0, "\\operatorname*"},
    {"varliminf", COMMAND_MACRO, 0, "\\mathop{\\underline{\\lim}}"},
    {"varlimsup", COMMAND_MACRO, 0, "\\mathop{\\overline{\\lim}}"},
    {"varinjlim", COMMAND_MACRO, 0, "\\mathop{\\underrightarrow{\\lim}}"},
    {"varprojlim", COMMAND_MACRO, 0, "\\mathop{\\underleftarrow{\\lim}}"},
    {"angln", COMMAND_MACRO, 0, "\\angl{n}"},
    {"vcenter", COMMAND_MACRO, 1, "{#1}"},
    {"clap", COMMAND_MACRO, 1, "\\mathclap{\\text{#1}}"},
    {"raisebox", COMMAND_MACRO, 2, "\\text{#2}"},
    {"colorbox", COMMAND_MACRO, 2, "\\text{#2}"},
    {"fcolorbox", COMMAND_MACRO, 3, "\\fbox{#3}"},
    {"reflectbox", COMMAND_MACRO, 1, "\\mathreflectbox{\\text{#1}}"},
    {"underbar", COMMAND_MACRO, 1, "\\underline{\\text{#1}}"},
    {"textcircled", COMMAND_MACRO, 1, "\\enclosecircle{\\text{#1}}"},
    {"href", COMMAND_MACRO, 2, "{#2}"},
    {"url", COMMAND_MACRO, 1, "\\texttt{#1}"},
    {"class", COMMAND_MACRO, 2, "{#2}"},
    {"cssId", COMMAND_MACRO, 2, "{#2}"},
    {"htmlClass", COMMAND_MACRO, 2, "{#2}"},
    {"htmlData", COMMAND_MACRO, 2, "{#2}"},
    {"htmlId", COMMAND_MACRO, 2, "{#2}"},
    {"htmlStyle", COMMAND_MACRO, 2, "{#2}"},
    {"cgtiny", COMMAND_TINY, U'⧾'},
    {"cgminy", COMMAND_TINY, U'⧿'},
    {"tiny", COMMAND_TINY, U'⧾'},
    {"miny", COMMAND_TINY, U'⧿'},
    {"Tiny", COMMAND_TINY, U'⧾'},
    {"Miny", COMMAND_TINY, U'⧿'},

    {",", COMMAND_SPACE, 167},
    {"thinspace", COMMAND_SPACE, 167},
    {":", COMMAND_SPACE, 222},
    {">", COMMAND_SPACE, 222},
    {"medspace", COMMAND_SPACE, 222},
    {";", COMMAND_SPACE, 278},
    {"thickspace", COMMAND_SPACE, 278},
    {" ", COMMAND_SPACE, 333},
    {"space", COMMAND_SPACE, 333},
    {"nobreakspace", COMMAND_SPACE, 333},
    {"enspace", COMMAND_SPACE, 500},
    {"enskip", COMMAND_SPACE, 500},
    {"quad", COMMAND_SPACE, EM},
    {"qquad", COMMAND_SPACE, 2 * EM},
    {"!", COMMAND_SPACE, -167},
    {"negthinspace", COMMAND_SPACE, -167},
    {"negmedspace", COMMAND_SPACE, -222},
    {"negthickspace", COMMAND_SPACE, -278},
    {"hspace", COMMAND_KERN},
    {"mspace", COMMAND_KERN},
    {"kern", COMMAND_KERN},
    {"mkern", COMMAND_KERN},
    {"hskip", COMMAND_KERN},
    {"mskip", COMMAND_KERN},
    {"vspace", COMMAND_IGNORED, 1},
    {"noalign", COMMAND_IGNORED, 1},

    {"mathnormal", COMMAND_FONT, FONT_DEFAULT},
    {"mathrm", COMMAND_FONT, FONT_ROMAN},
    {"mathit", COMMAND_FONT, FONT_ITALIC},
    {"mathbf", COMMAND_FONT, FONT_BOLD},
    {"boldsymbol", COMMAND_FONT, FONT_BOLD_ITALIC},
    {"bm", COMMAND_FONT, FONT_BOLD_ITALIC},
    {"pmb", COMMAND_FONT, FONT_BOLD_ITALIC},
    {"mathbfit", COMMAND_FONT, FONT_BOLD_ITALIC},
    {"bold", COMMAND_FONT, FONT_BOLD},
    {"frak", COMMAND_FONT, FONT_FRAKTUR},
    {"mathsfit", COMMAND_FONT, FONT_SANS},
    {"mathcal", COMMAND_FONT, FONT_SCRIPT},
    {"mathscr", COMMAND_FONT, FONT_SCRIPT},
    {"mathfrak", COMMAND_FONT, FONT_FRAKTUR},
    {"mathbb", COMMAND_FONT, FONT_BLACKBOARD},
    {"mathbbm", COMMAND_FONT, FONT_BLACKBOARD},
    {"mathds", COMMAND_FONT, FONT_BLACKBOARD},
    {"Bbb", COMMAND_FONT, FONT_BLACKBOARD},
    {"mathsf", COMMAND_FONT, FONT_SANS},
    {"mathtt", COMMAND_FONT, FONT_MONO},
    {"rm", COMMAND_FONT_SWITCH, FONT_ROMAN},
    {"it", COMMAND_FONT_SWITCH, FONT_ITALIC},
    {"bf", COMMAND_FONT_SWITCH, FONT_BOLD},
    {"cal", COMMAND_FONT_SWITCH, FONT_SCRIPT},
    {"sf", COMMAND_FONT_SWITCH, FONT_SANS},
    {"tt", COMMAND_FONT_SWITCH, FONT_MONO},
    {"text", COMMAND_TEXT, FONT_DEFAULT},
    {"mbox", COMMAND_TEXT, FONT_DEFAULT},
    {"hbox", COMMAND_TEXT, FONT_DEFAULT},
    {"textrm", COMMAND_TEXT, FONT_ROMAN},
    {"textup", COMMAND_TEXT, FONT_ROMAN},
    {"textnormal", COMMAND_TEXT, FONT_ROMAN},
    {"textmd", COMMAND_TEXT, FONT_ROMAN},
    {"textsc", COMMAND_TEXT, FONT_SCRIPT},
    {"textit", COMMAND_TEXT, FONT_ITALIC},
    {"textsl", COMMAND_TEXT, FONT_ITALIC},
    {"emph", COMMAND_TEXT, FONT_ITALIC},
    {"textbf", COMMAND_TEXT, FONT_BOLD},
    {"textsf", COMMAND_TEXT, FONT_SANS},
    {"texttt", COMMAND_TEXT, FONT_MONO},
    {"displaystyle", COMMAND_STYLE, STYLE_DISPLAY},
    {"textstyle", COMMAND_STYLE, STYLE_TEXT},
    {"scriptstyle", COMMAND_STYLE, STYLE_SCRIPT},
    {"scriptscriptstyle", COMMAND_STYLE, STYLE_TINY},
    {"color", COMMAND_COLOR},
    {"textcolor", COMMAND_TEXT_COLOR},

    {"frac", COMMAND_FRACTION},
    {"dfrac", COMMAND_FRACTION, STYLE_DISPLAY},
    {"cfrac", COMMAND_FRACTION, STYLE_DISPLAY},
    {"tfrac", COMMAND_FRACTION, STYLE_TEXT},
    {"binom", COMMAND_FRACTION, STYLE_INHERIT, "()", ATOM_NO_RULE},
    {"dbinom", COMMAND_FRACTION, STYLE_DISPLAY, "()", ATOM_NO_RULE},
    {"tbinom", COMMAND_FRACTION, STYLE_TEXT, "()", ATOM_NO_RULE},
    {"over", COMMAND_INFIX},
    {"above", COMMAND_INFIX},
    {"atop", COMMAND_INFIX, .flags = ATOM_NO_RULE},
    {"choose", COMMAND_INFIX, STYLE_INHERIT, "()", ATOM_NO_RULE},
    {"brack", COMMAND_INFIX, STYLE_INHERIT, "[]", ATOM_NO_RULE},
    {"brace", COMMAND_INFIX, STYLE_INHERIT, "{}", ATOM_NO_RULE},
    {"genfrac", COMMAND_GENFRAC},
    {"sqrt", COMMAND_ROOT},

    {"left", COMMAND_LEFT},
    {"mleft", COMMAND_LEFT},
    {"middle", COMMAND_MIDDLE},
    {"right", COMMAND_RIGHT},
    {"mright", COMMAND_RIGHT},
    {"big", COMMAND_BIG, 1200},
    {"Big", COMMAND_BIG, 1800},
    {"bigg", COMMAND_BIG, 2400},
    {"Bigg", COMMAND_BIG, 3000},
    {"bigl", COMMAND_BIG, 1200, .class = CLASS_OPEN},
    {"Bigl", COMMAND_BIG, 1800, .class = CLASS_OPEN},
    {"biggl", COMMAND_BIG, 2400, .class = CLASS_OPEN},
    {"Biggl", COMMAND_BIG, 3000, .class = CLASS_OPEN},
    {"bigm", COMMAND_BIG, 1200, .class = CLASS_RELATION},
    {"Bigm", COMMAND_BIG, 1800, .class = CLASS_RELATION},
    {"biggm", COMMAND_BIG, 2400, .class = CLASS_RELATION},
    {"Biggm", COMMAND_BIG, 3000, .class = CLASS_RELATION},
    {"bigr", COMMAND_BIG, 1200, .class = CLASS_CLOSE},
    {"Bigr", COMMAND_BIG, 1800, .class = CLASS_CLOSE},
    {"biggr", COMMAND_BIG, 2400, .class = CLASS_CLOSE},
    {"Biggr", COMMAND_BIG, 3000, .class = CLASS_CLOSE},

    {"hat", COMMAND_ACCENT, U'ˆ'},
    {"check", COMMAND_ACCENT, U'ˇ'},
    {"tilde", COMMAND_ACCENT, U'˜'},
    {"acute", COMMAND_ACCENT, U'´'},
    {"grave", COMMAND_ACCENT, U'`'},
    {"dot", COMMAND_ACCENT, U'˙'},
    {"ddot", COMMAND_ACCENT, U'¨'},
    {"dddot", COMMAND_ACCENT, U'…'},
    {"breve", COMMAND_ACCENT, U'˘'},
    {"bar", COMMAND_ACCENT, U'¯'},
    {"vec", COMMAND_ACCENT, U'→'},
    {"mathring", COMMAND_ACCENT, U'˚'},
    {"widehat", COMMAND_ACCENT, U'ˆ', NULL, ATOM_STRETCHY},
    {"widecheck", COMMAND_ACCENT, U'ˇ', NULL, ATOM_STRETCHY},
    {"widetilde", COMMAND_ACCENT, U'˜', NULL, ATOM_STRETCHY},
    {"overline", COMMAND_ACCENT, U'‾', NULL, ATOM_STRETCHY},
    {"underline", COMMAND_ACCENT, U'‾', NULL, ATOM_STRETCHY | ATOM_UNDER},
    {"overrightarrow", COMMAND_ACCENT, U'→', NULL, ATOM_STRETCHY},
    {"overleftarrow", COMMAND_ACCENT, U'←', NULL, ATOM_STRETCHY},
    {"overleftrightarrow", COMMAND_ACCENT, U'↔', NULL, ATOM_STRETCHY},
    {"underrightarrow", COMMAND_ACCENT, U'→', NULL, ATOM_STRETCHY | ATOM_UNDER},
    {"underleftarrow", COMMAND_ACCENT, U'←', NULL, ATOM_STRETCHY | ATOM_UNDER},
    {"overbrace", COMMAND_ACCENT, U'⏞', NULL, ATOM_STRETCHY | ATOM_ALWAYS_LIMITS},
    {"underbrace", COMMAND_ACCENT, U'⏟', NULL, ATOM_STRETCHY | ATOM_ALWAYS_LIMITS | ATOM_UNDER},
    {"overbracket", COMMAND_ACCENT, U'⎴', NULL, ATOM_STRETCHY | ATOM_ALWAYS_LIMITS},
    {"underbracket", COMMAND_ACCENT, U'⎵', NULL, ATOM_STRETCHY | ATOM_ALWAYS_LIMITS | ATOM_UNDER},
    {"Overrightarrow", COMMAND_ACCENT, U'⇒', NULL, ATOM_STRETCHY},
    {"overleftharpoon", COMMAND_ACCENT, U'↼', NULL, ATOM_STRETCHY},
    {"overrightharpoon", COMMAND_ACCENT, U'⇀', NULL, ATOM_STRETCHY},
    {"overgroup", COMMAND_ACCENT, U'⏠', NULL, ATOM_STRETCHY},
    {"overlinesegment", COMMAND_ACCENT, U'⎴', NULL, ATOM_STRETCHY},
    {"undergroup", COMMAND_ACCENT, U'⏡', NULL, ATOM_STRETCHY | ATOM_UNDER},
    {"underlinesegment", COMMAND_ACCENT, U'⎵', NULL, ATOM_STRETCHY | ATOM_UNDER},
    {"underleftrightarrow", COMMAND_ACCENT, U'↔', NULL, ATOM_STRETCHY | ATOM_UNDER},
    {"utilde", COMMAND_ACCENT, U'˜', NULL, ATOM_STRETCHY | ATOM_UNDER},
    {"ddddot", COMMAND_ACCENT, U'┈'},
    {"overset", COMMAND_STACK},
    {"underset", COMMAND_STACK, .flags = ATOM_UNDER},
    {"stackrel", COMMAND_STACK, .class = CLASS_RELATION},
    {"xrightarrow", COMMAND_ARROW, U'→'},
    {"xleftarrow", COMMAND_ARROW, U'←'},
    {"xleftrightarrow", COMMAND_ARROW, U'↔'},
    {"xRightarrow", COMMAND_ARROW, U'⇒'},
    {"xLeftarrow", COMMAND_ARROW, U'⇐'},
    {"xLeftrightarrow", COMMAND_ARROW, U'⇔'},
    {"xhookleftarrow", COMMAND_ARROW, U'↩'},
    {"xtwoheadleftarrow", COMMAND_ARROW, U'↞'},
    {"xtwoheadrightarrow", COMMAND_ARROW, U'↠'},
    {"xleftharpoondown", COMMAND_ARROW, U'↽'},
    {"xleftharpoonup", COMMAND_ARROW, U'↼'},
    {"xrightharpoondown", COMMAND_ARROW, U'⇁'},
    {"xrightharpoonup", COMMAND_ARROW, U'⇀'},
    {"xleftrightharpoons", COMMAND_ARROW, U'⇋'},
    {"xrightleftharpoons", COMMAND_ARROW, U'⇌'},
    {"xleftequilibrium", COMMAND_ARROW, U'⥩'},
    {"xrightequilibrium", COMMAND_ARROW, U'⥨'},
    {"xrightleftarrows", COMMAND_ARROW, U'⇄'},
    {"xtofrom", COMMAND_ARROW, U'⇄'},
    {"xlongequal", COMMAND_ARROW, U'='},
    {"xmapsto", COMMAND_ARROW, U'↦'},
    {"xhookrightarrow", COMMAND_ARROW, U'↪'},

    {"mathord", COMMAND_CLASS, .class = CLASS_ORDINARY},
    {"mathinner", COMMAND_CLASS, .class = CLASS_ORDINARY},
    {"mathop", COMMAND_CLASS, .flags = ATOM_LIMITS, .class = CLASS_OPERATOR},
    {"mathbin", COMMAND_CLASS, .class = CLASS_BINARY},
    {"mathrel", COMMAND_CLASS, .class = CLASS_RELATION},
    {"mathopen", COMMAND_CLASS, .class = CLASS_OPEN},
    {"mathclose", COMMAND_CLASS, .class = CLASS_CLOSE},
    {"mathpunct", COMMAND_CLASS, .class = CLASS_PUNCTUATION},
    {"not", COMMAND_NOT},
    {"centernot", COMMAND_NOT},
    {"boxed", COMMAND_ENCLOSURE, 0, "boxed"},
    {"cancel", COMMAND_ENCLOSURE, 0, "cancel"},
    {"bcancel", COMMAND_ENCLOSURE, 0, "bcancel"},
    {"xcancel", COMMAND_ENCLOSURE, 0, "xcancel"},
    {"sout", COMMAND_ENCLOSURE, 0, "struck"},
    {"angl", COMMAND_ENCLOSURE, 0, "actuarial"},
    {"phase", COMMAND_ENCLOSURE, 0, "phase"},
    {"enclosecircle", COMMAND_ENCLOSURE, 0, "circled"},
    {"mathreflectbox", COMMAND_ENCLOSURE, 0, "reflected"},
    {"rule", COMMAND_BAR},
    {"char", COMMAND_CODE},
    {"verb", COMMAND_VERBATIM},
    {"phantom", COMMAND_PHANTOM},
    {"hphantom", COMMAND_PHANTOM, .flags = ATOM_NO_HEIGHT},
    {"vphantom", COMMAND_PHANTOM, .flags = ATOM_NO_WIDTH},
    {"smash", COMMAND_PADDED, .flags = ATOM_NO_HEIGHT},
    {"mathrlap", COMMAND_PADDED, 0, "lap-right", ATOM_NO_WIDTH},
    {"rlap", COMMAND_PADDED, 0, "lap-right", ATOM_NO_WIDTH},
    {"mathllap", COMMAND_PADDED, 0, "lap-left", ATOM_NO_WIDTH},
    {"llap", COMMAND_PADDED, 0, "lap-left", ATOM_NO_WIDTH},
    {"mathclap", COMMAND_PADDED, 0, "lap-centre", ATOM_NO_WIDTH},

    {"begin", COMMAND_BEGIN},
    {"end", COMMAND_END},
    {"\\", COMMAND_NEW_ROW},
    {"cr", COMMAND_NEW_ROW},
    {"newline", COMMAND_NEW_ROW},
    {"hline", COMMAND_RULE},
    {"hdashline", COMMAND_RULE},
    {"toprule", COMMAND_RULE},
    {"midrule", COMMAND_RULE},
    {"bottomrule", COMMAND_RULE},
    {"intertext", COMMAND_INTERTEXT},
    {"shortintertext", COMMAND_INTERTEXT},
    {"substack", COMMAND_SUBSTACK},
    {"label", COMMAND_LABEL},
    {"tag", COMMAND_TAG},
    {"cgboard", COMMAND_BOARD},
    {"ref", COMMAND_REFERENCE},
    {"eqref", COMMAND_REFERENCE, .flags = ATOM_PARENTHESISED},
};

enum { CLASSED_CODES = 0x2B00 };

/* Filled once, and constant from then on. */
static struct {
    Table commands;
    Arena rows;
    uint8_t classes[CLASSED_CODES]; /* an AtomClass plus one */
} known;
static pthread_once_t known_once = PTHREAD_ONCE_INIT;

static void add_command(Command command)
{
    table_add(&known.commands, text_of(command.name), NULL)->pointer =
        arena_copy(&known.rows, &command, sizeof command);
}

static void add_class(uint32_t code, AtomClass class)
{
    if (code < CLASSED_CODES && !known.classes[code])
        known.classes[code] = (uint8_t)(class + 1);
}

static void add_family(const SymbolFamily *family)
{
    for (size_t i = 0; i < family->count; i++) {
        Symbol symbol = family->symbols[i];
        add_command((Command){symbol.name, COMMAND_SYMBOL, (int32_t)symbol.code, NULL,
                              family->flags, family->class});
        add_class(symbol.code, family->class);
    }
}

static void add_names(const char *const *names, size_t count, CommandKind kind, uint32_t flags)
{
    for (size_t i = 0; i < count; i++)
        add_command((Command){names[i], kind, 0, names[i], flags});
}

static void index_commands(void)
{
    static const struct {
        uint32_t code;
        AtomClass class;
    } unnamed[] = {
        {'+', CLASS_BINARY},    {U'−', CLASS_BINARY},     {'=', CLASS_RELATION},
        {':', CLASS_RELATION},  {',', CLASS_PUNCTUATION}, {';', CLASS_PUNCTUATION},
        {'!', CLASS_CLOSE},     {'?', CLASS_CLOSE},       {'.', CLASS_ORDINARY},
        {U'⧏', CLASS_RELATION}, {U'⧐', CLASS_RELATION},
    };
    for (size_t i = 0; i < COUNT_OF(unnamed); i++)
        add_class(unnamed[i].code, unnamed[i].class);
    for (const SymbolFamily *family = tex_symbol_families; family->count; family++)
        add_family(family);
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        add_command(commands[i]);
    add_names(functions, COUNT_OF(functions), COMMAND_FUNCTION, 0);
    add_names(functions_with_limits, COUNT_OF(functions_with_limits), COMMAND_FUNCTION,
              ATOM_LIMITS);
    add_names(definitions, COUNT_OF(definitions), COMMAND_DEFINITION, 0);
    add_names(ignored, COUNT_OF(ignored), COMMAND_IGNORED, 0);
}

const Command *tex_command(Text name)
{
    pthread_once(&known_once, index_commands);
    return table_pointer(&known.commands, name);
}

void tex_suggest_command(Suggestion *suggestion)
{
    pthread_once(&known_once, index_commands);
    for (size_t i = 0; i < known.commands.entries.count; i++)
        if (ascii_is_letter(*known.commands.entries.items[i].key.data))
            suggestion_consider(suggestion, known.commands.entries.items[i].key.data);
}

AtomClass tex_class_of(uint32_t code)
{
    if (ascii_is_letter((int)code))
        return CLASS_ORDINARY;
    pthread_once(&known_once, index_commands);
    return code < CLASSED_CODES && known.classes[code] ? known.classes[code] - 1 : CLASS_ORDINARY;
}
