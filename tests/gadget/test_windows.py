"""Windows, word encoding and narrowing."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from tokenizers import Tokenizer, models

from sc_mlscan.bug_class import BugClass
from sc_mlscan_gadget.encoding import Lexicon
from sc_mlscan_gadget.gadget import Gadget, Site
from sc_mlscan_gadget.narrowing import excerpt, narrow
from sc_mlscan_gadget.windows import OVERLAP, REPEATED_HEADER, WINDOW, windows


def test_windows_repeat_the_header_and_split_an_overlap_in_its_middle():
    # With a header of 12 the bodies are 12-511, 352-851 and, flush with the end, 500-999.
    found = list(windows(np.arange(1000), 12, np.array([3, 431, 432, 675, 676, 999])))
    header = list(range(12))
    assert [w.tokens.tolist() for w in found] == [header + list(range(at, at + 500)) for at in (12, 352, 500)]
    assert [w.sites.tolist() for w in found] == [[0, 1], [2, 3], [4, 5]]
    assert [w.positions.tolist() for w in found] == [[3, 431], [92, 335], [188, 511]]


@given(st.data(), st.integers(1, 4000))
def test_every_site_is_scored_once_with_context_on_both_sides(data, length):
    header = data.draw(st.integers(0, length))
    sites = np.array(data.draw(st.lists(st.integers(0, length - 1))), int)
    found = list(windows(np.arange(length), header, sites))
    assert sorted(site for window in found for site in window.sites) == list(range(len(sites)))
    for tokens, owned, positions in found:
        assert len(tokens) <= WINDOW
        assert tokens[positions].tolist() == sites[owned].tolist()
        needed = set(range(min(header, REPEATED_HEADER)))
        for site in sites[owned]:
            needed |= set(range(max(site - OVERLAP // 2, 0), min(site + OVERLAP // 2, length)))
        assert needed <= set(tokens.tolist())


def test_a_site_stands_on_the_first_token_of_its_word():
    tokenizer = Tokenizer(models.BPE({"<pad>": 0, "a": 1, "b": 2, "ab": 3}, [("a", "b")]))
    lexicon = Lexicon(tokenizer, ["abb", "ba", "?"])
    [window] = lexicon.windows(np.array([1, 2, 0, 1]), np.array([2]), np.array([1, 2, 3]))
    assert window.tokens.tolist() == [2, 1, 0, 3, 2, 2, 1]
    assert window.positions.tolist() == [2, 3, 5]


def numbered(statements):
    words = ("function", "f", *(word for number in range(statements) for word in (f"s{number}", ";")))
    return Gadget(words, tuple(range(2, len(words), 2)), ())


def test_an_excerpt_keeps_the_header_and_moves_the_site():
    site = Site(6, BugClass.REENTRANCY)
    expected = Gadget(("function", "f", "s1", ";", "s2", ";"), (2, 4), (Site(4, BugClass.REENTRANCY),))
    assert excerpt(numbered(5), range(1, 3), site) == expected


@given(st.lists(st.integers(0, 63), min_size=3, max_size=3).map(sorted))
def test_narrowing_finds_the_smallest_run_in_a_few_splits(needed):
    first, at, last = needed
    asked = []

    def shows(part):
        asked.append(part.words[part.sites[0].word])
        return {f"s{first}", f"s{last}"} <= set(part.words)

    assert narrow(numbered(64), Site(2 + 2 * at, BugClass.REENTRANCY), shows) == range(first, last + 1)
    assert set(asked) == {f"s{at}"} and len(asked) <= 12


def test_a_site_in_the_header_may_need_no_statement():
    site = Site(1, BugClass.ACCESS_CONTROL)
    assert not narrow(numbered(4), site, lambda part: True)
    assert narrow(numbered(4), site, lambda part: "s2" in part.words) == range(2, 3)
    assert not narrow(numbered(0), site, lambda part: True)
