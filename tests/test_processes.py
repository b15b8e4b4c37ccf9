"""Training in two real CPU processes, and training that is killed."""

import json
import os
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import torch
from safetensors.torch import load_file

ROOT = Path(__file__).parents[1]


def launch_two(on_two_machines, *options):
    """Two processes from one launcher, or from two that meet over loopback as machines would."""
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    launchers = [["--config_file", ROOT / "launch/two-cpus.yaml"]]
    if on_two_machines:
        shared = ["--config_file", ROOT / "launch/machines.yaml", "--num_processes", 2, "--mixed_precision", "no"]
        launchers = [[*shared, "--main_process_ip", "127.0.0.1", "--machine_rank", rank] for rank in (0, 1)]
    environment = {**os.environ, "GLOO_SOCKET_IFNAME": "lo" if sys.platform == "linux" else "lo0"}

    def launch(launcher):
        command = [sys.executable, "-m", "accelerate.commands.launch", *launcher, "--main_process_port", port]
        command += [ROOT / "train.py", *options, "--json"]
        return subprocess.run(list(map(str, command)), env=environment, capture_output=True, text=True, timeout=300)

    with ThreadPoolExecutor() as pool:
        first, *others = pool.map(launch, launchers)
    assert [(done.returncode, done.stdout) for done in others] == [(0, "")] * len(others), others[0].stderr[-4000:]
    return first


def test_two_processes_train_as_one_does(paper_model, train_options, tmp_path, whyqa_json):
    options = [
        *train_options,
        "--model",
        paper_model,
        "--dropout",
        "0",
        "--max_train_samples",
        "32",
        "--unlinked_share",
        "0",
    ]
    options += [
        "--max_eval_samples",
        "7",
        "--num_train_epochs",
        "2",
        "--frozen_epochs",
        "1",
        "--activation_checkpointing",
    ]
    options += [
        "--load_best_model_at_end",
        "false",
        "--optim",
        "sgd",
        "--head_learning_rate",
        "0.1",
    ]
    one = whyqa_json("train", *options, "--per_device_train_batch_size", "8", "--output_dir", tmp_path / "one")
    done = launch_two(
        paper_model == "aks", *options, "--per_device_train_batch_size", "4", "--output_dir", tmp_path / "two"
    )
    assert done.returncode == 0, done.stderr[-4000:]
    assert json.loads(done.stdout)["validation"] == one["validation"]
    assert len(list((tmp_path / "two").glob("checkpoint-8/rng_state_*.pth"))) == 2
    assert done.stderr.count("Generating train split: 0 examples") <= 1
    weights = [load_file(tmp_path / name / "model.safetensors") for name in ("one", "two")]
    torch.testing.assert_close(*weights, atol=1e-5, rtol=1e-3)
    logs = [json.loads((tmp_path / name / "log.json").read_text()) for name in ("one", "two")]
    first, second = ([entry["eval_accuracy"] for entry in log if "eval_accuracy" in entry] for log in logs)
    assert first == second


def test_processes_that_would_each_train_alone_fail_loudly(train_options, tmp_path, whyqa_error, monkeypatch):
    monkeypatch.setenv("WORLD_SIZE", "2")
    assert "started 2 processes, but training sees 1" in whyqa_error(
        "train", *train_options, "--use_cpu", "false", "--output_dir", tmp_path
    )


def test_a_killed_run_resumes_to_the_same_weights(train_options, tmp_path, whyqa_json):
    command = ["train", *train_options, "--save_strategy", "steps", "--eval_strategy", "steps", "--save_steps", "4"]
    command += ["--eval_steps", "4", "--num_train_epochs", "2", "--output_dir"]
    with subprocess.Popen(
        [sys.executable, "-m", "whyqa", *command, tmp_path / "killed"], stderr=subprocess.DEVNULL
    ) as run:
        while run.poll() is None and not (tmp_path / "killed/checkpoint-12").exists():
            time.sleep(0.005)
        run.kill()
    assert not (tmp_path / "killed/scores.json").exists()
    assert (
        whyqa_json(*command, tmp_path / "killed")["validation"]
        == whyqa_json(*command, tmp_path / "whole")["validation"]
    )
    weights = [load_file(tmp_path / name / "model.safetensors") for name in ("killed", "whole")]
    torch.testing.assert_close(*weights, atol=0, rtol=0)
