/* Typesetting groups things by where they stand: over a bar, under a root, in a script. One line
 * has only parentheses, so each of those gains a pair wherever a neighbour could be taken for a
 * part of it. */
#include "gen/tex/mathml/plain.h"

#include "gen/tex/commands.h"

/* These keep the meaning that TeX's own spaces have: one groups digits or parts bars, and one ends
 * a statement. */
#define THIN_SPACE "\u202F"
#define WIDE_SPACE "\u2003"

typedef struct PlainLine {
    Buffer *out;
    size_t start;
    const Atom *last; /* the latest atom written in the list at hand, or NULL */
    int brackets;     /* open in that list */
    bool in_script;   /* where operators have no spaces around them */
    bool wants_space; /* before whatever comes next */
    bool is_refuted;
} PlainLine;

static void add_list(PlainLine *line, const Atom *list, const Atom *following);

static bool is_one_of(uint32_t code, const uint32_t *codes)
{
    while (*codes && *codes != code)
        codes++;
    return *codes != 0;
}

static bool is_sign_of(const Atom *atom, const uint32_t *codes)
{
    return atom && atom->kind == ATOM_SYMBOL && is_one_of(atom->code, codes);
}

/* The reader cannot see braces, colours or boxes group anything. */
static bool is_transparent(const Atom *atom)
{
    return atom->kind == ATOM_GROUP || atom->kind == ATOM_FENCED || atom->kind == ATOM_PADDED ||
           (atom->kind == ATOM_ENCLOSURE && text_is(atom->text, "boxed"));
}

static const Atom *first_seen(const Atom *list, const Atom *following);

/* The first thing in the atom that shows, or NULL. A wide space does, since it ends a statement. */
static const Atom *seen_in(const Atom *atom)
{
    if (is_transparent(atom))
        return first_seen(atom->body, NULL);
    bool is_blank = atom->kind == ATOM_PHANTOM || (atom->kind == ATOM_SPACE && atom->size < EM);
    return is_blank ? NULL : atom;
}

static const Atom *first_seen(const Atom *list, const Atom *following)
{
    for (const Atom *seen; list; list = list->next)
        if ((seen = seen_in(list)))
            return seen;
    return following;
}

static const Atom *unwrapped(const Atom *atom)
{
    while (atom && is_transparent(atom) && atom->body && !atom->body->next)
        atom = atom->body;
    return atom;
}

static void add(PlainLine *line, const char *text)
{
    if (line->wants_space && line->out->length > line->start && *text != ' ' &&
        line->out->data[line->out->length - 1] != ' ')
        buffer_add_char(line->out, ' ');
    line->wants_space = false;
    buffer_add(line->out, text);
}

static void add_character(PlainLine *line, uint32_t code)
{
    add(line, "");
    buffer_add_codepoint(line->out, code);
}

static void add_closing(PlainLine *line, const char *text)
{
    line->wants_space = false;
    add(line, text);
}

/* An atom that stands apart from its neighbours, such as a numerator. */
static void add_part(PlainLine *line, const Atom *part)
{
    PlainLine inner = *line;
    inner.last = NULL;
    inner.brackets = 0;
    add_list(&inner, part, NULL);
    line->wants_space = false;
    line->is_refuted = inner.is_refuted;
}

static void add_call(PlainLine *line, const char *name, const Atom *first, const Atom *second)
{
    add(line, name);
    add(line, "(");
    add_part(line, first);
    if (second) {
        add(line, ", ");
        add_part(line, second);
    }
    add(line, ")");
}

/* 1,024 or 1 024.5 */
static bool is_numeral(const Atom *atom)
{
    if (atom->kind != ATOM_GROUP)
        return atom->kind == ATOM_NUMBER;
    for (const Atom *part = atom->body; part; part = part->next) {
        bool is_inner = part != atom->body && part->next && part->next->kind == ATOM_NUMBER;
        bool is_separator = part->kind == ATOM_SPACE
                                ? part->size <= EM / 5
                                : atom_is(part, ',') && part->flags & ATOM_BRACED;
        if (part->kind != ATOM_NUMBER && !(is_inner && is_separator))
            return false;
    }
    return atom->body != NULL;
}

