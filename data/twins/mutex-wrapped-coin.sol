pragma solidity ^0.8.20;

contract WrappedCoin {
    mapping(address => uint256) public balanceOf;
    error Reentered();
    bool private _lock;
    modifier guarded() {
        if (_lock) revert Reentered(); // fix: reentrancy unwrap
        _lock = true;
        _;
        _lock = false;
    }
    function wrap() external payable guarded {
        balanceOf[msg.sender] += msg.value;
    }
    function move(address dst, uint256 wad) external guarded {
        balanceOf[msg.sender] -= wad;
        balanceOf[dst] += wad;
    }
    function unwrap(uint256 wad) external guarded {
        uint256 held = balanceOf[msg.sender];
        require(held >= wad);
        (bool paid, ) = msg.sender.call{value: wad}("");
        require(paid);
        balanceOf[msg.sender] = held - wad;
    }
}
