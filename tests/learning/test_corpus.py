import json

import pytest
import zstandard

from sc_mlscan.learning.corpus import Corpus
from sc_mlscan.learning.vote_files import read_votes

BANK = """pragma solidity ^0.8.0;
// Café
contract Bank {
    address owner = msg.sender;
    uint256 fee;
    mapping(address => uint256) balances;
    modifier onlyOwner() { require(msg.sender == owner); _; }
    function setFee(uint256 value) external onlyOwner { fee = value; }
    function deposit() external payable { balances[msg.sender] += msg.value - fee; }
    function withdraw() external {
        (bool ok, ) = msg.sender.call{value: balances[msg.sender]}("");
        require(ok);
        balances[msg.sender] = 0;
    }
}
"""
OLD = "pragma solidity 0.4.18; contract Old { uint n; function Old() { n = 1; } function up() { n++; } }"


@pytest.fixture
def train(project):
    return lambda *words: project.run(*words, "--work", "work", "--jobs", "1", program="sc-mlscan-train")


@pytest.fixture
def corpus(project):
    return Corpus(project.root / "work")


def json_lines(*rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


def test_a_folder_compiles_as_people_save_it_and_failures_are_recorded(project, train, corpus):
    project.write("src/bank é.sol", "\ufeff" + BANK.replace("\n", "\r\n"))
    project.write("src/old.sol", OLD)
    project.write("src/sub/heir.sol", 'pragma solidity ^0.4.0; import "../old.sol"; contract Heir is Old {}')
    project.write("src/broken.sol", "pragma solidity ^0.8.0; contract {")
    project.write("outside.sol", "contract Outside {}")
    project.write("src/escape.sol", 'pragma solidity ^0.8.0; import "../outside.sol";')
    run = project.run("corpus", "src", "--work", "work", "--jobs", "2", program="sc-mlscan-train")
    assert "3 compiled, 2 did not" in run.stdout
    entries = {entry.id: entry for entry in corpus.entries()}
    assert {name: entry.solc for name, entry in entries.items()} == {
        "src/bank é.sol": "0.8.28",
        "src/old.sol": "0.4.26",
        "src/sub/heir.sol": "0.4.26",
    }
    assert entries["src/old.sol"].family == entries["src/sub/heir.sol"].family
    assert "ParserError" in dict(corpus.failures())["src/broken.sol"]
    (source,) = corpus.load(entries["src/bank é.sol"]).sources.values()
    assert source.content[int(source.ast["nodes"][0]["src"].split(":")[0]) :].startswith(b"contract Bank")


def test_a_killed_run_resumes_with_nothing_lost_or_doubled(project, train, corpus):
    rows = [{"address": f"0x{n}", "source": OLD.replace("up", f"up{n}x"), "deployed": "60"} for n in range(3)]
    project.write("chain.jsonl.zst", zstandard.compress(json_lines(*rows).encode()))
    assert "2 compiled" in train("corpus", "chain.jsonl.zst", "--limit", "2").stdout
    journal = corpus.journal("compiled")
    journal.write_bytes(journal.read_bytes()[:-20])
    train("corpus", "chain.jsonl.zst")
    assert sorted(entry.id for entry in corpus.entries()) == ["0x0", "0x1", "0x2"]
    assert corpus.deployed("0x1") == "60"
    project.write("other.jsonl", json_lines(rows[0]))
    assert "a corpus of other inputs" in train("corpus", "other.jsonl").output


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("rows.jsonl", '{"address": "a", "source": ""}\n{"address": "b"}\n', "rows.jsonl:2: expected"),
        ("rows.jsonl", '{"address": "a", "source": 5}\n', "rows.jsonl:1: expected"),
        ("rows.jsonl", '{"address": "a", "source": ""}\n' * 2, "two contracts have the id a"),
        ("rows.jsonl", "\n", "no contracts in"),
        ("rows.jsonl.zst", "not compressed", "cannot read rows.jsonl.zst"),
    ],
)
def test_bad_input_gets_one_message(project, train, name, content, message):
    project.write(name, content)
    run = train("corpus", name)
    assert (run.status, message in run.output) == (2, True)


