/* The leaves of MathML: <mi>, <mn>, <mo>, <mtext> and <mspace>.
 *
 * A browser spaces an <mo> by its dictionary and its place in a row, which knows nothing of unary
 * signs or scripts. So spaces are spelt out wherever TeX's differ from the usual ones. */
#include "gen/tex/commands.h"
#include "gen/tex/mathml/writer.h"

static void write_length(Buffer *out, const char *name, int32_t size)
{
    buffer_add(out, name);
    buffer_add(out, size < 0 ? "=\"-" : "=\"");
    size = abs(size);
    buffer_add_integer(out, size / EM);
    if (size % EM)
        buffer_add_char(out, '.');
    for (int32_t rest = size % EM; rest; rest = rest * 10 % EM)
        buffer_add_char(out, (char)('0' + rest * 10 / EM));
    buffer_add(out, size ? "em\"" : "\"");
}

void write_space(MathWriter writer, int32_t size)
{
    if (size > 0) {
        write_length(writer.out, "<mspace width", size);
        buffer_add(writer.out, "></mspace>");
    } else if (size < 0) {
        /* MathML Core has no negative width, so math.css supplies TeX's three. */
        buffer_add(writer.out, size >= -EM / 5   ? "<mspace class=\"back-thin\"></mspace>"
                               : size >= -EM / 4 ? "<mspace class=\"back-medium\"></mspace>"
                                                 : "<mspace class=\"back-thick\"></mspace>");
    }
}

int32_t space_in_style(MathWriter writer, const Atom *atom, unsigned eighteenths)
{
    bool is_dropped = writer.style >= STYLE_SCRIPT && atom->class != CLASS_OPERATOR;
    return is_dropped ? 0 : ((int32_t)eighteenths * EM + 9) / 18;
}

static bool is_sign(uint32_t code)
{
    return code == '+' || code == U'−' || code == U'±' || code == U'∓';
}

bool token_is_operator(const Atom *atom, const Atom *spaced)
{
    if (atom->kind == ATOM_WORD)
        return spaced->class == CLASS_BINARY || spaced->class == CLASS_RELATION;
    if (atom->kind != ATOM_SYMBOL || tex_is_letter(atom->code))
        return false;
    return spaced->class != CLASS_ORDINARY || atom->flags & ATOM_STRETCHY || is_sign(atom->code) ||
           atom->code == ',';
}

/* Whether the browser's dictionary would give these spaces unasked. */
static bool has_usual_spaces(const Atom *atom, const Atom *spaced, int32_t before, int32_t after)
{
    uint32_t code = atom->code;
    if (atom->kind != ATOM_SYMBOL || code == '|' || code == U'‖' || code == ':' || code == '/' ||
        (spaced->class != tex_class_of(code) && !is_sign(code)))
        return false;
    switch (spaced->class) {
    case CLASS_ORDINARY:
        return spaced->flags & ATOM_LEADING && spaced->next;
    case CLASS_OPERATOR:
        return true;
    case CLASS_BINARY:
        return before && after && !(spaced->flags & ATOM_LEADING);
    case CLASS_RELATION:
        return before && after;
    case CLASS_PUNCTUATION:
        return after;
    default:
        return !before && !after && code != '?';
    }
}

static bool may_stretch(const Atom *atom, const Atom *spaced)
{
    uint32_t code = atom->code;
    if (spaced->class == CLASS_OPEN || spaced->class == CLASS_CLOSE)
        return code != '!' && code != '?';
    return code == '|' || code == U'‖' || (code >= U'←' && code <= U'⇿') ||
           (code >= U'⟰' && code <= U'⟿') || (code == '=' && spaced->kind == ATOM_STACK);
}

static void write_operator_attributes(MathWriter writer, const Atom *atom, const Atom *spaced)
{
    Buffer *out = writer.out;
    int32_t before = space_in_style(writer, spaced, spaced->space_before);
    int32_t after = space_in_style(writer, spaced, spaced->space_after);
    if (!has_usual_spaces(atom, spaced, before, after)) {
        write_length(out, " lspace", before);
        write_length(out, " rspace", after);
    }
    if (!(atom->flags & ATOM_STRETCHY) && may_stretch(atom, spaced))
        buffer_add(out, " stretchy=\"false\"");
    else if (atom->flags & ATOM_STRETCHY && tex_class_of(atom->code) != CLASS_OPEN &&
             tex_class_of(atom->code) != CLASS_CLOSE)
        buffer_add(out, spaced->kind == ATOM_STACK ? " stretchy=\"true\""
                                                   : " stretchy=\"true\" symmetric=\"true\"");
    if (atom->size) {
        write_length(out, " minsize", atom->size);
        write_length(out, " maxsize", atom->size);
    }
    if (spaced->class == CLASS_OPERATOR && atom->flags & ATOM_ALWAYS_LIMITS)
        buffer_add(out, " movablelimits=\"false\"");
}

