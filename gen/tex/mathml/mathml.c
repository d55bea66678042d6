/* The tree to MathML Core: rows, marks, scripts and fractions. */
#include "gen/tex/mathml/writer.h"

/* An inline formula with more characters than this is written in parts, between which a line may
 * break. Browsers break no line inside a formula. */
enum { LONG_FORMULA = 24 };
enum { BOARD_WIDTH = 8 };

static void write_atom(MathWriter writer, const Atom *atom);

static bool is_token(const Atom *atom)
{
    return atom->kind <= ATOM_TEXT;
}

/* The token that an atom's spaces belong to: MathML's embellished operator. */
static const Atom *core_of(const Atom *atom)
{
    bool is_embellished = atom->kind == ATOM_SCRIPTS || atom->kind == ATOM_STACK;
    return is_embellished && atom->body ? atom->body : atom;
}

static bool is_function(const Atom *atom)
{
    return atom->class == CLASS_OPERATOR && core_of(atom)->kind == ATOM_WORD;
}

static size_t width_of(const Atom *atom);

static size_t width_of_list(const Atom *list)
{
    size_t width = 0;
    for (; list; list = list->next)
        width += width_of(list);
    return width;
}

/* Roughly, in characters. */
static size_t width_of(const Atom *atom)
{
    if (atom->kind == ATOM_BOARD)
        return BOARD_WIDTH;
    if (is_token(atom))
        return atom->text.length + (atom->kind == ATOM_SYMBOL) + (atom->space_after > 3);
    size_t below = width_of_list(atom->below), above = width_of_list(atom->above);
    return width_of_list(atom->body) + ((below > above ? below : above) * 2 + 1) / 3 +
           (size_t)abs(atom->size) * 2 / EM;
}

static void write_spaced(MathWriter writer, const Atom *atom)
{
    if ((!atom->space_before && !atom->space_after && !is_function(atom)) ||
        token_is_operator(core_of(atom), atom)) {
        write_atom(writer, atom);
        return;
    }
    write_space(writer, space_in_style(writer, atom, atom->space_before));
    write_atom(writer, atom);
    if (is_function(atom) && atom->next)
        buffer_add(writer.out, "<mo>\u2061</mo>");
    write_space(writer, space_in_style(writer, atom, atom->space_after));
}

/* A line may break after a relation, an operator or a comma. */
static bool ends_part(const Atom *atom)
{
    return atom->space_after && (atom->class == CLASS_RELATION || atom->class == CLASS_BINARY ||
                                 atom->class == CLASS_PUNCTUATION);
}

static void write_run(MathWriter writer, const Atom *from, const Atom *to, bool is_breakable)
{
    for (const Atom *atom = from; atom && atom != to;) {
        buffer_add(writer.out, is_breakable ? "<mrow>" : "");
        /* An operator alone in a row would lose its spaces. */
        if (is_breakable && ends_part(atom))
            buffer_add(writer.out, "<mi></mi>");
        for (bool is_ended = false; atom && atom != to && !is_ended; atom = atom->next) {
            write_spaced(writer, atom);
            is_ended = is_breakable && ends_part(atom);
        }
        buffer_add(writer.out, is_breakable ? "</mrow>" : "");
    }
}

/* The atom after those that share the first one's mark. Small spaces between them share it too. */
static const Atom *end_of_run(const Atom *first)
{
    const Atom *end = first->next;
    for (const Atom *atom = end; atom; atom = atom->next) {
        if (atom->mark == first->mark)
            end = atom->next;
        else if (atom->kind != ATOM_SPACE || atom->size >= EM || atom->mark)
            break;
    }
    return end;
}

static void write_runs(MathWriter writer, const Atom *list, bool is_breakable)
{
    for (const Atom *atom = list, *end; atom; atom = end) {
        end = writer.is_marked ? NULL : end_of_run(atom);
        if (writer.is_marked || !atom->mark) {
            write_run(writer, atom, end, is_breakable);
            continue;
        }
        buffer_add(writer.out, atom->mark == TEX_MARK_CHECKED ? "<mrow class=\"checked\">"
                                                              : "<mrow class=\"refuted\">");
        write_run((MathWriter){writer.out, writer.style, true}, atom, end, is_breakable);
        buffer_add(writer.out, "</mrow>");
    }
}

void write_list(MathWriter writer, const Atom *list)
{
    write_runs(writer, list, false);
}

void write_element(MathWriter writer, const Atom *atom)
{
    if (!atom || atom->kind == ATOM_SPACE || (atom->mark && !writer.is_marked)) {
        buffer_add(writer.out, "<mrow>");
        write_list(writer, atom);
        buffer_add(writer.out, "</mrow>");
    } else {
        write_atom(writer, atom);
    }
}

static int level_of(Style style)
{
    return style <= STYLE_TEXT ? 0 : (int)style - STYLE_TEXT;
}

