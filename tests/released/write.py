"""Writes the tiny models, indexes, prepared dataset and study of a release, with the answers that it gives.

Run it with that release installed: `python tests/released/write.py tests/released/COMMIT.tar.xz`.
"""

import json
import os
import shutil
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

import torch
from transformers import BertConfig, BertModel, BertTokenizer, pipeline

from whyqa.cli import main

FILES = {
    "facts.csv": "head,relation,tail,aliases\nmouse,lives in,barn,rodent\nowl,eats,mouse,\nowl,lives in,tree,\n"
    "cat,eats,mouse,\ncat,lives in,house,\nbarn,is near,house,\ntree,is near,barn,\n",
    "notes.txt": "An owl hunts a mouse at night.\nA cat lives in a house.\nA tree is near a barn.\n",
    "quiz.csv": "question,A,B,C,answer\nWhere do mice live?,barn,tree,house,A\nWhat does an owl eat?,cat,rodent,,B\n"
    "Where does a cat live?,tree,barn,house,C\nWhat is near a tree?,barn,cat,,A\nWhat hunts at night?,cat,owl,,B\n",
    "study.yaml": "seeds: [0]\nrecipe: csqa\nvariants:\n  plain: {settings: {knowledge: none}}\n  best: {}\n"
    "  aks: {settings: {model: aks, path_hidden_size: 4}}\n",
}
SHORT = "--encoder encoder --dataset quiz.csv --knowledge facts.csv notes.txt --frozen_layers 0 --path_hidden_size 4"
SHORT += " --num_train_epochs 2 --learning_rate 0.02 --save_strategy no --bf16 false"
RUNS = {
    "gticqa": "--model gticqa --graph_hidden_size 4 --max_source_facts 3",
    "aks": "--model aks --max_nodes 9",
    "terms": "csqa",
    "terms-as-aks": "--model aks --pair_score false --fact_score true",
}


def run(command):
    assert main(command.split()) == 0


def write_all():
    for name, text in FILES.items():
        Path(name).write_text(text)
    words = sorted({word.strip(",.?") for text in FILES.values() for word in text.lower().replace(",", " ").split()})
    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", ".", "?", *words]
    BertTokenizer({token: place for place, token in enumerate(tokens)}, model_max_length=64).save_pretrained("encoder")
    torch.manual_seed(0)
    sizes = {"hidden_size": 8, "num_hidden_layers": 1, "num_attention_heads": 1, "intermediate_size": 8}
    BertModel(BertConfig(vocab_size=len(tokens), max_position_embeddings=64, **sizes)).save_pretrained("encoder")

    run("index facts.csv -o graph-index")
    run("index notes.txt -o passage-index")
    run("prepare quiz.csv --knowledge facts.csv notes.txt --max_nodes 5 -o prepared")
    run(f"study study.yaml {SHORT} -o study --output_dir study-models")
    shutil.rmtree("study-models")
    Path("study/plot.png").unlink()
    for name, options in RUNS.items():
        run(f"train {options} {SHORT} --output_dir {name}")
        run(f"predict {name} quiz.csv -o {name}.jsonl")
    qa = pipeline("multiple-choice", model="gticqa", knowledge=["passage-index", "graph-index"])
    question = {"question": "What do owls eat?", "choices": ["rodent", "tree"]}
    Path("with-indexes.json").write_text(json.dumps({"question": question, "answer": qa(question)}))


if __name__ == "__main__":
    with tarfile.open(sys.argv[1], "w:xz") as archive, TemporaryDirectory() as scratch:
        os.chdir(scratch)
        write_all()
        archive.add(".")
