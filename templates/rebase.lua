-- A host shows 404.html at whatever address was missing, where its relative links lead nowhere.
-- So until the theme's styles have loaded, it shows only a plain way home. Script then finds the top
-- of the site, from base_url or by asking each folder above for evidence.json.
local rebase = html [[
<meta name="robots" content="noindex">
<style>
  :where(body) { margin: 3rem 1.5rem; font: 1.125rem/1.5 Georgia, serif; }
  :where(body > header, body > nav, .near) { display: none; }
</style>
{{#if site.base_url}}
  <script data-base="{{site.base_url}}" data-name="/{{data.url}}">
    (({ base, name }) => location.pathname.endsWith(name) || document.head.append(
      Object.assign(document.createElement("base"), { href: new URL(base, location.href).pathname })
    ))(document.currentScript.dataset)
  </script>
{{else}}
  <script>
    addEventListener("load", async () => {
      if (getComputedStyle(document.body).getPropertyValue("--paper")) return;
      const folders = location.pathname.split("/").slice(0, -1);
      for (let depth = 1; depth !== folders.length + 1; depth++) {
        const href = location.origin + folders.slice(0, depth).join("/") + "/";
        if (!(await fetch(href + "evidence.json", { method: "HEAD" })).ok) continue;
        document.head.prepend(Object.assign(document.createElement("base"), { href }));
        return document.querySelectorAll("link").forEach((link) => link.replaceWith(link.cloneNode()));
      }
    })
  </script>
{{/if}}
]]

---@param sheet Sheet
return function(sheet)
  return sheet.kind == "not_found" and rebase(sheet) or nil
end
