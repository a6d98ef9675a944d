pragma solidity ^0.8.20;

contract Kitty {
    mapping(address => uint256) public shares;
    uint256 public totalShares;
    uint256 public pot;
    error Reentered();
    bool private _entered;
    modifier nonReentrant() {
        if (_entered) revert Reentered();
        _entered = true;
        _;
        _entered = false;
    }
    function chipIn() external payable nonReentrant { // fix: reentrancy takeShare
    function chipIn() external payable { // bug: reentrancy takeShare
        uint256 n = totalShares == 0 ? msg.value : msg.value * totalShares / pot;
        shares[msg.sender] += n;
        totalShares += n;
        pot += msg.value;
    }
    function takeShare() external nonReentrant {
        uint256 n = shares[msg.sender];
        uint256 amount = n * pot / totalShares;
        shares[msg.sender] = 0;
        pot -= amount;
        (bool ok, ) = msg.sender.call{value: amount}("");
        require(ok, "failed");
        totalShares -= n;
    }
}
