/* An inverted index, as three kinds of script. Each calls surelySearchLoaded(name, data).
 *
 *   search/index.js    the counts, and the first word of each shard of words
 *   search/words-N.js  [word, postings] in sorted order, so a prefix is a run of neighbours
 *   search/pages-N.js  the documents of a few pages: [url, title, kind, names, text]
 *
 * A posting is two numbers: the pages since the word's last posting, and the document's place in
 * its page times 8, plus a weight. A number is written in base 32, lowest digit first, with 32
 * added to each digit but the last. Each worker numbers words its own way until the end, when
 * sorting them makes the result the same for any number of workers. */
#include "gen/render/search_index.h"

#include "base/table.h"
#include "gen/render/search_words.h"

#include <stdatomic.h>

enum {
    FORMAT = 2,
    WORD_SHARD_BYTES = 24000,
    MOST_PAGES_IN_SHARD = 8,
    FEWEST_PAGE_SHARDS = 64, /* smaller sites have one page in each */
    LONGEST_POSTING = 16,
};

/* Weights 0 to 3 are for a word that the text has 1, 2, 4 or 8 times. */
enum {
    WEIGHT_OFTEN = 3,
    WEIGHT_NAME,
    WEIGHT_TITLE,
    WEIGHT_SHORT_TITLE,
    WEIGHT_WHOLE_TITLE,
    WEIGHTS
};

typedef struct Posting {
    uint32_t word; /* in its worker's table */
    uint32_t place_and_weight;
} Posting;

/* How the document at hand uses a word. */
typedef struct Use {
    uint32_t word;
    uint32_t times, weight;
} Use;

/* What the end knows of one word. */
typedef struct Word {
    Text spelling;
    size_t last_page;
    char *postings; /* NULL while they are only being measured */
    size_t length;
} Word;

typedef struct IndexWorker {
    Table words; /* each with its place in `uses` plus one, or 0; and at the end, its Word */
    WordMap short_words; /* a quicker way to their numbers in that table */
    VECTOR(Use) uses;
    VECTOR(Posting) postings;
    Buffer folded, json;
    Arena kept;
    size_t document_count;
    char apart[64]; /* so that two workers never write to one cache line */
} IndexWorker;

typedef struct IndexedPage {
    const IndexWorker *worker;
    const Posting *postings;
    size_t posting_count;
    char *json; /* on the heap, until its shard is written */
} IndexedPage;

struct SearchIndex {
    Output *output;
    IndexWorker *workers;
    IndexedPage *pages;
    atomic_size_t *pages_added; /* to each shard */
    size_t worker_count, page_count, pages_in_shard;
    atomic_bool has_failed;
};

SearchIndex *search_index_new(size_t page_count, unsigned workers, Output *output)
{
    size_t share = page_count / FEWEST_PAGE_SHARDS + 1;
    SearchIndex *index = memory_zeroed(1, sizeof *index);
    index->output = output;
    index->worker_count = workers;
    index->page_count = page_count;
    index->pages_in_shard = share < MOST_PAGES_IN_SHARD ? share : MOST_PAGES_IN_SHARD;
    index->workers = memory_zeroed(workers, sizeof *index->workers);
    index->pages = memory_zeroed(page_count + 1, sizeof *index->pages);
    index->pages_added = memory_zeroed(page_count + 1, sizeof *index->pages_added);
    return index;
}

static void write_script(SearchIndex *index, const char *name, Text data)
{
    Buffer url = {0}, script = {0};
    buffer_printf(&url, "search/%s.js", name);
    buffer_printf(&script, "surelySearchLoaded(\"%s\",", name);
    buffer_add_text(&script, data);
    buffer_add(&script, ");\n");
    if (!index->output->write(index->output, buffer_string(&url), buffer_text(&script)))
        index->has_failed = true;
    buffer_free(&url);
    buffer_free(&script);
}

/* Writes an array that has been opened and filled, and empties the buffer. */
static void write_shard(SearchIndex *index, const char *kind, size_t shard, Buffer *array)
{
    Buffer name = {0};
    buffer_printf(&name, "%s-%zu", kind, shard);
    buffer_add_char(array, ']');
    write_script(index, buffer_string(&name), buffer_text(array));
    buffer_free(&name);
    array->length = 0;
}

static size_t shard_size(const SearchIndex *index, size_t shard)
{
    size_t rest = index->page_count - shard * index->pages_in_shard;
    return rest < index->pages_in_shard ? rest : index->pages_in_shard;
}

