/* What was written for the first release, commit ebb4f96, keeps working. See observe.sh. */
#include "tests/support/sandbox.h"

#include <jansson.h>

#define RELEASE "\"$ROOT\"/tests/release"

static void observe(void)
{
    assert_exit(
        sandbox_run("cp \"$PROGRAMS\"/tests/release/client . && " RELEASE "/observe.sh >facts.txt"),
        0);
}

static void build(void)
{
    assert_exit(sandbox_run("cp -R " RELEASE "/site notes && surely build notes --out out"), 0);
}

TEST(addresses_anchors_template_data_commands_and_the_c_interface_are_kept)
{
    observe();
    Run lost = sandbox_run("grep -vxFf facts.txt " RELEASE "/stored/facts.txt");
    assert_string_equal(lost.output, "");
    assert_exit(lost, 1);
}

/* These are for people to read: a formula's expression and range are its reading, printed. */
static bool may_be_reworded(const json_t *object, const char *key)
{
    const char *kind = json_string_value(json_object_get(object, "kind"));
    bool is_formula = kind && (!strcmp(kind, "formula") || !strcmp(kind, "falsehood"));
    return !strcmp(key, "generator") || !strcmp(key, "reason") ||
           (is_formula && !strcmp(key, "expression"));
}

/* An object may gain keys, and nothing else may change. */
static void assert_kept(json_t *stored, json_t *now, const char *path)
{
    const char *key;
    size_t index;
    json_t *item;
    if (!now || json_typeof(stored) != json_typeof(now))
        fail_msg("%s is gone, or has another type", path);
    if (json_is_object(stored)) {
        json_object_foreach(stored, key, item)
        {
            if (!may_be_reworded(stored, key) || !json_is_string(json_object_get(now, key)))
                assert_kept(item, json_object_get(now, key),
                            arena_printf(sandbox_arena(), "%s.%s", path, key));
        }
    } else if (json_is_array(stored) && json_array_size(stored) == json_array_size(now)) {
        json_array_foreach(stored, index, item)
        {
            assert_kept(item, json_array_get(now, index),
                        arena_printf(sandbox_arena(), "%s[%zu]", path, index));
        }
    } else if (!json_equal(stored, now)) {
        fail_msg("%s was %s, and is %s", path, json_dumps(stored, JSON_ENCODE_ANY),
                 json_dumps(now, JSON_ENCODE_ANY));
    }
}

TEST(the_evidence_only_gains_keys)
{
    build();
    json_t *stored = json_load_file("tests/release/stored/evidence.json", 0, NULL);
    json_t *now = json_load_file(sandbox_path("out/evidence.json"), 0, NULL);
    assert_non_null(stored);
    assert_kept(stored, now, "evidence");
    json_decref(stored);
    json_decref(now);
}

TEST(stored_evidence_is_still_compared)
{
    build();
    const char *compare = "surely check notes --against " RELEASE "/stored/evidence.json";
    assert_exit(sandbox_run("%s", compare), 0);
    assert_exit(sandbox_run("sed -i '/^all(losing/d' notes/content/nim.md && %s", compare), 1);
}

TEST(a_stored_certificate_is_still_verified)
{
    Run run = sandbox_run("surely-verify " RELEASE "/stored/certificate.txt");
    assert_exit(run, 0);
    assert_contains(run.output, "loses from [3, 2, 1]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(addresses_anchors_template_data_commands_and_the_c_interface_are_kept),
        sandbox_test(the_evidence_only_gains_keys),
        sandbox_test(stored_evidence_is_still_compared),
        sandbox_test(a_stored_certificate_is_still_verified),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
