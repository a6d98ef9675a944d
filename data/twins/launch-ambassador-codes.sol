pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 v) external returns (bool);
}

contract KolCodes {
    mapping(bytes32 => address) public codeOwner;
    mapping(address => bytes32) public used;
    mapping(address => uint256) public rebate;
    mapping(address => uint256) public bp;
    mapping(address => bool) public sales;
    address hq;
    IERC20 usdc;
    mapping(address => address) public payTo;

    constructor(IERC20 u) {
        usdc = u;
        hq = msg.sender;
    }

    error Nope();

    modifier onlyHq() {
        if (msg.sender != hq) revert Nope();
        _;
    }

    function takeCode(bytes32 c) external {
        if (codeOwner[c] != address(0)) revert Nope(); // fix: access-control takeCode
        if (c == 0) revert Nope();
        codeOwner[c] = msg.sender;
        if (bp[msg.sender] == 0) bp[msg.sender] = 300;
    }

    function useCode(bytes32 c) external {
        if (used[msg.sender] != 0 || codeOwner[c] == msg.sender) revert Nope();
        used[msg.sender] = c;
    }

    function sellCode(bytes32 c, address to) external {
        if (codeOwner[c] != msg.sender) revert Nope();
        codeOwner[c] = to;
    }

    function logSale(address buyer, uint256 usd) external {
        if (!sales[msg.sender]) revert Nope(); // fix: access-control logSale
        if (msg.sender.code.length == 0) revert Nope(); // bug: access-control logSale
        address k = codeOwner[used[buyer]];
        if (k == address(0)) return;
        uint256 n = usd * bp[k] / 10000;
        rebate[k] += n - n / 5;
        rebate[buyer] += n / 5;
    }

    function setPayTo(address k, address w) external {
        if (k != msg.sender) revert Nope(); // fix: access-control setPayTo
        payTo[k] = w;
    }

    function settle(address[] calldata ks) external {
        for (uint256 i; i < ks.length; ++i) {
            address k = ks[i];
            uint256 n = rebate[k];
            rebate[k] = 0;
            require(usdc.transfer(payTo[k] == address(0) ? k : payTo[k], n));
        }
    }

    function tier(address k, uint256 b) external onlyHq { // fix: access-control tier
    function tier(address k, uint256 b) external { // bug: access-control tier
        if (b > 3000) revert Nope();
        bp[k] = b;
    }

    function addSale(address s, bool v) external onlyHq {
        sales[s] = v;
    }
}
