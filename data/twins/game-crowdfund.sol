pragma solidity ^0.8.20;

contract BarnRaiser {
    address public immutable creator = msg.sender;
    uint256 public immutable closesAt = block.timestamp + 30 days;
    uint256 public constant GOAL = 50 ether;
    uint256 public raised;
    address[] public backers;
    mapping(address => uint256) public pledged;
    mapping(address => uint256) public perks;

    function pledge() external payable {
        require(block.timestamp < closesAt && msg.value > 0, "closed");
        if (pledged[msg.sender] == 0) backers.push(msg.sender);
        pledged[msg.sender] += msg.value;
        raised += msg.value;
    }
    function unpledge(uint256 amount) external {
        require(block.timestamp < closesAt, "closed");
        require(pledged[msg.sender] >= amount, "too much"); // fix: arithmetic unpledge
        unchecked {
            pledged[msg.sender] -= amount;
            raised -= amount;
        }
        payable(msg.sender).transfer(amount);
    }
    function buyPerks(uint256 count) external payable {
        uint256 cost;
        cost = count * 0.25 ether; // fix: arithmetic buyPerks
        unchecked { cost = count * 0.25 ether; } // bug: arithmetic buyPerks
        require(msg.value == cost, "price");
        perks[msg.sender] += count;
        payable(creator).transfer(msg.value);
    }
    function refundRange(uint256 from, uint256 to) external {
        require(block.timestamp >= closesAt && raised < GOAL, "not failed");
        for (uint256 i = from; i < to; i++) {
            address backer = backers[i];
            uint256 amount = pledged[backer];
            pledged[backer] = 0;
            if (!payable(backer).send(amount)) pledged[backer] = amount; // fix: unchecked-call refundRange
            payable(backer).send(amount); // bug: unchecked-call refundRange
        }
    }
    function refund() external {
        require(block.timestamp >= closesAt && raised < GOAL, "not failed");
        uint256 amount = pledged[msg.sender];
        delete pledged[msg.sender];
        (bool ok, ) = msg.sender.call{value: amount}("");
        require(ok);
    }
    function collect() external {
        require(block.timestamp >= closesAt && raised >= GOAL, "not funded");
        delete backers; // bug: denial-of-service collect
        payable(creator).transfer(address(this).balance);
    }
}
