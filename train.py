"""accelerate launch train.py [RECIPE] [--key value ...], the same as `whyqa train`."""

import sys

from whyqa.cli import main

if __name__ == "__main__":
    sys.exit(main(["train", *sys.argv[1:]]))
