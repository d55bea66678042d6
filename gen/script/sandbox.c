/* The sandbox's meter, and the way that Lua's errors become the budget's.
 *
 * A count hook pays for instructions and the allocator pays for memory. Once the budget has failed,
 * the hook fires at every instruction, so no handler or __close method can run on. */
#include "gen/script/sandbox.h"

#include "gen/script/library.h"
#include "gen/script/watchdog.h"

enum {
    HOOK_PERIOD = 256,
    STEPS_PER_INSTRUCTION = 3,
    STEPS_PER_OBJECT = 12,
    BYTES_PER_STEP = 8,
    /* One instruction can compare two strings, so all cost more once a long one exists. */
    COMPARED_BYTES_PER_STEP = 256,
    /* Shorter strings are interned, so whether one is allocated depends on the collector. */
    LONG_STRING_BYTES = 80,
    MALLOC_OVERHEAD = 16,
    /* Lua's stack is always smaller than this. */
    LARGE_BLOCK_BYTES = 32 << 20,
    /* Lua clips longer names of chunks. */
    LABEL_BYTES = LUA_IDSIZE - 2,
};

/* Several seconds of work. It is fixed, so that low limits cannot make the watchdog jumpy. */
enum { MOST_UNPAID_STEPS = 500000000 };

typedef struct LoadedChunk {
    const char *path;
    const char *name; /* "=" and the end of the path, which Lua shows in messages */
} LoadedChunk;

struct Sandbox {
    lua_State *lua;
    Budget *budget;
    void *owner;
    SandboxTrust trust;
    unsigned calls; /* protected calls in progress */
    bool is_halting;
    size_t longest_string;
    uint64_t steps_owed;
    Watchdog watchdog;
    Arena arena;
    VECTOR(LoadedChunk) chunks;
    /* Where the failure arose, and how much of the budget's message says so. */
    const char *fault_path;
    uint32_t fault_line;
    size_t fault_prefix;
};

static Sandbox *sandbox_of(lua_State *lua)
{
    return *(Sandbox **)lua_getextraspace(lua);
}

lua_State *sandbox_state(const Sandbox *sandbox)
{
    return sandbox->lua;
}

/* Finds the innermost line of Lua that is running. */
static void locate_by_stack(Sandbox *sandbox)
{
    lua_Debug frame;
    for (int level = 0; !sandbox->fault_path && lua_getstack(sandbox->lua, level, &frame);
         level++) {
        lua_getinfo(sandbox->lua, "Sl", &frame);
        for (size_t i = 0; frame.currentline > 0 && i < sandbox->chunks.count; i++) {
            if (strcmp(sandbox->chunks.items[i].name, frame.source) == 0) {
                sandbox->fault_path = sandbox->chunks.items[i].path;
                sandbox->fault_line = (uint32_t)frame.currentline;
            }
        }
    }
}

/* Reads the "file:line: " with which Lua starts a message, and returns the rest. */
static const char *locate_by_message(Sandbox *sandbox, const char *message)
{
    for (size_t i = 0; i < sandbox->chunks.count; i++) {
        const char *label = sandbox->chunks.items[i].name + 1;
        size_t length = strlen(label);
        if (strncmp(message, label, length) != 0 || message[length] != ':')
            continue;
        char *end;
        unsigned long line = strtoul(message + length + 1, &end, 10);
        if (end[0] != ':' || end[1] != ' ')
            continue;
        sandbox->fault_path = sandbox->chunks.items[i].path;
        sandbox->fault_line = (uint32_t)line;
        return end + 2;
    }
    return message;
}

static void consult_watchdog(Sandbox *sandbox)
{
    if (watchdog_unpaid_steps(&sandbox->watchdog, sandbox->budget->steps_left) > MOST_UNPAID_STEPS)
        budget_fail(sandbox->budget, STATUS_LIMIT,
                    "undecided: the fixed limit on work that Lua's steps do not count was reached; "
                    "look for table keys that collide, or for very many results from one call");
}

static void pay_for_instructions(lua_State *lua, lua_Debug *event)
{
    (void)event;
    Sandbox *sandbox = sandbox_of(lua);
    uint64_t price = STEPS_PER_INSTRUCTION, extra = sandbox->steps_owed;
    sandbox->steps_owed = 0;
    if (sandbox->trust == SANDBOX_GUARDED) {
        price += sandbox->longest_string / COMPARED_BYTES_PER_STEP;
        consult_watchdog(sandbox);
    }
    sandbox_spend(lua, HOOK_PERIOD * price + extra);
}

