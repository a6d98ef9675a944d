"""The paper's equations against values worked out by hand or in plain NumPy."""

import keras
import numpy as np
import pytest
from pytest import approx

from sc_mlscan.learning.bundle import Card
from sc_mlscan_bytecode.entropy import WEIGHTS, entropy
from sc_mlscan_bytecode.model import SHIPPED, BytecodeModel, token_ids
from sc_mlscan_bytecode.slicing.vocabulary import FEATURE_VERSION, encode
from sc_mlscan_bytecode.train.batches import padded
from sc_mlscan_bytecode.train.export import export, read_arrays
from sc_mlscan_bytecode.train.network import Network, task_losses
from sc_mlscan_bytecode.train.settings import PRESETS, Settings
from sc_mlscan_bytecode.train.weighting import make_weighting

SEQUENCES = [b"\x60\x80\x60\x40\x52", b"\x00\xff", bytes(range(90))]


def test_each_byte_is_a_token():
    assert token_ids(b"\x00\x60\xff").tolist() == [1, 97, 256]


def test_entropy_and_its_weights():
    code = b"\x60\x60\x40\x52"  # frequencies 1/2, 1/4, 1/4
    assert entropy(code) == 1.5
    assert entropy(b"\x00" * 9) == 0
    weights = {name: weight(code) for name, weight in WEIGHTS.items()}
    assert weights == {"none": 1, "paper": 0.375, "length": 0.25, "relative": 0.75}


def weights_after(name, *batches, **settings):
    weighting = make_weighting(2, Settings(weighting=name, **settings))
    for losses in batches:
        if losses == "new epoch":
            weighting.start_epoch()
        else:
            weights = weighting(np.array(losses, np.float32))
    return keras.ops.convert_to_numpy(weights).tolist()


def test_tdr():
    assert weights_after("tdr", [0.8, 0.2]) == approx([0.5, 0.5])
    # The rates are 1/4 and 1, and their square roots 1/2 and 1.
    assert weights_after("tdr", [0.8, 0.2], [0.5, 0.5], [0.2, 0.2], alpha=0.5) == approx([1 / 3, 2 / 3])
    assert weights_after("tdr", [0.8, 0.2], [0.2, 0.2], alpha=0.1) == approx([0.46540, 0.53460], abs=1e-5)
    assert weights_after("tdr", [0.8, 0.2], "new epoch", [0.2, 0.2], [0.2, 0.6], alpha=1) == approx(
        [0.25, 0.75]
    )


def test_the_other_weightings():
    assert weights_after("equal", [0.8, 0.2]) == [0.5, 0.5]
    # The averages are 0.7 and 0.25, and the losses have halved and doubled.
    assert weights_after("ema", [0.8, 0.2], [0.4, 0.4], beta=0.75) == approx([1 / 0.7, 4])
    assert weights_after("rema", [0.8, 0.2], [0.4, 0.4], beta=0.75) == approx([0.5 / 0.7, 8])


def test_the_total_is_the_weighted_sum():
    weighting = make_weighting(2, Settings(alpha=0.5))
    weighting.total(np.array([0.8, 0.2], np.float32))
    assert float(weighting.total(np.array([0.2, 0.2], np.float32))) == approx(0.2)
    assert float(weighting.total(np.array([0.8, 0.8], np.float32))) == approx(0.8)
    assert float(weighting.total(np.array([0.2, 0.8], np.float32))) == approx(0.2 * 0.2 + 0.8 * 0.8)


def test_jame_drives_its_weights_and_its_loss_to_zero():
    network = Network(["a", "b"], Settings(weighting="jame"))
    network.compile(keras.optimizers.Adam(0.2), run_eagerly=True)
    batch = (padded(SEQUENCES[:2], 5), np.ones((2, 1), np.float32)), np.array([[0, 1], [1, 0]], np.float32)
    for _ in range(8):
        network.train_on_batch(*batch)
    assert keras.ops.convert_to_numpy(network.weighting.learned).tolist() == [0, 0]


def test_unknown_labels_add_no_loss():
    labels = np.array([[1, -1], [0, 1]], np.float32)
    logits = np.array([[0, 9], [np.log(3), np.log(3)]], np.float32)
    expected = [(np.log(2) + np.log(4)) / 2, np.log(4 / 3)]
    assert keras.ops.convert_to_numpy(task_losses(labels, logits)) == approx(expected)


