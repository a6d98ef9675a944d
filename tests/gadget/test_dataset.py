"""The dataset's files."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sc_mlscan.bug_class import BugClass
from sc_mlscan.errors import ScanError
from sc_mlscan_gadget.gadget import Gadget, Site
from sc_mlscan_gadget.train import dataset
from sc_mlscan_gadget.train.dataset import Label, PairSide, Row, read_dataset, write_gadgets, write_rows

places = st.integers(0, 100_000)
gadgets = st.builds(
    Gadget,
    st.lists(st.text(max_size=3)).map(tuple),
    st.lists(places).map(sorted).map(tuple),
    st.lists(st.builds(Site, places, st.sampled_from(BugClass))).map(tuple),
)


@settings(max_examples=30)
@given(st.lists(gadgets, max_size=4))
def test_gadgets_come_back_as_written(tmp_path_factory, written):
    folder = tmp_path_factory.mktemp("dataset")
    write_gadgets(folder, written)
    assert list(dataset.read_gadgets(folder)) == written


def test_rows_come_back_and_so_does_a_large_vocabulary(tmp_path):
    gadget = Gadget(tuple(map(str, range(70_000))), (), ())
    name = BugClass.REENTRANCY
    labels, pairs = {name: Label(True, "pair", (3,))}, (PairSide("p", name, True),)
    row = Row("café", "test", "family", labels, frozenset([name]), pairs, 2.5)
    write_gadgets(tmp_path, [gadget])
    write_rows(tmp_path, [row])
    table, rows = read_dataset(tmp_path)
    assert (list(table), rows) == ([gadget], [row])


def test_bad_datasets_get_one_clear_error(tmp_path, monkeypatch):
    with pytest.raises(ScanError, match="not a gadget dataset"):
        read_dataset(tmp_path)
    with pytest.raises(ScanError, match="unknown split 'dev'"):
        write_rows(tmp_path, [Row("a", "dev", "f")])
    with pytest.raises(ScanError, match="a key of its own"):
        write_rows(tmp_path, [Row("a", "train", "f")] * 2)
    write_gadgets(tmp_path, [])
    write_rows(tmp_path, [Row("a", "train", "f")])
    with pytest.raises(ScanError, match="0 gadgets but 1 rows"):
        read_dataset(tmp_path)
    monkeypatch.setattr(dataset, "FEATURE_VERSION", -1)
    with pytest.raises(ScanError, match="another release"):
        read_dataset(tmp_path)
