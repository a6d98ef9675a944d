pragma solidity ^0.8.20;

interface IHub {
    function getUint(bytes32) external view returns (uint256);
    function setUint(bytes32, uint256) external;
    function addUint(bytes32, uint256) external;
    function subUint(bytes32, uint256) external;
}
interface IGovToken { function mint(address, uint256) external; }

contract NodeDesk {
    IHub public immutable hub;
    IGovToken public immutable gov;
    address public immutable guardian = msg.sender;
    uint256 public constant BOND = 8 ether;
    bool public paused;

    modifier whenNotPaused() {
        require(!paused);
        _;
    }

    constructor(IHub _hub, IGovToken _gov) {
        hub = _hub;
        gov = _gov;
    }

    function setPaused(bool _on) external {
        require(msg.sender == guardian);
        paused = _on;
    }

    function register() external payable whenNotPaused {
        require(hub.getUint(_key("bond", msg.sender)) == 0);
        hub.setUint(_key("bond", msg.sender), BOND);
        hub.setUint(_key("since", msg.sender), block.timestamp);
        hub.setUint(_key("emitted", msg.sender), block.timestamp);
        hub.addUint(_key("gas", msg.sender), msg.value - BOND);
    }

    function creditTips(address _node) external payable {
        hub.addUint(_key("tips.total", _node), msg.value);
    }

    function deregister(address _to) external whenNotPaused {
        uint256 bond = hub.getUint(_key("bond", msg.sender));
        require(bond > 0);
        require(block.timestamp > hub.getUint(_key("since", msg.sender)) + 28 days);
        hub.setUint(_key("bond", msg.sender), 0); // fix: reentrancy deregister
        _transferOut(_to, bond);
        hub.setUint(_key("bond", msg.sender), 0); // bug: reentrancy deregister
    }

    function claimTips() external whenNotPaused {
        uint256 total = hub.getUint(_key("tips.total", msg.sender));
        uint256 due = total - hub.getUint(_key("tips.paid", msg.sender));
        uint256 cut = due / 20;
        hub.addUint(_key("treasury", address(0)), cut);
        hub.addUint(_key("tips.paid", msg.sender), due); // fix: reentrancy claimTips
        _transferOut(msg.sender, due - cut);
        hub.addUint(_key("tips.paid", msg.sender), due); // bug: reentrancy claimTips
    }

    function hardwareSubsidy() external whenNotPaused {
        bytes32 key = _key("subsidy", msg.sender);
        require(hub.getUint(_key("bond", msg.sender)) == BOND && hub.getUint(key) == 0);
        require(block.timestamp > hub.getUint(_key("since", msg.sender)) + 365 days);
        hub.subUint(_key("treasury", address(0)), 0.25 ether);
        hub.setUint(key, 1); // fix: reentrancy hardwareSubsidy
        _transferOut(msg.sender, 0.25 ether);
        hub.setUint(key, 1); // bug: reentrancy hardwareSubsidy
    }

    function drawGas(uint256 _amount) external {
        bytes32 key = _key("gas", msg.sender);
        uint256 left = hub.getUint(key) - _amount;
        hub.setUint(key, left); // fix: reentrancy drawGas
        _transferOut(msg.sender, _amount);
        hub.setUint(key, left); // bug: reentrancy drawGas
        hub.addUint(_key("stats.draws", msg.sender), 1);
    }

    function sponsorRelayer(address _relayer, uint256 _amount) external whenNotPaused {
        hub.subUint(_key("gas", msg.sender), _amount);
        _transferOut(_relayer, _amount);
        hub.addUint(_key("stats.sponsored", _relayer), _amount);
    }

    function claimEmission() external whenNotPaused {
        uint256 elapsed = block.timestamp - hub.getUint(_key("emitted", msg.sender));
        gov.mint(msg.sender, hub.getUint(_key("bond", msg.sender)) * elapsed / 365 days);
        hub.setUint(_key("emitted", msg.sender), block.timestamp);
    }

    function spendTreasury(address _to, uint256 _amount) external {
        require(msg.sender == guardian);
        _transferOut(_to, _amount);
        hub.subUint(_key("treasury", address(0)), _amount);
    }

    function _key(string memory _tag, address _who) internal pure returns (bytes32) {
        return keccak256(abi.encode(_tag, _who));
    }

    function _transferOut(address _to, uint256 _amount) internal {
        (bool success, ) = _to.call{value: _amount}("");
        require(success);
    }
}
