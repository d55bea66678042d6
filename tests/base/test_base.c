#include "base/buffer.h"
#include "base/error.h"
#include "base/suggest.h"
#include "base/table.h"
#include "base/threads.h"
#include "tests/support/test.h"

#include <stdatomic.h>
#include <unistd.h>

TEST(rewinding_an_arena_keeps_what_came_before_the_mark)
{
    Arena arena = {0};
    const char *kept = arena_printf(&arena, "%0300d", 7);
    ArenaMark mark = arena_mark(&arena);
    for (size_t size = 0; size < 5000000; size = 2 * size + 1)
        memset(arena_bytes(&arena, size), 'x', size);
    arena_rewind(&arena, mark);
    assert_int_equal(arena.used, mark.used);
    assert_int_equal(strlen(kept), 300);
    assert_int_equal(kept[299], '7');
    arena_free(&arena);
}

TEST(escaped_text_cannot_open_a_tag_or_close_a_quote)
{
    Buffer buffer = {0};
    buffer_add_markup_escaped(&buffer, text_of("<a b='\"'>&\x01"));
    assert_string_equal(buffer_string(&buffer), "&lt;a b=&#39;&quot;&#39;&gt;&amp;\uFFFD");
    buffer.length = 0;
    buffer_add_json_string(&buffer, text_of("</script>\"\\\n\t1 < 2"));
    assert_string_equal(buffer_string(&buffer), "\"\\u003c/script>\\\"\\\\\\n\\u00091 < 2\"");
    buffer_free(&buffer);
}

TEST(escaping_a_text_is_escaping_each_of_its_bytes)
{
    uint64_t seed = 5;
    for (int round = 0; round < 20000; round++) {
        char bytes[40];
        Text text = {bytes, random_below(&seed, sizeof bytes)};
        Buffer whole = {0}, pieces = {0};
        size_t characters = 0;
        for (size_t i = 0; i < text.length; i++) {
            bytes[i] = (char)(random_below(&seed, 8) ? 'a' : random_word(&seed));
            characters += (bytes[i] & 0xC0) != 0x80;
            size_t before = pieces.length;
            buffer_add_markup_escaped(&pieces, text_slice(text, i, i + 1));
            bool is_special = (unsigned char)bytes[i] < ' ' ? bytes[i] != '\n' && bytes[i] != '\t'
                                                            : strchr("&<>'\"", bytes[i]) != NULL;
            assert_int_equal(pieces.length > before + 1, is_special);
        }
        buffer_add_markup_escaped(&whole, text);
        assert_true(text_equals(buffer_text(&whole), buffer_text(&pieces)));
        assert_int_equal(text_characters(text), characters);
        whole.length = 0;
        buffer_add_json_string(&whole, text);
        size_t plain = 0;
        while (plain < text.length && (unsigned char)bytes[plain] >= ' ' &&
               !strchr("\"\\<", bytes[plain]))
            plain++;
        assert_memory_equal(whole.data + 1, bytes, plain);
        if (plain < text.length && bytes[plain] != '<')
            assert_int_equal(whole.data[1 + plain], '\\');
        buffer_free(&whole);
        buffer_free(&pieces);
    }
}

TEST(buffers_write_extreme_integers_and_every_width_of_character)
{
    Buffer buffer = {0};
    buffer_add_integer(&buffer, INT64_MIN);
    const uint32_t codepoints[] = {'a', 0xE9, 0x2191, 0x1D53D};
    for (size_t i = 0; i < COUNT_OF(codepoints); i++)
        buffer_add_codepoint(&buffer, codepoints[i]);
    assert_string_equal(buffer_string(&buffer), "-9223372036854775808aé↑𝔽");
    buffer_free(&buffer);
}