/* Whether its first symbol is a bracket that its last one closes. */
static bool is_bracketed(const Atom *atom)
{
    int depth = 0;
    for (const Atom *part = is_transparent(atom) ? atom->body : NULL; part; part = part->next) {
        depth += is_sign_of(part, U"(⌊⌈") - is_sign_of(part, U")⌋⌉");
        if (depth <= 0)
            return !part->next && part != atom->body;
    }
    return false;
}

static bool is_one_token(const Atom *atom)
{
    return is_numeral(atom) || atom->kind == ATOM_SYMBOL || atom->kind == ATOM_WORD;
}

static void add_operand(PlainLine *line, const Atom *operand, bool may_have_scripts)
{
    const Atom *atom = unwrapped(operand);
    const Atom *base =
        may_have_scripts && atom->kind == ATOM_SCRIPTS && atom->body ? unwrapped(atom->body) : atom;
    if (is_one_token(base) || is_bracketed(base))
        add_part(line, operand);
    else
        add_call(line, "", operand, NULL);
}

/* Whether a neighbour binds more loosely than a slash does. */
static bool is_loose(const Atom *atom, bool is_before)
{
    if (!atom || atom->kind == ATOM_SPACE || is_sign_of(atom, U"+−±∓|‖"))
        return true;
    if (atom_is(atom, '.'))
        return !is_before && !first_seen(atom->next, NULL);
    if (is_sign_of(atom, U"!↑↓⇑⇓") || (atom_is(atom, ',') && atom->flags & ATOM_BRACED))
        return false;
    const Atom *sign = atom->kind == ATOM_SCRIPTS && atom->body && !is_before ? atom->body : atom;
    return atom->class == CLASS_RELATION || atom->class == CLASS_PUNCTUATION ||
           is_sign_of(sign, is_before ? U"([{⌊⌈⟨" : U")]}⌋⌉⟩");
}

static bool is_whole_number(const Atom *atom)
{
    return atom && atom->kind == ATOM_NUMBER && !memchr(atom->text.data, '.', atom->text.length);
}

/* Unicode writes a mixed number with a space and a slash of its own: 2 3⁄16. */
static void add_mixed_part(PlainLine *line, const Atom *fraction)
{
    static const char *const common[] = {"1/2½", "1/3⅓", "2/3⅔", "1/4¼", "3/4¾",
                                         "1/8⅛", "3/8⅜", "5/8⅝", "7/8⅞"};
    Text above = fraction->above->text, below = fraction->below->text;
    for (size_t i = 0; i < COUNT_OF(common) && above.length == 1 && below.length == 1; i++) {
        if (common[i][0] == *above.data && common[i][2] == *below.data) {
            add_closing(line, common[i] + strlen("1/2"));
            return;
        }
    }
    add_closing(line, " ");
    buffer_printf(line->out, "%.*s⁄%.*s", TEXT_ARGS(above), TEXT_ARGS(below));
}

static void add_fraction(PlainLine *line, const Atom *fraction, const Atom *next)
{
    bool has_rule = !(fraction->flags & ATOM_NO_RULE);
    if (has_rule && is_whole_number(line->last) && is_whole_number(fraction->above) &&
        is_whole_number(fraction->below)) {
        add_mixed_part(line, fraction);
        return;
    }
    bool is_binomial = atom_is(line->last, '(') && atom_is(next, ')');
    bool stands_alone = is_loose(line->last, true) && is_loose(next, false);
    add(line, stands_alone ? "" : "(");
    add_operand(line, fraction->above, true);
    add(line, has_rule ? "/" : is_binomial ? " choose " : " atop ");
    add_operand(line, fraction->below, true);
    add(line, stands_alone ? "" : ")");
}

static void add_root(PlainLine *line, const Atom *root, const Atom *next)
{
    const Atom *index = unwrapped(root->above);
    Text degree = index && index->kind == ATOM_NUMBER ? index->text : text_of(index ? "" : "2");
    const char *sign = text_is(degree, "2")   ? "√"
                       : text_is(degree, "3") ? "∛"
                       : text_is(degree, "4") ? "∜"
                                              : NULL;
    if (!sign) {
        add_call(line, "root", root->body, index);
        return;
    }
    bool stands_alone = is_loose(next, false) || next->class == CLASS_BINARY;
    add(line, stands_alone ? "" : "(");
    add(line, sign);
    add_operand(line, root->body, false);
    add(line, stands_alone ? "" : ")");
}

