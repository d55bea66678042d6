/* The notation of games: braces and bars, stars, arrows, tinies and loopy games. */
#include "gen/tex/meaning/reader.h"

static bool is_star(uint32_t code)
{
    return code == U'∗' || code == U'⋆';
}

/* How many ups the arrow is worth; or 0. */
static long ups_of(uint32_t code)
{
    static const uint32_t ups[] = U"↑⇑⤊⟰", downs[] = U"↓⇓⤋⟱";
    for (long i = 0; code >= U'↑' && ups[i]; i++)
        if (code == ups[i] || code == downs[i])
            return code == ups[i] ? i + 1 : -i - 1;
    return 0;
}

bool item_starts_infinitesimal(const Item *item)
{
    return is_star(item->code) || ups_of(item->code);
}

static Term game_of(Reader *reader, const Expr *tree)
{
    reader->found.uses |= USES_GAME;
    return term_of(reader, tree, SORT_GAME);
}

/* misere = numeral | "{" misere ("," misere)* "}" */
static const Expr *read_misere(Reader *reader, ItemSpan span)
{
    if (span.from == span.to || span.from->code != '{' || span_closer(span) != span.to - 1)
        return READER_CALL(reader, "misere_heap", read_span(reader, span).tree);
    Terms options = {0};
    bool has_entered = reader_enter(reader);
    for (const Item *from = span.from + 1; has_entered && from < span.to && !reader->obstacle;) {
        const Item *comma = span_find((ItemSpan){from, span.to - 1}, ',');
        Term option = {read_misere(reader, (ItemSpan){from, comma})};
        VECTOR_PUSH_IN(reader->arena, &options, option);
        from = comma + 1;
    }
    reader->depth--;
    return READER_CALL(reader, "misere_game", reader_list(reader, options));
}

/* A stated misère game is *[2] or *{2, 0}, with nothing after it. */
static bool sees_misere(const Reader *reader)
{
    return reader->reads_value && (reader_sees(reader, '[') || reader_sees(reader, '{')) &&
           span_closer(reader_rest(reader)) == reader->end - 1 &&
           reader->end[-1].code == (reader->at->code == '[' ? ']' : '}');
}

/* star = "*" [numeral | letter | "(" sum ")"]. The star has been taken. */
static Term read_star(Reader *reader)
{
    if (sees_misere(reader)) {
        size_t brackets = reader->at->code == '[';
        ItemSpan form = {reader->at + brackets, reader->end - brackets};
        reader->at = reader->end;
        return game_of(reader, read_misere(reader, form));
    }
    if (!reader_sees_operand(reader) || reader->at->code == '|')
        return game_of(reader, reader_unary(reader, EXPR_STAR, reader_integer(reader, 1)));
    const Item *first = reader->at;
    Term size = term_as_number(reader, read_power(reader));
    bool is_raised =
        !reader->obstacle && reader->at[-1].kind == ITEM_SCRIPTS && reader->at[-1].atom->above;
    if (is_raised || first->spacing == SPACING_WIDE || reader_sees(reader, '/'))
        return reader_doubt(reader, "it is not clear how much a star applies to; add parentheses");
    if (term_has(size, TRAIT_NUMERAL | TRAIT_INTEGER))
        return game_of(reader, reader_unary(reader, EXPR_STAR, size.tree));
    return game_of(reader, READER_CALL(reader, "nimber", size.tree));
}

/* ↑² and its negative ↓₂, or with [2] the sum of the powers so far. Books differ on ↑₂ and ↓². */
static Term read_arrow_power(Reader *reader, bool is_up)
{
    const Atom *scripts = reader->at++->atom;
    if (is_up ? scripts->below : scripts->above)
        return reader_doubt(reader,
                            "books differ on this script; write \\uparrow^2 or \\downarrow_2");
    ItemSpan span = span_of(tex_items(reader->arena, is_up ? scripts->above : scripts->below));
    bool is_sum = span.from < span.to && span.from->code == '[' &&
                  span_closer(span) == span.to - 1 && span.to[-1].code == ']';
    span = (ItemSpan){span.from + is_sum, span.to - is_sum};
    Term count = read_span(reader, span);
    if (span.to - span.from != 1 || !atom_loopy_name(span.from->atom))
        count = term_as_number(reader, count);
    const Expr *power = READER_CALL(reader, is_sum ? "uppowers" : "uppower", count.tree);
    return game_of(reader, is_up ? power : reader_unary(reader, EXPR_NEGATE, power));
}