TEST(tables_find_all_that_was_added_in_the_order_it_came)
{
    Table table = {0};
    WordMap map = {0};
    for (uint64_t i = 0; i < 5000; i++) {
        table_add(&table, (Text){(char *)&i, sizeof i}, NULL)->number = i;
        word_map_put(&map, i << 40, i);
    }
    for (uint64_t i = 0, value = 0; i < 6000; i++) {
        TableEntry *entry = table_find(&table, (Text){(char *)&i, sizeof i});
        assert_ptr_equal(entry, i < 5000 ? &table.entries.items[i] : NULL);
        assert_int_equal(word_map_get(&map, i << 40, &value), i < 5000);
        assert_true(i >= 5000 || value == i);
    }
    table_free(&table);
    word_map_free(&map);
}

TEST(a_swap_of_neighbours_is_one_edit)
{
    assert_int_equal(edit_distance(text_of("Chekc"), text_of("check")), 1);
    assert_int_equal(edit_distance(text_of("kitten"), text_of("sitting")), 3);
    assert_int_equal(edit_distance(text_of(""), text_of("abc")), 3);
}

TEST(the_lowest_failing_status_wins)
{
    assert_int_equal(status_combine(STATUS_OK, STATUS_LIMIT), STATUS_LIMIT);
    assert_int_equal(status_combine(STATUS_LIMIT, STATUS_FALSE), STATUS_FALSE);
    assert_int_equal(status_combine(STATUS_BAD_INPUT, STATUS_OK), STATUS_BAD_INPUT);
}

static void count_visit(void *context, unsigned worker, size_t index)
{
    ((int *)context)[index] += worker < 4;
}

TEST(a_shared_loop_visits_each_index_once)
{
    int visits[1000] = {0};
    threads_run(4, 0, COUNT_OF(visits), count_visit, visits);
    for (size_t i = 0; i < COUNT_OF(visits); i++)
        assert_int_equal(visits[i], 1);
}

static void wait_for_two(atomic_int *arrived)
{
    atomic_fetch_add(arrived, 1);
    for (int naps = 0; atomic_load(arrived) < 2 && naps < 20000; naps++)
        usleep(1000);
}

typedef struct Meeting {
    atomic_int begun, ended, helped;
} Meeting;

static void meet_a_helper(void *context, unsigned worker, size_t index)
{
    (void)index;
    Meeting *meeting = context;
    wait_for_two(&meeting->begun);
    atomic_fetch_add(&meeting->helped, worker != 0);
}

static void share_while_alone(void *meeting, unsigned worker, size_t index)
{
    (void)worker, (void)index;
    threads_share(2, 2, meet_a_helper, meeting);
}

static void nap_and_note_help(void *meeting, unsigned worker, size_t index)
{
    (void)index;
    usleep(1000);
    atomic_fetch_add(&((Meeting *)meeting)->helped, worker != 0);
}

static void share_while_both_work(void *context, unsigned worker, size_t index)
{
    (void)worker, (void)index;
    Meeting *meeting = context;
    wait_for_two(&meeting->begun);
    threads_share(2, 20, nap_and_note_help, meeting);
    wait_for_two(&meeting->ended);
}

TEST(a_job_is_helped_only_while_a_worker_is_idle)
{
    Meeting idle = {0}, busy = {0};
    threads_run(2, 0, 1, share_while_alone, &idle);
    threads_run(2, 0, 2, share_while_both_work, &busy);
    assert_int_equal(atomic_load(&idle.helped), 1);
    assert_int_equal(atomic_load(&busy.helped), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rewinding_an_arena_keeps_what_came_before_the_mark),
        cmocka_unit_test(escaped_text_cannot_open_a_tag_or_close_a_quote),
        cmocka_unit_test(escaping_a_text_is_escaping_each_of_its_bytes),
        cmocka_unit_test(buffers_write_extreme_integers_and_every_width_of_character),
        cmocka_unit_test(tables_find_all_that_was_added_in_the_order_it_came),
        cmocka_unit_test(a_swap_of_neighbours_is_one_edit),
        cmocka_unit_test(the_lowest_failing_status_wins),
        cmocka_unit_test(a_shared_loop_visits_each_index_once),
        cmocka_unit_test(a_job_is_helped_only_while_a_worker_is_idle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
