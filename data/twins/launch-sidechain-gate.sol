pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 v) external returns (bool);
    function transferFrom(address f, address to, uint256 v) external returns (bool);
    function mint(address to, uint256 v) external;
}

contract SideGate {
    mapping(address => bool) public relayer;
    uint256 public need = 2;
    mapping(bytes32 => uint256) public votes;
    mapping(bytes32 => mapping(address => bool)) voted;
    mapping(bytes32 => bool) public paid;
    mapping(address => address) public wrappedOf;
    address su;

    struct Out {
        address who;
        address tok;
        uint256 n;
    }

    Out[] public outs;
    mapping(address => uint256) public tolls;

    constructor() {
        su = msg.sender;
    }

    modifier su_() {
        require(msg.sender == su);
        _;
    }

    function cross(address tok, uint256 n) external {
        require(wrappedOf[tok] != address(0));
        address w = wrappedOf[tok];
        require(IERC20(w).transferFrom(msg.sender, address(this), n));
        tolls[w] += n / 500;
        outs.push(Out(msg.sender, w, n - n / 500));
    }

    function vote(bytes32 txid, address tok, address to, uint256 n) external {
        require(relayer[msg.sender]); // fix: access-control vote
        bytes32 k = keccak256(abi.encode(txid, tok, to, n));
        require(!voted[k][msg.sender]);
        voted[k][msg.sender] = true;
        votes[k]++;
    }

    function land(bytes32 txid, address tok, address to, uint256 n) external {
        require(votes[keccak256(abi.encode(txid, tok, to, n))] >= need && !paid[txid]);
        paid[txid] = true;
        IERC20(wrappedOf[tok]).mint(to, n);
    }

    function bounce(uint256 id) external {
        require(relayer[msg.sender]); // fix: access-control bounce
        require(relayer[msg.sender] || outs[id].who == msg.sender); // bug: access-control bounce
        Out memory o = outs[id];
        delete outs[id];
        IERC20(o.tok).transfer(o.who, o.n);
    }

    function mapTok(address tok, address w) external su_ { // fix: access-control mapTok
    function mapTok(address tok, address w) external { // bug: access-control mapTok
        require(w != address(0));
        wrappedOf[tok] = w;
    }

    function setNeed(uint256 n) external su_ { // fix: access-control setNeed
    function setNeed(uint256 n) external { // bug: access-control setNeed
        need = n;
    }

    function setRelayer(address a, bool v) external su_ {
        relayer[a] = v;
    }

    function resign() external {
        delete relayer[msg.sender];
    }

    function tollOut(address w) external {
        uint256 n = tolls[w];
        tolls[w] = 0;
        IERC20(w).transfer(su, n);
    }
}
