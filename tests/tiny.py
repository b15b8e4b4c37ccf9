"""Tiny random encoders, and a small graph with questions about it."""

import re
import string

import torch
from invented import SEEN, UNSEEN
from transformers import AutoConfig, AutoModel, AutoModelForCausalLM, AutoModelForSeq2SeqLM, BertTokenizer

import whyqa
from whyqa.modeling.models import MODELS

TRIPLES = [
    ("revolving door", "is found at", "bank"),
    ("revolving door", "is a", "door"),
    ("door", "is part of", "house"),
    ("door", "is found at", "library"),
    ("bank", "keeps", "money"),
    ("money", "is found at", "mall"),
    ("security", "is used for", "money"),
    ("book", "is found at", "library"),
    ("house", "has", "book"),
    ("bank", "needs", "security"),
]
QUESTIONS = [
    {"question": "Where is a revolving door a security measure?", "choices": ["bank", "library", "mall"], "label": 0},
    {"question": "Where are books?", "choices": ["library", "a very large shopping mall"], "label": 0},
    {"question": "Nothing links here, at all, in any way?", "choices": ["yes", "no", "maybe", "house"], "label": 3},
]


def _save_tokenizer(folder, **settings):
    words = sorted(set(re.findall("[a-z]{2,}", repr([SEEN, UNSEEN, TRIPLES, QUESTIONS]).lower())))
    characters = string.ascii_lowercase + string.digits
    syllables = [consonant + vowel for consonant in "bdfgklmnprtvz" for vowel in "aeiou"]
    pieces = [*characters, *syllables]
    vocabulary = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *string.punctuation, *pieces, *words]
    vocabulary = list(dict.fromkeys([*vocabulary, *(f"##{piece}" for piece in pieces)]))
    places = {token: place for place, token in enumerate(vocabulary)}
    BertTokenizer(places, model_max_length=128, **settings).save_pretrained(folder)
    return vocabulary


def save_reader(folder, is_causal=False):
    template = "{% for turn in messages %}[CLS]{{ turn.content }}[SEP]{% endfor %}[MASK]"
    size = len(_save_tokenizer(folder, eos_token="[SEP]", chat_template=template))
    torch.manual_seed(0)
    if is_causal:
        config = AutoConfig.for_model("gpt2", vocab_size=size, n_embd=16, n_layer=2, n_head=2, n_positions=2048)
    else:
        sizes = {"d_model": 16, "d_kv": 8, "d_ff": 16, "num_layers": 2, "num_heads": 2}
        config = AutoConfig.for_model("t5", vocab_size=size, decoder_start_token_id=0, **sizes)
    (AutoModelForCausalLM if is_causal else AutoModelForSeq2SeqLM).from_config(config).save_pretrained(folder)
    return str(folder)


def save_encoder(folder, model_type="bert"):
    vocabulary = _save_tokenizer(folder)
    sizes = {"hidden_size": 32, "num_hidden_layers": 3, "num_attention_heads": 2, "intermediate_size": 32}
    if model_type == "distilbert":
        sizes = {"dim": 32, "n_layers": 3, "n_heads": 2, "hidden_dim": 32, "dropout": 0, "attention_dropout": 0}
    elif model_type == "modernbert":
        sizes |= {"bos_token_id": 2, "cls_token_id": 2, "eos_token_id": 3, "sep_token_id": 3, "local_attention": 8}
    else:
        sizes |= {"hidden_dropout_prob": 0.0, "attention_probs_dropout_prob": 0.0}
    if model_type == "deberta-v2":
        sizes |= {"relative_attention": True, "pos_att_type": ["p2c", "c2p"], "position_biased_input": False}
    torch.manual_seed(0)
    config = AutoConfig.for_model(
        model_type, vocab_size=len(vocabulary), max_position_embeddings=130, pad_token_id=0, **sizes
    )
    AutoModel.from_config(config).save_pretrained(folder)
    return str(folder)


def lively_model(model_type, encoder, **settings):
    """A model whose new layers all matter; a fresh one starts with several near zero, which would hide faults."""
    torch.manual_seed(0)
    if model_type == "gticqa":
        settings = {"graph_hidden_size": 16, "num_fdid_layers": 2, "num_mif_layers": 2, "focus_k": 3, **settings}
    without_dropout = {} if model_type == "termsum" else {"dropout": 0.0}
    model = MODELS[model_type].from_encoder_pretrained(encoder, **without_dropout, **settings)
    for name, parameter in model.named_parameters():
        if not name.startswith("encoder.") and parameter.ndim == 2:
            torch.nn.init.normal_(parameter, std=parameter.shape[1] ** -0.5)
    return model.eval()


def small_processor(encoder, **settings):
    sources = [whyqa.KnowledgeGraph.from_triples(TRIPLES), whyqa.KnowledgeGraph.from_triples(TRIPLES[::2], "half")]
    return whyqa.KnowledgeProcessor(encoder, sources, neighbours=True, **settings)