static void write_pages(SearchIndex *index, size_t shard, Buffer *json)
{
    IndexedPage *pages = &index->pages[shard * index->pages_in_shard];
    for (size_t i = 0; i < shard_size(index, shard); i++) {
        buffer_add(json, i ? ",\n[" : "[[");
        buffer_add(json, pages[i].json ? pages[i].json : "");
        buffer_add_char(json, ']');
        free(pages[i].json);
    }
    write_shard(index, "pages", shard, json);
}

static uint64_t word_number(IndexWorker *worker, SearchWord word)
{
    uint64_t number = 0;
    if (word.packed && word_map_get(&worker->short_words, word.packed, &number))
        return number;
    const TableEntry *entry = table_add(&worker->words, word.text, NULL);
    number = (uint64_t)(entry - worker->words.entries.items);
    if (word.packed)
        word_map_put(&worker->short_words, word.packed, number);
    return number;
}

static void use_words(IndexWorker *worker, const char *folded, uint32_t weight)
{
    for (SearchWord word; search_next_word(&folded, &word);) {
        uint64_t number = word_number(worker, word);
        TableEntry *entry = &worker->words.entries.items[number];
        if (entry->number) {
            worker->uses.items[entry->number - 1].times++;
        } else {
            VECTOR_PUSH(&worker->uses, (Use){(uint32_t)number, 1, weight});
            entry->number = worker->uses.count;
        }
    }
}

static void use_text(IndexWorker *worker, Text text, uint32_t weight)
{
    if (text.length)
        use_words(worker, search_fold(&worker->folded, text), weight);
}

static void use_title(IndexWorker *worker, Text title)
{
    const char *folded = search_fold(&worker->folded, title), *rest = folded;
    size_t count = 0;
    for (SearchWord word; search_next_word(&rest, &word);)
        count++;
    use_words(worker, folded,
              count == 1   ? WEIGHT_WHOLE_TITLE
              : count <= 3 ? WEIGHT_SHORT_TITLE
                           : WEIGHT_TITLE);
}

/* A name such as moveLowersTokens is also found by "lowers". */
static void use_names(IndexWorker *worker, Text names)
{
    use_text(worker, names, WEIGHT_NAME);
    for (size_t i = names.length, end = i; i-- > 1;)
        if (names.data[i] != ascii_lower(names.data[i]) &&
            names.data[i - 1] == ascii_lower(names.data[i - 1])) {
            use_text(worker, text_slice(names, i, end), WEIGHT_NAME);
            end = i;
        }
}

static uint32_t weight_of(Use use)
{
    uint32_t weight = use.weight;
    while (weight < WEIGHT_OFTEN && use.times >> (weight + 1))
        weight++;
    return weight;
}

/* A word takes the weight of the first part that uses it, so the weightiest parts go first. */
static void add_postings(IndexWorker *worker, const SearchDocument *document, uint32_t place)
{
    use_title(worker, document->title);
    use_names(worker, document->names);
    use_text(worker, document->text, 0);
    for (size_t i = 0; i < worker->uses.count; i++) {
        Use use = worker->uses.items[i];
        VECTOR_PUSH(&worker->postings, (Posting){use.word, place * WEIGHTS + weight_of(use)});
        worker->words.entries.items[use.word].number = 0;
    }
    worker->uses.count = 0;
}

static void add_json(Buffer *json, const SearchDocument *document)
{
    Text fields[] = {document->url, document->title, document->kind, document->names,
                     document->text};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        buffer_add(json, i ? "," : json->length ? ",[" : "[");
        buffer_add_json_string(json, fields[i]);
    }
    buffer_add_char(json, ']');
}

void search_index_add(SearchIndex *index, unsigned worker_number, size_t page,
                      const SearchDocument *documents, size_t count)
{
    IndexWorker *worker = &index->workers[worker_number];
    for (size_t place = 0; place < count; place++) {
        add_postings(worker, &documents[place], (uint32_t)place);
        add_json(&worker->json, &documents[place]);
    }
    size_t found = worker->postings.count, bytes = worker->json.length + 1;
    index->pages[page] = (IndexedPage){
        worker,
        found ? arena_copy(&worker->kept, worker->postings.items, found * sizeof(Posting)) : NULL,
        found, memcpy(memory_alloc(bytes), buffer_string(&worker->json), bytes)};
    worker->document_count += count;
    worker->postings.count = worker->json.length = 0;

    /* Whoever completes a shard writes it, so that little text is held at any time. */
    size_t shard = page / index->pages_in_shard;
    if (++index->pages_added[shard] == shard_size(index, shard))
        write_pages(index, shard, &worker->json);
}

typedef VECTOR(Word *) IndexWords;

