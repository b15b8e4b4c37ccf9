"""Saved beside a model as its processor's remote code, so that `AutoProcessor` never returns a bare tokenizer."""

import importlib


class KnowledgeProcessor:
    """Hands over to the package, which holds the retrieval code."""

    @classmethod
    def register_for_auto_class(cls, *args: object) -> None:
        """`AutoProcessor` calls this on remote code."""

    @classmethod
    def from_pretrained(cls, *args: object, **kwargs: object) -> object:
        # An import statement would make transformers advise installing this name from PyPI, where we do not own it.
        try:
            package = importlib.import_module("whyqa")
        except ImportError as error:
            raise ImportError(
                "This model's processor needs the whyqa package, which is not on PyPI. Clone the whyqa repository, "
                "run `pip install .` in it, and then `import whyqa`."
            ) from error
        return package.KnowledgeProcessor.from_pretrained(*args, **kwargs)
