pragma solidity ^0.8.20;

interface I1155 { function mint(address to, uint256 id, uint256 n, bytes calldata data) external; function safeTransferFrom(address, address, uint256, uint256, bytes calldata) external; }
contract BoxOffice {
    I1155 public immutable passes;
    address public immutable promoter = msg.sender;
    mapping(uint256 => uint256) public seats;
    mapping(address => uint256) public comps;
    mapping(address => mapping(uint256 => uint256)) public checkedIn;
    constructor(I1155 p) { passes = p; }
    function schedule(uint256 show, uint256 n, address press) external { require(msg.sender == promoter); seats[show] = n; comps[press] = 4; }
    function onERC1155Received(address, address, uint256, uint256, bytes calldata) external pure returns (bytes4) { return 0xf23a6e61; }
    function buy(uint256 show, uint256 n) external payable {
        uint256 free = seats[show];
        require(n <= free && msg.value == n * 0.05 ether);
        seats[show] = free - n; // fix: reentrancy buy
        passes.safeTransferFrom(address(this), msg.sender, show, n, "");
        seats[show] = free - n; // bug: reentrancy buy
        payable(promoter).transfer(msg.value);
    }
    function pressPasses() external {
        uint256 n = comps[msg.sender];
        require(n != 0);
        comps[msg.sender] = 0; // fix: reentrancy pressPasses
        passes.safeTransferFrom(address(this), msg.sender, 0, n, "");
        comps[msg.sender] = 0; // bug: reentrancy pressPasses
    }
    function leaveAtDesk(uint256 show, uint256 n) external {
        passes.safeTransferFrom(msg.sender, address(this), show, n, "");
        checkedIn[msg.sender][show] += n;
    }
    function collectFromDesk(uint256 show, address to) external {
        uint256 n = checkedIn[msg.sender][show];
        delete checkedIn[msg.sender][show]; // fix: reentrancy collectFromDesk
        passes.safeTransferFrom(address(this), to, show, n, "");
        delete checkedIn[msg.sender][show]; // bug: reentrancy collectFromDesk
    }
}