static const uint32_t ordinary_sized[] = U"0123456789+−n";

/* Whether Unicode has each of the list's characters in a script's size. */
static bool can_be_small(const Atom *list)
{
    for (const Atom *atom = list; atom; atom = atom->next) {
        bool fits = atom->kind == ATOM_GROUP
                        ? atom->body && can_be_small(atom->body)
                        : atom->font <= FONT_ROMAN && !(atom->flags & ATOM_NEGATED) &&
                              (is_whole_number(atom) || is_sign_of(atom, ordinary_sized));
        if (!fits)
            return false;
    }
    return true;
}

static void add_small(PlainLine *line, const Atom *list, const uint32_t *small)
{
    for (const Atom *atom = list; atom; atom = atom->next) {
        add_small(line, atom->body, small);
        for (size_t i = 0; atom->kind == ATOM_NUMBER && i < atom->text.length; i++)
            add_character(line, small[atom->text.data[i] - '0']);
        for (size_t i = 0; atom->kind == ATOM_SYMBOL && ordinary_sized[i]; i++)
            if (ordinary_sized[i] == atom->code)
                add_character(line, small[i]);
    }
}

static bool is_primes(const Atom *script)
{
    const Atom *atom = script->kind == ATOM_GROUP ? script->body : script;
    while (atom_is(atom, U'′'))
        atom = atom->next;
    return !atom;
}

/* Returns whether it ends in a token of full size, which the next one must not touch. */
static bool add_marked_script(PlainLine *line, const char *mark, const Atom *script)
{
    bool was_in_script = line->in_script, is_bare = is_one_token(unwrapped(script));
    line->in_script = true;
    add(line, mark);
    if (is_bare)
        add_part(line, script);
    else
        add_call(line, "", script, NULL);
    line->in_script = was_in_script;
    return is_bare;
}

static void add_scripts(PlainLine *line, const Atom *atom, const Atom *next)
{
    const Atom *base = unwrapped(atom->body), *below = atom->below, *above = atom->above;
    if (base && (base->kind == ATOM_SCRIPTS || base->kind == ATOM_STACK))
        add_call(line, "", base, NULL);
    else
        add_list(line, atom->body, &(Atom){ATOM_SCRIPTS});
    line->wants_space = false;
    bool is_marked = below && !can_be_small(below), is_bare = false;
    if (is_marked)
        is_bare = add_marked_script(line, "_", below);
    else
        add_small(line, below, U"₀₁₂₃₄₅₆₇₈₉₊₋ₙ");
    if (above && is_primes(above))
        add_part(line, above);
    else if (above && (is_marked || !can_be_small(above)))
        is_bare = add_marked_script(line, "^", above);
    else
        add_small(line, above, U"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ");
    line->wants_space = is_bare && !is_loose(next, false) && !atom_is(next, '(');
}

/* A token takes a combining accent on each character, and anything longer the accent's name. */
static void add_accent(PlainLine *line, const Atom *accent)
{
    static const struct {
        uint32_t code, over, under;
        const char *name;
    } accents[] = {
        {U'‾', 0x305, 0x332, "line"},
        {U'¯', 0x305, 0, "line"},
        {U'˙', 0x307, 0, "dot"},
        {U'¨', 0x308, 0, "dots"},
        {U'ˆ', 0x302, 0, "hat"},
        {U'ˇ', 0x30C, 0, "check"},
        {U'˜', 0x303, 0x330, "tilde"},
        {U'´', 0x301, 0, "acute"},
        {U'`', 0x300, 0, "grave"},
        {U'˘', 0x306, 0, "breve"},
        {U'˚', 0x30A, 0, "ring"},
        {U'→', 0x20D7, 0x20EF, "rightarrow"},
        {U'←', 0x20D6, 0x20EE, "leftarrow"},
        {U'⏞', 0, 0, "brace"},
        {U'⏟', 0, 0, "brace"},
        {0, 0, 0, "mark"},
    };
    size_t row = 0;
    while (accents[row].code && accents[row].code != accent->code)
        row++;
    bool is_under = accent->flags & ATOM_UNDER;
    uint32_t combining = is_under ? accents[row].under : accents[row].over;
    const Atom *body = unwrapped(accent->body);
    if (combining && body->kind == ATOM_SYMBOL) {
        add_part(line, body);
        add_character(line, combining);
    } else if (combining && is_whole_number(body)) {
        for (size_t i = 0; i < body->text.length; i++) {
            add_character(line, (uint8_t)body->text.data[i]);
            add_character(line, combining);
        }
    } else {
        line->wants_space |= line->last && line->last->class == CLASS_ORDINARY;
        add(line, is_under ? "under" : "over");
        add_call(line, accents[row].name, body, NULL);
    }
}

