pragma solidity ^0.8.20;

contract Presale {
    mapping(address => uint256) public bought;
    uint256 public raised;
    address public immutable treasury = msg.sender;
    uint256 private s_locked = 1;
    modifier nonReentrant() {
        _enter();
        _;
        _leave();
    }
    function _enter() private {
        require(s_locked == 1);
        s_locked = 2;
    }
    function _leave() private {
        s_locked = 1;
    }
    function participate() external payable nonReentrant { // fix: reentrancy participate
    function participate() external payable { // bug: reentrancy participate
        uint256 room = 100 ether - raised;
        uint256 accepted = msg.value > room ? room : msg.value;
        _giveBack(msg.value - accepted);
        raised += accepted;
        bought[msg.sender] += accepted;
    }
    function forward() external nonReentrant {
        require(msg.sender == treasury);
        (bool sent, ) = treasury.call{value: address(this).balance}("");
        require(sent, "failed");
    }
    function _giveBack(uint256 extra) private {
        if (extra != 0) {
            (bool sent, ) = msg.sender.call{value: extra}("");
            require(sent, "failed");
        }
    }
}
