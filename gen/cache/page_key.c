#include "gen/cache/page_key.h"

#include <nettle/sha2.h>

/* Each part carries its length, so that no two lists of parts hash alike. */
static void add(struct sha256_ctx *hash, Text part)
{
    sha256_update(hash, sizeof part.length, (const uint8_t *)&part.length);
    if (part.length)
        sha256_update(hash, part.length, (const uint8_t *)part.data);
}

#define ADD_OBJECT(hash, object) add(hash, (Text){(const char *)&(object), sizeof(object)})

static void add_pair(struct sha256_ctx *hash, const Pair *pair)
{
    add(hash, text_of(pair->key));
    add(hash, text_of(pair->value));
}

static void add_settings(struct sha256_ctx *hash, Settings settings)
{
    Buffer packed = {0};
    pack_settings(&(Packer){.output = &packed}, &settings);
    add(hash, buffer_text(&packed));
    buffer_free(&packed);
}

static PageKey finish(struct sha256_ctx *hash)
{
    PageKey key;
    sha256_digest(hash, sizeof key.bytes, key.bytes);
    return key;
}

PageKey site_key(const CheckSetup *setup, uint64_t identity)
{
    struct sha256_ctx hash;
    sha256_init(&hash);
    ADD_OBJECT(&hash, identity);
    ADD_OBJECT(&hash, setup->config->limits);
    add_settings(&hash, setup->config->settings);
    add_settings(&hash, setup->forced);
    ADD_OBJECT(&hash, setup->drafts);
    add(&hash, text_of(setup->config->dialect ? setup->config->dialect : ""));
    for (size_t i = 0; i < setup->config->borrowed.count; i++) {
        const Pair *macro = &setup->config->borrowed.items[i].macro;
        add_pair(&hash, &(Pair){macro->key ? macro->key : "", macro->value});
    }
    ADD_OBJECT(&hash, setup->config->notation.count);
    for (size_t i = 0; i < setup->config->notation.count; i++)
        add_pair(&hash, &setup->config->notation.items[i]);
    const ScriptNames *names = scripts_names(setup->scripts);
    for (size_t i = 0; i < names->count; i++)
        add(&hash, text_of(names->items[i].name));
    return finish(&hash);
}

typedef VECTOR(Text) Texts;

static bool mentions(const Texts *texts, Text name)
{
    for (size_t i = 0; i < texts->count; i++)
        if (memmem(texts->items[i].data, texts->items[i].length, name.data, name.length))
            return true;
    return false;
}

PageKey page_key(const CheckSetup *setup, const PageKey *site, const char *name,
                 const Source *source, bool *covers_rules)
{
    struct sha256_ctx hash;
    sha256_init(&hash);
    ADD_OBJECT(&hash, *site);
    add(&hash, text_of(name));
    add(&hash, text_of(source->path));
    add(&hash, source->text);

    const Config *config = setup->config;
    Texts texts = {0};
    VECTOR_PUSH(&texts, source->text);
    for (size_t i = 0; i < config->notation.count; i++) {
        VECTOR_PUSH(&texts, text_of(config->notation.items[i].key));
        VECTOR_PUSH(&texts, text_of(config->notation.items[i].value));
    }
    for (size_t i = 0; i < config->borrowed.count; i++)
        VECTOR_PUSH(&texts, text_of(config->borrowed.items[i].macro.value));
    Buffer definitions = {0};
    tex_add_definitions_used(&setup->macros, texts.items, texts.count, &definitions);
    add(&hash, buffer_text(&definitions));
    VECTOR_PUSH(&texts, buffer_text(&definitions));

    const ScriptNames *rules = scripts_names(setup->scripts);
    *covers_rules = false;
    for (size_t i = 0; i < rules->count && !*covers_rules; i++)
        *covers_rules = mentions(&texts, text_of(rules->items[i].name));
    if (*covers_rules)
        add(&hash, scripts_bytes(setup->scripts));
    VECTOR_FREE(&texts);
    buffer_free(&definitions);
    return finish(&hash);
}

static void add_macros_and_rules(struct sha256_ctx *hash, const CheckSetup *setup)
{
    for (size_t i = 0; i < setup->config->macros.count; i++)
        add_pair(hash, &setup->config->macros.items[i]);
    add(hash, scripts_bytes(setup->scripts));
}

PageKey documents_key(const CheckSetup *setup, const PageKey *context, const Volume *some)
{
    struct sha256_ctx hash;
    sha256_init(&hash);
    ADD_OBJECT(&hash, *context);
    add(&hash, text_of(some->file->name));
    add_macros_and_rules(&hash, setup);
    Buffer packed = {0};
    for (size_t i = 0; i < some->documents.count; i++, packed.length = 0) {
        Document *document = &some->documents.items[i];
        const Source *source = document->source;
        Packer packer = {.output = &packed};
        pack_string(&packer, &document->url);
        pack_front_matter(&packer, &document->front);
        pack_tree(&packer, &document->root);
        for (size_t j = 0; j < source->parts.count; j++) {
            SourcePart part = source->parts.items[j];
            pack_string(&packer, &part.path);
            PACK_NUMBER(&packer, part.offset);
            PACK_NUMBER(&packer, part.first_line);
        }
        add(&hash, buffer_text(&packed));
        add(&hash, text_of(source->path));
        add(&hash, source->text);
    }
    buffer_free(&packed);
    return finish(&hash);
}

PageKey volume_key(const CheckSetup *setup, const PageKey *page, const Volume *volume)
{
    struct sha256_ctx hash;
    sha256_init(&hash);
    ADD_OBJECT(&hash, *page);
    for (size_t i = 0; i < volume->files.count; i++)
        add(&hash, text_of(volume->files.items[i].stamp ? volume->files.items[i].path : ""));
    for (size_t i = 0; i < volume->sources.count; i++)
        add(&hash, volume->sources.items[i].text);
    add_macros_and_rules(&hash, setup);
    return finish(&hash);
}

bool page_key_suffices(const CheckSetup *setup, const Outline *outline, bool covers_rules)
{
    /* A message may suggest any macro's name. */
    for (size_t i = 0; i < outline->problems.list.count; i++)
        if (outline->problems.list.items[i].status == STATUS_BAD_INPUT ||
            outline->problems.list.items[i].is_forgiven)
            return false;
    /* Macros can spell a rule's name in pieces. */
    const ScriptNames *rules = scripts_names(setup->scripts);
    for (size_t i = 0; i < rules->count && !covers_rules; i++)
        for (size_t j = 0; j < outline->functions.count; j++)
            if (strcmp(rules->items[i].name, outline->functions.items[j]) == 0)
                return false;
    return true;
}
