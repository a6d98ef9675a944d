pragma solidity ^0.8.20;

contract StagedCampaign {
    address payable public immutable maker;
    address[] private voters;
    mapping(address => uint256) public weight;
    mapping(uint256 => mapping(address => bool)) public voted;
    mapping(address => uint256) public rewardUnits;
    uint256 public totalWeight;
    uint256 public ayes;
    uint256 public stage;
    uint256 public immutable fundingEnds;
    error Refused();

    constructor() { maker = payable(msg.sender); fundingEnds = block.timestamp + 20 days; }

    function back(uint256 units, uint256 shipping) external payable {
        if (block.timestamp >= fundingEnds || shipping < 0.01 ether) revert Refused();
        uint256 goods = units * 0.2 ether;
        if (goods + shipping != msg.value) revert Refused(); // fix: arithmetic back
        unchecked { if (goods + shipping != msg.value) revert Refused(); } // bug: arithmetic back
        rewardUnits[msg.sender] += units;
        _weigh(goods);
    }
    function chipIn() external payable {
        if (block.timestamp >= fundingEnds) revert Refused();
        _weigh(msg.value);
    }
    function approveStage() external {
        if (block.timestamp < fundingEnds || voted[stage][msg.sender]) revert Refused();
        voted[stage][msg.sender] = true;
        ayes += weight[msg.sender];
    }
    function releaseStage() external {
        uint256 support = ayes; // fix: denial-of-service releaseStage
        uint256 support = tally(); // bug: denial-of-service releaseStage
        if (support * 2 <= totalWeight) revert Refused();
        uint256 tranche = address(this).balance / (4 - stage);
        stage++;
        ayes = 0;
        maker.transfer(tranche);
    }
    function tally() public view returns (uint256 sum) {
        for (uint256 v; v < voters.length; ++v) if (voted[stage][voters[v]]) sum += weight[voters[v]];
    }
    function rageQuit() external {
        if (voted[stage][msg.sender]) revert Refused();
        uint256 part = address(this).balance * weight[msg.sender] / totalWeight;
        totalWeight -= weight[msg.sender];
        weight[msg.sender] = 0;
        rewardUnits[msg.sender] = 0;
        (bool ok, ) = msg.sender.call{value: part}("");
        if (!ok) revert Refused(); // fix: unchecked-call rageQuit
    }
    function _weigh(uint256 n) private {
        if (weight[msg.sender] == 0) voters.push(msg.sender);
        weight[msg.sender] += n;
        totalWeight += n;
    }
}
