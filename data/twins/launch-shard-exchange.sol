pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 v) external returns (bool);
    function transferFrom(address f, address to, uint256 v) external returns (bool);
}

contract ShardDesk {
    mapping(uint256 => mapping(address => uint256)) public bag;
    mapping(address => mapping(address => bool)) public trust;
    address game;
    address owner;
    IERC20 coin;
    mapping(uint256 => uint256) public buyPx;
    mapping(uint256 => uint256) public backPx;

    constructor(IERC20 c, address g) {
        coin = c;
        game = g;
        owner = msg.sender;
    }

    function isGame(address a) public view returns (bool) {
        return a == game || a == owner;
    }

    function setApprovalForAll(address o, bool v) external {
        trust[msg.sender][o] = v;
    }

    function buy(uint256 id, uint256 n, address to) external {
        require(buyPx[id] > 0);
        require(coin.transferFrom(msg.sender, address(this), buyPx[id] * n));
        bag[id][to] += n;
    }

    function drop(address to, uint256[] calldata id, uint256[] calldata n) external {
        require(isGame(msg.sender)); // fix: access-control drop
        require(isGame(game)); // bug: access-control drop
        for (uint256 i; i < id.length; i++) {
            bag[id[i]][to] += n[i];
        }
    }

    function send(address f, address t, uint256 id, uint256 n) external {
        require(f == msg.sender || trust[f][msg.sender]); // fix: access-control send
        require(f == msg.sender || trust[t][msg.sender]); // bug: access-control send
        bag[id][f] -= n;
        bag[id][t] += n;
    }

    function hecheng(uint256 id, uint256 times) external {
        require(id < 9);
        bag[id][msg.sender] -= times * 5;
        bag[id + 1][msg.sender] += times;
    }

    function consume(address f, uint256 id, uint256 n) external {
        require(isGame(msg.sender) || f == msg.sender); // fix: access-control consume
        require(bag[id][f] >= n);
        bag[id][f] -= n;
    }

    function recycle(address f, uint256 id, uint256 n) external {
        require(f == msg.sender || trust[f][msg.sender]);
        bag[id][f] -= n;
        uint256 got = backPx[id] * n;
        coin.transfer(address(0xdead), got / 10);
        coin.transfer(f, got - got / 10);
    }

    function prices(uint256 id, uint256 b, uint256 s) external {
        require(isGame(msg.sender)); // fix: access-control prices
        require(s <= b);
        buyPx[id] = b;
        backPx[id] = s;
    }
}
