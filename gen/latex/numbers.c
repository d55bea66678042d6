/* Counters, lengths and TeX's way of writing numbers. Every assignment to one is global. */
#include "gen/latex/reader.h"

enum { POINT = 1000, LARGEST = INT32_MAX };

static int64_t clamped(int64_t value)
{
    return value > LARGEST ? LARGEST : value < -LARGEST ? -LARGEST : value;
}

static Token next_solid(Latex *latex)
{
    Token token;
    do
        token = latex_next_expanded(latex);
    while (token.kind == TOKEN_SPACE);
    return token;
}

static void assign(Latex *latex);
static void give_expression(Latex *latex);

static Counter *register_of(const Latex *latex, const Token *token)
{
    const Meaning *meaning = latex_meaning_of(latex, token);
    return meaning && meaning->run == assign ? meaning->data : NULL;
}

static int64_t scan_sign(Latex *latex, Token *token)
{
    int64_t sign = 1;
    for (*token = next_solid(latex);
         token_is_character(token, '-') || token_is_character(token, '+');
         *token = next_solid(latex))
        sign = token->code == '-' ? -sign : sign;
    return sign;
}

static bool is_digit(const Token *token)
{
    return token->kind == TOKEN_CHARACTER && ascii_is_digit((int)token->code);
}

static bool take_sign(Latex *latex, const char *signs, uint32_t *sign)
{
    Token token = next_solid(latex);
    *sign = token.code;
    if (token.kind == TOKEN_CHARACTER && token.code < 0x80 && strchr(signs, (int)token.code))
        return true;
    latex_unread(latex, token);
    return false;
}

static int64_t scan_sum(Latex *latex, bool is_length);

static int64_t scan_factor(Latex *latex, bool is_length)
{
    uint32_t sign;
    if (latex->recursion >= LATEX_RECURSION_LIMIT)
        return 0;
    latex->recursion++;
    bool is_bracketed = take_sign(latex, "(", &sign);
    int64_t value = is_bracketed ? scan_sum(latex, is_length)
                    : is_length  ? latex_scan_length(latex)
                                 : latex_scan_number(latex);
    if (is_bracketed)
        take_sign(latex, ")", &sign);
    latex->recursion--;
    return value;
}

/* As in e-TeX, a quotient is rounded. */
static int64_t scan_product(Latex *latex, bool is_length)
{
    int64_t value = scan_factor(latex, is_length);
    for (uint32_t sign; take_sign(latex, "*/", &sign);) {
        int64_t other = scan_factor(latex, false);
        int64_t half = (value < 0) != (other < 0) ? -1 : 1;
        value = sign == '*' ? clamped(value * other) : other ? (2 * value / other + half) / 2 : 0;
    }
    return value;
}

static int64_t scan_sum(Latex *latex, bool is_length)
{
    int64_t value = scan_product(latex, is_length);
    for (uint32_t sign; take_sign(latex, "+-", &sign);)
        value = clamped(value + (sign == '+' ? 1 : -1) * scan_product(latex, is_length));
    return value;
}

/* A register, \numexpr or \dimexpr. */
static bool scan_internal(Latex *latex, const Token *token, int64_t *value)
{
    const Meaning *meaning = latex_meaning_of(latex, token);
    if (register_of(latex, token)) {
        *value = register_of(latex, token)->value;
        return true;
    }
    if (!meaning || meaning->run != give_expression)
        return false;
    *value = scan_sum(latex, meaning->value);
    Token next = latex_next(latex);
    if (!token_is_named(&next, "relax"))
        latex_unread(latex, next);
    return true;
}

static int digit_value(const Token *token, int base)
{
    int digit = is_digit(token) ? (int)token->code - '0'
                : token->kind == TOKEN_CHARACTER && token->code >= 'A' && token->code <= 'F'
                    ? (int)token->code - 'A' + 10
                    : base;
    return digit < base ? digit : -1;
}

int64_t latex_scan_number(Latex *latex)
{
    Token token;
    int64_t sign = scan_sign(latex, &token), value = 0;
    if (scan_internal(latex, &token, &value))
        return sign * value;
    if (token_is_character(&token, '`') && latex_peek(latex).kind != TOKEN_END) {
        token = latex_next(latex);
        return sign * (token.kind == TOKEN_COMMAND ? (uint8_t)*token.name : token.code);
    }
    int base = token_is_character(&token, '"') ? 16 : token_is_character(&token, '\'') ? 8 : 10;
    if (base != 10)
        token = latex_next_expanded(latex);
    for (; digit_value(&token, base) >= 0; token = latex_next_expanded(latex))
        value = clamped(value * base + digit_value(&token, base));
    if (token.kind != TOKEN_SPACE)
        latex_unread(latex, token);
    return sign * value;
}