static void set_halting(Sandbox *sandbox, bool is_halting)
{
    bool counts = is_halting || sandbox->trust != SANDBOX_BUILT_IN;
    sandbox->is_halting = is_halting;
    lua_sethook(sandbox->lua, pay_for_instructions, counts ? LUA_MASKCOUNT : 0,
                is_halting ? 1 : HOOK_PERIOD);
}

void sandbox_spend(lua_State *lua, uint64_t steps)
{
    Sandbox *sandbox = sandbox_of(lua);
    if (budget_spend(sandbox->budget, steps) || !sandbox->calls)
        return;
    set_halting(sandbox, true);
    lua_pushnil(lua);
    lua_error(lua);
}

static void pay_for_object(Sandbox *sandbox, size_t type, size_t size)
{
    if (type == LUA_TTABLE || type == LUA_TFUNCTION) {
        sandbox->steps_owed += STEPS_PER_OBJECT;
    } else if (type == LUA_TSTRING && size > LONG_STRING_BYTES) {
        sandbox->steps_owed += STEPS_PER_OBJECT + size / BYTES_PER_STEP;
        if (size > sandbox->longest_string)
            sandbox->longest_string = size;
    }
}

void sandbox_push_hidden(lua_State *lua, Text bytes)
{
    size_t longest = sandbox_of(lua)->longest_string;
    lua_pushlstring(lua, bytes.data, bytes.length);
    sandbox_of(lua)->longest_string = longest;
}

/* A small block past the limit is granted, so that the next instruction stops with its line. The
 * line cannot be read here while the stack itself may be moving. */
static bool may_grow(Sandbox *sandbox, size_t extra, size_t size)
{
    if (!sandbox->calls || budget_has_room(sandbox->budget, extra))
        return true;
    if (!sandbox->is_halting)
        set_halting(sandbox, true);
    if (size < LARGE_BLOCK_BYTES)
        return true;
    locate_by_stack(sandbox);
    return false;
}

static void *allocate(void *context, void *block, size_t old_size, size_t size)
{
    Sandbox *sandbox = context;
    size_t before = block ? old_size + MALLOC_OVERHEAD : 0;
    size_t after = size ? size + MALLOC_OVERHEAD : 0;
    if (after > before && !may_grow(sandbox, after - before, size))
        return NULL;
    sandbox->budget->held += after - before;
    if (!size) {
        free(block);
        return NULL;
    }
    /* For a new object, Lua passes its type as the old size. */
    if (!block && sandbox->trust == SANDBOX_GUARDED)
        pay_for_object(sandbox, old_size, size);
    return block ? memory_resize(block, size, 1) : memory_alloc(size);
}

Budget *sandbox_budget(lua_State *lua)
{
    return sandbox_of(lua)->budget;
}

void *sandbox_owner(lua_State *lua)
{
    return sandbox_of(lua)->owner;
}

Sandbox *sandbox_new(Budget *budget, SandboxTrust trust, void *owner)
{
    Sandbox *sandbox = memory_zeroed(1, sizeof *sandbox);
    sandbox->budget = budget;
    sandbox->owner = owner;
    sandbox->trust = trust;
    lua_State *lua = sandbox->lua = lua_newstate(allocate, sandbox);
    *(Sandbox **)lua_getextraspace(lua) = sandbox;
    library_open(lua);
    library_fix_order(lua);
    if (trust == SANDBOX_GUARDED)
        library_add_tolls(lua);
    set_halting(sandbox, false);
    return sandbox;
}

void sandbox_free(Sandbox *sandbox)
{
    if (!sandbox)
        return;
    lua_close(sandbox->lua);
    arena_free(&sandbox->arena);
    free(sandbox);
}

static void fail_with_lua_error(Sandbox *sandbox)
{
    lua_State *lua = sandbox->lua;
    if (!lua_isstring(lua, -1)) {
        budget_fail(sandbox->budget, STATUS_BAD_INPUT, "an error was raised with a %s as its text",
                    luaL_typename(lua, -1));
        return;
    }
    const char *message = locate_by_message(sandbox, lua_tostring(lua, -1));
    if (library_is_overflow(lua))
        budget_fail(sandbox->budget, STATUS_LIMIT,
                    "undecided: Lua's fixed limit on the depth of calls was reached; "
                    "use a loop, or look for a recursion that never ends");
    else
        budget_fail(sandbox->budget, STATUS_BAD_INPUT, "%s", message);
}

