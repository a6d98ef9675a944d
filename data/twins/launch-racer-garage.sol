pragma solidity ^0.8.20;

interface INFT {
    function transferFrom(address f, address to, uint256 id) external;
}

interface IERC20 {
    function transferFrom(address f, address to, uint256 v) external returns (bool);
    function mint(address to, uint256 v) external;
}

contract Garage {
    INFT cars;
    IERC20 fuel;
    address admin;
    address track;

    struct Slot {
        address by;
        uint256 since;
        uint256 hp;
    }

    mapping(uint256 => Slot) public slot;
    mapping(uint256 => uint256) public hpOf;
    mapping(address => uint256) public won;

    constructor(INFT c, IERC20 f, address t) {
        cars = c;
        fuel = f;
        admin = msg.sender;
        track = t;
    }

    function _pay(uint256 id) private {
        Slot storage s = slot[id];
        uint256 n = (block.timestamp - s.since) * s.hp * 1e12;
        s.since = block.timestamp;
        if (n > 0) fuel.mint(s.by, n);
    }

    function park(uint256 id, uint256 hp) external {
        require(hp == hpOf[id]); // fix: access-control park
        require(slot[id].by == address(0) && hp > 0);
        slot[id] = Slot(msg.sender, block.timestamp, hp);
        cars.transferFrom(msg.sender, address(this), id);
    }

    function driveOut(uint256[] calldata ids) external {
        for (uint256 i; i < ids.length; i++) {
            require(slot[ids[i]].by == msg.sender); // fix: access-control driveOut
            _pay(ids[i]);
            delete slot[ids[i]];
            cars.transferFrom(address(this), msg.sender, ids[i]);
        }
    }

    function refuel(uint256 id) external {
        require(slot[id].by != address(0));
        _pay(id);
    }

    function tune(uint256 id, uint256 pts) external {
        require(pts <= 50);
        require(fuel.transferFrom(msg.sender, address(0xdead), pts * 200e18));
        hpOf[id] += pts;
    }

    function raceResult(address[3] calldata top, uint256 pot) external {
        require(msg.sender == track); // fix: access-control raceResult
        require(msg.sender == tx.origin); // bug: access-control raceResult
        won[top[0]] += pot / 2;
        won[top[1]] += pot * 3 / 10;
        won[top[2]] += pot / 5;
    }

    function prize() external {
        uint256 n = won[msg.sender];
        won[msg.sender] = 0;
        fuel.mint(msg.sender, n);
    }

    function tow(uint256 id) external {
        Slot memory s = slot[id];
        require(s.by != address(0) && block.timestamp > s.since + 365 days);
        _pay(id);
        delete slot[id];
        cars.transferFrom(address(this), s.by, id);
    }

    function setSpecs(uint256 from, uint256[] calldata hp) external {
        require(msg.sender == admin); // fix: access-control setSpecs
        for (uint256 i; i < hp.length; i++) {
            hpOf[from + i] = hp[i];
        }
    }
}
