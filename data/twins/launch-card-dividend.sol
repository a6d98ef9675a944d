pragma solidity ^0.8.20;

interface INFT {
    function ownerOf(uint256 id) external view returns (address);
    function transferFrom(address f, address to, uint256 id) external;
}

interface IERC20 {
    function transfer(address to, uint256 v) external returns (bool);
    function transferFrom(address f, address to, uint256 v) external returns (bool);
}

contract CardBonus {
    INFT card;
    IERC20 usdt;
    address taxToken;
    address owner;
    uint256 public perCard;
    uint256 constant CARDS = 888;
    mapping(uint256 => uint256) public taken;
    mapping(uint256 => bool) public frozen;
    uint256 public dust;

    constructor(INFT c, IERC20 u, address t) {
        card = c;
        usdt = u;
        taxToken = t;
        owner = msg.sender;
    }

    error NoAuth();

    function _auth() private view {
        if (msg.sender != owner) revert NoAuth();
    }

    function _due(uint256 id) private returns (uint256 n) {
        require(id < CARDS && !frozen[id]);
        n = perCard - taken[id];
        taken[id] = perCard;
    }

    function addAmount(uint256 n) external {
        if (msg.sender != taxToken) revert NoAuth(); // fix: access-control addAmount
        n += dust;
        perCard += n / CARDS;
        dust = n % CARDS;
    }

    function feed(uint256 n) external {
        require(usdt.transferFrom(msg.sender, address(this), n));
        perCard += n / CARDS;
    }

    function getReward(uint256[] calldata ids) external {
        uint256 sum;
        for (uint256 i; i < ids.length; i++) {
            require(card.ownerOf(ids[i]) == msg.sender); // fix: access-control getReward
            sum += _due(ids[i]);
        }
        usdt.transfer(msg.sender, sum);
    }

    function pushReward(uint256[] calldata ids) external {
        for (uint256 i; i < ids.length; i++) {
            uint256 n = _due(ids[i]);
            if (n > 0) usdt.transfer(card.ownerOf(ids[i]), n);
        }
    }

    function rewardTo(uint256 id, address to) external {
        if (card.ownerOf(id) != msg.sender) revert NoAuth();
        usdt.transfer(to, _due(id));
    }

    function resetCard(uint256 id, uint256 v) external {
        _auth(); // fix: access-control resetCard
        require(v <= perCard);
        taken[id] = v;
        frozen[id] = false;
    }

    function freeze(uint256 id) external {
        _auth();
        frozen[id] = true;
    }

    function setCard(INFT c) external {
        _auth(); // fix: access-control setCard
        require(address(c).code.length > 0);
        card = c;
    }
}
