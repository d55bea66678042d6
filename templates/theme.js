// What script adds to every page. Each page reads in full without it.
//
// theme.js, dialogs.js, previews.js and exports.js are published as one file, which loads before
// the page is drawn so that the chosen colours never flash. This part has what the others share.
"use strict";

const surely = {
  /** The way from this page to the top of the site, such as "../". */
  root: document.documentElement.dataset.root ?? "",

  /** The address of the theme's folder. */
  assets: new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src).href,

  /**
   * Makes an element. Strings among the children are text, never markup.
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {Record<string, string>} attributes
   * @param {...(Node | string)} children
   */
  make(tag, attributes, ...children) {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.append(...children);
    return element;
  },

  /**
   * @param {Record<string, string>} attributes
   * @param {(event: MouseEvent) => void} press
   * @param {...(Node | string)} children
   */
  button(attributes, press, ...children) {
    const button = surely.make("button", { type: "button", ...attributes }, ...children);
    button.addEventListener("click", press);
    return button;
  },

  /**
   * The nearest element at or around an event's target that matches.
   * @param {Event} event
   * @param {string} selector
   * @returns {HTMLElement | null}
   */
  hit(event, selector) {
    return event.target instanceof Element ? event.target.closest(selector) : null;
  },

  /** @param {() => void} start */
  whenReady(start) {
    document.addEventListener("DOMContentLoaded", start);
  },

  /** @param {HTMLElement} button */
  addToBar(button) {
    document.querySelector("body > header")?.append(button);
  },
};

// Light and dark. The system's choice holds until the reader makes another.
{
  const key = "surely-theme";
  const page = document.documentElement;
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

  const switchScheme = () => {
    const system = systemIsDark.matches ? "dark" : "light";
    const chosen = (page.dataset.theme ?? system) === "dark" ? "light" : "dark";
    page.dataset.theme = chosen;
    try {
      if (chosen === system) localStorage.removeItem(key);
      else localStorage.setItem(key, chosen);
    } catch {
      // Storage is off, so the choice lasts for this page alone.
    }
  };

  try {
    const stored = localStorage.getItem(key);
    if (stored) page.dataset.theme = stored;
  } catch {
    // As above.
  }
  surely.whenReady(() =>
    surely.addToBar(surely.button({ class: "switch-scheme", "aria-label": "Light or dark" }, switchScheme)),
  );
}

// The outline marks the section being read, and the sidebar starts at the current page.
surely.whenReady(() => {
  const sections = [...document.querySelectorAll(".outline a")].map((link) => ({
    link,
    heading: document.getElementById(decodeURIComponent(link.getAttribute("href")?.slice(1) ?? "")),
  }));
  const mark = () => {
    const current = sections.findLast(({ heading }) => (heading?.getBoundingClientRect().top ?? 0) < innerHeight / 3);
    for (const { link } of sections) link.ariaCurrent = link === current?.link ? "location" : null;
  };
  addEventListener("scroll", mark, { passive: true });
  mark();

  const menu = document.getElementById("~menu");
  const here = menu?.querySelector("[aria-current]");
  if (menu && here instanceof HTMLElement) menu.scrollTop = here.offsetTop - menu.clientHeight / 2;
});

// A press on a checked value opens its evidence, as a press on its tick does.
document.addEventListener("click", (event) => {
  if (surely.hit(event, "a, button, [popover]") || !getSelection()?.isCollapsed) return;
  const tick = surely.hit(event, ".checked, .refuted")?.closest(".evidence:has(> [popovertarget])")
    ?.querySelector(":scope > [popovertarget]");
  if (tick instanceof HTMLElement) tick.click();
});
