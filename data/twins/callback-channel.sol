pragma solidity ^0.8.20;

contract Channels {
    struct Channel { address payer; address payee; uint256 funded; uint256 redeemed; uint256 expiry; }
    mapping(uint256 => Channel) public channels;
    uint256 public opened;
    mapping(uint256 => uint256) private depth;
    function open(address payee, uint256 expiry) external payable { channels[++opened] = Channel(msg.sender, payee, msg.value, 0, expiry); }
    function redeem(uint256 id, uint256 cumulative, uint8 v, bytes32 r, bytes32 s) external {
        Channel storage c = channels[id];
        require(msg.sender == c.payee && cumulative <= c.funded && block.timestamp < c.expiry);
        require(ecrecover(keccak256(abi.encode(address(this), block.chainid, id, cumulative)), v, r, s) == c.payer);
        uint256 delta = cumulative - c.redeemed;
        c.redeemed = cumulative; // fix: reentrancy redeem
        (bool ok, ) = c.payee.call{value: delta}("");
        require(ok);
        c.redeemed = cumulative; // bug: reentrancy redeem
    }
    function timeout(uint256 id) external {
        depth[id]++;
        require(depth[id] == 1, "nested"); // fix: reentrancy timeout
        Channel storage c = channels[id];
        require(block.timestamp >= c.expiry);
        (bool ok, ) = c.payer.call{value: c.funded - c.redeemed}("");
        require(ok);
        c.funded = c.redeemed;
        depth[id]--;
    }
    function addFunds(uint256 id) external payable { require(block.timestamp < channels[id].expiry); channels[id].funded += msg.value; }
}
