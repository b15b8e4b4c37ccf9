"""One module for each command: `run(args)` returns what `--json` prints, and `describe(result)` words it."""
