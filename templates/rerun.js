// Hands the reader scripts that run checks again. gen/render/rerun.h says what one is.

{
  const { make, button } = surely;

  /**
   * @param {string} name
   * @param {string} commands
   */
  const download = (name, commands) => {
    const href = URL.createObjectURL(new Blob([`#!/bin/sh\n${commands}\n`], { type: "application/x-sh" }));
    make("a", { href, download: `${name}.sh` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  };

  /** @param {string} page Markdown that states one check */
  const scriptFor = (page) => {
    const files = document.querySelector("[data-rerun-files]")?.getAttribute("data-rerun-files") ?? "mkdir -p recheck\n";
    let end = "END";
    while (page.includes(end)) end += "_";
    return `${files}cat > recheck/claim.md <<'${end}'\n${page}${end}\nsurely check recheck/claim.md`;
  };

  /** @param {Element} check */
  const offerScript = (check) => {
    const save = () => download("check", scriptFor(check.getAttribute("data-rerun") ?? ""));
    if (!check.querySelector(".save-check")) check.append(button({ class: "save-check" }, save, "Download as a script"));
  };

  /** The page knows where it is, which the build could not. */
  const pointAtThisSite = (/** @type {Element} */ command) => {
    const address = new URL(command.getAttribute("data-fetch") ?? "", location.href);
    const quoted = (/** @type {string} */ word) => `'${word.replaceAll("'", "'\\''")}'`;
    command.textContent = address.protocol === "file:"
      ? `cp ${quoted(decodeURIComponent(address.pathname))} .`
      : `curl -fsSO ${quoted(address.href)}`;
  };

  /** @param {HTMLElement} commands */
  const addTools = (commands) => {
    const text = () => commands.textContent ?? "";
    const copy = button({}, async () => {
      copy.textContent = await navigator.clipboard.writeText(`${text()}\n`).then(() => "Copied", () => "Not copied");
      setTimeout(() => (copy.textContent = "Copy"), 1500);
    }, "Copy");
    const save = button({}, () => download(commands.dataset.name ?? "recheck", text()), "Download as a script");
    commands.after(make("p", { class: "tools" }, ...(navigator.clipboard ? [copy] : []), save));
  };

  // A chapter has hundreds of checks, so each gets its button when it is opened.
  document.addEventListener("toggle", (event) => {
    if (event.target instanceof Element) event.target.querySelectorAll(":scope > [data-rerun]").forEach(offerScript);
  }, { capture: true });

  surely.whenReady(() => {
    document.querySelectorAll("div.checks[data-rerun]").forEach(offerScript);
    document.querySelectorAll("[data-fetch]").forEach(pointAtThisSite);
    document.querySelectorAll(".unless-script").forEach((note) => note.remove());
    for (const commands of document.querySelectorAll("pre.commands")) if (commands instanceof HTMLElement) addTools(commands);
  });
}
