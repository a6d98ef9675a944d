pragma solidity ^0.8.20;

interface IAsset {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}
contract Custody {
    mapping(address => mapping(address => uint256)) public s_balances;
    uint256 private inCall = 1;
    modifier nonReentrant() {
        _acquire();
        _;
        _unlock();
    }
    function _acquire() private {
        if (inCall == 2) revert();
        inCall = 2;
    }
    function _unlock() private {
        inCall = 1;
    }
    function addFunds(address asset, uint256 amount) external nonReentrant {
        uint256 updated = s_balances[msg.sender][asset] + amount;
        require(IAsset(asset).transferFrom(msg.sender, address(this), amount));
        s_balances[msg.sender][asset] = updated;
    }
    function removeFunds(address asset, uint256 amount) external nonReentrant { // fix: reentrancy addFunds
    function removeFunds(address asset, uint256 amount) external { // bug: reentrancy addFunds
        s_balances[msg.sender][asset] -= amount;
        require(IAsset(asset).transfer(msg.sender, amount));
    }
}
