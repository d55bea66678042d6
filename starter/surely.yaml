title: Notes on games
lang: en

# A formula that is probably false stops the build, as one that is surely false does.
doubts: fail

# Where the site is published, for its sitemap and canonical links.
# base_url: https://example.org/notes/

# TeX macros for every page.
macros:
  \nimsum: \oplus