static bool take_keyword(Latex *latex, const char *word)
{
    Token taken[8];
    size_t count = 0;
    for (; word[count]; count++) {
        taken[count] = count ? latex_next(latex) : next_solid(latex);
        if (!token_is_character(&taken[count], (uint32_t)word[count])) {
            for (size_t i = count + 1; i--;)
                latex_unread(latex, taken[i]);
            return false;
        }
    }
    return true;
}

static int64_t scan_unit(Latex *latex)
{
    static const struct {
        const char *name;
        int size;
    } units[] = {{"pt", POINT}, {"em", 10 * POINT}, {"ex", 4310},  {"cm", 28453}, {"mm", 2845},
                 {"in", 72270}, {"bp", 1004},       {"pc", 12000}, {"mu", 556},   {"px", 750},
                 {"sp", 0},     {"filll", 0},       {"fill", 0},   {"fil", 0}};
    int64_t size = 0;
    Token token = next_solid(latex);
    if (scan_internal(latex, &token, &size))
        return size;
    latex_unread(latex, token);
    take_keyword(latex, "true");
    for (size_t i = 0; i < COUNT_OF(units); i++)
        if (take_keyword(latex, units[i].name))
            return units[i].size;
    return 0;
}

static int64_t scan_dimension(Latex *latex)
{
    Token token;
    int64_t sign = scan_sign(latex, &token), thousandths = 0, place = POINT;
    if (scan_internal(latex, &token, &thousandths))
        return sign * thousandths;
    bool has_point = false, has_digit = false;
    for (;; token = latex_next_expanded(latex), has_digit = true) {
        if (is_digit(&token) && has_point)
            thousandths += (place /= 10) * (token.code - '0');
        else if (is_digit(&token))
            thousandths = clamped(thousandths * 10 + (int64_t)POINT * (token.code - '0'));
        else if (token_is_character(&token, '.') && !has_point)
            has_point = true;
        else
            break;
    }
    latex_unread(latex, token);
    return has_digit ? clamped(sign * thousandths * scan_unit(latex) / POINT) : 0;
}

int64_t latex_scan_length(Latex *latex)
{
    int64_t length = scan_dimension(latex);
    latex_skip_spaces(latex);
    if (latex_peek(latex).kind == TOKEN_CHARACTER || latex->at_is_letter) {
        if (take_keyword(latex, "plus"))
            scan_dimension(latex);
        if (take_keyword(latex, "minus"))
            scan_dimension(latex);
    }
    return length;
}

static int64_t value_of(Latex *latex, TokenList tokens, bool is_length)
{
    latex_unread(latex, (Token){TOKEN_END, .code = 1, .range = latex->call.span});
    latex_push(latex, tokens);
    Span taken = latex->taken;
    int64_t value = scan_sum(latex, is_length);
    while (latex_next(latex).kind != TOKEN_END)
        continue;
    latex->taken = taken;
    return value;
}

int64_t latex_number_of(Latex *latex, TokenList tokens)
{
    return value_of(latex, tokens, false);
}

int64_t latex_length_of(Latex *latex, TokenList tokens)
{
    return value_of(latex, tokens, true);
}

static int64_t scan_for(Latex *latex, const Counter *counter)
{
    return counter->is_length ? latex_scan_length(latex) : latex_scan_number(latex);
}

/* A register that is only mentioned, as in \hspace{\fill}, keeps its value. */
static void assign(Latex *latex)
{
    Counter *counter = latex->call.meaning->data;
    latex->is_global = false;
    bool has_sign = latex_take_character(latex, '=');
    Token next = latex_peek(latex);
    if (has_sign || is_digit(&next) || token_is_character(&next, '-') ||
        token_is_character(&next, '.') || register_of(latex, &next))
        counter->value = scan_for(latex, counter);
}

static void give_expression(Latex *latex)
{
    scan_sum(latex, latex->call.meaning->value);
}

static Counter *new_register(Latex *latex, const char *command, bool is_length)
{
    Counter *counter = ARENA_NEW(&latex->scratch, Counter);
    counter->is_length = is_length;
    latex->is_global = true;
    latex_define(latex, (Meaning){command, assign, ASSIGNS, 0, counter})->flags &=
        ~(unsigned)IS_LOCKED;
    return counter;
}

static void declare_register(Latex *latex)
{
    Token token = *latex_argument(latex).items;
    if (token.kind == TOKEN_COMMAND)
        new_register(latex, arena_text(&latex->scratch, token_name(&token)),
                     latex->call.meaning->value);
}

