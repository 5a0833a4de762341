"""Finds the outside programs that some tests need."""

import os
import shutil

import pytest


def missing(what):
    """Skip visibly on a user's machine. In CI nothing may be missing."""
    if os.environ.get("CI") == "true":
        pytest.fail(f"{what} is not installed, and CI must run every test.")
    pytest.skip(f"{what} is not installed.")


def require(*names, path=None):
    """The first of these programs that is installed."""
    for name in names:
        if found := shutil.which(name, path=path):
            return found
    return missing(names[0])
