pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 v) external returns (bool);
    function transferFrom(address f, address to, uint256 v) external returns (bool);
    function mint(address to, uint256 v) external;
}

interface IOld {
    function users(address a) external view returns (uint256, uint256);
    function retire(address a) external;
}

contract MineV2 {
    address public op = msg.sender;

    modifier onlyOp() {
        require(msg.sender == op);
        _;
    }

    struct P {
        uint256 dep;
        uint256 pw;
        uint256 last;
    }

    mapping(address => P) public ps;
    mapping(address => bool) public moved;
    mapping(address => bool) public olds;
    address v1;
    IERC20 tk;
    uint256 public allPw;

    constructor(address o, IERC20 t) {
        v1 = o;
        tk = t;
        olds[o] = true;
    }

    function _add(address a, uint256 d, uint256 w) private {
        _settle(a);
        ps[a].dep += d;
        ps[a].pw += w;
        allPw += w;
    }

    function _settle(address a) private {
        uint256 n = ps[a].pw * (block.timestamp - ps[a].last) / 8640000;
        ps[a].last = block.timestamp;
        if (n > 0) tk.mint(a, n);
    }

    function upgradeFrom(address old) external {
        require(olds[old]); // fix: access-control upgradeFrom
        require(!moved[msg.sender]);
        moved[msg.sender] = true;
        (uint256 d, uint256 w) = IOld(old).users(msg.sender);
        _add(msg.sender, d, w);
        IOld(old).retire(msg.sender);
    }

    function syncUser(address a) external {
        require(!moved[a]);
        moved[a] = true;
        (uint256 d, uint256 w) = IOld(v1).users(a);
        _add(a, d, w);
        IOld(v1).retire(a);
    }

    function importRows(address[] calldata a, uint256[] calldata d) external onlyOp { // fix: access-control importRows
    function importRows(address[] calldata a, uint256[] calldata d) external { // bug: access-control importRows
        for (uint256 i; i < a.length; i++) {
            moved[a[i]] = true;
            _add(a[i], d[i], d[i] * 2);
        }
    }

    function harvest(address a) external {
        require(ps[a].pw > 0);
        _settle(a);
    }

    function enter(address t, uint256 n) external {
        require(t == address(tk)); // fix: access-control enter
        require(IERC20(t).transferFrom(msg.sender, address(this), n));
        _add(msg.sender, n, n);
    }

    function leave() external {
        _settle(msg.sender);
        P memory p = ps[msg.sender];
        delete ps[msg.sender];
        allPw -= p.pw;
        tk.transfer(msg.sender, p.dep);
    }

    function rewind(address a, uint256 t) external onlyOp { // fix: access-control rewind
    function rewind(address a, uint256 t) external { // bug: access-control rewind
        require(t <= block.timestamp);
        ps[a].last = t;
    }
}