Counter *latex_counter(Latex *latex, const char *name)
{
    Counter *counter = table_pointer(&latex->counters, text_of(name));
    if (counter)
        return counter;
    counter = new_register(latex, arena_printf(&latex->scratch, "c@%s", name), false);
    counter->name = name;
    table_add(&latex->counters, text_of(name), NULL)->pointer = counter;
    const char *shown = arena_printf(&latex->scratch, "the%s", name);
    if (!latex_is_defined(latex, text_of(shown)))
        latex_define_text(latex, shown, arena_printf(&latex->scratch, "\\arabic{%s}", name));
    return counter;
}

static void reset_within(Latex *latex, Counter *counter, const char *outer_name, bool resets)
{
    Counter *outer = latex_counter(latex, outer_name);
    latex_spend(latex, outer->within.count);
    for (size_t i = outer->within.count; i--;)
        if (outer->within.items[i] == counter)
            outer->within.items[i] = outer->within.items[--outer->within.count];
    if (resets && outer != counter)
        VECTOR_PUSH_IN(&latex->scratch, &outer->within, counter);
}

void latex_number_within(Latex *latex, const char *name, const char *outer)
{
    reset_within(latex, latex_counter(latex, name), outer, true);
    latex_define_text(
        latex, arena_printf(&latex->scratch, "the%s", name),
        arena_printf(&latex->scratch, "\\csname the%s\\endcsname.\\arabic{%s}", outer, name));
}

static void restart_within(Latex *latex, const Counter *counter, unsigned depth)
{
    for (size_t i = 0; i < counter->within.count && depth < 8 && latex_spend(latex, 1); i++) {
        counter->within.items[i]->value = 0;
        restart_within(latex, counter->within.items[i], depth + 1);
    }
}

const char *latex_step(Latex *latex, const char *name)
{
    Counter *counter = latex_counter(latex, name);
    counter->value = clamped(counter->value + 1);
    restart_within(latex, counter, 0);
    return latex_string_of(latex, arena_printf(&latex->scratch, "the%s", name));
}

static void new_counter(Latex *latex)
{
    Counter *counter = latex_counter(latex, latex_string_argument(latex));
    const char *outer = latex_string(latex, latex_option(latex));
    if (outer && *outer)
        reset_within(latex, counter, outer, true);
}

/* With a value of 1, a \label now names the counter. */
static void step_counter(Latex *latex)
{
    const char *name = latex_string_argument(latex), *number = latex_step(latex, name);
    if (latex->call.meaning->value)
        latex->local.referent = (Referent){NULL, number};
}

/* With a value of 1, it adds. */
static void set_counter(Latex *latex)
{
    Counter *counter = latex_counter(latex, latex_string_argument(latex));
    int64_t value = latex_number_of(latex, latex_argument(latex));
    counter->value = clamped(value + (latex->call.meaning->value ? counter->value : 0));
}

static void set_length(Latex *latex)
{
    Counter *length = register_of(latex, latex_argument(latex).items);
    int64_t value = latex_length_of(latex, latex_argument(latex));
    if (length)
        length->value = clamped(value + (latex->call.meaning->value ? length->value : 0));
}

static void set_reset(Latex *latex)
{
    Counter *counter = latex_counter(latex, latex_string_argument(latex));
    reset_within(latex, counter, latex_string_argument(latex), latex->call.meaning->value);
}

static void number_within(Latex *latex)
{
    latex_option(latex);
    const char *name = latex_string_argument(latex);
    latex_number_within(latex, name, latex_string_argument(latex));
}

/* \advance, \multiply or \divide, whose value is its sign. */
static void change_register(Latex *latex)
{
    int sign = latex->call.meaning->value;
    latex->is_global = false;
    Token token = next_solid(latex);
    Counter unknown = {.is_length = true}, *counter = register_of(latex, &token);
    if (token.kind == TOKEN_END)
        latex_unread(latex, token);
    counter = counter ? counter : &unknown;
    take_keyword(latex, "by");
    int64_t other = sign == '+' ? scan_for(latex, counter) : latex_scan_number(latex);
    counter->value = clamped(sign == '+'   ? counter->value + other
                             : sign == '*' ? counter->value * other
                             : other       ? counter->value / other
                                           : 0);
}

