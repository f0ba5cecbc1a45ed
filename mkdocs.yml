# The manual as a site: `make docs`. Paths are those of the repository, because of docs/site/hooks.py.
site_name: optscape
use_directory_urls: false  # so that the pages also open from a folder
strict: true
validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn
hooks: [docs/site/hooks.py]
watch: [README.md, CHANGELOG.md, examples]

theme:
  name: material
  font: false  # web fonts would come from another host
  icon:
    logo: material/chart-bell-curve-cumulative
  features: [content.code.copy, navigation.footer, navigation.sections, navigation.tabs, search.highlight]
  palette: {primary: teal}
extra_css: [docs/site/style.css]

markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: {permalink: true, toc_depth: 3}

plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [src]
          options:
            docstring_style: numpy
            # A component's parameters are its fields, which no signature lists.
            docstring_options: {warn_unknown_params: false, warn_missing_types: false}
            docstring_section_style: list
            heading_level: 3
            line_length: 1000  # a signature wraps like text
            members_order: source
            merge_init_into_class: true
            separate_signature: true
            show_bases: false
            show_labels: false
            show_root_full_path: false
            show_root_heading: true
            show_source: false

nav:
  - Home:
      - README.md
      - docs/install.md
      - docs/index.md
      - docs/glossary.md
      - CHANGELOG.md
  - Guides:
      - Optimise:
          - docs/guides/minimize.md
          - docs/guides/simulators.md
          - docs/guides/run_report.md
      - Research:
          - docs/guides/selectors.md
          - docs/guides/tutorial.md
          - docs/guides/benchmark.md
          - docs/guides/data.md
          - docs/guides/cluster.md
      - examples/README.md
  - Results:
      - Overview: docs/results/index.md
      - Minimising:
          - docs/results/boxes.md
          - docs/results/policy.md
          - docs/results/constraints.md
          - docs/results/mixed.md
          - docs/results/noise.md
          - docs/results/fronts.md
          - docs/results/workers.md
          - Suites and peers: benchmarks/minimize/README.md
      - Choosing a solver:
          - docs/results/quickstart.md
          - docs/results/sequential.md
          - docs/results/transfer.md
          - docs/results/prager2022.md
          - docs/results/contour.md
          - docs/results/contour_biobjective.md
          - docs/results/opt2vec.md
          - docs/results/tables.md
      - docs/speed.md
  - How it works:
      - Minimising:
          - docs/portfolio.md
          - docs/solvers.md
          - docs/influence.md
      - Choosing a solver:
          - docs/scoring.md
          - docs/methods.md
          - docs/sequential.md
          - docs/features.md
          - docs/biobjective.md
      - docs/architecture.md
  - Reference:
      - Interfaces:
          - docs/reference/api.md
          - docs/reference/cli.md
          - docs/reference/plugins.md
      - Minimising:
          - docs/reference/minimize.md
          - docs/reference/programs.md
      - Studies:
          - docs/reference/configuration.md
          - docs/reference/benchmark.md
          - docs/reference/report.md
          - docs/reference/store.md
          - docs/reference/running.md
      - Problems and data:
          - docs/reference/suites.md
          - docs/reference/cec2014.md
          - docs/reference/files.md
          - docs/reference/logs.md
          - docs/reference/tables.md
