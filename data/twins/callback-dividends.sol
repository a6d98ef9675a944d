pragma solidity ^0.8.20;

contract RoyaltyShares {
    mapping(address => uint256) public balanceOf;
    mapping(address => uint256) public checkpoint;
    mapping(address => uint256) public banked;
    uint256 public perShare;
    constructor() { balanceOf[msg.sender] = 10000; }
    receive() external payable { perShare += msg.value / 10000; }
    function transfer(address to, uint256 n) external returns (bool) {
        _bank(msg.sender);
        _bank(to);
        balanceOf[msg.sender] -= n;
        balanceOf[to] += n;
        return true;
    }
    function collectFresh() external {
        uint256 owed = (perShare - checkpoint[msg.sender]) * balanceOf[msg.sender];
        checkpoint[msg.sender] = perShare; // fix: reentrancy collectFresh
        if (owed > 0) {
            (bool done, ) = msg.sender.call{value: owed, gas: 150000}("");
            require(done);
        }
        checkpoint[msg.sender] = perShare; // bug: reentrancy collectFresh
    }
    function collectFor(address payable holder) external returns (bool done) {
        _bank(holder);
        uint256 owed = banked[holder];
        banked[holder] = 0; // fix: reentrancy collectFor
        (done, ) = holder.call{value: owed}("");
        if (!done) banked[holder] += owed; // fix: reentrancy collectFor
        if (done) banked[holder] = 0; // bug: reentrancy collectFor
    }
    function collectPlain() external {
        _bank(msg.sender);
        payable(msg.sender).transfer(banked[msg.sender]);
        banked[msg.sender] = 0;
    }
    function _bank(address a) private {
        banked[a] += (perShare - checkpoint[a]) * balanceOf[a];
        checkpoint[a] = perShare;
    }
}
