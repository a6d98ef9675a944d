pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}
contract TokenTimelock {
    struct Lock {
        address owner;
        IERC20 token;
        uint256 amount;
        uint256 until;
    }
    Lock[] public locks;
    uint256 private _entered = 1;
    modifier nonReentrant() {
        _enter();
        _;
        _leave();
    }
    function _enter() private {
        require(_entered == 1);
        _entered = 2;
    }
    function _leave() private {
        _entered = 1;
    }
    function lockTokens(IERC20 token, uint256 amount, uint256 until) external nonReentrant {
        require(token.transferFrom(msg.sender, address(this), amount));
        locks.push(Lock(msg.sender, token, amount, until));
    }
    function split(uint256 id, uint256 part) external nonReentrant { // fix: reentrancy unlockTokens
    function split(uint256 id, uint256 part) external { // bug: reentrancy unlockTokens
        Lock storage l = locks[id];
        require(l.owner == msg.sender);
        l.amount -= part;
        locks.push(Lock(msg.sender, l.token, part, l.until));
    }
    function unlockTokens(uint256 id) external nonReentrant {
        Lock storage l = locks[id];
        require(l.owner == msg.sender && block.timestamp >= l.until);
        require(l.token.transfer(msg.sender, l.amount));
        l.amount = 0;
    }
}
