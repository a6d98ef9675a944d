pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

abstract contract Ownable {
    address private _owner = msg.sender;
    error NotOwner();

    modifier onlyOwner() {
        _checkOwner();
        _;
    }

    function _checkOwner() internal view {
        if (_owner != msg.sender) revert NotOwner();
    }
}

contract NodeClub is Ownable {
    struct Node { address holder; uint256 weight; uint256 debt; }
    IERC20 public payToken;
    address public feeTo;
    uint256 public nodePrice;
    uint256 public accReward;
    uint256 public totalWeight;
    uint256 public feeBalance;
    bool public initialized;
    Node[] public nodes;

    constructor(IERC20 token) {
        payToken = token;
    }

    function initialize(address feeTo_, uint256 price_) external onlyOwner { // fix: access-control initialize
    function initialize(address feeTo_, uint256 price_) external { // bug: access-control initialize
        require(feeTo_ != address(0) && price_ > 0);
        feeTo = feeTo_;
        nodePrice = price_;
        initialized = true;
    }

    function buyNode(address holder, uint256 weight) external {
        require(initialized && weight > 0 && weight <= 10);
        uint256 cost = nodePrice * weight;
        payToken.transferFrom(msg.sender, address(this), cost);
        feeBalance += cost / 5;
        if (totalWeight > 0) accReward += (cost - cost / 5) / totalWeight;
        _createNode(holder, weight);
    }

    function giftNodes(address[] memory holders, uint256 weight) external onlyOwner { // fix: access-control giftNodes
    function giftNodes(address[] memory holders, uint256 weight) external { // bug: access-control giftNodes
        require(initialized && weight <= 10);
        for (uint256 i = 0; i < holders.length; i++) {
            _createNode(holders[i], weight);
        }
    }

    function upgradeNode(uint256 id, uint256 extra) external {
        Node storage n = nodes[id];
        require(n.weight + extra <= 10);
        uint256 cost = nodePrice * extra;
        payToken.transferFrom(msg.sender, address(this), cost);
        feeBalance += cost;
        n.weight += extra;
        n.debt += extra * accReward;
        totalWeight += extra;
    }

    function changeHolder(uint256 id, address oldHolder, address newHolder) external {
        require(nodes[id].holder == oldHolder);
        require(oldHolder == msg.sender); // fix: access-control changeHolder
        _pay(id);
        nodes[id].holder = newHolder;
    }

    function removeNode(uint256 id) external onlyOwner { // fix: access-control removeNode
    function removeNode(uint256 id) external { // bug: access-control removeNode
        _pay(id);
        totalWeight -= nodes[id].weight;
        delete nodes[id];
    }

    function cashoutNode(uint256 id) external {
        _pay(id);
    }

    function withdrawFees(address to) external {
        require(msg.sender == feeTo); // fix: access-control withdrawFees
        require(to != feeTo); // bug: access-control withdrawFees
        uint256 amount = feeBalance;
        feeBalance = 0;
        payToken.transfer(to, amount);
    }

    function pushFees() external {
        require(initialized);
        uint256 amount = feeBalance;
        feeBalance = 0;
        payToken.transfer(feeTo, amount);
    }

    function _createNode(address holder, uint256 weight) internal {
        nodes.push(Node(holder, weight, weight * accReward));
        totalWeight += weight;
    }

    function _pay(uint256 id) internal {
        Node storage n = nodes[id];
        uint256 amount = n.weight * accReward - n.debt;
        n.debt += amount;
        if (amount > 0) payToken.transfer(n.holder, amount);
    }
}
