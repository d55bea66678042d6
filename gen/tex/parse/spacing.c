/* The spaces between atoms: TeX's rules (The TeXbook, chapter 18), and three for game theory.
 * Up and down are values, not relations; so is a star with nothing to multiply; and a lone bar
 * between braces separates the options. */
#include "gen/tex/parse/parser.h"

enum { THIN = 3, MEDIUM = 4, THICK = 5, FARTHEST_BRACE = 200 };

static const Atom *nucleus_of(const Atom *atom)
{
    return atom->kind == ATOM_SCRIPTS && atom->body ? atom->body : atom;
}

static uint32_t code_of(const Atom *atom)
{
    return atom && nucleus_of(atom)->kind == ATOM_SYMBOL ? nucleus_of(atom)->code : 0;
}

static Atom *skip_spaces(Atom *atom)
{
    while (atom && atom->class == CLASS_NONE)
        atom = atom->next;
    return atom;
}

static bool is_bar(uint32_t code)
{
    return code == '|' || code == U'‖';
}

static bool is_arrow(uint32_t code)
{
    return code == U'↑' || code == U'↓' || code == U'⇑' || code == U'⇓';
}

static bool is_star(uint32_t code)
{
    return code == U'∗' || code == U'⋆';
}

static bool ends_operand(AtomClass class)
{
    return class == CLASS_ORDINARY || class == CLASS_CLOSE;
}

static bool starts_operand(const Atom *atom)
{
    return atom && !is_bar(code_of(atom)) && code_of(atom) != '.' && atom->kind != ATOM_TEXT &&
           (atom->class == CLASS_ORDINARY || atom->class == CLASS_OPEN ||
            atom->class == CLASS_OPERATOR);
}

/* {a | b} and {a | b || c}, but not {|a|, b}. */
static void find_separators(Atom *brace)
{
    Atom *bars[FARTHEST_BRACE];
    size_t count = 0, doubles = 0, depth = 0, distance = 0;
    bool has_pair = false;
    for (Atom *atom = brace->next; atom && distance++ < FARTHEST_BRACE; atom = atom->next) {
        uint32_t code = code_of(atom);
        if (code == '}' && !depth--)
            break;
        depth += code == '{';
        if (depth || atom->kind != ATOM_SYMBOL || !is_bar(code))
            continue;
        has_pair |= count && bars[count - 1]->next == atom && !(atom->flags & ATOM_AFTER_BLANK);
        doubles += code == U'‖';
        bars[count++] = atom;
    }
    for (size_t i = 0; i < count && (count == 1 || has_pair || doubles == 1); i++)
        bars[i]->class = CLASS_RELATION;
}

/* A norm has two double bars, so one alone between operands is "confused with". It may be typed
 * as ||, and then becomes one symbol. */
static void find_confusion(Atom *list)
{
    Atom *bar = NULL;
    size_t count = 0, depth = 0;
    for (Atom *atom = list; atom; atom = atom->next) {
        uint32_t code = code_of(atom);
        depth += (size_t)(code == '{') - (size_t)(code == '}' && depth);
        if (!depth && is_bar(code) && !count++)
            bar = atom;
    }
    if (!bar || bar == list || !bar->next || bar->class != CLASS_ORDINARY)
        return;
    if (count == 2 && atom_is(bar, '|') && atom_is(bar->next, '|') && bar->next->next &&
        !(bar->next->flags & (ATOM_AFTER_BLANK | ATOM_NEGATED))) {
        bar->code = U'‖';
        bar->range = span_through(bar->range, bar->next->range);
        bar->next = bar->next->next;
        count = 1;
    }
    if (count == 1 && atom_is(bar, U'‖'))
        bar->class = CLASS_RELATION;
}

static AtomClass settled_class(const Atom *atom, const Atom *previous, AtomClass before,
                               const Atom *next, bool continues)
{
    uint32_t code = code_of(atom);
    if (atom->class == CLASS_RELATION && is_arrow(code) && !(atom->flags & ATOM_STRETCHY)) {
        bool is_infix = previous && ends_operand(before) && !is_arrow(code_of(previous)) &&
                        atom->kind == ATOM_SYMBOL && starts_operand(next);
        return is_infix ? CLASS_RELATION : CLASS_ORDINARY;
    }
    if (atom->class == CLASS_ORDINARY && is_bar(code) && !ends_operand(before))
        return CLASS_OPEN;
    if (atom->class != CLASS_BINARY)
        return atom->class;
    if (is_star(code) && (!previous || is_arrow(code_of(previous)) ||
                          !(starts_operand(next) || is_star(code_of(next)))))
        return CLASS_ORDINARY;
    bool lacks_right = next ? next->class == CLASS_CLOSE || next->class == CLASS_PUNCTUATION ||
                                  (next->class == CLASS_RELATION && !is_arrow(code_of(next)))
                            : !continues;
    return !ends_operand(before) || lacks_right ? CLASS_ORDINARY : CLASS_BINARY;
}

static bool is_dots(const Atom *atom)
{
    return atom_is(atom, U'…') || atom_is(atom, U'⋯');
}

/* Each space belongs to the operator that asks for it. */
static void space_pair(Atom *left, Atom *right)
{
    if (right->class == CLASS_BINARY) {
        right->space_before = MEDIUM;
    } else if (left->class == CLASS_BINARY || left->class == CLASS_PUNCTUATION) {
        left->space_after = left->class == CLASS_BINARY ? MEDIUM : THIN;
    } else if (left->class == CLASS_RELATION) {
        bool is_close = right->class == CLASS_RELATION || right->class == CLASS_PUNCTUATION ||
                        (right->class == CLASS_CLOSE && !atom_is(right, '}'));
        left->space_after = is_close ? 0 : THICK;
    } else if (right->class == CLASS_RELATION) {
        right->space_before = left->class != CLASS_OPEN || atom_is(left, '{') ? THICK : 0;
    } else if (left->class == CLASS_OPERATOR) {
        bool is_operand = right->class == CLASS_ORDINARY && right->kind != ATOM_FENCED;
        left->space_after = is_operand || right->class == CLASS_OPERATOR ? THIN : 0;
    } else if (right->class == CLASS_OPERATOR || is_dots(right)) {
        right->space_before = left->class == CLASS_OPEN ? 0 : THIN;
    } else if (is_dots(left)) {
        left->space_after = right->class == CLASS_CLOSE ? 0 : THIN;
    }
}

void tex_space_list(Atom *list, bool continues)
{
    Atom start = {.class = CLASS_ORDINARY};
    Atom *previous = NULL;
    find_confusion(list);
    for (Atom *atom = skip_spaces(list), *next; atom; previous = atom, atom = next) {
        next = skip_spaces(atom->next);
        if (atom_is(atom, '{'))
            find_separators(atom);
        AtomClass before = previous ? previous->class : continues ? CLASS_ORDINARY : CLASS_NONE;
        atom->class = (uint8_t)settled_class(atom, previous, before, next, continues);
        atom->space_before = atom->space_after = 0;
        atom->flags = (atom->flags & ~(uint32_t)ATOM_LEADING) | (previous ? 0 : ATOM_LEADING);
        if (previous || continues)
            space_pair(previous ? previous : &start, atom);
    }
}
