"""`python -m optscape` is the `optscape` command."""

import sys

from optscape.cli import main

if __name__ == "__main__":
    sys.exit(main())
