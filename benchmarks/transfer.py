"""Does a model trained on one invented graph work on another, and is its evidence right?

python benchmarks/transfer.py FOLDER {gticqa,aks,facts-only} [--seed N] [--key value ...]

Trains with default settings, unless FOLDER holds the run already, and prints the measurements as JSON.
"""

import argparse
import json
import sys
from contextlib import redirect_stdout
from pathlib import Path

from invented import UNSEEN, World, write_quiz
from transformers import pipeline

from whyqa.cli.entry import main

SCORED = 200


def share(flags):
    flags = list(flags)
    return round(sum(flags) / len(flags), 3)


def measure(folder: Path, variant: str, seed: int, settings: list[str]) -> dict:
    folder.mkdir(parents=True, exist_ok=True)
    first, model = World(seed=0), folder / variant
    if not (model / "scores.json").exists():
        quiz = write_quiz(folder / "quiz.csv", first.questions(500, two_hop_share=0.3))
        options = [] if variant == "facts-only" else ["--model", variant, "--dataset", str(quiz)]
        facts = first.write_facts(folder / "first.csv")
        assert main(["train", "--knowledge", str(facts), "--output_dir", str(model), *options, *settings]) == 0

    second, strange = World(seed), World(seed + 1, relations=UNSEEN)
    qa = pipeline("multiple-choice", model=str(model), knowledge=second.write_facts(folder / "second.csv"))

    def accuracy(questions, **options):
        return share(answer["index"] == answer["label"] for answer in qa(questions, evidence=False, **options))

    questions = second.questions(SCORED)
    answered = [(q, a) for q, a in zip(questions, qa(questions), strict=True) if a["index"] == q["label"]]
    return {
        "one_hop": round(len(answered) / SCORED, 3),
        "without_knowledge": accuracy(questions, knowledge="none"),
        "two_hops": accuracy(second.questions(SCORED, two_hop_share=1)),
        "unseen_relations": accuracy(strange.questions(SCORED), knowledge=strange.write_facts(folder / "strange.csv")),
        "reworded": accuracy(second.questions(SCORED, reworded=True)),
        "cites_its_row_first": share([f["row"] for f in a["evidence"][:1]] == q["rows"] for q, a in answered),
        "training_seconds": json.loads((model / "scores.json").read_text())["seconds"],
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("folder", type=Path)
    parser.add_argument("variant", choices=["gticqa", "aks", "facts-only"])
    parser.add_argument("--seed", type=int, default=300, help="of the scored worlds")
    args, settings = parser.parse_known_args()
    with redirect_stdout(sys.stderr):
        result = measure(args.folder, args.variant, args.seed, settings)
    print(json.dumps(result))
