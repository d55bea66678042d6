#include "gen/load/settings.h"

#include "base/suggest.h"

const char *const setting_keys[] = {"arithmetic", "lenient", "doubts", "decimals", NULL};

/* The words of each alternate between off and on. */
static const struct {
    const char *key;
    size_t offset;
    const char *words[7];
} switches[] = {
    {"lenient", offsetof(Settings, lenient), {"false", "true", "no", "yes", "off", "on"}},
    {"doubts", offsetof(Settings, doubts_fail), {"warn", "fail"}},
    {"decimals", offsetof(Settings, rounded), {"exact", "rounded"}},
};

bool is_setting_key(const char *key)
{
    for (const char *const *known = setting_keys; *known; known++)
        if (strcmp(key, *known) == 0)
            return true;
    return false;
}

/* "mod" and a whole number of at least 2. */
static bool is_modular(const char *word)
{
    if (!text_starts_with(text_of(word), "mod"))
        return false;
    const char *digits = word + strlen("mod");
    return *digits > '0' && !digits[strspn(digits, "0123456789")] && strcmp(digits, "1") != 0;
}

static bool check_arithmetic(const char *word, Error *error)
{
    static const char *const names[] = {"ordinary", "nimber", "ordinal", "surreal"};
    Suggestion guess = suggestion_for(text_of(word));
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (strcmp(word, names[i]) == 0)
            return true;
        suggestion_consider(&guess, names[i]);
    }
    if (guess.best)
        return error_set(error, STATUS_BAD_INPUT, "unknown arithmetic '%s'; did you mean '%s'?",
                         word, guess.best);
    return is_modular(word) ||
           error_set(error, STATUS_BAD_INPUT,
                     "unknown arithmetic '%s'; it may be ordinary, nimber, ordinal, surreal, or a "
                     "modulus such as mod7",
                     word);
}

bool settings_set(Settings *settings, const char *key, const char *value, Error *error)
{
    for (size_t row = 0; row < COUNT_OF(switches); row++) {
        const char *const *words = switches[row].words;
        if (strcmp(key, switches[row].key) != 0)
            continue;
        for (size_t i = 0; words[i]; i++) {
            if (text_is_any_case(text_of(value), words[i])) {
                *(Switch *)((char *)settings + switches[row].offset) =
                    i % 2 ? SWITCH_ON : SWITCH_OFF;
                return true;
            }
        }
        return error_set(error, STATUS_BAD_INPUT, "'%s' must be %s or %s, not '%s'", key, words[1],
                         words[0], value);
    }
    if (!check_arithmetic(value, error))
        return false;
    settings->arithmetic = value;
    return true;
}

Settings settings_within(Settings outer, Settings inner)
{
    return (Settings){inner.arithmetic ? inner.arithmetic : outer.arithmetic,
                      inner.lenient ? inner.lenient : outer.lenient,
                      inner.doubts_fail ? inner.doubts_fail : outer.doubts_fail,
                      inner.rounded ? inner.rounded : outer.rounded};
}

void pack_settings(Packer *packer, Settings *settings)
{
    pack_string(packer, &settings->arithmetic);
    PACK_NUMBER(packer, settings->lenient);
    PACK_NUMBER(packer, settings->doubts_fail);
    PACK_NUMBER(packer, settings->rounded);
}
