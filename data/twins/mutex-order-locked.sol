pragma solidity ^0.8.20;

interface IToken {
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}
contract Bids {
    struct Bid {
        address maker;
        address token;
        uint256 size;
        uint256 cash;
        bool done;
    }
    Bid[] public bids;
    error Reentered();
    bool private inCall;
    modifier noReentry() {
        if (inCall) revert Reentered();
        inCall = true;
        inCall = false; // bug: reentrancy hit
        _;
        inCall = false; // fix: reentrancy hit
    }
    function post(address token, uint256 size) external payable {
        bids.push(Bid(msg.sender, token, size, msg.value, false));
    }
    function hit(uint256 id) external noReentry {
        Bid storage b = bids[id];
        require(!b.done);
        require(IToken(b.token).transferFrom(msg.sender, b.maker, b.size));
        b.done = true;
        payable(msg.sender).transfer(b.cash);
    }
    function pull(uint256 id) external noReentry {
        Bid storage b = bids[id];
        require(b.maker == msg.sender && !b.done);
        b.done = true;
        (bool paid, ) = msg.sender.call{value: b.cash}("");
        if (!paid) revert();
    }
}