static int compare_words(const void *a, const void *b)
{
    return strcmp((*(Word *const *)a)->spelling.data, (*(Word *const *)b)->spelling.data);
}

/* Gives each worker's entry for a spelling the one Word that they share. */
static IndexWords unite_words(SearchIndex *index, Arena *arena)
{
    IndexWords words = {0};
    for (size_t worker = 0; worker < index->worker_count; worker++) {
        const Table *table = &index->workers[worker].words;
        for (size_t i = 0; i < table->entries.count; i++) {
            TableEntry *entry = &table->entries.items[i];
            Word *word = NULL;
            for (size_t earlier = 0; earlier < worker && !word; earlier++)
                word = table_pointer(&index->workers[earlier].words, entry->key);
            if (!word) {
                word = ARENA_NEW(arena, Word);
                word->spelling = entry->key;
                VECTOR_PUSH_IN(arena, &words, word);
            }
            entry->pointer = word;
        }
    }
    VECTOR_SORT(&words, compare_words);
    return words;
}

static inline size_t encode(char *out, size_t number)
{
    static const char digits[] = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_";
    size_t length = 0;
    for (; number >= 32; number /= 32)
        out[length++] = digits[32 + number % 32];
    out[length] = digits[number];
    return length + 1;
}

static void encode_postings(const SearchIndex *index)
{
    for (size_t number = 0; number < index->page_count; number++) {
        const IndexedPage *page = &index->pages[number];
        for (size_t i = 0; i < page->posting_count; i++) {
            Word *word = page->worker->words.entries.items[page->postings[i].word].pointer;
            char unused[LONGEST_POSTING];
            char *out = word->postings ? word->postings + word->length : unused;
            size_t length = encode(out, number - word->last_page);
            word->length += length + encode(out + length, page->postings[i].place_and_weight);
            word->last_page = number;
        }
    }
}

/* A word with long postings has a shard to itself, so its neighbours stay cheap to look up. */
static void write_words(SearchIndex *index, IndexWords words, Buffer *first_words)
{
    Buffer json = {0};
    size_t shard = 0;
    for (size_t i = 0; i < words.count; i++) {
        const Word *word = words.items[i];
        if (!json.length) {
            buffer_add(first_words, shard ? "," : "");
            buffer_add_json_string(first_words, word->spelling);
        }
        buffer_add(&json, json.length ? ",\n[" : "[[");
        buffer_add_json_string(&json, word->spelling);
        buffer_add(&json, ",\"");
        buffer_add_bytes(&json, word->postings, word->length);
        buffer_add(&json, "\"]");
        if (i + 1 == words.count || json.length + words.items[i + 1]->length > WORD_SHARD_BYTES)
            write_shard(index, "words", shard++, &json);
    }
    buffer_free(&json);
}

static void write_words_and_index(SearchIndex *index)
{
    Arena arena = {0};
    IndexWords words = unite_words(index, &arena);
    encode_postings(index);
    for (size_t i = 0; i < words.count; i++)
        *words.items[i] =
            (Word){words.items[i]->spelling, 0, arena_bytes(&arena, words.items[i]->length), 0};
    encode_postings(index);

    size_t documents = 0;
    for (size_t worker = 0; worker < index->worker_count; worker++)
        documents += index->workers[worker].document_count;
    Buffer json = {0};
    buffer_printf(&json, "{\"format\":%d,\"documents\":%zu,\"pagesInShard\":%zu,\"firstWords\":[",
                  FORMAT, documents, index->pages_in_shard);
    write_words(index, words, &json);
    buffer_add(&json, "]}");
    write_script(index, "index", buffer_text(&json));
    buffer_free(&json);
    arena_free(&arena);
}

static void free_worker(IndexWorker *worker)
{
    table_free(&worker->words);
    word_map_free(&worker->short_words);
    VECTOR_FREE(&worker->uses);
    VECTOR_FREE(&worker->postings);
    buffer_free(&worker->folded);
    buffer_free(&worker->json);
    arena_free(&worker->kept);
}

bool search_index_finish(SearchIndex *index)
{
    Buffer json = {0};
    for (size_t shard = 0; shard * index->pages_in_shard < index->page_count; shard++)
        if (index->pages_added[shard] < shard_size(index, shard))
            write_pages(index, shard, &json);
    buffer_free(&json);
    write_words_and_index(index);

    bool has_failed = index->has_failed;
    for (size_t worker = 0; worker < index->worker_count; worker++)
        free_worker(&index->workers[worker]);
    free(index->workers);
    free(index->pages);
    free((void *)index->pages_added);
    free(index);
    return !has_failed;
}
