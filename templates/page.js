// What the reader's page remembers, what scrolls in it, and the referee's switch.

const surelyPage = {
  /**
   * Storage may be off, and then a choice lasts for one page.
   * @param {"localStorage" | "sessionStorage"} storage
   * @param {string} key
   */
  recall(storage, key) {
    try {
      return window[storage].getItem(key);
    } catch {
      return null;
    }
  },

  /**
   * @param {"localStorage" | "sessionStorage"} storage
   * @param {string} key
   * @param {string} value empty to forget it
   */
  remember(storage, key, value) {
    try {
      if (value) window[storage].setItem(key, value);
      else window[storage].removeItem(key);
    } catch {
      // As above.
    }
  },

  /**
   * If the box scrolls, it says which way, and the keyboard can reach it.
   * @param {Element} box
   */
  markScrolling(box) {
    const hidden = box.scrollWidth - box.clientWidth;
    const way = box.scrollLeft < 2 ? "more →" : box.scrollLeft > hidden - 2 ? "← more" : "← more →";
    for (const [name, value] of [["tabindex", "0"], ["data-more", way]])
      if (hidden > 1) box.setAttribute(name, value);
      else box.removeAttribute(name);
  },

  /** @type {Promise<unknown> | undefined} */
  search: undefined,

  /** A script element works from file://, where fetch does not. */
  loadSearch() {
    return (this.search ??= new Promise((resolve, reject) => {
      const script = surely.make("script", { src: `${surely.assets}search.js` });
      script.onload = resolve;
      script.onerror = () => {
        this.search = undefined;
        reject(new Error("search.js did not load"));
      };
      document.head.append(script);
    }));
  },

  /**
   * Opens whatever is folded around an element.
   * @param {Element | null} element
   */
  unfold(element) {
    for (let fold = element?.closest("details"); fold; fold = fold.parentElement?.closest("details")) fold.open = true;
  },
};

// Firefox cannot lay a formula out as running text, but it breaks lines between the children of <math>.
surely.whenReady(() => {
  if (CSS.supports("display", "inline math")) return;
  for (const math of document.querySelectorAll("math.breakable")) {
    const parts = [...math.querySelectorAll(":scope > semantics > mrow > *")].flatMap((part) => {
      if (!part.matches(".checked, .refuted")) return [part];
      for (const inner of part.children) inner.classList.add(...part.classList);
      return [...part.children];
    });
    math.prepend(...parts);
    math.querySelector("semantics > mrow")?.replaceChildren();
    math.closest(".long")?.classList.add("broken");
  }
});

surely.whenReady(() => {
  const boxes = ".scroll, .long, pre";
  const mark = (/** @type {EventTarget | null} */ inner) => {
    const box = inner instanceof Element && inner.closest(boxes);
    if (box) surelyPage.markScrolling(box);
  };
  // A mark changes its box's height, which an observer may not do while it is being told.
  const observer = new ResizeObserver((entries) => requestAnimationFrame(() => entries.forEach(({ target }) => mark(target))));
  for (const box of document.querySelectorAll(`${boxes}, .scroll > *`)) observer.observe(box);
  document.addEventListener("scroll", (event) => mark(event.target), { capture: true, passive: true });
});

// One switch opens the code of every check, on this page and those that follow.
surely.whenReady(() => {
  const key = "surely-checks";
  const set = (/** @type {boolean} */ isOpen) => {
    control.setAttribute("aria-pressed", `${isOpen}`);
    for (const fold of document.querySelectorAll("details.checks")) fold.toggleAttribute("open", isOpen);
  };
  const toggle = () => {
    const isOpen = control.getAttribute("aria-pressed") !== "true";
    surelyPage.remember("localStorage", key, isOpen ? "open" : "");
    set(isOpen);
  };
  const label = "Show all check code";
  const control = surely.button({ class: "open-checks", "aria-label": label, title: label }, toggle, surely.make("span", {}, "Check code"));
  document.querySelector("body > header nav")?.after(control);
  set(surelyPage.recall("localStorage", key) === "open");
});

// Evidence closes when the focus moves on from it.
document.addEventListener("focusin", (event) => {
  for (const open of document.querySelectorAll(":is(.evidence, .recipe) > :popover-open"))
    if (open instanceof HTMLElement && event.target instanceof Node && !open.parentElement?.contains(event.target))
      open.hidePopover();
});