MathWriter write_style(MathWriter writer, Style style)
{
    if (style == STYLE_INHERIT)
        return writer;
    if ((style == STYLE_DISPLAY) != (writer.style == STYLE_DISPLAY))
        buffer_add(writer.out,
                   style == STYLE_DISPLAY ? " displaystyle=\"true\"" : " displaystyle=\"false\"");
    if (level_of(style) != level_of(writer.style)) {
        buffer_add(writer.out, " scriptlevel=\"");
        buffer_add_integer(writer.out, level_of(style));
        buffer_add_char(writer.out, '"');
    }
    writer.style = style;
    return writer;
}

static MathWriter in_script(MathWriter writer)
{
    writer.style = writer.style <= STYLE_TEXT ? STYLE_SCRIPT : STYLE_TINY;
    return writer;
}

static void write_tag(MathWriter writer, const char *opening, const char *name)
{
    buffer_add(writer.out, opening);
    buffer_add(writer.out, name);
    buffer_add_char(writer.out, '>');
}

static void write_row(MathWriter writer, const Atom *atom, const char *prefix)
{
    buffer_add(writer.out, atom->style ? "<mstyle" : "<mrow");
    if (atom->text.length) {
        buffer_add(writer.out, " class=\"");
        buffer_add(writer.out, prefix);
        buffer_add_text(writer.out, atom->text);
        buffer_add_char(writer.out, '"');
    }
    writer = write_style(writer, atom->style);
    buffer_add_char(writer.out, '>');
    write_list(writer, atom->body);
    buffer_add(writer.out, atom->style ? "</mstyle>" : "</mrow>");
}

static void write_script(MathWriter writer, const Atom *script, bool is_padded)
{
    if (!script)
        return;
    buffer_add(writer.out, is_padded ? "<mrow class=\"arrow-label\">" : "");
    write_element(in_script(writer), script);
    buffer_add(writer.out, is_padded ? "</mrow>" : "");
}

static void write_scripts(MathWriter writer, const Atom *atom)
{
    static const char *const names[2][3] = {{"msub", "msup", "msubsup"},
                                            {"munder", "mover", "munderover"}};
    const Atom *base = atom->body;
    uint32_t flags = base ? base->flags : 0;
    bool is_stacked = atom->kind == ATOM_STACK || flags & ATOM_ALWAYS_LIMITS ||
                      (flags & ATOM_LIMITS && writer.style == STYLE_DISPLAY);
    bool is_arrow =
        atom->kind == ATOM_STACK && base && base->kind == ATOM_SYMBOL && flags & ATOM_STRETCHY;
    const char *name = names[is_stacked][!atom->above ? 0 : !atom->below ? 1 : 2];
    write_tag(writer, "<", name);
    if (base && is_token(base))
        write_token(writer, base, atom);
    else
        write_element(writer, base);
    write_script(writer, atom->below, is_arrow);
    write_script(writer, atom->above, is_arrow);
    write_tag(writer, "</", name);
}

static void write_fraction(MathWriter writer, const Atom *atom)
{
    bool is_restyled = atom->style && atom->style != writer.style;
    if (is_restyled) {
        buffer_add(writer.out, "<mstyle");
        writer = write_style(writer, atom->style);
        buffer_add_char(writer.out, '>');
    }
    buffer_add(writer.out, atom->flags & ATOM_NO_RULE ? "<mfrac linethickness=\"0\">" : "<mfrac>");
    writer.style = writer.style == STYLE_TINY ? STYLE_TINY : writer.style + 1;
    write_element(writer, atom->above);
    write_element(writer, atom->below);
    buffer_add(writer.out, is_restyled ? "</mfrac></mstyle>" : "</mfrac>");
}

static void write_root(MathWriter writer, const Atom *atom)
{
    buffer_add(writer.out, atom->above ? "<mroot>" : "<msqrt>");
    write_element(writer, atom->body);
    writer.style = STYLE_TINY;
    if (atom->above)
        write_element(writer, atom->above);
    buffer_add(writer.out, atom->above ? "</mroot>" : "</msqrt>");
}

/* Browsers stretch braces, arrows and a hat. The style sheet draws lines and widens the rest. */
static const char *accent_tag(const Atom *atom, uint32_t *code)
{
    enum { COMBINING_HAT = 0x302 };
    size_t width = atom->flags & ATOM_STRETCHY ? width_of(atom->body) : 0;
    if (!width && *code == U'→')
        return "<mo class=\"vector\" stretchy=\"false\">";
    if (*code == U'ˆ' && width > 1)
        *code = COMBINING_HAT;
    else if (*code < U'←')
        return width > 2    ? "<mo class=\"widest\" stretchy=\"false\">"
               : width == 2 ? "<mo class=\"wider\" stretchy=\"false\">"
                            : "<mo stretchy=\"false\">";
    return "<mo stretchy=\"true\">";
}

static void write_accent(MathWriter writer, const Atom *atom)
{
    bool is_under = atom->flags & ATOM_UNDER;
    uint32_t code = atom->code;
    bool is_ruled = code == U'‾' || code == U'¯';
    buffer_add(writer.out, is_under ? "<munder accentunder=\"true\"" : "<mover accent=\"true\"");
    buffer_add(writer.out, is_ruled ? " class=\"ruled\">" : ">");
    write_element(writer, atom->body);
    buffer_add(writer.out, code == U'‾' ? "<mo>" : accent_tag(atom, &code));
    buffer_add_codepoint(writer.out, code);
    buffer_add(writer.out, is_under ? "</mo></munder>" : "</mo></mover>");
}

