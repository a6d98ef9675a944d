pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}
contract Streams {
    struct Stream {
        IERC20 token;
        address to;
        uint256 total;
        uint256 start;
        uint256 taken;
    }
    Stream[] public streams;
    function open(IERC20 token, address to, uint256 total) external {
        require(token.transferFrom(msg.sender, address(this), total));
        streams.push(Stream(token, to, total, block.timestamp, 0));
    }
    function withdrawFromStream(uint256 id) external {
        Stream storage s = streams[id];
        uint256 age = block.timestamp - s.start;
        uint256 unlocked = age > 100 days ? s.total : s.total * age / 100 days;
        uint256 due = unlocked - s.taken;
        s.taken = unlocked; // fix: reentrancy withdrawFromStream
        require(s.token.transfer(s.to, due));
        s.taken = unlocked; // bug: reentrancy withdrawFromStream
    }
}
