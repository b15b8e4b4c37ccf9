"""WordNet, read through nltk, as facts about words."""

from collections import defaultdict
from collections.abc import Iterator
from typing import TYPE_CHECKING

import pyarrow as pa
from tqdm.auto import tqdm

from ...io.errors import InputError
from ..index import Provenance
from ..triples import Triples

if TYPE_CHECKING:
    from nltk.corpus.reader.wordnet import Lemma, WordNetCorpusReader

PROVENANCE = Provenance(
    "wordnet", "WordNet 3.0, Copyright 2006 by Princeton University. All rights reserved", "WordNet 3.0 licence"
)
_MEANS, _SYNONYM, _ANTONYM = "means", "is a synonym of", "is the opposite of"
_UNATTESTED_SENSES = 2  # kept for each part of speech, beside every sense that WordNet's tagged corpus uses


def _open_wordnet() -> WordNetCorpusReader:
    import nltk
    from nltk.corpus import wordnet

    try:
        wordnet.ensure_loaded()
    except LookupError:
        if not nltk.download("wordnet", quiet=True):
            raise InputError(
                "WordNet is not installed and could not be downloaded. Run `python -m nltk.downloader wordnet` on a "
                "machine with internet access, and set NLTK_DATA to the folder that holds corpora/wordnet.zip."
            ) from None
    return wordnet


def _word(lemma: Lemma) -> str:
    return str(lemma.name()).replace("_", " ").lower()


def _sense_facts(lemma: Lemma) -> Iterator[tuple[str, str, float]]:
    synset = lemma.synset()
    yield _MEANS, synset.definition().partition(";")[0].strip(), 1.0
    for relation, weight, others in (
        ("is a kind of", 0.9, synset.hypernyms() + synset.instance_hypernyms()),
        ("has the part", 0.7, synset.part_meronyms()),
    ):
        # nltk returns these in no fixed order.
        for other in sorted(others):
            yield relation, _word(other.lemmas()[0]), weight
    for antonym in lemma.antonyms():
        yield _ANTONYM, _word(antonym), 0.9
    for synonym in synset.lemmas():
        yield _SYNONYM, _word(synonym), 0.8


def read_wordnet() -> Triples:
    """A fact's weight is how common its sense is among the word's senses."""
    wordnet = _open_wordnet()
    with wordnet.open("cntlist.rev") as lines:
        counts = {key: int(count) for key, _, count in map(str.split, lines)}
    facts = []
    words = sorted(wordnet.all_lemma_names())
    for word in tqdm(words, desc="Reading WordNet", unit=" words", delay=2):
        senses = []
        rank: dict[str, int] = defaultdict(int)
        for lemma in wordnet.lemmas(word):
            part, count = lemma.synset().pos().replace("s", "a"), counts.get(lemma.key(), 0)
            rank[part] += 1
            if count or rank[part] <= _UNATTESTED_SENSES:
                senses.append((count + 1 / rank[part], lemma))
        commonest = max((use for use, _ in senses), default=1)
        for use, lemma in senses:
            facts += [
                (_word(lemma), relation, tail, weight * use / commonest)
                for relation, tail, weight in _sense_facts(lemma)
                if tail
            ]
    # Of a repeated fact the store keeps the first, which should be its commonest sense.
    facts.sort(key=lambda fact: -fact[3])
    table = pa.table(list(zip(*facts, strict=True)), names=["head", "relation", "tail", "weight"])
    phrases = [word.replace("_", " ") for word in words]
    return Triples(
        table, phrases=phrases, symmetric=(_SYNONYM, _ANTONYM), descriptive=(_MEANS,), licence_text=wordnet.license()
    )
