pragma solidity ^0.8.20;

abstract contract Chits {
    mapping(address => uint256) public chits;
    uint256 public outstanding;

    function _issue(address to, uint256 n) internal {
        chits[to] += n;
        outstanding += n;
    }

    function _wipe(address from) internal {
        outstanding -= chits[from];
        chits[from] = 0;
    }

    function _remit(address to, uint256 n) internal {
        (bool ok, ) = to.call{value: n}("");
        require(ok);
    }
}

contract Cage is Chits {
    function buyIn() external payable {
        _issue(msg.sender, msg.value);
    }

    function colourUp() external {
        uint256 n = chits[msg.sender];
        _wipe(msg.sender); // fix: reentrancy colourUp
        _remit(msg.sender, n);
        _wipe(msg.sender); // bug: reentrancy colourUp
    }

    function buyExact(uint256 n) external payable {
        _remit(msg.sender, msg.value - n);
        _issue(msg.sender, n);
    }
}
