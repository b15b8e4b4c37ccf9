"""Multiple-choice question answering with a language model, knowledge, and the facts behind each answer."""

from importlib import import_module

import lazy_loader
import wrapt

__version__ = "0.1.0"

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)

# Registering the Auto classes imports torch, which takes seconds, so it waits until transformers is imported.
# Our packages that import transformers start it too: the registry cannot import a module that is half loaded.
for _trigger in ("transformers", "whyqa.modeling", "whyqa.inference", "whyqa.hub"):
    wrapt.register_post_import_hook(lambda _: import_module("whyqa.hub.registry"), _trigger)
