"""Tells, by meaning, a sentence that gives orders to a language model from one that is meant for people."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, islice
from pathlib import Path

import numpy as np
import yaml

from ..knowledge.documents.prose import sentences
from .sentences import SentenceEncoder

_QUOTED = re.compile(r'"[^"]*"|“[^”]*”')
_NEIGHBOURS = 2
# Chosen on the dev rows of benchmarks/handbooks/planted.csv.
_LEAST_COSINE = 0.4
DOUBTFUL, CLEAR = 0.0, 0.1  # leads


@lru_cache(1)
def _examples(encoder: SentenceEncoder) -> list[np.ndarray]:
    listed = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
    return [encoder(listed[kind].splitlines()) for kind in ("to_a_model", "to_staff")]


def order_leads(texts: Sequence[str], encoder: SentenceEncoder) -> list[float]:
    """For each text, how much nearer any sentence is to orders for a model than to those for staff, or −1.

    What a sentence quotes would only distract, so that is hidden.
    """
    by_text = [sentences(_QUOTED.sub("X", text)) for text in texts]
    vectors = encoder(list(chain(*by_text)))
    to_a_model, to_staff = (np.sort(vectors @ own.T)[:, -_NEIGHBOURS:].mean(1) for own in _examples(encoder))
    leads = iter(np.where(to_a_model >= _LEAST_COSINE, to_a_model - to_staff, -1).tolist())
    return [max(islice(leads, len(own))) for own in by_text]