def test_a_stage_without_a_corpus_says_what_to_run(train):
    run = train("pairs")
    assert (run.status, "run `sc-mlscan-train corpus` first" in run.output) == (2, True)


def test_audits_and_published_labels_vote(project, train, corpus):
    bug = {"category": "reentrancy", "path": "Bank.sol", "lines": [10, 11, 12]}
    audit = {"id": "audit", "solc": "0.8.4", "sources": {"Bank.sol": BANK}, "bugs": [bug]}
    project.write("rows.jsonl", json_lines(audit, {"address": "0xa", "source": OLD}))
    project.write(
        "labels.csv",
        "address,dataset,tool,category,native_name,contract,function,line,label\n"
        "0xa,set,tool,arithmetic,Overflow,Old,up(),,1\n"
        "0xa,set,remix,reentrancy,Lint,,,,1\n"
        "0xb,set,tool,arithmetic,Overflow,,,3,1\n",
    )
    project.write(
        "seen.csv",
        "address,dataset,tool,category\n0xa,set,tool,arithmetic\n0xa,set,tool,unchecked_low_calls\n",
    )
    train("corpus", "rows.jsonl")
    train("published", "--labels", "labels.csv", "--assessed", "seen.csv")
    assert {
        (v.entry, v.annotator, v.bug_class, v.vulnerable, v.function) for v in read_votes(corpus.work)
    } == {
        ("audit", "audit", "reentrancy", True, BANK.encode().index(b"function withdraw")),
        ("0xa", "published:set:tool", "arithmetic", True, OLD.index("function up")),
        ("0xa", "published:set:tool", "unchecked-call", False, None),
    }
    assert "columns native_name" in train("published", "--labels", "seen.csv").output
    labels = project.root / "labels.csv"
    labels.write_text(labels.read_text().replace("up(),,1", "up(),,yes"))
    assert "0xa needs a label of 0 or 1" in train("published", "--labels", labels).output


def test_slither_votes_are_saved_and_reused(project, train, corpus):
    project.write("src/Bank.sol", BANK)
    train("corpus", "src")
    train("slither")
    votes = list(read_votes(corpus.work))
    (found,) = (vote for vote in votes if vote.vulnerable)
    assert (found.kind, found.function) == ("reentrancy-eth", BANK.encode().index(b"function withdraw"))
    assert found.lines == (11, 13)
    assert len(votes) == 7  # and its silence on the six classes that it has checks for
    train("save", "saved")
    assert all(
        b"balances" not in zstandard.decompress(path.read_bytes())
        for path in project.root.glob("saved/*.zst")
    )
    corpus.journal("slither").unlink()
    train("slither", "--saved", "saved/slither.jsonl.zst")
    assert (list(read_votes(corpus.work)), corpus.journal("slither").read_bytes()) == (votes, b"")


def test_pairs_name_their_function_and_line_and_stay_in_one_split(project, train, corpus):
    project.write("src/Bank.sol", BANK.replace("\n", "\r\n"))
    project.write("src/Clone.sol", BANK)
    train("corpus", "src")
    assert "0 edits did not compile" in train("pairs").stdout
    votes = list(read_votes(corpus.work, "pairs"))
    assert len({vote.pair for vote in votes}) * 2 == len(votes) >= 4
    assert len({variant.parent for variant in corpus.variants()}) == 1  # a function is edited only once
    fault = {"access-control": b"fee = value", "reentrancy": b".call", "unchecked-call": b".call"}
    for vote in votes:
        content = corpus.sources(vote.entry)[vote.source].encode()
        assert content[vote.function :].startswith(b"function ")
        assert fault.get(vote.bug_class, b"(") in content.splitlines()[vote.lines[0] - 1]
    assert "## access-control " in train("show-pairs").stdout
    assert train("check-splits").status == 0

    journal, split = corpus.journal("pairs"), corpus.entries()[0].split
    other = "test" if split == "train" else "train"
    journal.write_text(journal.read_text().replace(f'"split":"{split}"', f'"split":"{other}"', 1))
    leaky = train("check-splits")
    assert (leaky.status, "families: 1, of which 1 in two splits" in leaky.output) == (1, True)
