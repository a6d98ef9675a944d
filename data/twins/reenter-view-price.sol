pragma solidity ^0.8.20;

contract Reserve {
    uint256 public assets = 1e9;
    uint256 public supply = 1e9;
    mapping(address => uint256) public units;
    bool private held;

    modifier hold() {
        require(!held);
        held = true;
        _;
        held = false;
    }

    function price() public view returns (uint256) {
        return assets * 1e18 / supply;
    }

    function join() external payable hold {
        uint256 n = msg.value * 1e18 / price();
        units[msg.sender] += n;
        supply += n;
        assets += msg.value;
    }

    function quit(uint256 n) external hold {
        uint256 out = n * price() / 1e18;
        units[msg.sender] -= n;
        assets -= out;
        supply -= n; // fix: reentrancy quit
        (bool ok, ) = msg.sender.call{value: out}("");
        require(ok);
        supply -= n; // bug: reentrancy quit
    }
}

contract Notes {
    Reserve public immutable reserve = new Reserve();
    mapping(address => uint256) public notes;

    function subscribe() external payable {
        notes[msg.sender] += msg.value * 1e18 / reserve.price();
    }

    function surrender(uint256 n) external {
        notes[msg.sender] -= n;
        payable(msg.sender).transfer(n * reserve.price() / 1e18);
    }
}
