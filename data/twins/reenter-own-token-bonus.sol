pragma solidity ^0.8.20;

contract Points {
    address public immutable minter = msg.sender;
    mapping(address => uint256) public balanceOf;

    function mint(address to, uint256 n) external {
        require(msg.sender == minter);
        balanceOf[to] += n;
    }
}

contract Referrals {
    Points public immutable points = new Points();
    mapping(address => uint256) public pendingPoints;
    mapping(address => uint256) public pendingEther;

    function refer(address by) external payable {
        pendingPoints[by] += msg.value / 1e14;
        pendingEther[by] += msg.value;
    }

    function claimPoints() external {
        points.mint(msg.sender, pendingPoints[msg.sender]);
        pendingPoints[msg.sender] = 0;
    }

    function claimEther() external {
        uint256 n = pendingEther[msg.sender];
        pendingEther[msg.sender] = 0; // fix: reentrancy claimEther
        (bool ok, ) = msg.sender.call{value: n}("");
        require(ok);
        pendingEther[msg.sender] = 0; // bug: reentrancy claimEther
    }
}
