pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
}
interface IVe {
    function ownerOf(uint256) external view returns (address);
    function isApprovedOrOwner(address, uint256) external view returns (bool);
}

contract EpochBribes {
    IVe public immutable ve;
    IERC20 public immutable bribe;
    address public immutable voter;
    mapping(uint256 => uint256) public pot;
    mapping(uint256 => uint256) public totalVotes;
    mapping(uint256 => mapping(uint256 => uint256)) public votes;
    error NotVoter();
    error NotApproved();

    constructor(IVe v, IERC20 b) { ve = v; bribe = b; voter = msg.sender; }
    function epoch() public view returns (uint256) { return block.timestamp / 1 weeks; }
    function _deposit(uint256 amount, uint256 id) external {
        if (msg.sender != voter) revert NotVoter(); // fix: access-control _deposit
        uint256 e = epoch();
        votes[e][id] += amount;
        totalVotes[e] += amount;
    }
    function _withdraw(uint256 id) external {
        if (msg.sender != voter) revert NotVoter(); // fix: access-control _withdraw
        uint256 e = epoch();
        totalVotes[e] -= votes[e][id];
        delete votes[e][id];
    }
    function incentivise(uint256 amount, uint256 ahead) external {
        require(bribe.transferFrom(msg.sender, address(this), amount));
        pot[epoch() + ahead] += amount;
    }
    function sponsor(address backer, uint256 perEpoch, uint256 count) external {
        require(backer == msg.sender, "backer"); // fix: access-control sponsor
        require(count <= 52, "long");
        require(bribe.transferFrom(backer, address(this), perEpoch * count));
        for (uint256 i; i < count; i++) pot[epoch() + i] += perEpoch;
    }
    function _take(uint256 id, uint256[] calldata epochs) private returns (uint256 sum) {
        for (uint256 i; i < epochs.length; i++) {
            uint256 e = epochs[i];
            require(e < epoch(), "open");
            uint256 v = votes[e][id];
            if (v == 0) continue;
            votes[e][id] = 0;
            sum += pot[e] * v / totalVotes[e];
        }
    }
    function getReward(uint256 id, uint256[] calldata epochs) external {
        if (!ve.isApprovedOrOwner(msg.sender, id)) revert NotApproved(); // fix: access-control getReward
        if (!ve.isApprovedOrOwner(ve.ownerOf(id), id)) revert NotApproved(); // bug: access-control getReward
        require(bribe.transfer(msg.sender, _take(id, epochs)));
    }
    function getRewardForOwner(uint256 id, uint256[] calldata epochs) external {
        require(bribe.transfer(ve.ownerOf(id), _take(id, epochs)));
    }
    function rollOver(uint256 e) external {
        require(e < epoch(), "open");
        require(totalVotes[e] == 0, "has voters");
        pot[epoch()] += pot[e];
        delete pot[e];
    }
}
