// After a search, marks the words that were found and goes to the best of them.

{
  /** @typedef {(text: string, typed: string) => {matches: {start: number, end: number}[], best: number}} Matcher */

  const unread = "annotation, button, svg, nav, footer, .references, .commands, .notice, .kicker, .play, .anchor";

  /** The text of the section that the address names, or of the whole page. */
  const sectionText = () => {
    const main = document.querySelector("main") ?? document.body;
    const heading = document.getElementById(decodeURIComponent(location.hash.slice(1)));
    const walker = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
    if (heading) walker.currentNode = heading;
    /** @type {Text[]} */
    const nodes = [];
    for (let node; (node = walker.nextNode()) instanceof Text;) {
      const around = node.parentElement?.closest("article > :is(h1, h2, h3, h4, h5, h6)");
      if (heading && around && around !== heading) break;
      if (!node.parentElement?.closest(unread)) nodes.push(node);
    }
    return nodes;
  };

  /** Nothing may be put inside a formula's token, and closed evidence is stood for by its mark. */
  const mark = (/** @type {Text} */ node, /** @type {number} */ start, /** @type {number} */ end) => {
    const whole = node.parentElement?.closest("[popover]")?.parentElement ?? node.parentElement?.closest("math *");
    whole?.classList.add("found");
    if (whole) return whole;
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    const made = surely.make("mark", { class: "found" });
    range.surroundContents(made);
    return made;
  };

  /**
   * @param {Text[]} nodes
   * @param {string} typed
   * @returns {Element | undefined} the best match
   */
  const markAll = (nodes, typed) => {
    // The digits and commas of a typeset numeral are tokens of their own.
    const isInNumeral = (/** @type {Text | undefined} */ node) => node?.parentElement?.matches("mn") || node?.data === ",";
    let text = "";
    const starts = nodes.map((node, i) => {
      text += isInNumeral(node) && isInNumeral(nodes[i - 1]) && [node.data, nodes[i - 1].data].includes(",") ? "" : " ";
      return (text += node.data).length - node.length;
    });
    /** @type {Matcher} */
    const find = Reflect.get(window, "surelyMatches");
    const { matches, best } = find(text, typed);
    // From the last, so that a node that is split keeps its earlier offsets.
    return matches.reduceRight((/** @type {Element | undefined} */ chosen, { start, end }, i) => {
      if (start < (matches[i - 1]?.end ?? 0)) return chosen;
      const at = starts.findLastIndex((offset) => offset <= start);
      const marked = mark(nodes[at], start - starts[at], Math.min(end - starts[at], nodes[at].length));
      return i === best ? marked : chosen;
    }, undefined);
  };

  /** @param {string} typed */
  const land = async (typed) => {
    history.replaceState(history.state, "", location.pathname + location.hash);
    await Promise.all([surelyPage.loadSearch(), document.fonts.ready]);
    const nodes = sectionText();
    const isCode = (/** @type {Text} */ node) => Boolean(node.parentElement?.closest("[popover], .checks"));
    const best = markAll(nodes.filter((node) => !isCode(node)), typed) ?? markAll(nodes.filter(isCode), typed);
    surelyPage.unfold(best ?? null);
    best?.scrollIntoView({ block: "center", inline: "center" });
  };

  const typed = new URLSearchParams(location.search).get("find");
  if (typed) addEventListener("load", () => land(typed));
}