def by_hand(arrays, tokens, pooling, weight):
    """Equations 2 to 5, 9 and 10, for the first branch."""

    def sigmoid(x):
        return 1 / (1 + np.exp(-x))

    def normalise(x, name):
        spread = np.sqrt(arrays[f"{name}.moving_variance"] + 1e-3)
        return (x - arrays[f"{name}.moving_mean"]) / spread * arrays[f"{name}.gamma"] + arrays[f"{name}.beta"]

    states = [np.zeros(128)]
    for byte in tokens:
        new = np.split(
            arrays["embedding.embeddings"][byte + 1] @ arrays["gru.kernel"] + arrays["gru.bias"][0], 3
        )
        old = np.split(states[-1] @ arrays["gru.recurrent_kernel"] + arrays["gru.bias"][1], 3)
        update, reset = sigmoid(new[0] + old[0]), sigmoid(new[1] + old[1])
        states.append(update * states[-1] + (1 - update) * np.tanh(new[2] + reset * old[2]))
    pooled = np.max(states[1:], axis=0) if pooling == "max" else states[-1]
    hidden = normalise(pooled, "shared") * weight @ arrays["hidden0.kernel"] + arrays["hidden0.bias"]
    return (normalise(np.maximum(hidden, 0), "normal0") @ arrays["output0.kernel"] + arrays["output0.bias"])[
        0
    ]


def keras_logits(network, sequences, entropy):
    weights = np.array([[WEIGHTS[entropy](each)] for each in sequences], np.float32)
    groups = padded(sequences[:2], 100), padded(sequences[2:], 120)
    return keras.ops.convert_to_numpy(network((*groups, weights)))


@pytest.mark.parametrize("preset", PRESETS)
def test_keras_and_onnx_compute_the_equations(preset, tmp_path):
    settings = PRESETS[preset]
    network = Network(["a", "b"], settings)
    random = np.random.default_rng(0)
    for layer in network.named_layers().values():
        for variable in layer.weights:
            low, high = (0.5, 1.5) if variable.name in ("moving_variance", "gamma") else (-0.2, 0.2)
            variable.assign(random.uniform(low, high, variable.shape))
    logits = keras_logits(network, SEQUENCES, settings.entropy)
    weight = WEIGHTS[settings.entropy]
    expected = [by_hand(network.arrays(), each, settings.pooling, weight(each)) for each in SEQUENCES]
    assert logits[:, 0] == approx(expected, abs=1e-4)

    export(network, tmp_path)
    card = Card(
        "bytecode", FEATURE_VERSION, ["a", "b"], {}, {}, 0, "", settings={"entropy": settings.entropy}
    )
    model = BytecodeModel(tmp_path, card)
    assert np.array([model.logits(each) for each in SEQUENCES]) == approx(logits, abs=1e-4)


def test_the_layers_are_those_of_table_1():
    network = Network(["a"], PRESETS["paper"])
    shapes = {name: array.shape for name, array in network.arrays().items()}
    assert shapes["embedding.embeddings"][1] == 20 and shapes["gru.recurrent_kernel"] == (128, 3 * 128)
    assert (shapes["hidden0.kernel"], shapes["output0.kernel"]) == ((128, 128), (128, 1))
    assert network.dropout.rate == network.branches[0][2].rate == 0.3


def test_the_shipped_graph_scores_as_keras_does():
    model = BytecodeModel(SHIPPED)
    settings = Settings(**model.card.settings)
    assert settings.weighting == "tdr" and settings.entropy != "none"
    network = Network(model.card.classes, settings)
    network.adopt_frozen(read_arrays(SHIPPED))
    phrases = (
        "checked-era .unlisted no-data argument caller call dropped",
        "checked-era .handover address scalar authority open write",
        "unchecked-era .transfer argument argument mul stored arithmetic log",
    )
    sequences = [encode(phrase.split()) for phrase in phrases]
    logits = np.array([model.logits(each) for each in sequences])
    assert logits == approx(keras_logits(network, sequences, settings.entropy), abs=1e-3)
    assert np.ptp(logits) > 1
