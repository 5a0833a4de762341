"""Runs the `scorepad` command in this process, away from the data of whoever runs the tests."""

import os

from click.testing import CliRunner

from scorepad.cli import main


def scorepad(*arguments, fails=False, **environment):
    theirs = [name for name in os.environ if name.startswith("SCOREPAD_")]
    runner = CliRunner(env=dict.fromkeys(theirs) | environment)
    result = runner.invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)
    assert (result.exit_code != 0) == fails, result.output
    return result.output
