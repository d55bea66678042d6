#include "gen/check/narrative.h"

enum {
    SENTENCE_BYTES = 500,
    VICINITY_BYTES = 700,
    RECENT_BYTES = 12000,
    LONGEST_WORD = 20,
    PASSAGE_BYTES = 8
};

void narrative_hear(Narrative *narrative, const Node *node)
{
    bool starts_text =
        node->kind == NODE_PARAGRAPH || node->kind == NODE_HEADING || node->kind == NODE_CELL;
    narrative->paragraph += node->kind == NODE_PARAGRAPH;
    narrative->section += node->kind == NODE_HEADING;
    if (starts_text || node->kind == NODE_TEXT || node->kind == NODE_FORMULA)
        VECTOR_PUSH(&narrative->passages, node);
}

void narrative_free(Narrative *narrative)
{
    VECTOR_FREE(&narrative->passages);
    table_free(&narrative->last_heard);
}

static bool is_word_byte(char c)
{
    return ascii_is_letter(c) || ((unsigned char)c >= 0x80 && (unsigned char)c < 0xC4 &&
                                  (unsigned char)c != 0xC2 && (unsigned char)c != 0xA0);
}

/* The point of "i.e." and of "3.5" ends no sentence. */
static bool is_stop(const char *text, size_t at)
{
    bool is_abbreviation = at >= 2 && text[at - 2] == '.' && ascii_is_letter(text[at - 1]);
    return strchr(".?!", text[at]) && !is_abbreviation && !is_word_byte(text[at + 1]) &&
           !ascii_is_digit(text[at + 1]);
}

/* A display often holds the full stop of its sentence. */
static bool ends_with_stop(const Node *formula)
{
    Text tex = text_trim(text_of(formula->text));
    const char *environment = text_ends_with(tex, "}") ? memrchr(tex.data, '\\', tex.length) : NULL;
    if (environment && text_starts_with(text_of(environment), "\\end"))
        tex = text_trim((Text){tex.data, (size_t)(environment - tex.data)});
    return text_ends_with(tex, ".") && !text_ends_with(tex, "..") && !text_ends_with(tex, "right.");
}

/* Goes back word by word from the latest node. */
typedef struct Retelling {
    const Narrative *narrative;
    bool crosses_sentences;
    size_t passage, at, bytes;
    const char *text;
} Retelling;

static Retelling retelling(const Narrative *narrative, bool crosses_sentences)
{
    return (Retelling){narrative, crosses_sentences,
                       narrative->passages.count - (narrative->passages.count > 0)};
}

static bool step_back(Retelling *r)
{
    if (!r->passage)
        return false;
    const Node *const *place = r->narrative->passages.items + --r->passage, *node = *place;
    r->bytes += PASSAGE_BYTES;
    r->text = node->kind == NODE_TEXT || (node->kind == NODE_FORMULA && r->crosses_sentences)
                  ? node->text
                  : "";
    r->at = strlen(r->text);
    if (r->crosses_sentences)
        return node->kind != NODE_HEADING;
    /* A paragraph goes on from the one before if it is a display, or follows one. */
    bool is_display =
        place[1]->flags & NODE_DISPLAY || (r->passage && place[-1]->flags & NODE_DISPLAY);
    return node->kind == NODE_FORMULA
               ? !ends_with_stop(node)
               : node->kind == NODE_TEXT || (node->kind == NODE_PARAGRAPH && is_display);
}

static bool earlier_word(Retelling *r, Text *word)
{
    for (; r->bytes < (r->crosses_sentences ? VICINITY_BYTES : SENTENCE_BYTES); r->bytes++) {
        if (!r->at) {
            if (!step_back(r))
                return false;
        } else if (is_word_byte(r->text[--r->at])) {
            size_t end = r->at + 1;
            while (r->at && is_word_byte(r->text[r->at - 1]))
                r->at--;
            *word = (Text){r->text + r->at, end - r->at};
            r->bytes += word->length;
            return true;
        } else if (!r->crosses_sentences && is_stop(r->text, r->at)) {
            return false;
        }
    }
    return false;
}

