"""KeyBERT's ranking of the spans that a question links."""

from .sentences import SentenceEncoder


def best_keywords(
    encoder: SentenceEncoder, texts: list[str], candidates: list[list[str]], count: int
) -> list[list[str]]:
    """Each text's `count` best candidates. A text with no more than that keeps them all, at no cost."""
    crowded = {text: found for text, found in zip(texts, candidates, strict=True) if len(found) > count}
    if not crowded:
        return candidates
    from keybert import KeyBERT
    from sklearn.feature_extraction.text import CountVectorizer

    # KeyBERT's own `candidates=` would drop inflections, long phrases and anything with a stop word.
    vectorizer = CountVectorizer(analyzer=crowded.__getitem__)
    with encoder.lock:
        ranked = KeyBERT(encoder.model).extract_keywords(list(crowded), vectorizer=vectorizer, top_n=count)
    best = dict(zip(crowded, [ranked] if len(crowded) == 1 else ranked, strict=True))
    return [
        [keyword for keyword, _ in best[text]] if text in best else found
        for text, found in zip(texts, candidates, strict=True)
    ]
