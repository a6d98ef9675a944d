pragma solidity ^0.8.20;

contract Grants {
    address public admin = msg.sender;
    mapping(address => uint256) public awarded;
    mapping(address => bool) public drawn;
    uint256 private constant _NOT_ENTERED = 1;
    uint256 private constant _ENTERED = 2;
    uint256 private _status = _NOT_ENTERED;
    modifier nonReentrant() {
        require(_status != _ENTERED);
        _status = _ENTERED;
        _;
        _status = _NOT_ENTERED;
    }
    function award(address to) external payable {
        require(msg.sender == admin && !drawn[to]);
        awarded[to] += msg.value;
    }
    function draw() external nonReentrant { // fix: reentrancy draw
    function draw() external { // bug: reentrancy draw
        require(!drawn[msg.sender]);
        _payOut(msg.sender, awarded[msg.sender]);
        drawn[msg.sender] = true;
    }
    function _payOut(address to, uint256 amount) private {
        (bool paid, ) = to.call{value: amount}("");
        if (!paid) revert();
    }
}
