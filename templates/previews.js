// Shows what a reference points at, on hover and on focus.
//
// A page on file:// cannot read another, but it can frame one and ask. So every page answers its
// parent's question with the excerpt for an anchor, and no preview needs files of its own.

{
  const { make } = surely;
  const delay = 250;
  const answerTimeout = 4000;
  const margin = 8;

  /**
   * What a preview shows of an anchor: a claim's statement, an equation, a figure or a section's start.
   * @param {string} id empty for the statement on a claim's own page
   * @returns {Element[]}
   */
  const excerptParts = (id) => {
    const target = id ? document.getElementById(id) : document.querySelector("article > .statement");
    if (!target) return [];
    if (target.matches("h1, h2, h3, h4, h5, h6"))
      return target.nextElementSibling?.matches("p") ? [target, target.nextElementSibling] : [target];
    return target.matches("li") ? [...target.children] : [target.closest(".display") ?? target];
  };

  /** @param {string} id */
  const excerpt = (id) => {
    const copy = make("div", {}, ...excerptParts(id).map((part) => part.cloneNode(true)));
    const extras = "button, [popover], .anchor, .recipe, .uses, .claim :is(.proof, .checks, figure, .drawing, .claim)";
    for (const extra of copy.querySelectorAll(extras)) extra.remove();
    for (const element of copy.querySelectorAll("[id]")) element.removeAttribute("id");
    for (const element of copy.querySelectorAll("[href], [src]")) {
      const name = element.hasAttribute("src") ? "src" : "href";
      element.setAttribute(name, new URL(element.getAttribute(name) ?? "", document.baseURI).href);
    }
    return copy.innerHTML;
  };

  // Only a page of the same site is answered. On file:// every origin is opaque, so "null".
  addEventListener("message", (event) => {
    const id = event.data?.surelyPreviewOf;
    const isOwnSite = location.protocol === "file:" || event.origin === location.origin;
    if (isOwnSite && event.source === parent && parent !== window && typeof id === "string")
      parent.postMessage({ surelyPreview: excerpt(id) }, "*");
  });

  /**
   * @param {string} address
   * @param {string} id
   * @returns {Promise<string>}
   */
  const askPage = (address, id) =>
    new Promise((resolve) => {
      const frame = make("iframe", { src: address, hidden: "", title: "Preview" });
      /** @param {string} markup */
      const finish = (markup) => {
        removeEventListener("message", listen);
        frame.remove();
        resolve(markup);
      };
      /** @param {MessageEvent} event */
      const listen = (event) => {
        if (event.source === frame.contentWindow) finish(event.data?.surelyPreview ?? "");
      };
      addEventListener("message", listen);
      frame.onload = () => frame.contentWindow?.postMessage({ surelyPreviewOf: id }, "*");
      setTimeout(finish, answerTimeout, "");
      document.body.append(frame);
    });

  /** @type {Map<string, Promise<string>>} */
  const excerpts = new Map();

  /** @param {HTMLAnchorElement} link */
  const excerptOf = (link) => {
    const [address, fragment = ""] = link.href.split("#");
    const id = decodeURIComponent(fragment);
    if (!excerpts.has(link.href))
      excerpts.set(link.href, link.pathname === location.pathname ? Promise.resolve(excerpt(id)) : askPage(address, id));
    return excerpts.get(link.href);
  };

  const preview = make("div", { class: "preview", popover: "manual", role: "tooltip", id: "~preview" });
  /** @type {HTMLAnchorElement | null} */
  let wanted = null;
  let timer = 0;

  /** @param {HTMLElement} link */
  const placeBeside = (link) => {
    const box = link.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = preview;
    const fitsBelow = box.bottom + height + 2 * margin < innerHeight || box.top < height + 2 * margin;
    const rightmost = document.documentElement.clientWidth - width - margin;
    preview.style.left = `${Math.max(margin, Math.min(box.left - 2 * margin, rightmost))}px`;
    const top = fitsBelow ? box.bottom + margin : box.top - height - margin;
    preview.style.top = `${Math.max(margin, Math.min(top, innerHeight - height - margin))}px`;
  };

  const hide = () => {
    document.querySelector("[aria-describedby='~preview']")?.removeAttribute("aria-describedby");
    preview.remove();
  };

  /** @param {HTMLAnchorElement} link */
  const show = async (link) => {
    const markup = await excerptOf(link);
    if (link !== wanted) return;
    hide();
    if (!markup) return;
    preview.innerHTML = markup;
    document.querySelector("main")?.append(preview);
    preview.showPopover();
    placeBeside(link);
    link.setAttribute("aria-describedby", preview.id);
  };

  /** @param {Event} event */
  const follow = (event) => {
    const hit = surely.hit(event, ".preview") ?? surely.hit(event, "a.ref");
    if (hit === wanted) return;
    clearTimeout(timer);
    if (hit === preview) return;
    const link = (wanted = hit instanceof HTMLAnchorElement ? hit : null);
    timer = setTimeout(() => (link ? show(link) : hide()), delay);
  };

  const dismiss = () => {
    clearTimeout(timer);
    wanted = null;
    hide();
  };

  document.addEventListener("mouseover", follow);
  document.addEventListener("focusin", follow);
  document.addEventListener("keydown", (event) => event.key === "Escape" && dismiss());
  document.addEventListener("click", (event) => (!surely.hit(event, ".preview") || surely.hit(event, "a")) && dismiss());
  addEventListener("scroll", () => wanted && preview.isConnected && placeBeside(wanted), { passive: true });
}
