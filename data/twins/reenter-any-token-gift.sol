pragma solidity ^0.8.20;

interface IToken {
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
}

contract RedEnvelope {
    struct Envelope { IToken token; address from; address to; uint256 amount; }
    mapping(uint256 => Envelope) public envelopes;
    uint256 public count;

    function seal(IToken token, address to, uint256 amount) external {
        require(token.transferFrom(msg.sender, address(this), amount));
        envelopes[++count] = Envelope(token, msg.sender, to, amount);
    }

    function open(uint256 id) external {
        Envelope memory e = envelopes[id];
        require(e.to == msg.sender);
        delete envelopes[id]; // fix: reentrancy open
        require(e.token.transfer(e.to, e.amount));
        delete envelopes[id]; // bug: reentrancy open
    }

    function recall(uint256 id) external {
        Envelope memory e = envelopes[id];
        require(e.from == msg.sender);
        delete envelopes[id]; // fix: reentrancy recall
        require(e.token.transfer(e.from, e.amount));
        delete envelopes[id]; // bug: reentrancy recall
    }
}