/* A matrix reads row by row: 1, 2; 3, 4. */
static void add_grid(PlainLine *line, const Atom *table)
{
    bool is_fenced = line->last ? line->last->class == CLASS_OPEN : line->in_script;
    add(line, is_fenced ? "" : "[");
    for (const Atom *row = table->body; row; row = row->next) {
        for (const Atom *cell = row->body; cell; cell = cell->next) {
            add_part(line, cell->body);
            bool has_comma = text_ends_with(buffer_text(line->out), ",");
            add(line, cell->next ? (has_comma ? " " : ", ") : row->next ? "; " : "");
        }
    }
    add(line, is_fenced ? "" : "]");
}

static bool joins_two_things(const Atom *atom)
{
    return atom && (atom->class == CLASS_RELATION || atom->class == CLASS_BINARY ||
                    is_sign_of(atom, U"+=⋅×"));
}

/* Whether each pair of columns holds statements of its own, which those of a &=& b do not. */
static bool has_separate_pairs(const Atom *table)
{
    for (const Atom *row = table->body; row; row = row->next) {
        size_t index = 0;
        for (const Atom *cell = row->body; cell; cell = cell->next, index++) {
            const Atom *first = first_seen(cell->body, NULL), *last = first;
            while (last && first_seen(last->next, NULL))
                last = first_seen(last->next, NULL);
            if (index % 2 ? cell->next && joins_two_things(last) : index && joins_two_things(first))
                return false;
        }
    }
    return table->code == LAYOUT_ALIGNED;
}

/* Returns whether any row has a cell past these columns. */
static bool add_columns(PlainLine *line, const Atom *table, size_t from, size_t to)
{
    bool has_more = false, is_begun = false;
    for (const Atom *row = table->body; row; row = row->next) {
        bool is_row_begun = false;
        size_t index = 0;
        for (const Atom *cell = row->body; cell; cell = cell->next, index++) {
            const Atom *first = first_seen(cell->body, NULL);
            has_more |= index >= to;
            if (index < from || index >= to || !first)
                continue;
            bool goes_on = is_row_begun || table->code == LAYOUT_BROKEN ||
                           (is_begun && joins_two_things(first));
            if (!goes_on && (is_begun || from)) {
                add_closing(line, is_sign_of(line->last, U",;.") ? " " : "; ");
                line->last = NULL;
            }
            line->wants_space |= goes_on;
            add_list(line, cell->body, NULL);
            is_begun = is_row_begun = true;
        }
    }
    return has_more;
}

static void add_table(PlainLine *line, const Atom *table)
{
    if (table->code == LAYOUT_GRID)
        add_grid(line, table);
    else if (!has_separate_pairs(table))
        add_columns(line, table, 0, SIZE_MAX);
    else
        for (size_t from = 0; add_columns(line, table, from, from + 2);)
            from += 2;
}

static void add_symbol(PlainLine *line, const Atom *symbol)
{
    uint32_t negated = symbol->flags & ATOM_NEGATED ? tex_negation_of(symbol->code) : 0;
    add_character(line, negated ? negated : symbol->code);
    if (symbol->flags & ATOM_NEGATED && !negated)
        add(line, "\u0338");
    line->brackets += is_sign_of(symbol, U"([{⟨") - is_sign_of(symbol, U")]}⟩");
}

