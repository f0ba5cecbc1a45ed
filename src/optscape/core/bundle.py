"""Where the Snakefile, workflow/, conf/ and envs/ that ship with the package are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]

# A wheel carries them inside the package. An editable install runs from the checkout's src/.
BUNDLE = PACKAGE / "bundle" if (PACKAGE / "bundle").is_dir() else PACKAGE.parents[1]