static void add_roman(Buffer *text, int64_t value)
{
    static const struct {
        int value;
        const char *letters;
    } numerals[] = {{1000, "m"}, {900, "cm"}, {500, "d"}, {400, "cd"}, {100, "c"},
                    {90, "xc"},  {50, "l"},   {40, "xl"}, {10, "x"},   {9, "ix"},
                    {5, "v"},    {4, "iv"},   {1, "i"}};
    for (size_t i = 0; i < COUNT_OF(numerals); i++)
        for (; value >= numerals[i].value; value -= numerals[i].value)
            buffer_add(text, numerals[i].letters);
}

/* The value is how 1 is written: '1', 'a', 'A', 'i' or 'I'. */
static void write_number(Latex *latex)
{
    int style = latex->call.meaning->value;
    int64_t value = latex_scan_number(latex);
    Buffer text = {0};
    if (ascii_lower((char)style) == 'i' && value < 5000)
        add_roman(&text, value);
    else if (ascii_lower((char)style) == 'a' && value >= 0 && value <= 26)
        buffer_add_bytes(&text, &(char){(char)('a' + value - 1)}, value > 0);
    else
        buffer_add_integer(&text, value);
    for (size_t i = 0; (style == 'A' || style == 'I') && i < text.length; i++)
        text.data[i] =
            (char)(ascii_is_letter(text.data[i]) ? text.data[i] - 'a' + 'A' : text.data[i]);
    latex_push_tex(latex, buffer_finish(&text, &latex->scratch));
}

static void write_register(Latex *latex)
{
    Token token = next_solid(latex);
    const Counter *counter = register_of(latex, &token);
    int64_t value;
    if (scan_internal(latex, &token, &value))
        latex_push_tex(latex, counter && counter->is_length
                                  ? arena_printf(&latex->scratch, "%gpt", (double)value / POINT)
                                  : arena_printf(&latex->scratch, "%lld", (long long)value));
    else
        latex_unread(latex, token);
}

static void give_counter(Latex *latex)
{
    const char *name = latex_counter(latex, latex_string_argument(latex))->name;
    latex_push_command(latex, arena_printf(&latex->scratch, "c@%s", name));
}

/* \wd, \ht or \dp of a box. No type is set, so each is zero. */
static void measure_box(Latex *latex)
{
    latex_argument(latex);
    latex->has_measured = true;
    latex_push_command(latex, "z@");
}

/* Reads a number if the value is 0, and a length if it is 1. Neither is needed. */
static void drop_quantity(Latex *latex)
{
    latex->is_global = false;
    latex_take_character(latex, '=');
    scan_for(latex, &(Counter){.is_length = latex->call.meaning->value});
}

/* \@dropsize{afterwards}, before the size of a box or rule: `to 3cm`, `width 1pt height 2pt`. */
static void drop_box_size(Latex *latex)
{
    TokenList afterwards = latex_argument(latex);
    while (take_keyword(latex, "to") || take_keyword(latex, "spread") ||
           take_keyword(latex, "width") || take_keyword(latex, "height") ||
           take_keyword(latex, "depth"))
        scan_dimension(latex);
    latex_push(latex, afterwards);
}

const Meaning latex_number_primitives[] = {
    {"newcount", declare_register, ASSIGNS, false},
    {"newlength", declare_register, ASSIGNS, true},
    {"newcounter", new_counter, ASSIGNS},
    {"stepcounter", step_counter, ASSIGNS},
    {"refstepcounter", step_counter, ASSIGNS, 1},
    {"setcounter", set_counter, ASSIGNS},
    {"addtocounter", set_counter, ASSIGNS, 1},
    {"setlength", set_length, ASSIGNS},
    {"addtolength", set_length, ASSIGNS, 1},
    {"@addtoreset", set_reset, ASSIGNS, true},
    {"@removefromreset", set_reset, ASSIGNS, false},
    {"numberwithin", number_within, ASSIGNS},
    {"advance", change_register, ASSIGNS, '+'},
    {"multiply", change_register, ASSIGNS, '*'},
    {"divide", change_register, ASSIGNS, '/'},
    {"numexpr", give_expression, ASSIGNS, false},
    {"dimexpr", give_expression, ASSIGNS, true},
    {"number", write_number, EXPANDS, '1'},
    {"romannumeral", write_number, EXPANDS, 'i'},
    {"@Romannumeral", write_number, EXPANDS, 'I'},
    {"@letter", write_number, EXPANDS, 'a'},
    {"@Letter", write_number, EXPANDS, 'A'},
    {"the", write_register, EXPANDS},
    {"wd", measure_box, EXPANDS},
    {"value", give_counter, EXPANDS},
    {"@dropnumber", drop_quantity, ASSIGNS, false},
    {"@droplength", drop_quantity, ASSIGNS, true},
    {"@dropsize", drop_box_size, ASSIGNS},
    {0},
};
