// Lets the reader play a position against the winning strategy, by pressing the board. This script
// knows no rules: every move and reply is in a table that the engine computed (see figures/play.h).
(() => {
  "use strict";

  /**
   * @typedef {[board: number, changed?: number[], covered?: number[], gestures?: number[][]]} TableMove
   * @typedef {[name: string, ...numbers: number[]]} Spot  a box, or a cubic curve
   *
   * @typedef {object} Table
   * @property {number} format
   * @property {"Left" | "Right" | null} side
   * @property {boolean} onePile
   * @property {TableMove | null} opening
   * @property {Record<string, [TableMove, TableMove][]>} turns
   * @property {(number[] | string)[]} boards
   * @property {string[] | null} values
   * @property {number[]} view
   * @property {Spot[]} spots
   *
   * @typedef {object} Move  one way to make a move of the table, on the board as it is shown
   * @property {number} board
   * @property {string} words  what was done, as it follows "you"; or empty
   * @property {Spot[]} changed
   * @property {Spot[]} covered
   * @property {Spot[][]} gestures
   * @property {number[]} piles  afterwards, in their places on the screen
   *
   * @typedef {{move: Move | null, reply: Move | null}} Round
   *
   * @typedef {object} Surface  how one kind of board is shown
   * @property {(entry: TableMove, piles: number[]) => Move[]} ways
   * @property {(board: number, piles: number[]) => SVGSVGElement} draw
   */

  const { make, button } = surely;
  const FORMAT = 2;
  const SMALLEST_SPOT = 16;
  const LARGEST_ZOOM = 1.6;
  const LEAST_PILES_SCALE = 0.75;
  const ROOMIEST_FRAME = 2.5;
  const TALLEST_BOARD = 340;

  /**
   * @template {keyof SVGElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {Record<string, string | number>} attributes
   * @param {...(Node | string)} children
   */
  function shape(tag, attributes, ...children) {
    const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, `${value}`);
    made.append(...children);
    return made;
  }

  /**
   * @param {Spot} spot
   * @param {string} className
   * @param {number} inset
   */
  function outline([, ...numbers], className, inset = 0) {
    const [left, top, right, bottom] = numbers;
    if (numbers.length > 4) return shape("path", { class: className, d: `M${left} ${top}C${numbers.slice(2).join(" ")}` });
    const [width, height] = [right - left, bottom - top].map((side) => Math.max(side, SMALLEST_SPOT) - 2 * inset);
    const [x, y] = [(left + right - width) / 2, (top + bottom - height) / 2];
    return shape("rect", { class: className, x, y, width, height, rx: 5 });
  }

  /** @param {Spot} spot */
  function centreOf([, ...numbers]) {
    const mean = (/** @type {number} */ axis) =>
      numbers.reduce((sum, number, i) => sum + (i % 2 === axis ? number : 0), 0) / (numbers.length / 2);
    return [mean(0), mean(1)];
  }

  /**
   * The one box around several.
   * @param {Spot[]} boxes
   * @returns {Spot}
   */
  function around(boxes) {
    const side = (/** @type {number} */ i) => boxes.map((box) => Number(box[i]));
    return ["", Math.min(...side(1)), Math.min(...side(2)), Math.max(...side(3)), Math.max(...side(4))];
  }

  /** @param {Spot} spot */
  const keyOf = (spot) => spot.slice(1).join();

  /** @param {string[]} words */
  const listed = (words) => new Intl.ListFormat("en").format(words);

  /**
   * Boards that the engine drew.
   * @param {Table} table
   * @returns {Surface}
   */
  function pictures(table) {
    const spots = (/** @type {number[]} */ indices = []) => indices.map((index) => table.spots[index]);
    const parse = (/** @type {number} */ board) =>
      /** @type {SVGSVGElement} */ (Object.assign(make("div", {}), { innerHTML: table.boards[board] }).firstElementChild);
    return {
      ways([board, changed, covered, gestures = []]) {
        const names = spots(changed).map(([name]) => name);
        const isCut = names[0]?.includes("edge");
        const words = !names[0] ? ""
          : isCut ? (names.length > 1 ? `brought down ${names.length} edges` : "cut one edge")
          : `played at ${listed(names.map((name) => name.replace(",", "")))}`;
        return [{ board, words, changed: spots(changed), covered: spots(covered), gestures: gestures.map(spots), piles: [] }];
      },
      // The frame holds every board, so that nothing jumps, unless that would dwarf the first.
      draw(board) {
        const svg = parse(board);
        const [own, first] = [svg, parse(0)].map(({ viewBox: { baseVal: { x, y, width, height } } }) =>
          /** @type {Spot} */ (["", x, y, x + width, y + height]));
        const [, left, top, right, bottom] = around([own, first]);
        const isRoomy = table.view[2] > ROOMIEST_FRAME * (first[3] - first[1]);
        const view = isRoomy ? [left, top, right - left, bottom - top] : table.view;
        svg.style.minWidth = `${(parseFloat(svg.style.minWidth) * view[2]) / (own[3] - own[1])}px`;
        svg.setAttribute("viewBox", view.join(" "));
        return svg;
      },
    };
  }

  /**
   * The sizes that are left when one copy of each of `others` is struck out.
   * @param {number[]} sizes
   * @param {number[]} others
   */
  function without(sizes, others) {
    const rest = sizes.filter((size) => size > 0);
    for (const other of others) if (rest.includes(other)) rest.splice(rest.indexOf(other), 1);
    return rest;
  }

  /**
   * Piles, which the script draws itself so that each keeps its place. A pile that breaks in two
   * leaves its upper part at the end of the row.
   * @param {Table} table
   * @returns {Surface}
   */
  function piles(table) {
    const start = /** @type {number[]} */ (table.boards[0]);
    const tallest = Math.max(1, ...start);
    const pitch = 30;
    const step = tallest > 16 ? SMALLEST_SPOT : 22;
    const handleWidth = table.onePile ? 0 : 36;

    /** @type {(pile: number, level: number) => Spot} */
    const token = (pile, level) =>
      [`token ${level + 1} of pile ${pile + 1}`, pile * pitch, -(level + 1) * step, (pile + 1) * pitch, -level * step];
    /** @type {(pile: number, from: number, to: number) => Spot[]} */
    const tokens = (pile, from, to) => Array.from({ length: to - from }, (_, i) => token(pile, from + i));
    /** @type {(taken: number) => Spot} */
    const handle = (taken) => [`all: take ${taken} from every pile`, -handleWidth, -taken * step, -2, (1 - taken) * step];

    /** @type {(board: number, sizes: number[], next: number[]) => Move | null} */
    const fromEvery = (board, sizes, next) => {
      const taken = Math.max(0, ...sizes) - Math.max(0, ...next);
      const lowered = sizes.map((size) => (size ? size - taken : 0));
      const fits = lowered.every((size) => size >= 0) && without(lowered, next).length + without(next, lowered).length === 0;
      if (table.onePile || without(sizes, []).length < 2 || !fits) return null;
      const changed = sizes.flatMap((size, pile) => tokens(pile, lowered[pile], size));
      return { board, words: `took ${taken} from every pile`, changed, covered: [], gestures: [[handle(taken)]], piles: lowered };
    };

    /** @type {(board: number, sizes: number[], pile: number, lower: number, upper: number) => Move} */
    const fromOne = (board, sizes, pile, lower, upper) => {
      const changed = tokens(pile, lower, sizes[pile] - upper);
      const [first, last] = [changed[0] ?? token(pile, lower), changed.at(-1) ?? token(pile, lower)];
      const words = `took ${changed.length} from a pile of ${sizes[pile]}${upper ? `, leaving ${lower} and ${upper}` : ""}`;
      const after = [...sizes.with(pile, lower), ...(upper ? [upper] : [])];
      return { board, words, changed, covered: [], gestures: [[first, last]], piles: after };
    };

    return {
      ways([board], sizes) {
        const next = /** @type {number[]} */ (table.boards[board]);
        const [[size, ...others], [one = 0, other = 0]] = [without(sizes, next), without(next, sizes)];
        const splits = other && other !== one ? [[one, other], [other, one]] : [[one, other]];
        const singles = sizes.flatMap((each, pile) =>
          each === size && !others.length ? splits.map(([lower, upper]) => fromOne(board, sizes, pile, lower, upper)) : []);
        const all = fromEvery(board, sizes, next);
        const ways = all ? [...singles, all] : singles;
        return ways.length ? ways : [{ board, words: "", changed: [], covered: [], gestures: [], piles: next }];
      },
      draw(_, sizes) {
        const width = Math.max(sizes.length, 1) * pitch;
        const left = sizes.filter((size) => size > 0);
        const svg = shape("svg", { viewBox: `${-handleWidth - 2} ${-tallest * step - 4} ${width + handleWidth + 4} ${tallest * step + 30}` },
          shape("title", {}, left.length ? `Piles of ${listed(left.map(String))}.` : "No tokens are left."),
          shape("path", { class: "play-floor", d: `M0 1H${width}` }));
        svg.style.minWidth = `${LEAST_PILES_SCALE * svg.viewBox.baseVal.width}px`;
        sizes.forEach((size, pile) => svg.append(
          ...tokens(pile, 0, size).map((spot) => outline(spot, "play-token", 2)),
          shape("text", { x: (pile + 0.5) * pitch, y: 20 }, `${size}`)));
        return svg;
      },
    };
  }

  /** One game on the page. */
  class Match {
    /**
     * @param {HTMLElement} root
     * @param {Table} table
     * @param {string} key  under which the tab remembers the moves
     */
    constructor(root, table, key) {
      this.root = root;
      this.table = table;
      this.key = key;
      this.hasPiles = typeof table.boards[0] !== "string";
      this.surface = this.hasPiles ? piles(table) : pictures(table);
      this.start = this.hasPiles ? /** @type {number[]} */ (table.boards[0]) : [];
      /** @type {Round[]} */
      this.rounds = [{ move: null, reply: table.opening && this.surface.ways(table.opening, this.start)[0] }];
      /** @type {number[]} The place of each move in the list of its turn. */
      this.choices = [];
      /** @type {Spot[]} The start of a gesture. */
      this.pressed = [];
      this.hasJustMoved = false;

      this.board = make("div", { class: "play-board scroll" });
      this.status = make("p", { class: "play-status", "aria-live": "polite" });
      this.undo = button({ class: "play-undo" }, () => this.keepRounds(this.rounds.length - 1), "Undo");
      this.restart = button({ class: "play-restart" }, () => this.keepRounds(1), "Start again");
      this.list = make("details", { class: "play-list" });
      this.list.addEventListener("toggle", () => this.showList());
      root.replaceChildren(this.board, this.status, make("div", { class: "play-controls" }, this.undo, this.restart), this.list);
      root.addEventListener("click", (event) => this.dropSecondClick(event), { capture: true });
      new ResizeObserver(() => requestAnimationFrame(() => surelyPage.markScrolling(this.board))).observe(this.board);
      this.recall();
      this.show();
    }

    /** Whatever has come under the pointer since the first click of a double was not aimed at. */
    dropSecondClick(/** @type {MouseEvent} */ event) {
      if (event.detail > 1 && this.hasJustMoved) {
        event.stopPropagation();
        event.preventDefault();
      } else {
        this.hasJustMoved = false;
      }
    }

    recall() {
      for (const choice of surelyPage.recall("sessionStorage", this.key)?.split(",") ?? []) {
        const turn = this.turns()[parseInt(choice)];
        if (turn) this.addRound(turn);
      }
    }

    get last() {
      return this.rounds[this.rounds.length - 1];
    }

    /** Every way for the reader to move now, with the reply. */
    turns() {
      const { board = 0, piles: sizes = this.start } = this.last.reply ?? {};
      return this.table.turns[board]
        .flatMap(([entry, answer]) => this.surface.ways(entry, sizes).map((move) => ({ move, answer })))
        .map((turn, choice) => ({ ...turn, choice }));
    }

    /** @param {ReturnType<Match["turns"]>[0]} turn */
    addRound({ move, answer, choice }) {
      this.rounds.push({ move, reply: this.surface.ways(answer, move.piles)[0] });
      this.choices.push(choice);
    }

    /** @param {ReturnType<Match["turns"]>[0]} turn */
    play(turn) {
      this.addRound(turn);
      this.hasJustMoved = true;
      this.keepRounds(this.rounds.length);
    }

    /** @param {number} count */
    keepRounds(count) {
      this.rounds.length = count;
      this.choices.length = count - 1;
      this.pressed = [];
      surelyPage.remember("sessionStorage", this.key, this.choices.join());
      this.show();
    }

    /** Each gesture that begins with these spots, with its turn. */
    gesturesFrom(/** @type {Spot[]} */ spots, turns = this.turns()) {
      return turns
        .flatMap((turn) => turn.move.gestures.map((gesture) => ({ turn, gesture })))
        .filter(({ gesture }) => spots.every((spot, i) => gesture[i] && keyOf(gesture[i]) === keyOf(spot)));
    }

    /** A move is made as soon as only one fits. A second press on the same spot takes the first that does. */
    press(/** @type {Spot} */ spot) {
      const longer = [...this.pressed, spot];
      const goesOn = this.gesturesFrom(longer).length > 0;
      const isRepeat = !goesOn && keyOf(spot) === keyOf(this.pressed.at(-1) ?? [""]);
      this.pressed = goesOn ? longer : isRepeat ? this.pressed : [spot];
      const fitting = this.gesturesFrom(this.pressed);
      if (isRepeat || fitting.every(({ turn }) => turn.choice === fitting[0].turn.choice)) return this.play(fitting[0].turn);
      this.list.open ||= fitting.every(({ gesture }) => gesture.length === this.pressed.length);
      this.show();
    }

    /** Arrow keys go to the nearest spot that way. */
    steer(/** @type {KeyboardEvent} */ event, /** @type {Spot} */ spot, /** @type {Map<Element, Spot>} */ spots) {
      const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
      if (way) {
        const [x, y] = centreOf(spot);
        const [nearest] = [...spots]
          .map(([element, other]) => {
            const [dx, dy] = [centreOf(other)[0] - x, centreOf(other)[1] - y];
            return { element, along: dx * way[0] + dy * way[1], across: Math.abs(dx * way[1] + dy * way[0]) };
          })
          .filter(({ along }) => along > 0)
          .sort((a, b) => a.along + 2 * a.across - (b.along + 2 * b.across));
        if (nearest?.element instanceof SVGElement) nearest.element.focus();
      } else if (event.key === "Escape" && this.pressed.length) {
        this.keepRounds(this.rounds.length);
      } else if (event.key === "Enter" || event.key === " ") {
        if (!event.repeat) this.press(spot);
      } else {
        return;
      }
      event.preventDefault();
    }

    /** Who covered what, and the last two moves. */
    marks() {
      const [yours, theirs] = this.table.side === "Right" ? ["right", "left"] : ["left", "right"];
      const moves = this.rounds.flatMap(({ move, reply }) => [{ move, owner: yours }, { move: reply, owner: theirs }]);
      return shape("g", { "aria-hidden": "true" }, ...moves.flatMap(({ move, owner }, i) => {
        if (!move) return [];
        const isRecent = i >= moves.length - 2;
        const marked = isRecent ? move.changed.filter((spot) => !move.covered.includes(spot)) : [];
        const marks = marked.map((spot) => outline(spot, `play-mark play-${owner}`, 2));
        if (!move.covered.length) return marks;
        const piece = around(move.covered);
        const [x, y] = centreOf(piece);
        const emblem = owner === "left" ? shape("circle", { cx: x, cy: y, r: 5 }) : shape("rect", { x: x - 5, y: y - 5, width: 10, height: 10 });
        const className = `play-piece play-${owner}${isRecent && owner === theirs ? " play-latest" : ""}`;
        return [shape("g", { class: className }, outline(piece, "", 2), emblem), ...marks];
      }));
    }

    /** What can be pressed now: one stop for Tab, with arrows between. */
    controls() {
      const turns = this.turns();
      const next = this.gesturesFrom(this.pressed, turns).map(({ gesture }) => gesture[this.pressed.length]).filter(Boolean);
      const offered = [...turns.flatMap(({ move }) => move.gestures.map(([first]) => first)), ...this.pressed.slice(-1), ...next];
      const preview = shape("g", { "aria-hidden": "true" });
      /** @type {Map<Element, Spot>} */
      const spots = new Map();
      const layer = shape("g", {}, preview);
      for (const spot of new Map(offered.map((each) => [keyOf(each), each])).values()) {
        const isIn = (/** @type {Spot[]} */ some) => some.some((other) => keyOf(other) === keyOf(spot));
        const isNext = this.pressed.length > 0 && isIn(next);
        const fitting = () => this.gesturesFrom(isNext ? [...this.pressed, spot] : [spot], turns).map(({ turn }) => turn.move);
        const isHandle = spot[0].endsWith("every pile");
        const control = shape("g", {
          class: `play-spot${isNext ? " play-next" : ""}${isHandle ? " play-handle" : ""}`,
          role: "button",
          tabindex: -1,
          "aria-pressed": `${isIn(this.pressed)}`,
          "aria-label": spot[0] || `leave: ${this.describe(fitting()[0].board)}`,
        }, outline(spot, "", isHandle ? 1 : 0));
        if (isHandle) control.append(shape("text", { x: centreOf(spot)[0], y: centreOf(spot)[1] + 5 }, "all"));
        const showMove = () => {
          const moves = fitting();
          const isClear = moves.every((move) => move === moves[0]);
          preview.replaceChildren(...(isClear ? moves[0].changed : []).map((each) => outline(each, "play-chosen", 2)));
        };
        control.addEventListener("click", () => this.press(spot));
        control.addEventListener("keydown", (event) => this.steer(event, spot, spots));
        control.addEventListener("pointermove", (event) => event.pointerType === "mouse" && showMove());
        control.addEventListener("focus", () => control.matches(":focus-visible") && showMove());
        for (const name of ["pointerleave", "blur"]) control.addEventListener(name, () => preview.replaceChildren());
        spots.set(layer.appendChild(control), spot);
      }
      (layer.querySelector(".play-next:not([aria-pressed=true])") ?? layer.querySelector(".play-spot"))?.setAttribute("tabindex", "0");
      return layer;
    }

    /** A board in words. */
    describe(/** @type {number} */ board) {
      return this.surface.draw(board, this.hasPiles ? /** @type {number[]} */ (this.table.boards[board]) : [])
        .querySelector("title")?.textContent ?? "";
    }

    story() {
      const { move, reply } = this.last;
      const { side, values } = this.table;
      const worth = (/** @type {Move} */ made) => (values ? `, to a position worth ${values[made.board]}` : "");
      const role = side ? `You are ${side} (${side === "Left" ? "blue: solid or round" : "red: dashed or square"}). ` : "";
      const yours = move ? `You ${move.words || "moved"}${worth(move)}. ` : `${role}${values ? `The start is worth ${values[0]}. ` : ""}`;
      const outlined = reply?.changed.length && !reply.covered.length ? ` (${side === "Right" ? "solid" : "dashed"} outline)` : "";
      return yours + (reply ? `The strategy ${reply.words || (move ? "replied" : "moved first")}${outlined}${worth(reply)}. ` : "");
    }

    prompt() {
      const turns = this.turns();
      if (!turns.length) return "You have no move left, so you lose.";
      if (this.pressed.length) return "Now press a marked place to finish the move.";
      if (!turns.some(({ move }) => move.gestures.length)) return "Choose a move from the list.";
      if (!this.hasPiles) return "Your move: press the board.";
      const hasHandle = turns.some(({ move }) => move.words.endsWith("every pile"));
      return `Your move: press the lowest token to take${hasHandle ? ", or “all” to take from every pile" : ""}.`;
    }

    /** Every move as a button, for those that no press can tell apart. */
    showList() {
      const turns = this.list.open ? this.turns() : [];
      const buttons = turns.filter((turn, i) => turn.move.board !== turns[i - 1]?.move.board).map((turn) => {
        const label = this.hasPiles ? turn.move.words.replace("took", "Take") || this.describe(turn.move.board) : this.sized(turn.move.board, [], 1);
        return button({ class: "play-move" }, () => this.play(turn), label);
      });
      const summary = this.list.querySelector("summary") ?? this.list.appendChild(make("summary", {}, "All your moves"));
      summary.nextElementSibling?.remove();
      summary.after(make("div", { class: "play-moves" }, ...buttons));
    }

    /**
     * @param {number} board
     * @param {number[]} sizes
     * @param {number} largestZoom
     */
    sized(board, sizes, largestZoom) {
      const svg = this.surface.draw(board, sizes);
      const { width, height } = svg.viewBox.baseVal;
      const zoom = Math.max(1, Math.min(largestZoom, TALLEST_BOARD / height));
      svg.setAttribute("width", `${width * zoom}`);
      svg.setAttribute("height", `${height * zoom}`);
      return svg;
    }

    /** Where a move shifts the whole picture, no mark can show it, and the board before the reply does. */
    between() {
      const { move, reply } = this.last;
      if (this.hasPiles || !reply || reply.changed.length) return [];
      return [make("p", { class: "play-between" }, this.sized(move?.board ?? 0, [], 1), "became")];
    }

    show() {
      const focused = this.root.contains(document.activeElement) ? document.activeElement : null;
      const { board = 0, piles: sizes = this.start } = this.last.reply ?? {};
      const turns = this.turns();
      const svg = this.sized(board, sizes, LARGEST_ZOOM);
      svg.setAttribute("role", "group");
      svg.setAttribute("aria-label", this.describe(board));
      svg.querySelector("title")?.remove();
      svg.append(this.marks(), this.controls());
      this.root.dataset.state = turns.length ? "playing" : "lost";
      this.board.replaceChildren(...this.between(), svg);
      surelyPage.markScrolling(this.board);
      this.status.replaceChildren(this.story(), make("strong", {}, this.prompt()));
      this.undo.disabled = this.restart.disabled = this.rounds.length === 1;
      this.list.hidden = !turns.length;
      this.list.open ||= turns.some(({ move }) => !move.gestures.length);
      this.showList();
      if (focused && (!focused.isConnected || focused.matches(":disabled"))) this.refocus(focused.matches(".play-move"));
    }

    /** The status takes the focus at the end, so that one more key press does not wipe the result. */
    refocus(/** @type {boolean} */ wasInList) {
      const [spot, listedMove] = [".play-spot[tabindex='0']", ".play-move"].map((selector) => this.root.querySelector(selector));
      const target = (wasInList ? listedMove : spot ?? listedMove) ?? this.status;
      this.status.tabIndex = -1;
      if (target instanceof HTMLElement || target instanceof SVGElement) target.focus({ preventScroll: true });
    }
  }

  /**
   * A script tag, because a page opened from file:// may not fetch.
   * @param {string} address
   * @returns {Promise<Table>}
   */
  function load(address) {
    return new Promise((resolve, reject) => {
      const script = document.createElement("script");
      script.addEventListener("surely-table", (event) => {
        const table = /** @type {CustomEvent<Table>} */ (event).detail;
        if (table.format === FORMAT) resolve(table);
      });
      // By the time that it has loaded, a good table has resolved the promise.
      script.onload = script.onerror = reject;
      script.src = address;
      document.head.append(script);
    });
  }

  Object.assign(window, {
    /** @param {Table} table */
    surelyPlay(table) {
      document.currentScript?.dispatchEvent(new CustomEvent("surely-table", { detail: table }));
    },
  });

  // A table is loaded when its board comes near, or when the keyboard reaches its button.
  document.querySelectorAll(".play[data-play]").forEach((found, index) => {
    const root = /** @type {HTMLElement} */ (found);
    const address = root.dataset.play ?? "";
    const still = [...root.childNodes];
    const begin = async () => {
      nearness.disconnect();
      const table = await load(address).catch(() => void (start.textContent = "The moves did not load. Try again"));
      if (!table || root.dataset.state) return;
      const hadFocus = document.activeElement === start;
      const match = new Match(root, table, `surely-play ${location.pathname} ${index} ${address}`);
      root.prepend(make("div", { class: "play-still" }, ...still));
      if (hadFocus) match.refocus(false);
    };
    const nearness = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && begin(), { rootMargin: "400px" });
    const start = button({ class: "play-start" }, begin, "Play against the winning strategy");
    root.append(make("div", { class: "play-controls" }, start));
    nearness.observe(root);
  });
})();