static void add_characters(PlainLine *line, const Atom *token)
{
    if (token->kind == ATOM_TEXT && text_starts_with(token->text, " "))
        line->wants_space = false;
    add(line, "");
    if (token->kind == ATOM_TEXT || token->font <= FONT_ROMAN)
        buffer_add_text(line->out, token->text);
    else
        for (size_t i = 0; i < token->text.length; i++)
            add_character(line, tex_styled((uint8_t)token->text.data[i], token->font));
}

static void add_named(PlainLine *line, const Atom *atom)
{
    bool has_parentheses = atom->flags & ATOM_PARENTHESISED;
    add(line, atom->kind == ATOM_UNKNOWN ? "\\" : has_parentheses ? "(" : "");
    buffer_add_text(line->out, atom->text);
    add(line, has_parentheses ? ")" : "");
    for (const Atom *group = atom->body; group; group = group->next) {
        Atom alone = *group;
        alone.next = NULL;
        add_call(line, "", &alone, NULL);
    }
}

static void add_space(PlainLine *line, const Atom *space, const Atom *next)
{
    bool is_in_digits =
        line->last && line->last->kind == ATOM_NUMBER && next && next->kind == ATOM_NUMBER;
    bool is_in_bars = is_sign_of(line->last, U"|‖∣∥") && is_sign_of(next, U"|‖∣∥");
    if (space->size >= EM * 9 / 10 && line->last && next) {
        add_closing(line, WIDE_SPACE);
        line->last = space;
    } else if (space->size > 0 && (is_in_digits || is_in_bars)) {
        add_closing(line, space->size <= EM / 5 ? THIN_SPACE : " ");
    } else {
        line->wants_space |= space->size > 0 && line->last;
    }
}

/* The comma of 1,024. Inside brackets, a plain comma separates items. */
static bool groups_digits(const PlainLine *line, const Atom *atom)
{
    const Atom *next = atom->next;
    return atom_is(atom, ',') && line->brackets <= 0 && is_whole_number(line->last) && next &&
           next->kind == ATOM_NUMBER && !(next->flags & ATOM_AFTER_BLANK) &&
           (next->text.length == 3 || (next->text.length > 3 && next->text.data[3] == '.'));
}

static void add_atom(PlainLine *line, const Atom *atom, const Atom *next)
{
    switch (atom->kind) {
    case ATOM_SYMBOL:
        add_symbol(line, atom);
        break;
    case ATOM_SCRIPTS:
    case ATOM_STACK:
        add_scripts(line, atom, next);
        break;
    case ATOM_FRACTION:
        add_fraction(line, atom, next);
        break;
    case ATOM_ROOT:
        add_root(line, atom, next);
        break;
    case ATOM_ACCENT:
        add_accent(line, atom);
        break;
    case ATOM_ENCLOSURE:
        add_call(line, "cancel", atom->body, NULL);
        break;
    case ATOM_TABLE:
        add_table(line, atom);
        break;
    case ATOM_BOARD:
    case ATOM_REFERENCE:
    case ATOM_UNKNOWN:
        add_named(line, atom);
        break;
    default:
        add_characters(line, atom);
    }
    line->last = atom;
}

/* `following` is the first atom that is seen after the list. */
static void add_list(PlainLine *line, const Atom *list, const Atom *following)
{
    const Atom *next = NULL;
    for (const Atom *atom = list; atom; atom = atom->next) {
        /* A run of atoms that show nothing is searched once. */
        if (atom == list || seen_in(atom))
            next = first_seen(atom->next, following);
        bool has_spaces =
            !groups_digits(line, atom) &&
            (!line->in_script || atom->class == CLASS_OPERATOR || atom->kind == ATOM_WORD);
        line->is_refuted |= atom->mark == TEX_MARK_REFUTED;
        line->wants_space |= has_spaces && atom->space_before;
        if (is_transparent(atom))
            add_list(line, atom->body, next);
        else if (atom->kind == ATOM_SPACE)
            add_space(line, atom, next);
        else if (atom->kind != ATOM_PHANTOM)
            add_atom(line, atom, next);
        line->wants_space |= has_spaces && atom->space_after;
    }
}

void tex_write_plain(const TexFormula *formula, Buffer *buffer)
{
    PlainLine line = {buffer, buffer->length};
    add_list(&line, formula->list, NULL);
    if (line.is_refuted)
        buffer_add(buffer, " (false)");
}
