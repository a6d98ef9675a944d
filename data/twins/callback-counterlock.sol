pragma solidity ^0.8.20;

abstract contract Ticked {
    uint256 private ticks;
    modifier once() { uint256 mine = ++ticks; _; require(mine == ticks, "reentered"); }
}
contract Crowdfund is Ticked {
    struct Drive { address maker; uint256 goal; uint256 raised; uint256 ends; bool paid; }
    Drive[] public drives;
    mapping(uint256 => mapping(address => uint256)) public pledged;
    function propose(uint256 goal, uint256 length) external { drives.push(Drive(msg.sender, goal, 0, block.timestamp + length, false)); }
    function pledge(uint256 id) external payable {
        require(block.timestamp < drives[id].ends);
        drives[id].raised += msg.value;
        pledged[id][msg.sender] += msg.value;
    }
    function refund(uint256 id)
        external
        once // fix: reentrancy refund
    {
        require(block.timestamp >= drives[id].ends && drives[id].raised < drives[id].goal, "not failed");
        _out(msg.sender, pledged[id][msg.sender]);
        pledged[id][msg.sender] = 0;
    }
    function payMaker(uint256 id)
        external
        once // fix: reentrancy payMaker
    {
        Drive storage d = drives[id];
        require(block.timestamp >= d.ends && d.raised >= d.goal && !d.paid);
        _out(d.maker, d.raised);
        d.paid = true;
    }
    function unpledge(uint256 id) external once {
        require(block.timestamp < drives[id].ends);
        uint256 v = pledged[id][msg.sender];
        _out(msg.sender, v);
        pledged[id][msg.sender] -= v;
        drives[id].raised -= v;
    }
    function _out(address to, uint256 v) internal { (bool ok, ) = payable(to).call{value: v}(""); require(ok); }
}
