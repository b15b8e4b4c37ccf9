"""A pretrained encoder's tokenizer."""

from transformers import AutoConfig, AutoTokenizer, PreTrainedTokenizerBase

from ..data.io.hub_errors import load_failure
from ..modeling.configuration import KnowledgeConfig


def load_tokenizer(name: str) -> PreTrainedTokenizerBase:
    """Of an encoder or a whyqa model, limited to what its positions hold: some tokenizers state no limit."""
    try:
        config, tokenizer = AutoConfig.from_pretrained(name), AutoTokenizer.from_pretrained(name)
        config = config if isinstance(config, KnowledgeConfig) else KnowledgeConfig(encoder_config=config)
    except (OSError, ValueError) as error:
        raise load_failure("encoder", name, error) from None
    tokenizer.model_max_length = min(tokenizer.model_max_length, config.max_tokens)
    return tokenizer
