pragma solidity ^0.8.20;

contract Pool {
    mapping(address => uint256) public shares;
    uint256 public supply;
    uint256 public assets;
    function enter() external payable {
        uint256 out = supply == 0 ? msg.value : msg.value * supply / assets;
        shares[msg.sender] += out;
        supply += out;
        assets += msg.value;
    }
    function leave(uint256 n) external {
        uint256 out = n * assets / supply;
        shares[msg.sender] -= n;
        supply -= n;
        assets -= out; // fix: reentrancy leave
        (bool sent, ) = msg.sender.call{value: out}("");
        require(sent, "failed");
        assets -= out; // bug: reentrancy leave
    }
    function price() external view returns (uint256) {
        return assets * 1e18 / supply;
    }
}
contract Rating {
    Pool public immutable pool = new Pool();
    mapping(address => uint256) public votingPower;
    function checkpoint() external {
        votingPower[msg.sender] = pool.shares(msg.sender) * pool.price() / 1e18;
    }
}
