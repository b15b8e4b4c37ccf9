"""Terms in the logit from the cosines of texts that are encoded apart. Not in either paper."""

from torch import Tensor, nn

_NO_FACT_COSINE = 0.3  # about that of an unrelated sentence in the same field


def similarity(question: Tensor, choice: Tensor, scale: float) -> Tensor:
    """s · cos(question, choice). (rows, hidden) each → (rows,)"""
    return scale * nn.functional.cosine_similarity(question, choice, dim=-1)


def fact_similarity(statement: Tensor, facts: Tensor, is_fact: Tensor, scale: float) -> Tensor:
    """log(exp(0.3 s) + Σ_f exp(s · cos(statement, f))) − 0.3 s: how nearly the best fact says what the statement does.

    statement (rows, hidden), facts (rows, facts, hidden), is_fact (rows, facts) → (rows,)
    """
    scores = similarity(statement.unsqueeze(1), facts, scale) - scale * _NO_FACT_COSINE
    return nn.functional.pad(scores.masked_fill(~is_fact, -float("inf")), (0, 1)).logsumexp(-1)
