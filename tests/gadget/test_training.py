"""The training commands from end to end, on a toy language whose bugs a tiny model can learn."""

import json
import random
import shutil
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
import torch
from safetensors.torch import load_file
from tokenizers import ByteLevelBPETokenizer
from transformers import T5Config, T5ForConditionalGeneration

from sc_mlscan.bug_class import BugClass
from sc_mlscan.learning.bundle import read_card
from sc_mlscan.learning.cli import main
from sc_mlscan_gadget.gadget import Gadget, Site
from sc_mlscan_gadget.model import GadgetModel
from sc_mlscan_gadget.train import loop, scoring
from sc_mlscan_gadget.train.checkpoint import load_classifier
from sc_mlscan_gadget.train.dataset import (
    CLASSES,
    Label,
    PairSide,
    Row,
    read_gadgets,
    read_rows,
    write_gadgets,
    write_rows,
)
from sc_mlscan_gadget.train.fit import training_labels
from sc_mlscan_gadget.train.network import run_stack
from sc_mlscan_gadget.train.options import FineTuning
from sc_mlscan_gadget.train.predictions import read_predictions
from sc_mlscan_gadget.train.suspects import read_suspects
from sc_mlscan_gadget.train.targets import Targets

REENTRANCY, ACCESS = BugClass.REENTRANCY, BugClass.ACCESS_CONTROL
NAMES = [f"{verb}{noun}" for verb in ("total", "last", "max", "user") for noun in ("Fee", "Debt", "Share")]
SMALL = ("--batch-tokens", 768, "--learning-rate", 3e-3)


def toy(seed, late_write, guarded, filler=1):
    """A write after the call is reentrancy, which word counts cannot see; no guard is access control."""
    names = random.Random(seed).choices(NAMES, k=4)
    call, write = ["<call>", names[0], "(", ")"], ["<write>", names[1], "=", "0"]
    between = [[names[2], "+", "1", ";"]] * filler
    body = [*between, call, write, *between] if late_write else [*between, write, call, *between]
    words, statements = ["function", names[3], "<guard>" if guarded else "<open>"], []
    for statement in body:
        statements.append(len(words))
        words += statement
    sites = Site(words.index("<call>"), REENTRANCY), Site(words.index("<write>"), ACCESS)
    return Gadget(tuple(words), tuple(statements), sites)


def gadget_command(*words, status=0):
    assert main(["gadget", *map(str, words)]) == status


@pytest.fixture(scope="module")
def work(tmp_path_factory):
    """400 pairs. A few sound training gadgets, of every shape, are wrongly labelled as broken."""
    folder = tmp_path_factory.mktemp("gadget training")
    gadgets, rows = [], []
    for number in range(400):
        split = ("train", "train", "train", "validation", "test")[number % 5]
        source, guarded = "model" if number % 3 == 0 else "rules", number % 7 < 4
        for late in (False, True):
            gadget = toy(number, late, guarded, filler=70 if number == 0 else number % 4)
            wrong = split == "train" and source == "rules" and number % 11 == 1 and not late
            labels = {
                REENTRANCY: Label(late or wrong, source, (gadget.sites[0].word,)),
                ACCESS: Label(not guarded, source),
            }
            key = f"{'wrong' if wrong else 'right'}-{number}-{late}"
            pairs = (PairSide(str(number), REENTRANCY, late),)
            rows.append(Row(key, split, f"family{number}", labels, frozenset([REENTRANCY]), pairs))
            gadgets.append(gadget)
    write_gadgets(folder / "data", [*gadgets, Gadget((), (), ())])
    write_rows(folder / "data", [*rows, Row("empty", "train", "empty")])
    shape = ("--width", 128, "--layers", 2, "--vocabulary", 450)
    gadget_command("pretrain", folder / "data", folder / "base", "--steps", 30, *shape, *SMALL)
    return folder


def fit(work, name, *more, base="base", steps=200, status=0):
    options = ("--base-model", work / base, "--steps", steps, *SMALL, *more)
    gadget_command("fit", work / "data", work / name, *options, status=status)
    return work / name


@pytest.fixture(scope="module")
def run(work):
    return fit(work, "run", "--rename", 0.7)  # so few names are otherwise learnt by heart


def test_pretraining_lowers_the_loss_and_keeps_a_half_precision_encoder(work):
    losses = json.loads((work / "base/pretraining.json").read_text())["history"]["losses"]
    assert losses[-1] < 0.6 * losses[0]
    weights = load_file(work / "base/model.safetensors")
    assert {name.split(".")[0] for name in weights} == {"shared", "encoder"}
    assert {weight.dtype for weight in weights.values()} == {torch.float16}


def test_the_bundle_flags_the_broken_side_and_passes_the_sound_one(run):
    model = GadgetModel(run)
    broken, sound = model.score([toy(1000, True, False), toy(1000, False, True)])
    assert broken.classes.keys() == {REENTRANCY, ACCESS}
    for name in (REENTRANCY, ACCESS):
        assert broken.classes[name] >= model.card.thresholds[name] > sound.classes[name]
    assert model.card.data["calibrated_on"][REENTRANCY]["source"] == "model"


