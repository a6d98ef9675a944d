pragma solidity ^0.8.20;

library Mutex {
    bytes32 internal constant SLOT = keccak256("desk.mutex");
    function acquire() internal { bytes32 s = SLOT; assembly { if sload(s) { revert(0, 0) } sstore(s, 1) } }
    function free() internal { bytes32 s = SLOT; assembly { sstore(s, 0) } }
}
contract MarginDesk {
    mapping(address => uint256) public wallet;
    mapping(address => uint256) public margin;
    mapping(address => uint256) public fees;
    function fund(address introducer) external payable {
        Mutex.acquire();
        fees[introducer] += msg.value / 100;
        wallet[msg.sender] += msg.value - msg.value / 100;
        Mutex.free();
    }
    function drain() external {
        Mutex.acquire();
        (bool ok, ) = msg.sender.call{value: wallet[msg.sender]}("");
        require(ok);
        delete wallet[msg.sender];
        Mutex.free();
    }
    function toMargin(uint256 v) external {
        Mutex.acquire(); // fix: reentrancy drain
        wallet[msg.sender] -= v;
        margin[msg.sender] += v;
        Mutex.free(); // fix: reentrancy drain
    }
    function fromMargin(uint256 v) external {
        Mutex.acquire();
        margin[msg.sender] -= v;
        wallet[msg.sender] += v;
        Mutex.free();
    }
    function introducerFees(address to) external {
        Mutex.acquire();
        uint256 v = fees[msg.sender];
        Mutex.free(); // bug: reentrancy introducerFees
        (bool ok, ) = to.call{value: v}("");
        require(ok);
        fees[msg.sender] = 0;
        Mutex.free(); // fix: reentrancy introducerFees
    }
}
