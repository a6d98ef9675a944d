pragma solidity ^0.8.20;

contract Store {
    mapping(address => bool) public writer;
    mapping(address => uint256) public balanceOf;
    bool public locked;
    constructor(address other) {
        writer[msg.sender] = true;
        writer[other] = true;
    }
    function set(address who, uint256 n) external {
        require(writer[msg.sender]);
        balanceOf[who] = n;
    }
    function setLocked(bool value) external {
        require(writer[msg.sender] && locked != value);
        locked = value;
    }
}
contract Mover {
    function move(Store store, address to, uint256 n) external {
        require(!store.locked()); // fix: reentrancy cashOut
        store.set(msg.sender, store.balanceOf(msg.sender) - n);
        store.set(to, store.balanceOf(to) + n);
    }
}
contract Counter {
    Store public immutable store = new Store(address(new Mover()));
    function payIn() external payable {
        store.set(msg.sender, store.balanceOf(msg.sender) + msg.value);
    }
    function cashOut() external {
        store.setLocked(true);
        (bool sent, ) = msg.sender.call{value: store.balanceOf(msg.sender)}("");
        if (!sent) revert();
        store.set(msg.sender, 0);
        store.setLocked(false);
    }
}
