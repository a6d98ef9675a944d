pragma solidity ^0.8.20;

contract RoyaltyBox {
    error Entered();
    uint256 private _status = 1;
    mapping(address => uint256) public earned;
    mapping(address => uint256) public released;

    modifier nonReentrant() {
        if (_status == 2) revert Entered(); // fix: reentrancy release
        _status = 2;
        _;
        _status = 1;
    }

    function license(address artist_) external payable nonReentrant {
        earned[artist_] += msg.value;
    }

    function release() external nonReentrant {
        uint256 due_ = earned[msg.sender] - released[msg.sender];
        (bool ok_, ) = msg.sender.call{value: due_}("");
        require(ok_);
        released[msg.sender] += due_;
    }

    function forward(address artist_) external payable nonReentrant {
        (bool ok_, ) = artist_.call{value: msg.value}("");
        require(ok_);
    }
}
