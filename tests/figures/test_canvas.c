#include "figures/canvas.h"
#include "tests/support/test.h"

#include <limits.h>

static const Pen blue = {INK_LEFT};

/* Frees the canvas. The text lasts until the next call. */
static const char *written(Canvas *canvas)
{
    static Buffer svg;
    svg.length = 0;
    canvas_write(canvas, &svg);
    canvas_free(canvas);
    return buffer_string(&svg);
}

TEST(a_drawing_is_cropped_to_its_marks_with_a_margin)
{
    Canvas canvas = {0};
    canvas_circle(&canvas, (Point){-100, 50}, 10, (Pen){.fill = INK_TEXT});
    canvas_box(&canvas, (Box){20, 70, 0, 60}, 2, (Pen){.fill = INK_TINT, .opacity = 5});
    const char *svg = written(&canvas);
    assert_contains(svg, "role=\"img\" viewBox=\"-114 36 138 38\" width=\"138\" height=\"38\"");
    assert_contains(svg, "fill-opacity=\".05\"><rect x=\"0\" y=\"60\" width=\"20\" height=\"10\"");
}

TEST(strokes_with_one_pen_share_a_path_that_follows_the_theme)
{
    Canvas canvas = {0};
    canvas_line(&canvas, (Point){0, 0}, (Point){0, -5}, blue);
    canvas_polygon(&canvas, (Point[]){{1, 1}, {4, 1}, {3, -2}}, 3, blue);
    canvas_curve(&canvas, (Point[]){{0, 0}, {1, 2}, {3, 4}, {5, 6}, {9, 9}}, 5, blue);
    assert_contains(written(&canvas), "<path stroke=\"#15b\" style=\"stroke:var(--blue,#15b)\" "
                                      "d=\"M0 0v-5M1 1h3l-1-3zM0 0C1 2 3 4 5 6\"/></g></svg>");
}

TEST(text_stays_text_in_labels_and_titles)
{
    Text hostile = text_of("</svg><script>\"&\x01");
    Canvas canvas = {0};
    buffer_add_text(&canvas.alternative, hostile);
    canvas_text(&canvas, (Point){0}, hostile, (Font){.is_bold = true, .is_italic = true});
    const char *svg = written(&canvas);
    assert_lacks(svg, "<script");
    assert_lacks(svg, "\x01");
    assert_contains(svg, "</text></g></g></svg>");
}

TEST(labels_keep_their_room_when_a_drawing_is_placed)
{
    Canvas canvas = {0}, part = {0};
    canvas_text(&part, (Point){500, 500}, text_of("label"), (Font){.align = ALIGN_END});
    canvas_place(&canvas, &part, (Point){0, 0});
    canvas_place(&canvas, &part, (Point){box_width(part.bounds), 0});
    assert_false(canvas_labels_overlap(&canvas));
    assert_false(canvas_is_clear(&canvas, (Box){1, 1, 2, 2}));
    canvas_place(&canvas, &part, (Point){5, 5});
    assert_true(canvas_labels_overlap(&canvas));
    canvas_free(&part);
    canvas_free(&canvas);
}

TEST(anything_out_of_range_makes_the_drawing_too_large)
{
    Canvas canvases[6] = {0};
    canvas_line(&canvases[0], (Point){0, 0}, (Point){INT_MAX, INT_MIN}, blue);
    canvas_circle(&canvases[1], (Point){9, 9}, INT_MAX, blue);
    canvas_line(&canvases[2], (Point){0, 0}, (Point){1, 1}, (Pen){INK_TEXT, .width = INT_MAX});
    canvas_text(&canvases[3], (Point){INT_MAX, 0}, text_of("far"), (Font){0});
    canvas_arrowhead(&canvases[4], (Point){0, 0}, (Point){INT_MIN, 0}, INK_TEXT);
    for (int i = 0; i < CANVAS_BYTES_LIMIT / 16; i++)
        canvas_circle(&canvases[5], (Point){0, 0}, 1, blue);
    for (size_t i = 0; i < COUNT_OF(canvases); i++) {
        assert_true(canvases[i].is_too_large);
        assert_true(canvases[i].body.length < CANVAS_BYTES_LIMIT + 100);
        canvas_free(&canvases[i]);
    }
}

TEST(inks_answer_to_their_role_and_their_colour)
{
    Ink ink = INK_NONE;
    assert_true(ink_named(text_of("left"), &ink) && ink == INK_LEFT);
    assert_true(ink_named(text_of("red"), &ink) && ink == INK_RIGHT);
    assert_false(ink_named(text_of("url(x)"), &ink));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drawing_is_cropped_to_its_marks_with_a_margin),
        cmocka_unit_test(strokes_with_one_pen_share_a_path_that_follows_the_theme),
        cmocka_unit_test(text_stays_text_in_labels_and_titles),
        cmocka_unit_test(labels_keep_their_room_when_a_drawing_is_placed),
        cmocka_unit_test(anything_out_of_range_makes_the_drawing_too_large),
        cmocka_unit_test(inks_answer_to_their_role_and_their_colour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
