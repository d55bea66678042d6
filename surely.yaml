title: Surely
lang: en
papers: [paper/main.tex]
bibliography: references.bib
