"""Fetches outside data, from the folder that OPTSCAPE_DATA names or by downloading it once."""

import os
from pathlib import Path

from optscape.core.errors import InputError


def fetch(name: str, url: str, sha256: str) -> Path:
    """Return the file `name` of the data folder, or download it. Either way its digest is checked."""
    import pooch

    folder = os.environ.get("OPTSCAPE_DATA")
    if folder and (copy := Path(folder, name)).is_file():
        if pooch.file_hash(copy) != sha256:
            raise InputError(f"{copy} is not the published file (SHA-256 {sha256}): replace it from {url}")
        return copy
    cached = pooch.os_cache("optscape") / name
    try:
        return Path(pooch.retrieve(url, sha256, cached.name, cached.parent))
    except (OSError, ValueError) as error:
        place = Path(folder, name).resolve() if folder else f"{cached}, or as $OPTSCAPE_DATA/{name}"
        raise InputError(
            f"could not download {name} ({type(error).__name__}). Get it from {url} and save it as {place}"
        ) from error
