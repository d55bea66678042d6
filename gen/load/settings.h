/* How formulas are judged. A site, a page, a div and a formula may each set any of these, and
 * inherit the rest from what is around them. */
#ifndef GEN_LOAD_SETTINGS_H
#define GEN_LOAD_SETTINGS_H

#include "base/error.h"
#include "gen/util/pack.h"

typedef enum Switch { SWITCH_UNSET, SWITCH_OFF, SWITCH_ON } Switch;

/* A zeroed one sets nothing. */
typedef struct Settings {
    const char *arithmetic; /* "ordinary", "nimber", "ordinal", "surreal", or such as "mod7" */
    Switch lenient;         /* `lenient: true` */
    Switch doubts_fail;     /* `doubts: fail` */
    Switch rounded;         /* `decimals: rounded` */
} Settings;

/* Their keys, and then NULL. */
extern const char *const setting_keys[];

bool is_setting_key(const char *key);
/* `key` must be a setting's. `value` is borrowed. */
bool settings_set(Settings *settings, const char *key, const char *value, Error *error);
/* What `inner` sets, and the rest from `outer`. */
Settings settings_within(Settings outer, Settings inner);

/* The status of a problem that is not mathematics, such as a dead link. */
static inline Status settings_fault_status(const Settings *settings)
{
    return settings->lenient == SWITCH_ON ? STATUS_OK : STATUS_BAD_INPUT;
}

void pack_settings(Packer *packer, Settings *settings);

#endif
