pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 v) external returns (bool);
    function transferFrom(address f, address to, uint256 v) external returns (bool);
}

contract FomoChi {
    address coin;
    address mgr;
    IERC20 usdt;
    address public lastMan;
    uint256 public ends;
    uint256 public pot;
    mapping(address => uint256) public credit;
    address[10] public board;
    mapping(address => uint256) public vol;
    uint256 public weekPot;
    uint256 weekEnd;

    constructor(address c, IERC20 u) {
        coin = c;
        usdt = u;
        mgr = msg.sender;
    }

    modifier onlyCoin() {
        require(msg.sender == coin, "coin");
        _;
    }

    function onBuy(address who, uint256 usd) external onlyCoin { // fix: access-control onBuy
    function onBuy(address who, uint256 usd) external { // bug: access-control onBuy
        vol[who] += usd;
        if (usd >= 50e18 && (lastMan == address(0) || block.timestamp < ends)) {
            lastMan = who;
            ends = block.timestamp + 1 hours;
        }
    }

    function inject(uint256 n) external {
        require(usdt.transferFrom(msg.sender, address(this), n));
        pot += n * 7 / 10;
        weekPot += n - n * 7 / 10;
    }

    function kaiJiang() external {
        require(lastMan != address(0) && block.timestamp >= ends);
        uint256 n = pot / 2;
        pot -= n;
        credit[lastMan] += n;
        lastMan = address(0);
    }

    function setBoard(address[10] calldata b) external {
        require(msg.sender == mgr); // fix: access-control setBoard
        board = b;
    }

    function payBoard() external {
        require(block.timestamp > weekEnd);
        weekEnd = block.timestamp + 7 days;
        uint256 each = weekPot / 10;
        for (uint256 i; i < 10; i++) {
            if (board[i] == address(0)) continue;
            weekPot -= each;
            credit[board[i]] += each;
        }
    }

    function pull(address who) external {
        uint256 n = credit[who];
        credit[who] = 0;
        usdt.transfer(who, n);
    }

    function sendPrize(address to, uint256 n) external onlyCoin { // fix: access-control sendPrize
    function sendPrize(address to, uint256 n) external { // bug: access-control sendPrize
        if (n > pot) n = pot;
        pot -= n;
        usdt.transfer(to, n);
    }

    function setEnds(uint256 t) external {
        require(mgr == msg.sender); // fix: access-control setEnds
        require(mgr == msg.sender || t > 0); // bug: access-control setEnds
        ends = t;
    }
}
