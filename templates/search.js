// Answers queries from the index under search/, whose format gen/render/search_index.c describes.
// Shards arrive by script tags, because file:// allows no fetch, and only when a query needs them.
(() => {
  "use strict";

  /**
   * @typedef {object} Result All plain text, never markup.
   * @property {string} url From the top of the site.
   * @property {string} title
   * @property {string} kind
   * @property {string} context A snippet of the text.
   * @property {number[][]} marks The start and end of each match in the context.
   *
   * @typedef {{format: number, documents: number, pagesInShard: number, firstWords: string[]}} Index
   * @typedef {{word: string, start: number, end: number}} Token
   * @typedef {Map<number, number>} Scores By page * PLACES + the document's place in its page.
   */

  const FORMAT = 2;
  const PAGE_LENGTH = 12;
  const MOST_QUERY_WORDS = 12;
  const MOST_SHARDS_FOR_PREFIX = 4;
  const WORD_CHARACTERS = 32;
  const PLACES = 2 ** 29;
  const CONTEXT_LENGTH = 170;
  const CONTEXT_LEAD = 45;
  const PREFIX_FACTOR = 0.6;
  const PHRASE_FACTOR = 2;
  /** A word once in the text, up to eight times; in a name; in a long, short or one-word title. */
  const WEIGHTS = [1, 1.4, 1.8, 2.2, 5, 6, 8, 10];
  const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_";
  /** @type {Record<string, string>} */
  const RESPELLINGS = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ" };

  /** @type {Map<string, Promise<any>>} */
  const shards = new Map();
  /** @type {Map<string, unknown>} */
  const arrived = new Map();

  /**
   * A shard that failed is forgotten, so that the next query tries again.
   * @param {string} root
   * @param {string} name
   */
  function load(root, name) {
    const shard =
      shards.get(name) ??
      new Promise((resolve, reject) => {
        const script = document.createElement("script");
        script.src = `${root}search/${name}.js`;
        script.onload = script.onerror = () => {
          script.remove();
          if (arrived.has(name)) return resolve(arrived.get(name));
          shards.delete(name);
          reject(new Error(`The search index could not be loaded from ${script.src}`));
        };
        document.head.append(script);
      });
    shards.set(name, shard);
    return shard;
  }

  /**
   * The rules of gen/render/search_words.c: a space stands for a separator.
   * @param {string} character
   */
  function fold(character) {
    if (character < "\x80") return /[a-z\d]/i.test(character) ? character.toLowerCase() : " ";
    if (/[\p{Sm}\p{So}]/u.test(character)) return ` ${character} `;
    return character
      .replace(/\p{No}/u, " $& ")
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .replace(/[^\p{L}\p{N}]/gu, " ")
      .toLowerCase()
      .replace(/[ßæœøłđıς]/g, (letter) => RESPELLINGS[letter])
      .replace(/[\u3040-\u9fff\u{20000}-\u{10ffff}]/gu, " $& ");
  }

  /**
   * The folded words of a text, each with where it stands in the original.
   * @param {string} text
   */
  function tokenize(text) {
    /** @type {Token[]} */
    const tokens = [];
    let start = 0;
    let length = 0;
    for (const character of text) {
      const end = start + character.length;
      const isInNumeral = ".,".includes(character) && /\d/.test(text[start - 1] ?? "") &&
        (character === "." ? /^\d/ : /^\d{3}(?!\d)/).test(text.slice(end, end + 4));
      for (const letter of isInNumeral ? character.replace(",", "") : fold(character)) {
        length = letter === " " ? 0 : length + 1;
        if (length === 1) tokens.push({ word: "", start, end });
        if (length >= 1 && length <= WORD_CHARACTERS) tokens[tokens.length - 1].word += letter;
        if (length) tokens[tokens.length - 1].end = end;
      }
      if (length) tokens[tokens.length - 1].end = end;
      start = end;
    }
    return tokens;
  }

  /**
   * The index is sorted by code point, and JavaScript's `<` is not.
   * @param {string} a
   * @param {string} b
   */
  function isAfter(a, b) {
    let i = 0;
    while (i < a.length && a[i] === b[i]) i++;
    return (a.codePointAt(i) ?? -1) > (b.codePointAt(i) ?? -1);
  }

  /**
   * Whether a word of the site answers a word of the query.
   * @param {string} word
   * @param {string} wanted
   */
  const answers = (word, wanted) => word.startsWith(wanted);

  /**
   * An English plural is looked up by its singular, which finds both.
   * @param {string} word
   */
  const singular = (word) => word.replace(/(?<=[a-z]{3})((?<=ss|x|[cs]h)es|(?<![siu])s)$/, "");

  /** @param {string} text */
  const queryOf = (text) =>
    tokenize(text)
      .slice(0, MOST_QUERY_WORDS)
      .map(({ word }) => singular(word));

  /**
   * The entries of the words that start with the wanted one.
   * @param {string} root
   * @param {Index} index
   * @param {string} wanted
   * @returns {Promise<string[][]>}
   */
  async function lookUp(root, { firstWords }, wanted) {
    const first = Math.max(0, firstWords.filter((word) => !isAfter(word, wanted)).length - 1);
    const needed = firstWords
      .slice(first, first + (wanted.length > 1 ? MOST_SHARDS_FOR_PREFIX : 1))
      .filter((word, i) => i === 0 || answers(word, wanted))
      .map((_, i) => load(root, `words-${first + i}`));
    return (await Promise.all(needed)).flat().filter(([word]) => answers(word, wanted));
  }

  /** @param {string} encoded */
  function decode(encoded) {
    const numbers = [];
    let number = 0;
    let scale = 1;
    for (const character of encoded) {
      const digit = DIGITS.indexOf(character);
      number += (digit % 32) * scale;
      scale *= 32;
      if (digit < 32) {
        numbers.push(number);
        number = 0;
        scale = 1;
      }
    }
    return numbers;
  }

  /**
   * How well each document answers one word of the query. A rarer word counts for more.
   * @param {string[][]} entries
   * @param {string} wanted
   * @param {number} documents
   */
  function score(entries, wanted, documents) {
    /** @type {Scores} */
    const scores = new Map();
    for (const [word, postings] of entries) {
      const numbers = decode(postings);
      const factor = singular(word) === wanted ? 1 : PREFIX_FACTOR;
      for (let i = 0, page = 0; i < numbers.length; i += 2) {
        page += numbers[i];
        const id = page * PLACES + Math.floor(numbers[i + 1] / WEIGHTS.length);
        const weight = factor * WEIGHTS[numbers[i + 1] % WEIGHTS.length];
        scores.set(id, Math.max(weight, scores.get(id) ?? 0));
      }
    }
    const rarity = Math.log(1 + documents / scores.size);
    scores.forEach((weight, id) => scores.set(id, weight * rarity));
    return scores;
  }

  /**
   * The documents that answer every word, as [id, score], with the best first.
   * @param {Scores[]} byWord
   */
  function rank(byWord) {
    const [fewest] = [...byWord].sort((a, b) => a.size - b.size);
    return [...fewest.keys()]
      .filter((id) => byWord.every((scores) => scores.has(id)))
      .map((id) => [id, byWord.reduce((sum, scores) => sum + (scores.get(id) ?? 0), 0)])
      .sort((a, b) => b[1] - a[1] || a[0] - b[0]);
  }

  /**
   * Where the query's words first stand side by side, or -1.
   * @param {Token[]} tokens
   * @param {string[]} query
   */
  function findPhrase(tokens, query) {
    return tokens.findIndex((_, at) =>
      query.every((wanted, i) => answers(tokens[at + i]?.word ?? "", wanted)),
    );
  }

  /**
   * Where the phrase stands, or else the longest word that matches.
   * @param {Token[]} tokens
   * @param {string[]} query
   */
  function findBest(tokens, query) {
    const longestFirst = [...query].sort((a, b) => b.length - a.length).map((word) => [word]);
    return [query, ...longestFirst].map((part) => findPhrase(tokens, part)).find((i) => i >= 0);
  }

  /**
   * A stretch of whole words around the best match.
   * @param {string} text
   * @param {Token[]} tokens
   * @param {string[]} query
   */
  function snippet(text, tokens, query) {
    const at = findBest(tokens, query);
    const focus = at === undefined ? 0 : tokens[at].start;
    const earliest = Math.min(focus - CONTEXT_LEAD, text.length - CONTEXT_LENGTH);
    const from = earliest > 0 ? (tokens.find(({ start }) => start >= earliest)?.start ?? 0) : 0;
    const shown = tokens.filter(({ start, end }) => start >= from && end <= from + CONTEXT_LENGTH);
    const limit = from + CONTEXT_LENGTH;
    const to = text.length <= limit ? text.length : (shown[shown.length - 1]?.end ?? limit);
    const opening = from ? "… " : "";
    const shift = opening.length - from;
    return {
      context: opening + text.slice(from, to) + (to < text.length ? " …" : ""),
      marks: shown
        .filter(({ start }, i) => i === 0 || start >= shown[i - 1].end)
        .filter(({ word }) => query.some((wanted) => answers(word, wanted)))
        .map(({ start, end }) => [start + shift, end + shift]),
    };
  }

  /**
   * A match that is only in a name shows the names, so that the reader sees why it was found.
   * @param {string[]} fields
   * @param {string[]} query
   */
  function describe([url, title, kind, names, text], query) {
    const prose = [...tokenize(title), ...tokenize(text)];
    const needsNames = query.some((wanted) => findPhrase(prose, [wanted]) < 0);
    const shown = (needsNames ? `${names} · ${text}` : text).replace(/\s+/g, " ").trim();
    return {
      result: { url, title, kind, ...snippet(shown, tokenize(shown), query) },
      hasPhrase: findPhrase([...prose, ...tokenize(names)], query) >= 0,
    };
  }

  /**
   * @param {string} text What the reader typed. Every word must match the start of some word.
   * @param {string} root The path to the top of the site: "" or ending in a slash.
   * @param {number} skipped How many results the reader has already.
   * @returns {Promise<Result[] & {total: number}>} The next few, with the best first.
   */
  async function surelySearch(text, root, skipped = 0) {
    const query = queryOf(text);
    if (!query.length) return Object.assign([], { total: 0 });
    /** @type {Index} */
    const index = await load(root, "index");
    if (index.format !== FORMAT) throw new Error("The search index has changed: reload the page.");
    const byWord = await Promise.all(
      query.map(async (word) => score(await lookUp(root, index, word), word, index.documents)),
    );
    const ranked = rank(byWord);
    const found = await Promise.all(
      ranked.slice(skipped, skipped + PAGE_LENGTH).map(async ([id, points]) => {
        const page = Math.floor(id / PLACES);
        const pages = await load(root, `pages-${Math.floor(page / index.pagesInShard)}`);
        const { result, hasPhrase } = describe(pages[page % index.pagesInShard][id % PLACES], query);
        return { result, points: points * (hasPhrase ? PHRASE_FACTOR : 1) };
      }),
    );
    return Object.assign(found.sort((a, b) => b.points - a.points).map(({ result }) => result), { total: ranked.length });
  }

  /**
   * Where the words that the reader typed stand in a text: the start and end of each, in order, and
   * which of them begins the whole phrase, or else the longest word.
   * @param {string} text
   * @param {string} typed
   */
  function surelyMatches(text, typed) {
    const [tokens, query] = [tokenize(text), queryOf(typed)];
    const matches = tokens.filter(({ word }) => query.some((wanted) => answers(word, wanted)));
    return { matches, best: matches.indexOf(tokens[findBest(tokens, query) ?? -1]) };
  }

  Object.assign(window, { surelySearch, surelyMatches, surelySearchLoaded: arrived.set.bind(arrived) });
})();