static Text word_from(const char *text)
{
    Text word = {text, *text == '?'};
    while (*text != '?' && is_word_byte(text[word.length]))
        word.length++;
    return word;
}

static Text find_later(const Narrative *narrative, const char *words, bool crosses_sentences)
{
    const Node *node =
        narrative->passages.count ? narrative->passages.items[narrative->passages.count - 1] : NULL;
    bool is_display = node && node->flags & NODE_DISPLAY;
    for (size_t bytes = 0; node && bytes < SENTENCE_BYTES / 2; bytes += PASSAGE_BYTES) {
        if ((!crosses_sentences && node->kind == NODE_FORMULA && ends_with_stop(node)) ||
            !(node = node->next))
            break;
        /* Beside a display, the words after another formula are about that one. */
        if (!crosses_sentences && node->kind == NODE_FORMULA &&
            (node->flags & NODE_DISPLAY || is_display))
            break;
        const Node *inner =
            node_is_transparent(node) && node->first_child ? node->first_child : node;
        const char *text =
            inner->kind == NODE_TEXT || (inner->kind == NODE_FORMULA && crosses_sentences)
                ? inner->text
                : "";
        for (size_t at = 0; text[at] && bytes < SENTENCE_BYTES / 2; at++, bytes++) {
            Text word = word_from(text + at);
            if (text_is_listed_any_case(word, words))
                return word;
            if (!crosses_sentences && is_stop(text, at))
                return (Text){0};
            at += word.length - (word.length > 0);
        }
    }
    return (Text){0};
}

static Text find(const Narrative *narrative, const char *words, bool crosses_sentences)
{
    Retelling r = retelling(narrative, crosses_sentences);
    for (Text word; earlier_word(&r, &word);)
        if (text_is_listed_any_case(word, words))
            return word;
    return find_later(narrative, words, crosses_sentences);
}

Text narrative_sentence_has(const Narrative *narrative, const char *words)
{
    return find(narrative, words, false);
}

Text narrative_vicinity_has(const Narrative *narrative, const char *words)
{
    return find(narrative, words, true);
}

/* What follows the ring's letter; or NULL if the node names no finite ring. */
static const char *finite_ring_in(const Node *node)
{
    static const char *const spellings[] = {"Z/", "Z}/", "Z /",  "Z} /", "Z_", "Z}_",
                                            "F_", "F}_", "zmod", "Zc",   "GF("};
    for (size_t i = 0; node->kind == NODE_FORMULA && i < COUNT_OF(spellings); i++) {
        const char *found = strstr(node->text, spellings[i]);
        if (found && found > node->text && strchr("\\{ FZ", found[-1]) && strchr(node->text, '\\'))
            return found + strlen(spellings[i]);
    }
    return NULL;
}

bool narrative_names_finite_ring(const Narrative *narrative)
{
    Retelling r = retelling(narrative, true);
    for (Text word; earlier_word(&r, &word);) {
    }
    for (size_t i = r.passage; i < narrative->passages.count; i++)
        if (finite_ring_in(narrative->passages.items[i]))
            return true;
    const Node *node = narrative->passages.items[narrative->passages.count - 1];
    for (size_t ahead = 0; node && ahead < 4; ahead++, node = node->next)
        if (finite_ring_in(node))
            return true;
    return false;
}

Cue narrative_cue(const Narrative *narrative)
{
    static const char *const cues[] = {
        [CUE_DEFINES] = "let letting put putting set setting define defined take taking choose fix "
                        "denote given",
        [CUE_SUPPOSES] = "if suppose supposing assume assuming when whenever unless case where "
                         "with for at say consider",
        [CUE_POSES] = "solve solving find such equation equations satisfy satisfies satisfying "
                      "whether does want need "
                      "require requires condition congruence system",
        [CUE_CONCLUDES] =
            "then so thus hence therefore gives give yields get have obtain since because is are "
            "indeed check verify compute see solution solutions root roots"};
    Retelling r = retelling(narrative, false);
    for (Text word; earlier_word(&r, &word);) {
        for (Cue cue = CUE_DEFINES; cue <= CUE_CONCLUDES; cue++) {
            if (!text_is_listed_any_case(word, cues[cue]))
                continue;
            /* "For example" and "in this case" suppose nothing. */
            Text after = word_from(word.data + word.length + (word.data[word.length] == ' '));
            bool is_idiom = text_is_any_case(word, "for")
                                ? text_is_listed(after, "example instance")
                                : text_is(word, "case") && word.data - r.text >= 5 &&
                                      text_starts_with(text_of(word.data - 5), "this");
            return is_idiom ? CUE_CONCLUDES : cue;
        }
    }
    return CUE_NONE;
}

