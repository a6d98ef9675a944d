pragma solidity ^0.8.20;

contract Store {
    mapping(address => bool) public door;
    mapping(address => uint256) public credit;
    bool public busy;

    constructor(address a, address b) {
        door[a] = true;
        door[b] = true;
    }

    function set(address who, uint256 n) external {
        require(door[msg.sender]);
        credit[who] = n;
    }

    function latch(bool on) external {
        require(door[msg.sender] && busy != on);
        busy = on;
    }
}

contract Mover {
    Store public immutable store;
    constructor(Store s) { store = s; }

    function move(address to, uint256 n) external {
        require(!store.busy()); // fix: reentrancy cashAll
        store.set(msg.sender, store.credit(msg.sender) - n);
        store.set(to, store.credit(to) + n);
    }
}

contract Cashier {
    Store public immutable store;
    constructor(Store s) { store = s; }

    function add() external payable {
        require(!store.busy());
        store.set(msg.sender, store.credit(msg.sender) + msg.value);
    }

    function cashAll() external {
        store.latch(true);
        (bool ok, ) = msg.sender.call{value: store.credit(msg.sender)}("");
        require(ok);
        store.set(msg.sender, 0);
        store.latch(false);
    }
}