static Term read_arrows(Reader *reader)
{
    long ups = 0;
    for (; reader->at < reader->end && ups_of(reader->at->code) && !item_is_negated(reader->at);
         reader->at++) {
        if (ups && (ups > 0) != (ups_of(reader->at->code) > 0))
            return reader_fail_here(reader);
        ups += ups_of(reader->at->code);
    }
    if (labs(ups) == 1 && reader_scripts(reader))
        return read_arrow_power(reader, ups > 0);
    if (labs(ups) == 1)
        return game_of(reader, expr_arrows(reader->arena, reader_span(reader), ups, NULL));
    return game_of(reader,
                   READER_CALL(reader, ups > 0 ? "up" : "down", reader_integer(reader, labs(ups))));
}

/* infinitesimal = arrow+ [star] | star */
Term read_infinitesimal(Reader *reader, bool follows_number)
{
    bool has_arrows = !is_star(reader->at->code);
    Term game = has_arrows ? read_arrows(reader) : (Term){0};
    if (reader->at < reader->end && is_star(reader->at->code) &&
        reader_takes(reader, reader->at->code)) {
        bool has_operand = reader_sees_operand(reader) ||
                           (reader->at < reader->end && item_starts_infinitesimal(reader->at));
        if (follows_number && !has_arrows && has_operand)
            return reader_doubt(reader,
                                "* between two values could be a product or a star; write \\cdot, "
                                "or + before the star");
        game = has_arrows ? term_with(term_add(reader, game, read_star(reader)), TRAIT_SUFFIXED)
                          : read_star(reader);
    } else if (!has_arrows) {
        return reader_fail_here(reader);
    }
    if (reader_sees_operand(reader))
        return reader_doubt(
            reader, "a value after an arrow or a star could be a multiple, a power or a sum");
    return game;
}

Term read_game_suffix(Reader *reader, Term number)
{
    if (reader->at == reader->end || !item_starts_infinitesimal(reader->at))
        return number;
    const Item *last = reader->at - 1;
    bool is_whole_game =
        number.sort == SORT_GAME && (last->code == '}' || atom_loopy_name(last->atom));
    if ((number.sort > SORT_UNKNOWN && !is_whole_game) || reader->at->spacing == SPACING_WIDE)
        return reader_doubt(reader, "two values stand side by side, and need not be a sum");
    /* Nobody writes one times up, or half of it; 2↑ has both meanings in print. */
    bool is_fraction = number.sort == SORT_NUMBER && !term_has(number, TRAIT_INTEGER);
    bool is_one = term_is(number, 1) || term_is(number, -1);
    if (!is_star(reader->at->code) && !is_fraction && !is_one && !is_whole_game)
        return reader_doubt(
            reader, "a number before an arrow could be a sum or a multiple; write + or \\cdot");
    Term suffix = read_infinitesimal(reader, true);
    /* "2 * -3" is how programs write a product. */
    bool has_sign =
        reader_sees(reader, U'−') && reader->at + 1 < reader->end && item_is_tight(reader->at + 1);
    if (has_sign && suffix.tree->kind == EXPR_STAR && term_is((Term){suffix.tree->parts[0]}, 1))
        return reader_doubt(reader,
                            "* between two values could be a product or a star; write \\cdot, or + "
                            "before the star");
    return term_with(term_add(reader, number, suffix), TRAIT_SUFFIXED);
}

/* tiny = ("+" | "-") subscript */
Term read_tiny(Reader *reader)
{
    bool is_tiny = reader->at->code == '+' || reader->at->code == U'⧾';
    Atom *scripts = (++reader->at)->atom;
    if (scripts->above)
        return reader_fail_here(reader);
    reader->at++;
    Term subscript = read_integer_atom(reader, scripts->below);
    if (subscript.sort > SORT_GAME || reader_sees_operand(reader))
        return reader_refuse(reader, "a sign with a subscript has no known meaning here");
    return game_of(reader, READER_CALL(reader, is_tiny ? "tiny" : "miny", subscript.tree));
}

static const Expr *game_tree(Reader *reader, Terms left, Terms right)
{
    size_t left_count = left.count;
    for (size_t i = 0; i < right.count; i++)
        VECTOR_PUSH_IN(reader->arena, &left, right.items[i]);
    const Expr *options = reader_list(reader, left);
    Expr *game = expr_new(reader->arena, options->span, EXPR_GAME, options->parts, options->count);
    game->left_count = left_count;
    return game;
}