static int note_error(lua_State *lua)
{
    Sandbox *sandbox = sandbox_of(lua);
    if (!budget_failed(sandbox->budget))
        fail_with_lua_error(sandbox);
    locate_by_stack(sandbox);
    set_halting(sandbox, true);
    return 1;
}

/* Puts the place before the budget's message, once however deeply calls nest. */
static void prefix_place(Sandbox *sandbox)
{
    if (!sandbox->fault_path || sandbox->fault_prefix)
        return;
    Error *error = &sandbox->budget->error, placed = {0};
    error_set(&placed, error->status, "%s:%u: %s", sandbox->fault_path, sandbox->fault_line,
              error->message);
    sandbox->fault_prefix =
        (size_t)snprintf(NULL, 0, "%s:%u: ", sandbox->fault_path, sandbox->fault_line);
    memcpy(error->message, placed.message, sizeof placed.message);
}

void sandbox_blame(Sandbox *sandbox, const char *path, uint32_t line)
{
    if (sandbox->fault_path)
        return;
    sandbox->fault_path = path;
    sandbox->fault_line = line;
    prefix_place(sandbox);
}

static bool begin(Sandbox *sandbox)
{
    if (budget_failed(sandbox->budget))
        return false;
    sandbox->fault_path = NULL;
    sandbox->fault_line = 0;
    sandbox->fault_prefix = 0;
    sandbox->calls++;
    return true;
}

/* On failure, cuts the stack back to `base`. */
static bool finish(Sandbox *sandbox, int status, int base)
{
    if (status != LUA_OK && !budget_failed(sandbox->budget))
        fail_with_lua_error(sandbox);
    sandbox->calls--;
    if (!budget_failed(sandbox->budget))
        return true;
    prefix_place(sandbox);
    lua_settop(sandbox->lua, base);
    if (!sandbox->calls) {
        set_halting(sandbox, false);
        if (sandbox->budget->error.status == STATUS_LIMIT)
            lua_gc(sandbox->lua, LUA_GCCOLLECT);
    }
    return false;
}

static const char *chunk_name(Sandbox *sandbox, const char *path)
{
    for (size_t i = 0; i < sandbox->chunks.count; i++)
        if (strcmp(sandbox->chunks.items[i].path, path) == 0)
            return sandbox->chunks.items[i].name;
    size_t length = strlen(path);
    const char *label = length > LABEL_BYTES ? path + length - LABEL_BYTES : path;
    LoadedChunk chunk = {arena_string(&sandbox->arena, path),
                         arena_printf(&sandbox->arena, "=%s", label)};
    VECTOR_PUSH_IN(&sandbox->arena, &sandbox->chunks, chunk);
    return chunk.name;
}

bool sandbox_load(Sandbox *sandbox, const char *path, Text source)
{
    int base = lua_gettop(sandbox->lua);
    if (!begin(sandbox))
        return false;
    const char *name = chunk_name(sandbox, path);
    int status = luaL_loadbufferx(sandbox->lua, source.data, source.length, name, "t");
    if (status != LUA_OK) {
        sandbox->fault_path = arena_string(&sandbox->arena, path);
        sandbox->fault_line = 1;
    }
    return finish(sandbox, status, base);
}

bool sandbox_call(Sandbox *sandbox, int arguments, int results)
{
    lua_State *lua = sandbox->lua;
    int base = lua_gettop(lua) - arguments - 1;
    if (!begin(sandbox)) {
        lua_settop(lua, base);
        return false;
    }
    lua_pushcfunction(lua, note_error);
    lua_insert(lua, base + 1);
    int status = lua_pcall(lua, arguments, results, base + 1);
    lua_remove(lua, base + 1);
    return finish(sandbox, status, base);
}

void sandbox_report(Sandbox *sandbox, Problems *problems)
{
    Error error = budget_recover(sandbox->budget);
    size_t prefix = sandbox->fault_prefix <= strlen(error.message) ? sandbox->fault_prefix : 0;
    const char *path = sandbox->fault_path;
    if (!path)
        path =
            sandbox->chunks.count ? sandbox->chunks.items[sandbox->chunks.count - 1].path : "Lua";
    problem_in_file(problems, arena_string(problems->arena, path), sandbox->fault_line,
                    error.status, "%s", error.message + prefix);
}
