#include "gen/cache/cache.h"

#include "base/table.h"
#include "gen/util/files.h"

#include <fcntl.h>
#include <stdatomic.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#define st_ctim st_ctimespec
#endif

const char cache_folder_name[] = ".surely-cache";
static const char old_name[] = "pages", new_name[] = "pages.new";

/* The file is a run of entries, each followed by its bytes. */
typedef struct Entry {
    PageKey key;
    uint64_t length, checksum;
} Entry;

typedef struct CacheIdentity {
    uint64_t binary, seal_inode, seal_seconds, seal_nanoseconds;
} CacheIdentity;

struct Cache {
    int folder, old_file, new_file;
    bool is_kept; /* the new file is in the folder, whose lock we hold */
    Table offsets;
    CacheIdentity identity;
    atomic_uint_fast64_t size;
    atomic_bool has_failed;
};

static bool hash_own_binary(uint64_t *hash)
{
    char path[4096] = "/proc/self/exe";
#ifdef __APPLE__
    _NSGetExecutablePath(path, &(uint32_t){sizeof path});
#endif
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    char chunk[1 << 16];
    ssize_t length;
    while ((length = read(descriptor, chunk, sizeof chunk)) > 0)
        *hash = word_hash(*hash ^ text_hash((Text){chunk, (size_t)length}));
    close(descriptor);
    return length == 0;
}

/* A pull request could bring a cache full of forged results. It cannot choose the inode and
 * change time that a file gets on checkout, so those go into every key. The file also keeps the
 * folder out of git. */
static bool read_seal(int folder, CacheIdentity *identity)
{
    int seal = openat(folder, ".gitignore", O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (seal >= 0) {
        file_write_all(seal, text_of("*\n"));
        close(seal);
    }
    struct stat facts;
    if (fstatat(folder, ".gitignore", &facts, AT_SYMLINK_NOFOLLOW) != 0)
        return false;
    identity->seal_inode = facts.st_ino;
    identity->seal_seconds = (uint64_t)facts.st_ctim.tv_sec;
    identity->seal_nanoseconds = (uint64_t)facts.st_ctim.tv_nsec;
    return true;
}

static bool read_at(int descriptor, void *bytes, size_t size, uint64_t offset)
{
    return pread(descriptor, bytes, size, (off_t)offset) == (ssize_t)size;
}

static void index_old_file(Cache *cache)
{
    struct stat facts;
    cache->old_file =
        openat(cache->folder, old_name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (cache->old_file < 0 || fstat(cache->old_file, &facts) != 0)
        return;
    Entry entry;
    for (uint64_t offset = 0; read_at(cache->old_file, &entry, sizeof entry, offset);
         offset += sizeof entry + entry.length) {
        if (!entry.length || entry.length > (uint64_t)facts.st_size - offset - sizeof entry)
            break;
        Text key = {(const char *)&entry.key, sizeof entry.key};
        table_add(&cache->offsets, key, NULL)->number = offset;
    }
}

static void open_folder(Cache *cache, const char *root)
{
    Arena arena = {0};
    const char *path = path_join(&arena, root, cache_folder_name);
    mkdir(path, 0777);
    cache->folder = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    arena_free(&arena);
    if (cache->folder < 0 || !read_seal(cache->folder, &cache->identity) ||
        !hash_own_binary(&cache->identity.binary))
        return;
    index_old_file(cache);
    /* While another build is writing the cache, this one only reads it. */
    if (flock(cache->folder, LOCK_EX | LOCK_NB) != 0)
        return;
    unlinkat(cache->folder, new_name, 0);
    cache->new_file = openat(cache->folder, new_name, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    cache->is_kept = cache->new_file >= 0;
}

Cache *cache_open(const char *root)
{
    Cache *cache = memory_zeroed(1, sizeof *cache);
    cache->folder = cache->old_file = cache->new_file = -1;
    if (root)
        open_folder(cache, root);
    FILE *temporary = cache->is_kept ? NULL : tmpfile();
    if (temporary) {
        cache->new_file = fcntl(fileno(temporary), F_DUPFD_CLOEXEC, 0);
        fclose(temporary);
    }
    return cache;
}

void cache_close(Cache *cache)
{
    if (!cache)
        return;
    if (cache->is_kept &&
        (cache->has_failed || renameat(cache->folder, new_name, cache->folder, old_name) != 0))
        unlinkat(cache->folder, new_name, 0);
    const int descriptors[] = {cache->old_file, cache->new_file, cache->folder};
    for (size_t i = 0; i < COUNT_OF(descriptors); i++)
        if (descriptors[i] >= 0)
            close(descriptors[i]);
    table_free(&cache->offsets);
    free(cache);
}

uint64_t cache_identity(const Cache *cache)
{
    return text_hash((Text){(const char *)&cache->identity, sizeof cache->identity});
}

static uint64_t checksum(const PageKey *key, Text packed)
{
    return text_hash((Text){(const char *)key, sizeof *key}) ^ text_hash(packed);
}

bool cache_find(const Cache *cache, const PageKey *key, Buffer *packed)
{
    const TableEntry *found = table_find(&cache->offsets, (Text){(const char *)key, sizeof *key});
    Entry entry;
    if (!found || !read_at(cache->old_file, &entry, sizeof entry, found->number))
        return false;
    packed->length = 0;
    buffer_reserve(packed, entry.length);
    packed->length = entry.length;
    return read_at(cache->old_file, packed->data, entry.length, found->number + sizeof entry) &&
           checksum(key, buffer_text(packed)) == entry.checksum;
}

Shelf cache_store(Cache *cache, const PageKey *key, Text packed)
{
    if (cache->new_file < 0 || cache->has_failed)
        return (Shelf){-1, 0};
    Entry entry = {.length = packed.length};
    if (key && cache->is_kept)
        entry = (Entry){*key, packed.length, checksum(key, packed)};
    size_t size = sizeof entry + packed.length;
    uint64_t offset = atomic_fetch_add(&cache->size, size);
    const struct iovec parts[] = {{&entry, sizeof entry}, {(void *)packed.data, packed.length}};
    if (pwritev(cache->new_file, parts, COUNT_OF(parts), (off_t)offset) != (ssize_t)size) {
        cache->has_failed = true;
        return (Shelf){-1, 0};
    }
    return (Shelf){cache->new_file, offset + sizeof entry};
}