Term read_switch_options(Reader *reader)
{
    ItemSpan inside = read_brackets(reader, ')');
    Terms left = reader_enter(reader) ? read_items(reader, inside) : (Terms){0}, right = {0};
    reader->depth--;
    for (size_t i = 0; i < left.count; i++) {
        if (left.items[i].sort > SORT_GAME || span_grouped_digits(inside) == inside.to)
            reader_doubt(reader, "± could mean plus or minus");
        Term negative = term_negate(reader, left.items[i]);
        VECTOR_PUSH_IN(reader->arena, &right, negative);
    }
    reader->found.uses |= USES_PLUS_MINUS;
    return term_of(reader, game_tree(reader, left, right), SORT_GAME);
}

static size_t strokes_of(const Item *item)
{
    return item->code == '|' || item->code == U'∣'    ? 1
           : item->code == U'‖' || item->code == U'∥' ? 2
                                                      : 0;
}

bool span_main_bar(ItemSpan span, ItemSpan *bar)
{
    size_t most = 0;
    bool is_tied = false;
    int depth = 0;
    *bar = (ItemSpan){span.to, span.to};
    for (const Item *item = span.from; item < span.to;) {
        const Item *first = item;
        size_t strokes = 0;
        for (; !depth && item < span.to && strokes_of(item) && (item == first || !item->spacing);
             item++) {
            if (item_is_negated(item))
                return false;
            strokes += strokes_of(item);
        }
        if (!strokes)
            depth += (item++)->nesting;
        is_tied = strokes > most ? false : is_tied || (strokes && strokes == most);
        if (strokes > most)
            *bar = (ItemSpan){first, item};
        most = strokes > most ? strokes : most;
    }
    return !is_tied;
}

bool span_has_bar(ItemSpan span)
{
    ItemSpan bar;
    return !span_main_bar(span, &bar) || bar.from < span.to;
}

/* options = game without braces | list | "·" | "∅" */
Terms read_options(Reader *reader, ItemSpan span)
{
    while (span.from < span.to && item_is_break(span.from))
        span.from++;
    while (span.from < span.to && item_is_break(span.to - 1))
        span.to--;
    Terms options = {0};
    if (span_has_bar(span)) {
        Term game = read_game(reader, span);
        VECTOR_PUSH_IN(reader->arena, &options, game);
    } else if (span.from < span.to && span_grouped_digits(span) == span.to) {
        reader_doubt(reader, "a comma could group digits or separate items; write 1{,}000");
    } else if (span.to - span.from != 1 || (span.from->code != U'⋅' && span.from->code != U'∅')) {
        options = read_items(reader, span);
    }
    for (size_t i = 0; i < options.count; i++)
        if (options.items[i].sort > SORT_GAME)
            reader_refuse(reader, "only short games can be options");
    return options;
}

/* game = options bar options, where the bar with the most strokes divides first. */
Term read_game(Reader *reader, ItemSpan inside)
{
    ItemSpan bar;
    if (!span_main_bar(inside, &bar))
        return reader_doubt(reader,
                            "it is not clear which bar separates Left's options from Right's");
    if (reader->obstacle || reader->depth >= TEX_NESTING_LIMIT)
        return reader_refuse(reader, "it is nested too deeply to check");
    reader->depth++;
    Terms left = read_options(reader, (ItemSpan){inside.from, bar.from});
    Terms right = read_options(reader, (ItemSpan){bar.to, inside.to});
    reader->depth--;
    reader->found.uses |= USES_BRACES;
    return game_of(reader, game_tree(reader, left, right));
}

Term read_loopy_name(Reader *reader, const Atom *atom)
{
    return game_of(reader, expr_constant(reader->arena, atom->range, atom_loopy_name(atom)));
}

Term read_board(Reader *reader)
{
    return game_of(reader, reader->at++->atom->board->position);
}

Term read_offside(Reader *reader, Term onside)
{
    reader->at++;
    Term offside = read_sum(reader);
    Sort sort = onside.sort > offside.sort ? onside.sort : offside.sort;
    if (sort > SORT_GAME || (sort < SORT_GAME && !reader->reads_value))
        return reader_refuse(reader, "`&` has no known meaning here");
    return game_of(reader, READER_CALL(reader, "sided", onside.tree, offside.tree));
}
