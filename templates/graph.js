// Lights a claim's neighbours in a dependency graph, both ways, and unfolds the claim that is linked to.

{
  /** @param {Element | null} node */
  const light = (node) => {
    for (const lit of document.querySelectorAll(".dependency-graph .lit")) lit.classList.remove("lit");
    const graph = node?.closest(".dependency-graph");
    if (!node || !graph) return;
    for (const edge of graph.querySelectorAll(`[data-to="${node.getAttribute("data-node")}"]`))
      for (const part of [edge, edge.closest(".node")?.lastElementChild]) part?.classList.add("lit");
    for (const edge of node.querySelectorAll("[data-to]"))
      graph.querySelector(`[data-node="${edge.getAttribute("data-to")}"]`)?.lastElementChild?.classList.add("lit");
  };

  const linked = () => document.querySelector(".dependency-graph .node:has(:target)");

  const arrive = () => {
    const target = document.querySelector(".graph-sheet :target");
    surelyPage.unfold(target);
    target?.scrollIntoView({ block: target.matches("a") ? "center" : "start", inline: "center" });
    light(linked());
  };

  surely.whenReady(() => {
    if (!document.querySelector(".dependency-graph")) return;
    for (const name of ["mouseover", "focusin"])
      document.addEventListener(name, (event) => light(surely.hit(event, ".dependency-graph .node") ?? linked()));
    for (const name of ["hashchange", "load"]) addEventListener(name, arrive);
  });
}
