"""The facts that gadgets and labelling rules rest on, through the real compiler."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sc_mlscan.bug_class import BugClass
from sc_mlscan.solidity.candidates import candidates, fault_frame
from sc_mlscan.solidity.contracts import trace_compilation
from sc_mlscan.solidity.trace import Arithmetic, Call, CallKind, Guard, Loop, Origin, Role, Write
from sc_mlscan_gadget.extraction import extract

STATE = """
    address owner; uint256 fee; bool locked; address[] users;
    mapping(address => uint256) balances; mapping(address => bool) admins;
    mapping(uint256 => address) holders;
"""
PAY = '(bool ok, ) = msg.sender.call{value: balances[msg.sender]}(""); require(ok);'


@pytest.fixture(scope="module")
def traces(compile_source):
    def traces(members, outside="", version="0.8.28"):
        compilation = compile_source(f"{outside} contract C {{ {STATE} {members} }}", version)
        return {trace.name: trace for trace in trace_compilation(compilation)}

    return traces


def events(trace, kind):
    return [event for event in trace.events if isinstance(event, kind)]


def gadget(trace):
    return extract(trace, candidates(trace)).gadget


@pytest.mark.parametrize(
    ("check", "guards"),
    [
        ("", set()),
        ("require(msg.sender == owner);", {Guard.ADMIN}),
        ("if (owner != msg.sender) revert();", {Guard.ADMIN}),
        ("if (owner != msg.sender) return;", {Guard.ADMIN}),
        ("if (owner != msg.sender) fail();", {Guard.ADMIN}),
        ("require(isOwner(sender()));", {Guard.ADMIN}),
        ("require(msg.sender != owner);", set()),
        ("msg.sender == owner;", set()),
        ("require(admins[msg.sender]);", {Guard.ROLE}),
        ("require(!admins[msg.sender]);", set()),
        ("require(msg.sender == owner || x > 0);", set()),
        ("require(msg.sender == owner || msg.sender == holders[x]);", {Guard.HOLDER}),
        ("require(tx.origin == owner);", {Guard.TX_ORIGIN}),
        ("require(tx.origin == msg.sender);", {Guard.HUMAN}),
    ],
)
def test_guards_on_a_write(traces, check, guards):
    trace = traces(f"""
        function sender() internal view returns (address) {{ return msg.sender; }}
        function isOwner(address who) internal view returns (bool) {{ return who == owner; }}
        function fail() internal pure {{ assembly {{ revert(0, 0) }} }}
        function f(uint256 x) external {{ {check} fee = x; }}
    """)["f"]
    assert events(trace, Write)[0].guards == guards


def test_a_list_that_anyone_can_join_is_no_privilege(traces):
    guarded = "function f(uint256 x) external { require(admins[msg.sender]); fee = x; }"
    assert traces(guarded)["f"].privileged
    assert not traces(guarded + "function join() external { admins[msg.sender] = true; }")["f"].privileged


def test_overrides_and_super_resolve_in_the_most_derived_contract(compile_source):
    source = """
        contract A { uint a; uint b; function f() public { hook(); }
            function hook() internal virtual { a = 1; } }
        contract B is A { function hook() internal override { b = 1; super.hook(); } }
    """
    (trace,) = trace_compilation(compile_source(source))
    assert trace.contract == "B"
    assert [write.variable for write in events(trace, Write)] == ["b", "a"]


@pytest.mark.parametrize(
    ("body", "stale"),
    [
        (f"{PAY} balances[msg.sender] = 0;", {"balances"}),
        (f"{PAY} fee = 0;", set()),
        (f"if (fee > 0) {{ {PAY} }} else {{ balances[msg.sender] = 0; }}", set()),
        (f"if (fee > 0) {{ {PAY} return; }} balances[msg.sender] = 0;", set()),
    ],
)
def test_only_writes_on_the_calls_own_path_are_stale(traces, body, stale):
    (call,) = events(traces(f"function f() external {{ {body} }}")["f"], Call)
    assert call.stale == stale


@pytest.mark.parametrize(("other", "exposed"), [("lock", False), ("", True)])
def test_a_lock_that_misses_a_function_leaves_it_exposed(traces, other, exposed):
    found = traces(f"""
        modifier lock() {{ require(!locked); locked = true; _; locked = false; }}
        function f() external lock {{ {PAY} balances[msg.sender] = 0; }}
        function g(address to) external {other} {{ balances[to] += balances[msg.sender]; }}
    """)
    (call,) = events(found["f"], Call)
    assert (call.locks, call.exposed) == ({"locked"}, exposed)


def test_reentrancy_is_placed_where_the_order_is_wrong(traces):
    trace = traces(f"""
        function pay() internal {{ {PAY} }}
        function settle() internal {{ pay(); balances[msg.sender] = 0; }}
        function f() external {{ settle(); }}
    """)["f"]
    (candidate,) = (each for each in candidates(trace) if each.bug_class == BugClass.REENTRANCY)
    assert fault_frame(candidate).function == trace.reached[1]


def test_a_safe_transfer_is_a_call_to_the_token(traces):
    library = """library Safe { function safeTransfer(address token, address to, uint256 amount) internal {
        (bool ok, ) = token.call(abi.encode(to, amount)); require(ok); } }"""
    trace = traces("function f(address t) external { Safe.safeTransfer(t, msg.sender, 1); }", library)["f"]
    (call,) = events(trace, Call)
    assert (call.kind, call.target, call.arguments[0]) == (CallKind.EXTERNAL, {Origin.INPUT}, {Origin.SENDER})


@pytest.mark.parametrize(
    ("version", "body", "unbounded"),
    [
        ("0.8.28", "fee -= x;", 0),
        ("0.8.28", "unchecked { fee -= x; }", 1),
        ("0.8.28", "require(x <= fee); unchecked { fee -= x; }", 0),
        ("0.8.28", "require(x >= fee); unchecked { fee -= x; }", 1),
        ("0.8.28", "fee = uint64(x);", 1),
        ("0.8.28", "require(x < 2 ** 64); fee = uint64(x);", 0),
        ("0.4.26", "fee += x;", 1),
        ("0.4.26", "require(fee + x >= fee); fee += x;", 0),
        ("0.4.26", "uint256 c = fee * x; assert(c / x == fee); fee = c;", 0),
    ],
)
def test_wrapping_arithmetic(traces, version, body, unbounded):
    trace = traces(f"function f(uint256 x) public {{ {body} }}", version=version)["f"]
    assert sum(not event.bounded for event in events(trace, Arithmetic)) == unbounded


@pytest.mark.parametrize(
    ("body", "used", "invoked"),
    [
        ("owner.send(1);", False, True),
        ("bool ok = owner.send(1);", False, True),
        ("if (!owner.call.value(1)()) throw;", True, True),
        ("owner.call.value(1);", False, False),
    ],
)
def test_results_of_old_low_level_calls(traces, body, used, invoked):
    (call,) = events(traces(f"function f() public {{ {body} }}", version="0.4.26")["f"], Call)
    assert (call.result_used, call.invoked) == (used, invoked)


@pytest.mark.parametrize(("guard", "grown"), [("", True), ("require(msg.sender == owner);", False)])
def test_a_loop_knows_who_grows_its_array(traces, guard, grown):
    found = traces(f"""
        function add(address user) external {{ {guard} users.push(user); }}
        function f() external {{ for (uint256 i; i < users.length; i++) balances[users[i]] = 0; }}
    """)
    assert (Role.USER_GROWN in events(found["f"], Loop)[0].roles) == grown


def test_views_constructors_events_and_messages_are_left_out(traces):
    found = traces("""
        event Changed(uint256 value);
        constructor() { fee = 1; }
        function peek() external view returns (uint256) { return fee; }
        function f(uint256 x) external { require(x > 0, "too small"); fee = x; emit Changed(x); }
    """)
    assert list(found) == ["f"]
    code = [word for word in gadget(found["f"]).words if not word.startswith("<")]
    assert " ".join(code) == "f ( uint256 x ) require x > 0 ; fee = x ;"


def test_recursion_and_fan_out_end(traces):
    chain = "".join(f"function g{n}() internal {{ g{n + 1}(); g{n + 1}(); g{n + 1}(); }}" for n in range(30))
    trace = traces(f"{chain} function g30() internal {{ g0(); }} function f() external {{ g0(); fee = 1; }}")[
        "f"
    ]
    assert [write.variable for write in events(trace, Write)] == ["fee"]


SIMPLE = [
    "fee = x ;",
    "balances [ msg.sender ] -= x ;",
    "require ( msg.sender == owner ) ;",
    "users . push ( msg.sender ) ;",
    "{ unchecked { fee += x ; } }",
    "payable ( owner ) . send ( block.timestamp % x ) ;",
    'msg.sender . call { value : x } ( "" ) ;',
    "return ;",
    "revert ( ) ;",
]
COMPOUND = [
    "{{ {} {} }}",
    "if ( x > fee ) {{ {} }} else {{ {} }}",
    "while ( users . length > x ) {{ {} {} }}",
]


@st.composite
def statements(draw, depth=3):
    if not depth or draw(st.booleans()):
        return draw(st.sampled_from(SIMPLE))
    return draw(st.sampled_from(COMPOUND)).format(draw(statements(depth - 1)), draw(statements(depth - 1)))


@settings(max_examples=40)
@given(body=statements(), gap=st.sampled_from(["\r\n", "\t ", "\n/* é; } */\n", " // revert();\n"]))
def test_layout_and_comments_never_change_a_gadget(traces, body, gap):
    plain, spread = (
        gadget(traces(f"function f(uint256 x) external {{ {text} }}")["f"])
        for text in (body, body.replace(" ", gap))
    )
    assert plain == spread
    assert all(plain.words[site.word].startswith("<") for site in plain.sites)


@pytest.mark.parametrize(("successor", "marked"), [("msg.sender", True), ("address(0)", False)])
def test_a_refund_to_the_leader_being_replaced_is_marked(traces, successor, marked):
    trace = traces(f"function f() external {{ payable(owner).transfer(fee); owner = {successor}; }}")["f"]
    assert ("<replaced>" in gadget(trace).words) == marked


@pytest.mark.parametrize(
    ("body", "origins"),
    [
        ("r.swap(x, 0);", set()),
        ("r.swap(1, x);", {Origin.INPUT}),
        ("R.Order memory o = R.Order({amount: x, minOut: 0}); r.fill(o);", set()),
        ("R.Order memory o; o.minOut = fee; o.amount = x; r.fill(o);", {Origin.STATE}),
        ("r.admin(0);", None),
    ],
)
def test_a_trade_knows_where_its_minimum_comes_from(traces, body, origins):
    router = """interface R { struct Order { uint amount; uint minOut; }
        function fill(Order calldata o) external;
        function swap(uint amount, uint amountOutMin) external; function admin(uint admin) external; }"""
    (call,) = events(traces(f"function f(R r, uint256 x) external {{ {body} }}", router)["f"], Call)
    assert call.minimum == origins


LOCKED_PAYOUT = f"""
    modifier lock() {{ require(!locked); locked = true; _; locked = false; }}
    function f() external lock {{ {PAY} balances[msg.sender] = 0; }}
