import pickle

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from tiny import QUESTIONS, TRIPLES, small_processor

from whyqa import InputError, KnowledgeGraph, KnowledgeProcessor, load_questions


def decode(processor, ids):
    return processor.tokenizer.decode([token for token in ids.tolist() if token])


def test_without_facts_the_input_is_the_tokenizers_own_pair(encoder):
    processor = KnowledgeProcessor(encoder)
    batch, expected = (
        processor("Where are books?", ["library", "bank"]),
        processor.tokenizer("Where are books?", "bank"),
    )
    assert batch["input_ids"][0, 1].tolist() == expected["input_ids"]
    assert batch["token_type_ids"][0, 1].tolist() == expected["token_type_ids"]


def test_facts_follow_the_choice_and_a_users_special_tokens_stay_text(encoder):
    processor = KnowledgeProcessor(encoder, KnowledgeGraph.from_triples(TRIPLES), max_text_facts=1)
    ids = processor("Where is a book [SEP]?", ["library", "x"])["input_ids"][0, 0]
    assert decode(processor, ids).endswith("? [SEP] library [SEP] book is found at library. [SEP]")
    assert (ids == processor.tokenizer.sep_token_id).sum() == 3


@given(
    before=st.integers(0, 60), after=st.integers(0, 30), choice_words=st.integers(1, 40), max_length=st.integers(8, 128)
)
def test_truncation_keeps_the_choice_and_the_sentence_that_asks(encoder, before, after, choice_words, max_length):
    processor = KnowledgeProcessor(encoder, KnowledgeGraph.from_triples(TRIPLES), max_length=max_length)
    choice = " ".join(["library"] * choice_words)
    ids = processor("A house. " * before + "Where is the book?" + " A door." * after, [choice, "x"])["input_ids"][0, 0]
    assert "where is the book?" in decode(processor, ids)
    assert f"[SEP] {choice} [SEP]" in decode(processor, ids)
    assert len(ids) <= max(max_length, choice_words + 8)


def test_a_question_that_the_encoder_cannot_hold_is_refused(encoder):
    with pytest.raises(InputError, match="the encoder reads 124"):
        KnowledgeProcessor(encoder)("book " * 130 + "?", ["a", "b"])


def test_each_source_has_its_own_budget_of_whole_sentences(encoder):
    processor = KnowledgeProcessor(encoder, [KnowledgeGraph.from_triples(TRIPLES)] * 2, source_length=[8, 40])
    short, long = processor("Where is a door?", ["library", "x"])["source_input_ids"][0, 0]
    assert decode(processor, short) == "[CLS] door is found at library. [SEP]"
    assert 10 < long.count_nonzero() <= 42


def test_prepared_rows_live_questions_and_copies_of_the_processor_give_one_batch(encoder, tmp_path):
    processor = small_processor(encoder)
    live = processor(*zip(*((q["question"], q["choices"]) for q in QUESTIONS), strict=True), labels=[0, 0, 3])
    prepared = list(load_questions(QUESTIONS, processor, split="train"))
    processor.save_pretrained(tmp_path)
    copies = KnowledgeProcessor.from_pretrained(tmp_path), pickle.loads(pickle.dumps(processor))
    for batch in (processor.collate(prepared), *(copy.collate(QUESTIONS) for copy in copies)):
        torch.testing.assert_close(dict(batch), dict(live))
    with pytest.raises(InputError, match="prepared for another processor"):
        processor.with_knowledge(None).collate(prepared)


def test_the_shuffled_control_moves_all_knowledge_to_another_choice(encoder):
    plain, shuffled = (
        small_processor(encoder, shuffle_knowledge=flag).collate(QUESTIONS[:1]) for flag in (False, True)
    )
    for name in ("edges", "paths", "node_token_ids", "source_input_ids"):
        assert torch.equal(shuffled[name], plain[name].roll(-1, 1))
    assert torch.equal(shuffled["choice_input_ids"], plain["choice_input_ids"])


def test_saving_again_in_place_keeps_the_knowledge_and_drops_what_is_no_longer_used(encoder, tmp_path):
    small_processor(encoder).save_pretrained(tmp_path)
    loaded = KnowledgeProcessor.from_pretrained(tmp_path)
    loaded.with_knowledge(loaded.retriever.sources[:1]).save_pretrained(tmp_path)
    assert [len(source) for source in KnowledgeProcessor.from_pretrained(tmp_path).retriever.sources] == [len(TRIPLES)]
    assert len(list(tmp_path.glob("*/*/whyqa_index.json"))) == 1
