"""The losses, the sampler and the pre-training tasks, against values worked out by hand."""

from math import e, log

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from sc_mlscan.bug_class import BugClass
from sc_mlscan_gadget.gadget import Gadget, Site, is_identifier
from sc_mlscan_gadget.train.batches import pack
from sc_mlscan_gadget.train.dataset import GadgetTable, Label, PairSide, Row
from sc_mlscan_gadget.train.evaluate import pair_scores
from sc_mlscan_gadget.train.fit import training_labels
from sc_mlscan_gadget.train.loop import rate_factor
from sc_mlscan_gadget.train.loss import gadget_loss, zlpr
from sc_mlscan_gadget.train.options import FineTuning
from sc_mlscan_gadget.train.pretrain import mask_identifiers, mask_spans
from sc_mlscan_gadget.train.renaming import Renamer
from sc_mlscan_gadget.train.targets import Targets, combination_shares

ACCESS, ARITHMETIC, *_ = BugClass


def test_zlpr_is_equation_1_over_the_known_labels():
    logits = torch.tensor([[2.0, -1.0, 0.5, 9.0, 0.0], [1.0] * 5])
    labels = torch.tensor([[1, 0, 0, -1, 1], [-1] * 5])
    expected = log(1 + e**-1 + e**0.5) + log(1 + e**-2 + e**0)
    assert zlpr(logits, labels, torch.ones(2, 5)).tolist() == pytest.approx([expected, 0])


def test_a_weight_scales_its_own_labels_gradient():
    logits = torch.zeros(1, 4, requires_grad=True)
    zlpr(logits, torch.tensor([[1, 0, 0, -1]]), torch.tensor([[3.0, 1.0, 0.5, 1.0]])).backward()
    assert logits.grad[0].tolist() == pytest.approx([-3 / 2, 1 / 3, 1 / 6, 0])


def test_a_class_takes_its_highest_site_and_the_loss_points_at_the_fault():
    logits = torch.tensor([1.0, 2.0, -1.0, -3.0], requires_grad=True)
    batch = {
        "labels": torch.tensor([[1, 0, -1]]),
        "weights": torch.ones(1, 3),
        "cells": torch.tensor([0, 0, 1, 1]),
        "faults": torch.tensor([True, False, False, False]),
    }
    loss = gadget_loss(logits, batch)
    assert loss.item() == pytest.approx(log(1 + e**-2) + log(1 + e**-1) + 0.5 * log((e + e**2) / e))
    loss.backward()
    pull = 0.5 * e / (1 + e)
    assert logits.grad.tolist() == pytest.approx([-pull, pull - 1 / (1 + e**2), 1 / (1 + e), 0])


def test_the_sampler_is_equation_2_and_can_be_tempered():
    labels = np.array([[0, 0], [0, -1], [-1, 0], [0, 0], [1, 0]])
    assert combination_shares(labels, 1) == pytest.approx([1 / 8] * 4 + [1 / 2])
    assert combination_shares(labels, 0.5) == pytest.approx([1 / 6] * 4 + [1 / 3])


def test_rows_are_drawn_by_their_most_trusted_label_and_only_from_the_train_split():
    both = Gadget(("a",), (), (Site(0, ACCESS), Site(0, ARITHMETIC)))
    rules, model = Label(False, "rules"), Label(False, "model")
    rows = [
        Row("mixed", "train", "f", {ACCESS: model, ARITHMETIC: rules}),
        Row("heavy", "train", "f", {ACCESS: rules}, pairs=(PairSide("p", ACCESS, False),), weight=2),
        Row("no site", "train", "f", {BugClass.REENTRANCY: model}),
        Row("validation", "validation", "g", {ACCESS: model}),
    ]
    targets, nothing = Targets(GadgetTable.of([both] * 4), rows), np.zeros(4, bool)
    _, weights, chances = training_labels(targets, nothing, FineTuning(source_weights={"model": 8}))
    assert chances == pytest.approx([0.8, 0.2, 0, 0])
    assert weights[:2, :2].tolist() == [[1, 1 / 8], [1, 0]]
    assert training_labels(targets, nothing, FineTuning(no_pairs=True))[2].tolist() == [1, 0, 0, 0]


def test_the_rate_warms_up_and_decays():
    assert [rate_factor(done) for done in (0, 0.025, 0.05, 0.525, 1, 2)] == pytest.approx(
        [0, 0.5, 1, 0.5, 0, 0]
    )


def test_batches_keep_to_the_token_budget():
    assert pack([(30, 1), (10, 1), (512, 3), (16, 2), (32, 1)], 64) == [[1, 3], [0, 4], [2]]


@given(st.integers(1, 512), st.integers(0, 1000))
def test_masked_spans_and_their_answers_rebuild_the_words(length, seed):
    shown, answer, hidden = mask_spans(np.arange(length), 1000, np.random.default_rng(seed))
    spans = {part[0]: part[1:].tolist() for part in np.split(answer, np.flatnonzero(answer >= 1000))[1:]}
    assert [word for shown_word in shown for word in spans.get(shown_word, [shown_word])] == list(
        range(length)
    )
    assert all(1 <= len(span) <= 5 for span in spans.values())
    assert hidden.tolist() == [span[0] for span in spans.values()]


def test_spans_hide_fifteen_percent():
    random = np.random.default_rng(0)
    kept = [np.sum(mask_spans(np.arange(400), 1000, random).shown < 1000) for _ in range(200)]
    assert np.mean(kept) == pytest.approx(340, abs=2)


def test_every_use_of_an_identifier_gets_one_sentinel():
    words = np.array([7, 0, 3, 1, 7])
    shown, answer, hidden = mask_identifiers(words, words > 1, 100)
    assert (shown.tolist(), answer.tolist()) == ([100, 0, 101, 1, 100], [100, 7, 101, 3])
    assert hidden.tolist() == [7, 3, 7]


@given(st.lists(st.integers(0, 6)), st.integers(0, 100))
def test_renaming_swaps_every_identifier_consistently_and_nothing_else(numbers, seed):
    renamer = Renamer(["owner", "a", "total", "require", "<write>", "msg.sender", "("])
    renamed = renamer.rename(np.array(numbers, int), 1.0, np.random.default_rng(seed)).tolist()
    swaps = set(zip(numbers, renamed, strict=True))
    assert len(swaps) == len(set(numbers)) == len(set(renamed))
    assert all(
        old == new if old > 2 else old != new and is_identifier(renamer.vocabulary[new]) for old, new in swaps
    )


def test_a_pair_is_right_only_when_both_sides_are():
    flags = [("right", True, 1), ("right", True, 0), ("right", False, 0), ("half a pair", True, 1)]
    flags += [("loud", True, 1), ("loud", False, 1), ("quiet", True, 0), ("quiet", False, 0)]
    rows = [Row("", "test", "f", pairs=(PairSide(pair, ACCESS, broken),)) for pair, broken, _ in flags]
    scores = pair_scores(rows, np.array([[flag] for *_, flag in flags]))
    assert (scores["count"], scores["right"]) == (3, 0.3333)
