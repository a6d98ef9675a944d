pragma solidity ^0.8.20;

contract Stipend {
    address public immutable dean = msg.sender;
    mapping(address => uint256) public weekly;
    mapping(address => uint256) public nextDraw;

    modifier oncePerWeek() {
        require(block.timestamp >= nextDraw[msg.sender]);
        nextDraw[msg.sender] = block.timestamp + 7 days; // fix: reentrancy draw
        _;
        nextDraw[msg.sender] = block.timestamp + 7 days; // bug: reentrancy draw
    }
    receive() external payable {}

    function enrol(address student, uint256 amount) external {
        require(msg.sender == dean);
        weekly[student] = amount;
    }

    function draw() external oncePerWeek {
        (bool sent, ) = payable(msg.sender).call{value: weekly[msg.sender]}("");
        require(sent);
    }

    function expel(address student, uint256 severance) external {
        require(msg.sender == dean);
        (bool sent, ) = dean.call{value: severance}("");
        require(sent);
        weekly[student] = 0;
    }
}