static void write_character(Buffer *out, uint32_t code)
{
    if (code == '<' || code == '>' || code == '&' || code == '"')
        buffer_add_markup_escaped(out, (Text){&(char){(char)code}, 1});
    else if (code < 0x80)
        buffer_add_char(out, (char)code);
    else
        buffer_add_codepoint(out, code);
}

static void write_characters(Buffer *out, const Atom *atom)
{
    if (atom->kind == ATOM_SYMBOL) {
        uint32_t negated = atom->flags & ATOM_NEGATED ? tex_negation_of(atom->code) : 0;
        write_character(out, negated ? negated : atom->code);
        if (atom->flags & ATOM_NEGATED && !negated)
            buffer_add(out, "\u0338");
    } else if (atom->font <= FONT_ROMAN && atom->kind == ATOM_NUMBER) {
        buffer_add_text(out, atom->text);
    } else if (atom->font <= FONT_ROMAN) {
        buffer_add_markup_escaped(out, atom->text);
    } else {
        for (size_t i = 0; i < atom->text.length; i++)
            write_character(out, tex_styled((uint8_t)atom->text.data[i], atom->font));
    }
}

/* A browser trims a token's spaces, so they are written as no-break spaces. */
static void write_text(Buffer *out, const Atom *atom)
{
    static const char *const tags[] = {
        [FONT_ITALIC] = "<mtext class=\"italic\">",   [FONT_BOLD] = "<mtext class=\"bold\">",
        [FONT_SCRIPT] = "<mtext class=\"capitals\">", [FONT_SANS] = "<mtext class=\"sans\">",
        [FONT_MONO] = "<mtext class=\"mono\">",
    };
    buffer_add(out, tags[atom->font] ? tags[atom->font] : "<mtext>");
    Text text = atom->text;
    for (const char *space; (space = memchr(text.data, ' ', text.length));) {
        size_t at = (size_t)(space - text.data);
        buffer_add_markup_escaped(out, text_slice(text, 0, at));
        buffer_add(out, "\u00A0");
        text = text_slice(text, at + 1, text.length);
    }
    buffer_add_markup_escaped(out, text);
    buffer_add(out, "</mtext>");
}

/* A lone letter in <mi> leans unless it is told not to. */
static bool stands_upright(const Atom *atom)
{
    if (atom->kind == ATOM_WORD)
        return atom->font <= FONT_ROMAN && text_characters(atom->text) == 1;
    return (atom->code >= U'Α' && atom->code <= U'Ω') || atom->code == U'∇' ||
           (atom->font == FONT_ROMAN && tex_is_letter(atom->code));
}

void write_token(MathWriter writer, const Atom *atom, const Atom *spaced)
{
    Buffer *out = writer.out;
    if (atom->kind == ATOM_TEXT) {
        write_text(out, atom);
    } else if (atom->kind == ATOM_NUMBER) {
        buffer_add(out, "<mn>");
        write_characters(out, atom);
        buffer_add(out, "</mn>");
    } else if (token_is_operator(atom, spaced)) {
        buffer_add(out, "<mo");
        write_operator_attributes(writer, atom, spaced);
        buffer_add_char(out, '>');
        write_characters(out, atom);
        buffer_add(out, "</mo>");
    } else if (atom_is(atom, U'′') && writer.style >= STYLE_SCRIPT) {
        buffer_add(out, "<mi class=\"prime\">′</mi>");
    } else if (atom_is(atom, U'⧾') || atom_is(atom, U'⧿')) {
        /* Few fonts have tiny and miny; books set them as a heavy plus and minus. */
        buffer_add(out, atom->code == U'⧾' ? "<mi class=\"heavy\">+</mi>"
                                           : "<mi class=\"heavy\">−</mi>");
    } else {
        buffer_add(out, stands_upright(atom) ? "<mi mathvariant=\"normal\">" : "<mi>");
        write_characters(out, atom);
        buffer_add(out, "</mi>");
    }
}