def test_int8_onnx_scores_match_torch(work, run):
    gadgets = list(read_gadgets(work / "data"))[:100]  # the first two span several windows
    predictions = read_predictions(run)
    for logits, gadget, expected in zip(
        GadgetModel(run).site_logits(gadgets), gadgets, predictions.logits, strict=False
    ):
        for row, site in zip(logits, gadget.sites, strict=True):
            column = CLASSES.index(site.bug_class)
            assert row[column] == pytest.approx(expected[column], abs=0.25)
    assert read_card(run).settings["int8_error"] < 0.01


def test_a_large_dataset_scored_in_int8_matches_torch(work, run, monkeypatch):
    monkeypatch.setattr(scoring, "MANY_GADGETS", 1)
    gadget_command("predict", work / "data", work / "int8", "--model", run)
    np.testing.assert_allclose(
        read_predictions(work / "int8").logits, read_predictions(run).logits, atol=0.25
    )


def test_a_score_does_not_depend_on_what_else_is_scanned(run):
    model, gadgets = GadgetModel(run), [toy(seed, seed % 2, seed % 3, seed) for seed in range(6)]
    assert model.score(gadgets + gadgets) == [model.score([gadget])[0] for gadget in gadgets] * 2


def test_narrowing_keeps_the_flagged_call_and_drops_the_filler(run):
    gadget = toy(1001, True, True, filler=3)
    assert set(GadgetModel(run).narrow(gadget, gadget.sites[0])) in ({3, 4}, {3})


def test_a_bundle_without_its_checkpoint_can_be_fine_tuned_and_can_predict(work, run):
    gadget_command("export", run, work / "bundle")
    assert {path.name for path in (work / "bundle").iterdir()} == {
        "model.onnx",
        "tokenizer.json",
        "card.json",
    }
    gadget_command("predict", work / "data", work / "scored", "--model", work / "bundle")
    np.testing.assert_allclose(
        read_predictions(work / "scored").logits, read_predictions(run).logits, atol=0.25
    )
    assert read_card(fit(work, "tuned", base="bundle", steps=2)).scores["all"]["micro_f1"] > 0.95


@pytest.mark.parametrize("layers", ["relu", "gated-gelu"])
def test_a_base_model_in_codet5s_layout_runs_as_transformers_runs_it(work, layers):
    folder = work / layers
    folder.mkdir()
    tokenizer = ByteLevelBPETokenizer()
    tokenizer.train_from_iterator(
        [" ".join(NAMES)], 300, show_progress=False, special_tokens=["<pad>", "<unk>"]
    )
    tokenizer.save_model(str(folder))
    torch.manual_seed(0)
    config = T5Config(vocab_size=300, d_model=32, d_kv=8, d_ff=64, num_layers=2, feed_forward_proj=layers)
    original = T5ForConditionalGeneration(config).eval()
    original.config.save_pretrained(folder)
    torch.save(original.state_dict(), folder / "pytorch_model.bin")
    tokens, lengths, prompts = (
        torch.randint(300, (2, 200)),
        torch.tensor([200, 150]),
        torch.randint(300, (2, 9)),
    )
    present = torch.arange(200) < lengths[:, None]
    expected = original(tokens, attention_mask=present, decoder_input_ids=prompts, output_hidden_states=True)

    loaded, _ = load_classifier(str(folder))
    encoded = run_stack(loaded.encoder, loaded.shared(tokens), lengths)
    decoded = run_stack(
        original.decoder, original.shared(prompts), torch.tensor([9, 9]), encoded=(encoded, lengths)
    )
    torch.testing.assert_close(
        encoded[present], expected.encoder_last_hidden_state[present], atol=1e-4, rtol=0
    )
    torch.testing.assert_close(decoded, expected.decoder_hidden_states[-1], atol=1e-4, rtol=0)

    tuned = fit(work, f"{layers}-tuned", base=layers, steps=2)
    logits = GadgetModel(tuned).site_logits([read_gadgets(work / "data")[5]])[0]
    column = CLASSES.index(REENTRANCY)
    assert logits[0, column] == pytest.approx(read_predictions(tuned).logits[5, column], abs=0.02)


def test_a_killed_run_resumes_to_the_same_weights(work, monkeypatch, capsys):
    whole = fit(work, "whole", steps=12)
    monkeypatch.setattr(loop, "SAVE_SECONDS", 0)
    with monkeypatch.context() as patch:

        def interrupt(done, rate_factor=loop.rate_factor):
            if done > 0.7:
                raise KeyboardInterrupt
            return rate_factor(done)

        patch.setattr(loop, "rate_factor", interrupt)
        fit(work, "killed", steps=12, status=130)
    fit(work, "killed", steps=13, status=2)
    assert "other data or options" in capsys.readouterr().err
    resumed = fit(work, "killed", steps=12)
    assert "resuming at step" in capsys.readouterr().err
    assert (resumed / "model.safetensors").read_bytes() == (whole / "model.safetensors").read_bytes()
    assert not (resumed / loop.STATE).exists()


