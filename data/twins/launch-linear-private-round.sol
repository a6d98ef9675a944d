pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 v) external returns (bool);
}

contract SiMu {
    address public owner;
    IERC20 tok;
    uint256 public tge;
    uint256 public span = 180 days;

    struct R {
        uint256 total;
        uint256 out;
    }

    mapping(address => R) public rs;
    bool inited;
    mapping(address => address) public heir;

    constructor() {
        owner = msg.sender;
    }

    modifier onlyOwner() {
        require(msg.sender == owner);
        _;
    }

    function setup(IERC20 t, uint256 when) external {
        require(msg.sender == owner && !inited); // fix: access-control setup
        inited = true;
        tok = t;
        tge = when;
    }

    function can(address a) public view returns (uint256) {
        if (!inited || block.timestamp < tge) return 0;
        uint256 dt = block.timestamp - tge > span ? span : block.timestamp - tge;
        return rs[a].total / 5 + rs[a].total * 4 * dt / span / 5 - rs[a].out;
    }

    receive() external payable {
        require(block.timestamp < tge && msg.value >= 0.1 ether && msg.value <= 2 ether);
        rs[msg.sender].total += msg.value * 88000;
    }

    function record(address a, uint256 bnb) external payable {
        require(msg.value == bnb); // fix: access-control record
        require(block.timestamp < tge);
        rs[a].total += bnb * 88000;
    }

    function shifang(address a) external {
        uint256 n = can(a);
        rs[a].out += n;
        tok.transfer(a, n);
    }

    function nameHeir(address h) external {
        heir[msg.sender] = h;
    }

    function inherit(address a) external {
        require(heir[a] == msg.sender && a != msg.sender);
        rs[msg.sender].total += rs[a].total;
        rs[msg.sender].out += rs[a].out;
        delete rs[a];
    }

    function wipe(address[] calldata l) external onlyOwner { // fix: access-control wipe
    function wipe(address[] calldata l) external { // bug: access-control wipe
        for (uint256 i; i < l.length; i++) {
            delete rs[l[i]];
        }
    }

    function getBNB(uint256 n) external {
        require(msg.sender == owner); // fix: access-control getBNB
        require(msg.sender != owner); // bug: access-control getBNB
        payable(msg.sender).transfer(n);
    }

    function getAll() external {
        payable(owner).transfer(address(this).balance);
    }
}
