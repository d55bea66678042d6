#include "figures/label.h"

enum { LABEL_BYTES = 90, STACK_GAP = 2 };

/* The language's spelling of a number, and the books'. */
static const struct {
    const char *source, *symbol;
} symbols[] = {{"omega", "ω"}, {"->", "↦"}, {"-", "−"}, {"*", "·"}};

/* Writes sqrt(5) as √5, or ^2 as ², and gives how many bytes that stood for; or 0. */
static size_t add_root_or_power(Buffer *out, const char *source)
{
    static const uint32_t raised[] = U"⁰¹²³⁴⁵⁶⁷⁸⁹";
    size_t start = strlen("sqrt("),
           digits = strncmp(source, "sqrt(", start) == 0 ? strspn(source + start, "0123456789") : 0;
    if (digits && source[start + digits] == ')' && source[start + digits + 1] != '^') {
        buffer_printf(out, "√%.*s", (int)digits, source + start);
        return start + digits + 1;
    }
    if (*source != '^' || strspn(source + 1, "0123456789.^") != 1 || !ascii_is_digit(source[1]))
        return 0;
    buffer_add_codepoint(out, raised[source[1] - '0']);
    return 2;
}

static void add_number(Buffer *out, Text source)
{
    while (source.length) {
        size_t taken = add_root_or_power(out, source.data);
        source = text_slice(source, taken, source.length);
        if (taken)
            continue;
        size_t row = 0;
        while (row < COUNT_OF(symbols) && !text_starts_with(source, symbols[row].source))
            row++;
        bool is_symbol = row < COUNT_OF(symbols);
        buffer_add_text(out, is_symbol ? text_of(symbols[row].symbol) : text_slice(source, 0, 1));
        source = text_slice(source, is_symbol ? strlen(symbols[row].source) : 1, source.length);
    }
}

static const char *clipped(Engine *engine, Buffer *label)
{
    if (label->length > LABEL_BYTES) {
        label->length = text_clip(buffer_text(label), LABEL_BYTES - strlen("…")).length;
        buffer_add(label, "…");
    }
    return buffer_finish(label, &engine->scratch);
}

/* Books write tiny(2) as a plus with a subscript, which stands for the sign before it too. */
static void add_with_tinies(Buffer *out, const char *source)
{
    while (*source) {
        const char *name = source + (*source == '+');
        bool is_tiny = strncmp(name, "tiny(", 5) == 0, is_miny = strncmp(name, "miny(", 5) == 0;
        size_t digits = is_tiny || is_miny ? strspn(name + 5, "0123456789") : 0;
        if (!digits || name[5 + digits] != ')') {
            buffer_add_char(out, *source++);
            continue;
        }
        buffer_add(out, is_tiny ? "+" : "−");
        for (size_t i = 0; i < digits; i++)
            buffer_add_codepoint(out, U'₀' + (uint32_t)(name[5 + i] - '0'));
        source = name + 5 + digits + 1;
    }
}

const char *label_of_game(Engine *engine, Game g)
{
    Buffer printed = {0}, label = {0};
    game_print_brief(engine, &printed, g, GAME_AS_UNICODE, LABEL_BYTES);
    add_with_tinies(&label, buffer_string(&printed));
    buffer_free(&printed);
    return buffer_finish(&label, &engine->scratch);
}

const char *label_of(Engine *engine, Value value)
{
    Buffer label = {0};
    if (value_is_loopy(engine, &value))
        loopy_print(engine, &label, value.loopy, GAME_AS_UNICODE, 2 * LABEL_BYTES);
    else if (value.kind == VALUE_GAME || value.kind == VALUE_FORM || value.kind == VALUE_POSITION)
        return label_of_game(engine, value_to_game(engine, value));
    else if (value.kind == VALUE_STRING)
        buffer_add_text(&label, text_clip(value_to_text(engine, value), 2 * LABEL_BYTES));
    else if (value_is_quantity(value))
        add_number(&label, text_of(value_brief(engine, value, 2 * LABEL_BYTES)));
    else
        buffer_add(&label, value_brief(engine, value, 2 * LABEL_BYTES));
    return clipped(engine, &label);
}

int label_width(const char *label, Font font)
{
    return canvas_text_width(text_of(label), font);
}

void label_draw(Canvas *canvas, Point at, const char *label, Font font)
{
    canvas_text(canvas, at, text_of(label), font);
}

void label_draw_if_clear(Canvas *canvas, Point at, const char *label, Font font)
{
    if (canvas_is_clear(canvas, box_grown(canvas_text_box(at, text_of(label), font), 2)))
        label_draw(canvas, at, label, font);
}

typedef struct Stack {
    Text sign, above, below;
    Font font; /* of the digits */
    int sign_width, bar_width;
} Stack;

static bool read_stack(const char *label, Font font, Stack *stack)
{
    size_t sign = text_starts_with(text_of(label), "−") ? strlen("−") : 0;
    const char *slash = label + sign + strspn(label + sign, "0123456789");
    if (*slash != '/' || slash[1 + strspn(slash + 1, "0123456789")])
        return false;
    *stack = (Stack){{label, sign}, {label + sign, slash - label - sign}, text_of(slash + 1), font};
    stack->font.size = FONT_SIZE_SMALL;
    stack->sign_width = canvas_text_width(stack->sign, stack->font);
    stack->bar_width =
        STACK_GAP +
        canvas_text_width(stack->above.length > stack->below.length ? stack->above : stack->below,
                          stack->font);
    return true;
}

Box stacked_box(Point at, const char *label, Font font)
{
    Stack stack;
    if (!read_stack(label, font, &stack))
        return canvas_text_box(at, text_of(label), font);
    int width = stack.sign_width + stack.bar_width, half = FONT_SIZE_SMALL + STACK_GAP;
    return (Box){at.x - width / 2, at.y - half, at.x - width / 2 + width, at.y + half};
}

void stacked_draw(Canvas *canvas, Point at, const char *label, Font font)
{
    Stack stack;
    if (!read_stack(label, font, &stack)) {
        label_draw(canvas, at, label, font);
        return;
    }
    Box box = stacked_box(at, label, font);
    int bar = box.left + stack.sign_width, middle = bar + stack.bar_width / 2;
    int lift = FONT_SIZE_SMALL / 2;
    canvas_text(canvas, (Point){box.left + stack.sign_width / 2, at.y}, stack.sign, stack.font);
    canvas_text(canvas, (Point){middle, at.y - lift}, stack.above, stack.font);
    canvas_text(canvas, (Point){middle, at.y + lift + STACK_GAP}, stack.below, stack.font);
    canvas_box(canvas, (Box){bar, at.y, box.right, at.y + 1}, 0, (Pen){.fill = font.ink});
}

const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

const char *player_name(Player player)
{
    return player == PLAYER_LEFT ? "Left" : "Right";
}

const char *outcome_sentence(char outcome)
{
    if (outcome == 'L' || outcome == 'R')
        return outcome == 'L' ? "Left wins, whoever starts." : "Right wins, whoever starts.";
    return outcome == 'N' ? "Whoever starts wins." : "Whoever starts loses.";
}
