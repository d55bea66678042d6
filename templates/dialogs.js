// Search, the list of keys, and the keys themselves.

{
  const { make, button } = surely;

  /**
   * @typedef {{url: string, title: string, kind: string, context: string, marks?: number[][]}} Result
   * @typedef {(query: string, root: string, skipped: number) => Promise<Result[] & {total: number}>} Search
   */

  /**
   * A dialog that is made when it is first opened.
   * @param {string} label
   * @param {string} name
   * @param {() => HTMLElement[]} makeParts the first goes beside the button that closes it
   */
  const opener = (label, name, makeParts) => {
    /** @type {HTMLDialogElement | undefined} */
    let made;
    const makeDialog = () => {
      const [head, ...rest] = makeParts();
      const header = make("header", {}, head, button({}, () => dialog.close(), "Close"));
      const dialog = make("dialog", { class: name, "aria-label": label }, header, ...rest);
      dialog.addEventListener("click", (event) => {
        if (event.target === dialog || surely.hit(event, "a")) dialog.close();
      });
      return document.body.appendChild(dialog);
    };
    return () => {
      made ??= makeDialog();
      made.showModal();
      made.querySelector("input")?.select();
    };
  };

  /** @param {Result} result */
  const resultItem = ({ url, title, kind, context, marks = [] }) => {
    const snippet = make("span", {});
    let shown = 0;
    for (const [start, end] of marks) {
      snippet.append(context.slice(shown, start), make("mark", {}, context.slice(start, end)));
      shown = end;
    }
    snippet.append(context.slice(shown));
    const link = make("a", { href: `./${surely.root}${url}` }, make("b", {}, title), " ", make("small", {}, kind), snippet);
    return make("li", {}, link);
  };

  /**
   * @param {string} query
   * @param {number} skipped
   * @returns {Promise<{results: Result[], hasMore?: boolean, report: string}>}
   */
  const answer = async (query, skipped) => {
    if (!query) return { results: [], report: "Search the prose, the formulas, the claims and their checks." };
    try {
      await surelyPage.loadSearch();
      /** @type {Search} */
      const search = Reflect.get(window, "surelySearch");
      const results = await search(query, surely.root, skipped);
      const [shown, total] = [skipped + results.length, results.total];
      const all = total === 1 ? "1 result" : `${total || "No"} results`;
      return { results, hasMore: shown < total, report: shown < total ? `The best ${shown} of ${all}` : all };
    } catch {
      return { results: [], report: "The search index could not be loaded." };
    }
  };

  const makeSearch = () => {
    const input = make("input", { type: "text", placeholder: "Search", "aria-label": "Search", enterkeyhint: "go" });
    const status = make("p", { role: "status" });
    const list = make("ol", { class: "results" });
    const update = async (skipped = 0) => {
      const query = input.value.trim();
      const { results, hasMore, report } = await answer(query, skipped);
      if (query !== input.value.trim()) return;
      status.textContent = report;
      list.replaceChildren(...[...list.children].slice(0, skipped), ...results.map(resultItem));
      if (skipped) list.children[skipped]?.querySelector("a")?.focus();
      more.hidden = !hasMore;
    };
    const more = button({ class: "more-results", hidden: "" }, () => update(list.children.length), "More results");

    /** @param {KeyboardEvent} event */
    const move = (event) => {
      const stops = [input, ...list.querySelectorAll("a"), more];
      const at = stops.findIndex((stop) => stop === document.activeElement);
      const isTyping = /^(\S|Backspace)$/u.test(event.key) || (event.key === " " && event.target !== more);
      if (isTyping && at > 0 && !event.ctrlKey && !event.metaKey) return input.focus();
      if (event.key === "ArrowDown") stops[at + 1]?.focus();
      else if (event.key === "ArrowUp") stops[at - 1]?.focus();
      else if (event.key === "Enter" && at === 0 && !event.isComposing) update().then(() => list.querySelector("a")?.click());
      else return;
      event.preventDefault();
    };

    // The query goes along for landing.js, which takes it out of the address again.
    list.addEventListener("click", (event) => {
      const link = surely.hit(event, "a");
      if (link instanceof HTMLAnchorElement) link.search = `${new URLSearchParams({ find: input.value.trim() })}`;
    });
    input.addEventListener("input", () => update());
    for (const part of /** @type {HTMLElement[]} */ ([input, list, more])) part.addEventListener("keydown", move);
    update();
    return [input, status, list, more];
  };

  const makeHelp = () => {
    const keys = [
      ["←", "Previous page"],
      ["→", "Next page"],
      ["/", "Search"],
      ["?", "This list"],
      ["Esc", "Close whatever is open"],
    ];
    const rows = keys.flatMap(([key, does]) => [make("dt", {}, make("kbd", {}, key)), make("dd", {}, does)]);
    return [make("h2", {}, "Keys"), make("dl", {}, ...rows)];
  };

  const openSearch = opener("Search", "search", makeSearch);
  const openHelp = opener("Keys", "help", makeHelp);

  /** @param {string} rel */
  const follow = (rel) => {
    const link = document.querySelector(`main a[rel="${rel}"]`);
    if (link instanceof HTMLElement) link.click();
  };

  /** @type {Record<string, (() => void) | undefined>} */
  const actions = {
    "/": openSearch,
    "?": openHelp,
    ArrowLeft: () => follow("prev"),
    ArrowRight: () => follow("next"),
  };

  /**
   * Whether the key already means something where it was pressed.
   * @param {KeyboardEvent} event
   */
  const isTaken = (event) =>
    event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey ||
    document.querySelector("dialog[open]") ||
    surely.hit(event, "input, textarea, select, [contenteditable]") ||
    (event.key.startsWith("Arrow") && (event.shiftKey || surely.hit(event, "[tabindex='0'], .play")));

  document.addEventListener("keydown", (event) => {
    const action = actions[event.key];
    if (!action || isTaken(event)) return;
    event.preventDefault();
    action();
  });

  surely.whenReady(() => {
    const search = button({ class: "open-search", "aria-label": "Search" }, openSearch, make("span", {}, "Search"));
    document.querySelector("body > header nav")?.after(search);
    surely.addToBar(button({ class: "open-help", "aria-label": "Keys" }, openHelp));
  });
}
