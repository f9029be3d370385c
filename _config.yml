title: Hubs and Bridges
author: The Hubs and Bridges authors
copyright: "2027"
only_build_toc_files: true
exclude_patterns: [".*", _build, notebooks, handouts, "**.ipynb_checkpoints"]

execute:
  execute_notebooks: "off" # `hubs-and-bridges build` runs the pages, before Sphinx reads them
  stderr_output: warn

bibtex_bibfiles: [chapters/references.bib]

parse:
  myst_enable_extensions: [attrs_inline, colon_fence, deflist, dollarmath]

latex:
  latex_engine: xelatex
  use_jupyterbook_latex: false
  latex_documents:
    targetname: hubs-and-bridges.tex

html:
  extra_footer: >-
    Text and figures CC BY 4.0, code MIT. Flight tables derive from OpenFlights.org, under the ODbL.

sphinx:
  extra_extensions:
    - sphinx.ext.autodoc
    - sphinx.ext.napoleon
    - sphinx_exercise
    - sphinx-mathjax-offline
    - hubs_and_bridges.build.pdf
    - hubs_and_bridges.build.sphinx
  config:
    language: en
    nb_merge_streams: true
    nb_render_markdown_format: myst
    nb_code_prompt_show: "Show the code"
    nb_code_prompt_hide: "Hide the code"
    bibtex_reference_style: author_year
    bibtex_default_style: author_year # see hubs_and_bridges/build/site.py
    numfig_format: {section: "Chapter\u00a0%s", figure: "Fig.\u00a0%s"}
    math_numfig: true
    math_eqref_format: "({number})"
    default_role: literal
    autodoc_typehints: none
    autodoc_member_order: bysource
    html_favicon: _static/icon.svg
    latex_domain_indices: false
    latex_elements:
      papersize: a4paper
      extraclassoptions: oneside,openany
      figure_align: H
      printindex: ""
      fncychap: ""
      tableofcontents: \renewcommand{\contentsname}{Contents}\sphinxtableofcontents
      fontpkg: |
        \setmainfont{FreeSerif}
        \setsansfont{DejaVu Sans}[Scale=0.85]
        \setmonofont{DejaVu Sans Mono}[Scale=0.8]
