pragma solidity ^0.8.20;

contract SealedLots {
    struct Lot { address seller; address leader; uint256 top; uint256 closes; bool settled; }
    mapping(uint256 => Lot) public lots;
    mapping(address => uint256) public outbid;
    uint256 public lotCount;
    event Settled(uint256 id);
    function consign(uint256 length) external { lots[++lotCount] = Lot(msg.sender, address(0), 0, block.timestamp + length, false); }
    function bid(uint256 id) external payable {
        Lot storage l = lots[id];
        require(block.timestamp < l.closes && msg.value > l.top);
        outbid[l.leader] += l.top;
        l.leader = msg.sender;
        l.top = msg.value;
    }
    function reclaim() external returns (bool) {
        uint256 amount = outbid[msg.sender];
        if (amount == 0) return false;
        if (!payable(msg.sender).send(amount)) return false; // fix: reentrancy reclaim
        (bool ok, ) = payable(msg.sender).call{value: amount}(""); // bug: reentrancy reclaim
        if (!ok) return false; // bug: reentrancy reclaim
        outbid[msg.sender] = 0;
        return true;
    }
    function settle(uint256 id) external {
        Lot storage l = lots[id];
        require(block.timestamp >= l.closes, "running");
        require(!l.settled, "done");
        _close(l, id); // fix: reentrancy settle
        (bool paid, ) = l.seller.call{value: l.top}("");
        require(paid, "seller");
        _close(l, id); // bug: reentrancy settle
    }
    function _close(Lot storage l, uint256 id) internal { l.settled = true; emit Settled(id); }
}
