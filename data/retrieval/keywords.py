"""KeyBERT's ranking of the spans that a question links."""

import threading
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sentence_transformers import SentenceTransformer


class KeywordRanker:
    """Ranks with its own frozen sentence encoder, so that retrieval does not drift while a model trains."""

    def __init__(self, encoder: str) -> None:
        self.encoder = encoder
        self._lock = threading.Lock()  # the sentence encoder's tokenizer is not safe between threads

    @cached_property
    def _sentence_encoder(self) -> SentenceTransformer:
        from sentence_transformers import SentenceTransformer

        return SentenceTransformer(self.encoder, device="cpu")  # it runs in forked workers, which cannot use a GPU

    def best(self, texts: list[str], candidates: list[list[str]], count: int) -> list[list[str]]:
        """Each text's `count` best candidates. A text with no more than that keeps them all, at no cost."""
        crowded = {text: found for text, found in zip(texts, candidates, strict=True) if len(found) > count}
        if not crowded:
            return candidates
        from keybert import KeyBERT
        from sklearn.feature_extraction.text import CountVectorizer

        # KeyBERT's own `candidates=` would drop inflections, long phrases and anything with a stop word.
        vectorizer = CountVectorizer(analyzer=crowded.__getitem__)
        with self._lock:
            ranked = KeyBERT(self._sentence_encoder).extract_keywords(list(crowded), vectorizer=vectorizer, top_n=count)
        best = dict(zip(crowded, [ranked] if len(crowded) == 1 else ranked, strict=True))
        return [
            [keyword for keyword, _ in best[text]] if text in best else found
            for text, found in zip(texts, candidates, strict=True)
        ]

    def save(self, folder: Path) -> None:
        self._sentence_encoder.save(str(folder), create_model_card=False)

    def __reduce__(self) -> tuple[type, tuple[str]]:
        return type(self), (self.encoder,)
