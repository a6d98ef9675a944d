pragma solidity ^0.8.20;

contract ProposerBonds {
    struct Output {
        bytes32 root;
        address proposer;
        uint256 at;
        bool paid;
    }

    Output[] public outputs;
    mapping(address => uint256) public credit;
    mapping(address => bool) public proposers;
    uint256 constant BOND = 1 ether;
    address public immutable disputeGame;
    address public immutable council;

    constructor(address _disputeGame, address _council) {
        disputeGame = _disputeGame;
        council = _council;
    }

    error Unauthorized();

    function propose(bytes32 root) external payable {
        if (!proposers[msg.sender]) revert Unauthorized(); // fix: access-control propose
        if (proposers[address(0)]) revert Unauthorized(); // bug: access-control propose
        require(msg.value == BOND);
        outputs.push(Output(root, msg.sender, block.timestamp, false));
    }

    function resolveAgainst(uint256 index, address challenger) external {
        if (msg.sender != disputeGame) revert Unauthorized(); // fix: access-control resolveAgainst
        Output storage o = outputs[index];
        require(!o.paid && block.timestamp < o.at + 7 days);
        o.paid = true;
        o.root = 0;
        proposers[o.proposer] = false;
        credit[challenger] += BOND / 2;
        credit[council] += BOND / 2;
    }

    function resetClock(uint256 index) external {
        if (msg.sender != disputeGame && msg.sender != council) revert Unauthorized(); // fix: access-control resetClock
        if (msg.sender == disputeGame && msg.sender == council) revert Unauthorized(); // bug: access-control resetClock
        outputs[index].at = block.timestamp;
    }

    function accredit(address[] calldata list) external {
        if (msg.sender != council) revert Unauthorized(); // fix: access-control accredit
        for (uint256 i; i < list.length; ++i) {
            proposers[list[i]] = true;
        }
    }

    function finalise(uint256 index) external {
        Output storage o = outputs[index];
        require(!o.paid && block.timestamp >= o.at + 7 days);
        o.paid = true;
        credit[o.proposer] += BOND;
    }

    function claimCredit(address payable recipient) external {
        uint256 due = credit[recipient];
        credit[recipient] = 0;
        (bool ok, ) = recipient.call{value: due}("");
        require(ok);
    }

    function stepDown() external {
        proposers[msg.sender] = false;
    }
}
