#!/usr/bin/env python3
"""Builds installers into dist/. docs/packaging.md says what each needs."""

import sys

if __name__ == "__main__":
    # Reading pyproject.toml takes 3.11, and the bundled Qt runs on up to 3.13.
    if not (3, 11) <= sys.version_info[:2] <= (3, 13):
        sys.exit("Installers are built with Python 3.11 to 3.13.")
    from installers.targets import main

    main(sys.argv[1:])
