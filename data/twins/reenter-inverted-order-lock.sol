pragma solidity ^0.8.20;

contract Tontine {
    uint256 private constant IDLE = 1;
    uint256 private constant BUSY = 2;
    uint256 private state = IDLE;
    mapping(address => uint256) public stakeOf;

    modifier noReentry() {
        _before();
        _;
        state = IDLE;
    }

    function _before() private {
        require(state != BUSY);
        state = BUSY; // fix: reentrancy resign
        state = IDLE; // bug: reentrancy resign
    }

    function enrol() external payable noReentry {
        uint256 odd = msg.value % 0.1 ether;
        stakeOf[msg.sender] += msg.value - odd;
        (bool ok, ) = msg.sender.call{value: odd}("");
        require(ok);
    }

    function resign() external noReentry {
        (bool ok, ) = msg.sender.call{value: stakeOf[msg.sender]}("");
        require(ok);
        delete stakeOf[msg.sender];
    }
}
