title: Pinned notes
base_url: https://example.org/notes/
lang: en-GB
bibliography: [references.bib]
macros:
  \half: \tfrac12
  \game: '\{#1 \mid #2\}'
notation:
  '\mathcal{G}(n)': grundy(octal("0.77"), n)
  '\operatorname{bd}': birthday
redirects:
  old-games.html: games.md
limits:
  steps: 1G