static void write_padded(MathWriter writer, const Atom *atom)
{
    bool is_padded = atom->flags & (ATOM_NO_WIDTH | ATOM_NO_HEIGHT);
    if (is_padded)
        buffer_add(writer.out, atom->flags & ATOM_NO_WIDTH ? "<mpadded width=\"0\">"
                                                           : "<mpadded height=\"0\" depth=\"0\">");
    buffer_add(writer.out, atom->kind == ATOM_PHANTOM ? "<mphantom>" : "");
    write_row(writer, atom, "");
    buffer_add(writer.out, atom->kind == ATOM_PHANTOM ? "</mphantom>" : "");
    buffer_add(writer.out, is_padded ? "</mpadded>" : "");
}

/* Browsers make a token's child a block, so the span is what lets the picture sit on the axis. */
static void write_board(MathWriter writer, const Atom *atom)
{
    buffer_add(writer.out, "<mtext class=\"board\"><span>");
    if (atom->board->svg.length)
        buffer_add_text(writer.out, atom->board->svg);
    else
        buffer_add_markup_escaped(writer.out, atom->text);
    buffer_add(writer.out, "</span></mtext>");
}

static void write_unknown(MathWriter writer, const Atom *atom)
{
    buffer_add(writer.out, "<merror><mtext>\\");
    buffer_add_markup_escaped(writer.out, atom->text);
    buffer_add(writer.out, "</mtext>");
    write_list(writer, atom->body);
    buffer_add(writer.out, "</merror>");
}

static void write_atom(MathWriter writer, const Atom *atom)
{
    switch (atom->kind) {
    case ATOM_SPACE:
        write_space(writer, atom->size);
        break;
    case ATOM_GROUP:
        write_row(writer, atom, "colour-");
        break;
    case ATOM_FENCED:
    case ATOM_ENCLOSURE:
        write_row(writer, atom, "");
        break;
    case ATOM_SCRIPTS:
    case ATOM_STACK:
        write_scripts(writer, atom);
        break;
    case ATOM_FRACTION:
        write_fraction(writer, atom);
        break;
    case ATOM_ROOT:
        write_root(writer, atom);
        break;
    case ATOM_ACCENT:
        write_accent(writer, atom);
        break;
    case ATOM_PHANTOM:
    case ATOM_PADDED:
        write_padded(writer, atom);
        break;
    case ATOM_TABLE:
        write_table(writer, atom);
        break;
    case ATOM_REFERENCE:
        write_hole(writer, TEX_HOLE_REFERENCE, atom);
        break;
    case ATOM_BOARD:
        write_board(writer, atom);
        break;
    case ATOM_UNKNOWN:
        write_unknown(writer, atom);
        break;
    default:
        write_token(writer, atom, atom);
    }
}

/* Whether the list is too long for a narrow line, and each of its parts is not. */
static bool is_worth_breaking(const Atom *list)
{
    size_t whole = 0, part = 0;
    for (const Atom *atom = list; atom && part <= LONG_FORMULA; atom = atom->next) {
        size_t width = width_of(atom);
        whole += width;
        part += width;
        part = part <= LONG_FORMULA && ends_part(atom) ? 0 : part;
    }
    return whole > LONG_FORMULA && part <= LONG_FORMULA;
}

static void write_body(MathWriter writer, const TexFormula *formula, bool is_long)
{
    const Atom *list = formula->list;
    if (formula->tag && formula->is_display) {
        write_numbered(writer, list, formula->tag);
    } else if (list && !formula->tag && !is_long && list->mark && !end_of_run(list)) {
        write_list(writer, list);
    } else if (list && !formula->tag && !is_long && !list->next) {
        write_element(writer, list);
    } else {
        buffer_add(writer.out, "<mrow>");
        write_runs(writer, list, is_long);
        if (formula->tag) {
            buffer_add(writer.out, "<mrow><mspace width=\"1em\"></mspace>");
            write_tags(writer, formula->tag);
            buffer_add(writer.out, "</mrow>");
        }
        buffer_add(writer.out, "</mrow>");
    }
}

void tex_write_mathml(const TexFormula *formula, Buffer *buffer)
{
    bool is_long = !formula->is_display && is_worth_breaking(formula->list);
    buffer_add(buffer, formula->is_display ? "<math display=\"block\"" : "<math");
    if (formula->is_partly_marked)
        buffer_add(buffer, is_long ? " class=\"breakable partial\"" : " class=\"partial\"");
    else if (is_long)
        buffer_add(buffer, " class=\"breakable\"");
    buffer_add(buffer, "><semantics>");
    write_body((MathWriter){buffer, formula->is_display ? STYLE_DISPLAY : STYLE_TEXT}, formula,
               is_long);
    buffer_add(buffer, "<annotation encoding=\"application/x-tex\">");
    buffer_add_markup_escaped(buffer, text_trim(formula->source));
    buffer_add(buffer, "</annotation></semantics></math>");
}
