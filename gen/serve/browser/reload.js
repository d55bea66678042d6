// Reloads the page when the preview server has built a new version of the site, and says so while it
// is still at work.
(() => {
  "use strict";
  const shown = document.currentScript?.dataset.version;
  const notice = Object.assign(document.createElement("p"), { id: "surely-working", role: "status" });
  let since = 0;

  /** @param {boolean} isWorking */
  function showWork(isWorking) {
    since = isWorking ? since || Date.now() : 0;
    const seconds = Math.floor((Date.now() - since) / 1000);
    notice.textContent = seconds >= 2 ? `Checking for ${seconds} s. Save again to start afresh.` : "Checking…";
    if (!isWorking) notice.remove();
    else if (!notice.isConnected) document.body.append(notice);
  }

  /** @returns {Promise<void>} */
  async function poll() {
    let pause = 200;
    try {
      const [latest, working] = (await (await fetch("/~surely/version")).text()).split(" ");
      if (latest !== shown) return location.reload();
      showWork(Boolean(working));
    } catch {
      // The server is stopped, and may be started again.
      showWork(false);
      pause = 2000;
    }
    setTimeout(poll, pause);
  }
  poll();
})();