"""


@pytest.mark.parametrize(
    ("body", "exposed", "spendable"),
    [
        ("fee = 1;", False, False),
        ("balances[msg.sender] += 1;", True, False),
        ("balances[msg.sender] -= 1;", True, True),
        ("locked = false;", True, True),
    ],
)
def test_what_an_unlocked_function_can_do_with_late_state(traces, body, exposed, spendable):
    (call,) = events(traces(f"{LOCKED_PAYOUT} function g() external {{ {body} }}")["f"], Call)
    assert (call.exposed, call.spendable) == (exposed, spendable)


@pytest.mark.parametrize(
    ("body", "viewed"),
    [("return balances[a];", True), ("return fee;", False), ("require(!locked); return balances[a];", False)],
)
def test_late_state_that_another_contract_reads_through_a_view(traces, body, viewed):
    lender = "contract Lender { C c; uint256 limit; function g() external { limit = c.worth(msg.sender); } }"
    view = f"function worth(address a) external view returns (uint256) {{ {body} }}"
    (call,) = events(traces(LOCKED_PAYOUT + view, lender)["f"], Call)
    assert call.viewed == viewed


@pytest.mark.parametrize(("book", "stale"), [("ledger", True), ("diary", False)])
def test_books_kept_in_another_contract_and_updated_late(traces, book, stale):
    books = """interface B { function owed(address) external view returns (uint);
        function clear(address) external; }"""
    found = traces(
        f"""B ledger; B diary; function f() external {{
            msg.sender.call{{value: ledger.owed(msg.sender)}}(""); {book}.clear(msg.sender); }}""",
        books,
    )
    assert ("<books-follow>" in gadget(found["f"]).words) == stale


def test_a_helper_left_public_is_marked(traces):
    found = traces("""
        function set(uint256 x) public { fee = x; }
        function f() external { require(msg.sender == owner); set(1); }
    """)
    assert (found["set"].also_internal, found["f"].also_internal) == (True, False)
