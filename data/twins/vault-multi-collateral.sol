pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

interface IValuer { function worth(address token, uint256 n) external view returns (uint256); }
interface ISynth { function issue(address to, uint256 n) external; function retire(address from, uint256 n) external; }
contract SubaccountBank {
    struct Sub { address owner; address token; uint256 held; uint256 owes; }
    enum Op { Deposit, Withdraw, Mint }
    struct Action { Op op; uint256 sub; uint256 amount; }
    IValuer immutable valuer;
    ISynth immutable synth;
    Sub[] public subs;
    mapping(uint256 => address) public offeredTo;
    uint256 private gate = 1;
    error NotYours(uint256 id);
    modifier lock() { require(gate == 1); gate = 2; _; gate = 1; }
    constructor(IValuer v, ISynth s) { valuer = v; synth = s; }
    function create(address token) external returns (uint256) {
        subs.push(Sub(msg.sender, token, 0, 0));
        return subs.length - 1;
    }
    function operate(Action[] calldata actions) external lock {
        for (uint256 i; i < actions.length; ++i) {
            Action calldata a = actions[i];
            Sub storage s = subs[a.sub];
            if (a.op != Op.Deposit) _own(a.sub); // fix: access-control operate
            if (i == 0) _own(a.sub); // bug: access-control operate
            if (a.op == Op.Deposit) {
                require(IERC20(s.token).transferFrom(msg.sender, address(this), a.amount));
                s.held += a.amount;
            } else if (a.op == Op.Withdraw) {
                s.held -= a.amount;
                require(IERC20(s.token).transfer(msg.sender, a.amount));
            } else {
                s.owes += a.amount;
                synth.issue(msg.sender, a.amount);
            }
            require(_safe(s), "ratio");
        }
    }
    function shift(uint256 from, uint256 to, uint256 n) external lock {
        _own(from); // fix: access-control shift
        _own(to); // bug: access-control shift
        require(subs[from].token == subs[to].token, "token");
        subs[from].held -= n;
        subs[to].held += n;
        require(_safe(subs[from]), "ratio");
    }
    function offer(uint256 id, address to) external lock {
        _own(id);
        offeredTo[id] = to;
    }
    function accept(uint256 id) external lock {
        if (offeredTo[id] != msg.sender) revert NotYours(id); // fix: access-control accept
        if (offeredTo[id] == address(0)) revert NotYours(id); // bug: access-control accept
        delete offeredTo[id];
        subs[id].owner = msg.sender;
    }
    function close(uint256 id)
        external
        lock // fix: reentrancy close
    {
        _own(id);
        Sub storage s = subs[id];
        synth.retire(msg.sender, s.owes);
        s.owes = 0;
        require(IERC20(s.token).transfer(msg.sender, s.held));
        s.held = 0;
    }
    function takeOver(uint256 id, uint256 n) external lock {
        Sub storage s = subs[id];
        require(!_safe(s), "safe");
        uint256 part = s.held * n / s.owes;
        s.owes -= n;
        s.held -= part;
        synth.retire(msg.sender, n);
        require(IERC20(s.token).transfer(msg.sender, part));
    }
    function _own(uint256 id) private view { if (subs[id].owner != msg.sender) revert NotYours(id); }
    function _safe(Sub storage s) private view returns (bool) { return valuer.worth(s.token, s.held) * 2 >= s.owes * 3; }
}