def test_training_stops_when_validation_brings_no_gain(work, monkeypatch):
    falling = iter([0.5, 0.9, 0.8, 0.7])
    monkeypatch.setattr("sc_mlscan_gadget.train.fit._validator", lambda *_: lambda: next(falling))
    assert read_card(fit(work, "stopped", "--patience", 2, steps=10)).settings["history"]["steps"] == 4


def test_confident_learning_finds_the_wrong_labels_and_a_review_overrules_it(work):
    folds = [fit(work, f"fold{number}", "--fold", f"{number}/2") for number in (1, 2)]
    assert not read_card(folds[0]).scores
    first, second = (read_predictions(fold).held_out for fold in folds)
    rows = read_rows(work / "data")
    assert (first ^ second).tolist() == [row.split == "train" for row in rows]
    gadget_command("suspects", work / "data", work / "suspects.json", *folds)
    doubted = {suspect.key for suspect in read_suspects(work / "suspects.json").suspects}
    wrong = {row.key for row in rows if row.key.startswith("wrong")}
    assert len(wrong) == 15
    # Only a contradiction surer than the class's average counts, which is about half of them.
    assert doubted <= wrong and len(doubted) >= 4

    reviewed, pruned = [index for index, row in enumerate(rows) if row.key in doubted][:2]
    rows[reviewed] = replace(rows[reviewed], labels={REENTRANCY: Label(True, "model")})
    targets, options = Targets(read_gadgets(work / "data"), rows), FineTuning(suspects=work / "suspects.json")
    labels, _, _ = training_labels(targets, np.zeros(len(rows), bool), options)
    assert labels[[reviewed, pruned], CLASSES.index(REENTRANCY)].tolist() == [1, -1]


def test_evaluation_sets_the_model_beside_its_baselines(work, run):
    gadget_command("evaluate", work / "data", work / "report", run)
    scores = json.loads((work / "report/evaluation.json").read_text())
    assert scores["run"]["pairs"]["count"] == 80
    assert scores["run"]["pairs"]["right"] > 0.95
    assert scores["run"]["renaming"]["all"] < 0.05
    assert scores["bag of tokens"]["pairs"]["right"] == 0  # both sides have the same words
    assert scores["bag of tokens"]["sources"]["all"]["classes"][ACCESS]["f1"] == 1
    assert scores["labelling rules"]["sources"]["model"]["classes"][REENTRANCY]["precision"] == 0.5
    assert "| candidate rules |" in (work / "report/evaluation.md").read_text()
    assert len(list((work / "report").glob("*.png"))) == 3


def test_test_labels_never_move_a_threshold(work, run, tmp_path):
    data, again = shutil.copytree(work / "data", tmp_path / "data"), shutil.copytree(run, tmp_path / "run")
    everything = {REENTRANCY: Label(True, "model")}
    write_rows(
        data, [replace(row, labels=everything) if row.split == "test" else row for row in read_rows(data)]
    )
    gadget_command("calibrate", data, again)
    assert read_card(again).thresholds == read_card(run).thresholds
    assert read_card(again).scores["model"]["classes"][REENTRANCY]["recall"] == pytest.approx(0.5, abs=0.05)


@pytest.mark.parametrize(
    ("more", "message"),
    [
        (("--fold", "4/3"), "expected K/N"),
        (("--source-weight", "model=0", "--source-weight", "rules=0"), "nothing to train on"),
        (("--suspects", "missing.json"), "not a file of suspect labels"),
        (("--base-model", "."), "has no tokenizer"),
    ],
)
def test_bad_options_get_one_clear_error(work, more, message, capsys):
    fit(work, "refused", *more, status=2)
    assert message in capsys.readouterr().err


@pytest.mark.skipif(sys.platform != "linux", reason="reads peak memory from /proc")
def test_a_million_tokens_stay_under_a_gigabyte_and_the_last_site_is_scored(run):
    script = """
import sys
from pathlib import Path
from sc_mlscan.bug_class import BugClass
from sc_mlscan_gadget.gadget import Gadget, Site
from sc_mlscan_gadget.model import GadgetModel
words = ("function", "f", "<open>") + ("<write>", "x", "=", "0") * 250_000
sites = tuple(Site(word, BugClass.ACCESS_CONTROL) for word in range(len(words) - 4, 0, -4000))
[score] = GadgetModel(Path(sys.argv[1])).score([Gadget(words, tuple(range(3, len(words), 4)), sites)])
assert len(score.sites) == 250 and 0 < score.sites[sites[0]] <= 1
assert not {"torch", "sklearn"} & set(sys.modules)
print(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])
"""
    peak_kilobytes = subprocess.run(
        [sys.executable, "-c", script, run], check=True, capture_output=True
    ).stdout
    assert int(peak_kilobytes) < 1_000_000
