title: Surely
lang: en
papers: [paper/main.tex]
doubts: fail
bibliography: references.bib
