"""MkDocs hooks that let the same Markdown read well in the repository and on the site.

The site has the repository's layout, so a link to the README, an example or a figure works in both.
"""

import io
import os
import posixpath
import re
from contextlib import redirect_stdout, suppress
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page

from optscape.cli import main

ROOT = Path(__file__).parents[2]
LINK = re.compile(r"\]\(([^)#:]+)[)#]")
HELP = re.compile(r"<!-- optscape (\w+) --help -->")
SERVED_AS_THEY_ARE = {".md", ".css", ".png", ".svg"}
HELP_COLUMNS = 96
FULL_WIDTH = "---\nhide: [navigation, toc]\n---\n"
#: The pages whose tables need the room of the table of contents.
WIDE_PAGES = {"docs/speed.md"}


class Listing(File):
    """A script or another text file, shown as a page."""

    def __init__(self, path: str, site: str) -> None:
        super().__init__(
            path, str(ROOT), site, False, dest_uri=f"{path}.html", inclusion=InclusionLevel.NOT_IN_NAV
        )
        code = f"````{Path(path).suffix[1:]}\n{self.content_string}````"
        self.content_string = f"{FULL_WIDTH}# `{path}`\n\n{code}\n"

    def is_documentation_page(self) -> bool:
        """Have MkDocs render it, whatever its suffix."""
        return True


def on_files(files: Files, config: MkDocsConfig) -> Files:
    """Put the manual under `docs/`, and add the README and all that can be reached from either by links."""
    manual = [file for file in files if file.src_dir == config.docs_dir]
    site = Files(file for file in files if file not in manual)
    pending = ["README.md", *config.extra_css]
    pending += [f"docs/{file.src_uri}" for file in manual if file.is_documentation_page()]
    while pending:
        path = pending.pop()
        # MkDocs reports a link that leads nowhere.
        if site.get_file_from_path(path) or not (ROOT / path).is_file():
            continue
        if Path(path).suffix not in SERVED_AS_THEY_ARE:
            site.append(Listing(path, config.site_dir))
            continue
        site.append(file := File(path, str(ROOT), config.site_dir, use_directory_urls=False))
        for link in LINK.findall(file.content_string) if file.is_documentation_page() else ():
            pending.append(posixpath.normpath(posixpath.join(posixpath.dirname(path), link)))
    return site


def on_page_markdown(markdown: str, page: Page, **_: object) -> str:
    """Widen a page that needs it, and put what a command's `--help` prints where a comment names it."""
    if page.file.src_uri in WIDE_PAGES:
        page.meta["hide"] = ["toc"]
    return HELP.sub(lambda found: f"```text\n{_help(found[1])}```", markdown)


def _help(command: str) -> str:
    os.environ["COLUMNS"] = str(HELP_COLUMNS)
    with redirect_stdout(io.StringIO()) as printed, suppress(SystemExit):
        main([command, "--help"])
    return printed.getvalue()