bool narrative_stands_alone(const Narrative *narrative)
{
    size_t count = narrative->passages.count;
    const Node *node = narrative->passages.items[count - 1], *next = node->next;
    return count > 1 && narrative->passages.items[count - 2]->kind == NODE_PARAGRAPH &&
           !(node->flags & NODE_DISPLAY) &&
           (!next ||
            (next->kind == NODE_TEXT && !next->next && text_trim(text_of(next->text)).length < 2));
}

bool narrative_follows(const Narrative *narrative, const char *words)
{
    Retelling r = retelling(narrative, false);
    Text word;
    while (earlier_word(&r, &word))
        if (!text_is_listed(word, "that now first instead"))
            return text_is_listed_any_case(word, words);
    return false;
}

static void index_words(Narrative *narrative, const char *text)
{
    for (size_t at = 0; text[at]; at++) {
        Text word = word_from(text + at);
        char lower[LONGEST_WORD];
        for (size_t i = 0; i < word.length && i < LONGEST_WORD; i++)
            lower[i] = ascii_lower(word.data[i]);
        bool is_telling = word.length > 3 || text_is_any_case(word, "nim");
        if (is_telling && word.length <= LONGEST_WORD)
            table_add(&narrative->last_heard, (Text){lower, word.length}, NULL)->number =
                narrative->bytes_indexed + at;
        at += word.length - (word.length > 0);
    }
    narrative->bytes_indexed += strlen(text);
}

static void index_ring(Narrative *narrative, const char *name)
{
    int64_t *moduli = narrative->moduli, modulus = strtol(name + strspn(name, "{ "), NULL, 10);
    size_t at = 0;
    while (at + 1 < MOST_MODULI && moduli[at] != modulus)
        at++;
    if (modulus > 1) {
        memmove(moduli + 1, moduli, at * sizeof *moduli);
        moduli[0] = modulus;
    }
}

static void index_passages(Narrative *narrative)
{
    for (; narrative->indexed < narrative->passages.count; narrative->indexed++) {
        const Node *node = narrative->passages.items[narrative->indexed];
        const char *ring = finite_ring_in(node);
        if (node->kind == NODE_TEXT)
            index_words(narrative, node->text);
        else if (node->kind == NODE_HEADING)
            memset(narrative->moduli, 0, sizeof narrative->moduli);
        else if (ring)
            index_ring(narrative, ring);
    }
}

const int64_t *narrative_moduli(Narrative *narrative)
{
    index_passages(narrative);
    return narrative->moduli;
}

bool narrative_speaks_of(Narrative *narrative, const char *words)
{
    index_passages(narrative);
    for (const char *at = words; *at; at += *at == ' ') {
        Text word = {at, strcspn(at, " ")};
        const TableEntry *entry = table_find(&narrative->last_heard, word);
        if (entry && entry->number + RECENT_BYTES > narrative->bytes_indexed)
            return true;
        at += word.length;
    }
    return find_later(narrative, words, false).length;
}

bool narrative_sentence_reaches(const Narrative *narrative, size_t passage)
{
    Retelling r = retelling(narrative, false);
    for (Text word; r.passage > passage && earlier_word(&r, &word);) {
    }
    const Node *node = narrative->passages.items[passage];
    return r.passage < passage ||
           (r.passage == passage &&
            (passage + 1 == narrative->passages.count || !ends_with_stop(node)));
}
