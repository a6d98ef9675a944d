pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 v) external returns (bool);
    function transferFrom(address f, address to, uint256 v) external returns (bool);
}

contract FishPond {
    struct Pond {
        uint256 fish;
        uint256 bait;
        uint256 fedAt;
        address ref;
    }

    mapping(address => Pond) public ponds;
    address ceo;
    address shop;
    IERC20 pearl;
    uint256 public fishPrice = 20e18;
    bool on;

    constructor(IERC20 p, address s) {
        ceo = msg.sender;
        pearl = p;
        shop = s;
    }

    modifier onlyCeo() {
        require(msg.sender == ceo);
        _;
    }

    modifier live() {
        require(on);
        _;
    }

    modifier notBot() {
        require(tx.origin == msg.sender);
        _;
    }

    function _tick(address a) internal {
        Pond storage p = ponds[a];
        uint256 dt = block.timestamp - p.fedAt;
        if (dt > 86400) dt = 86400;
        p.bait += p.fish * dt * 1e12;
        p.fedAt = block.timestamp;
    }

    function open() external onlyCeo {
        on = true;
    }

    function buyFish(uint256 n, address ref) external live notBot {
        require(pearl.transferFrom(msg.sender, address(this), n * fishPrice));
        _tick(msg.sender);
        Pond storage p = ponds[msg.sender];
        if (p.ref == address(0) && ref != msg.sender) p.ref = ref;
        p.fish += n;
        ponds[p.ref].bait += n * fishPrice / 20;
    }

    function stockFish(address a, uint256 n) external live notBot {
        require(msg.sender == ceo); // fix: access-control stockFish
        _tick(a);
        ponds[a].fish += n;
    }

    function breed() external live {
        _tick(msg.sender);
        uint256 n = ponds[msg.sender].bait / fishPrice;
        ponds[msg.sender].bait -= n * fishPrice;
        ponds[msg.sender].fish += n;
    }

    function sellBait(uint256 n) external live notBot {
        _tick(msg.sender);
        require(ponds[msg.sender].bait >= n); // fix: access-control sellBait
        ponds[msg.sender].bait = ponds[msg.sender].bait > n ? ponds[msg.sender].bait - n : 0;
        uint256 dev = n * 3 / 100;
        pearl.transfer(ceo, dev);
        pearl.transfer(msg.sender, n - dev);
    }

    function useBait(address a, uint256 n) external live {
        require(msg.sender == shop); // fix: access-control useBait
        _tick(a);
        ponds[a].bait -= n;
        ponds[ceo].bait += n / 10;
    }

    function giveFish(address to, uint256 n) external live {
        _tick(msg.sender);
        _tick(to);
        ponds[msg.sender].fish -= n;
        ponds[to].fish += n;
    }

    function reprice(uint256 p) external onlyCeo { // fix: access-control reprice
    function reprice(uint256 p) external notBot { // bug: access-control reprice
        require(p > 0);
        fishPrice = p;
    }
}
