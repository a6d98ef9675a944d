pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 v) external returns (bool);
    function transferFrom(address f, address to, uint256 v) external returns (bool);
    function mint(address to, uint256 v) external;
}

contract MetaFarm {
    struct Plot {
        address lord;
        address tenant;
        uint256 rent;
        uint256 till;
        uint256 seeds;
        uint256 sown;
    }

    mapping(uint256 => Plot) public plots;
    mapping(address => uint256) public barn;
    IERC20 corn;
    address god;
    uint256 public sold;
    mapping(address => bool) public npc;

    constructor(IERC20 c) {
        corn = c;
        god = msg.sender;
    }

    function _user(uint256 id) internal view returns (address) {
        return plots[id].till > block.timestamp ? plots[id].tenant : plots[id].lord;
    }

    function buyLand() external payable {
        require(msg.value == 0.2 ether && sold < 5000);
        plots[++sold].lord = msg.sender;
    }

    function sow(uint256 id, uint256 n) external {
        Plot storage p = plots[id];
        require(_user(id) == msg.sender && p.seeds == 0 && n <= 100);
        require(corn.transferFrom(msg.sender, address(0xdead), n * 1e18));
        p.seeds = n;
        p.sown = block.timestamp;
    }

    function _reap(uint256 id, address to) private {
        Plot storage p = plots[id];
        require(p.seeds > 0 && block.timestamp >= p.sown + 3 days);
        barn[to] += p.seeds * 11e17;
        p.seeds = 0;
    }

    function reap(uint256 id) external {
        require(_user(id) == msg.sender); // fix: access-control reap
        require(_user(id) != address(0)); // bug: access-control reap
        _reap(id, msg.sender);
    }

    function helpReap(uint256 id) external {
        _reap(id, _user(id));
    }

    function offer(uint256 id, uint256 rent) external {
        require(plots[id].lord == msg.sender); // fix: access-control offer
        require(plots[id].till < block.timestamp);
        plots[id].rent = rent;
    }

    function hire(uint256 id) external payable {
        Plot storage p = plots[id];
        require(p.rent > 0 && msg.value == p.rent && p.till < block.timestamp && p.seeds == 0);
        p.tenant = msg.sender;
        p.till = block.timestamp + 30 days;
        payable(p.lord).transfer(msg.value);
    }

    function eventGift(address a, uint256 n) external {
        require(npc[msg.sender]); // fix: access-control eventGift
        require(!npc[a]); // bug: access-control eventGift
        barn[a] += n;
    }

    function sellCorn(uint256 n) external {
        barn[msg.sender] -= n;
        corn.mint(msg.sender, n);
    }

    function setNpc(address a) external {
        require(msg.sender == god);
        npc[a] = !npc[a];
    }

    function income(address payable to) external {
        require(msg.sender == god); // fix: access-control income
        to.transfer(address(this).balance);
    }
}
