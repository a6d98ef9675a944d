pragma solidity ^0.8.20;

library Native {
    function push(address to, uint256 value) internal {
        (bool done, ) = to.call{value: value}("");
        require(done);
    }
}

contract KeyBond {
    using Native for address;
    struct Bond { uint256 value; uint256 until; bool returned; }
    mapping(address => Bond[]) public bonds;

    function post(uint256 term) external payable {
        bonds[msg.sender].push(Bond(msg.value, block.timestamp + term, false));
    }

    function reclaim(uint256 i) external {
        Bond storage b = bonds[msg.sender][i];
        require(!b.returned && block.timestamp >= b.until);
        b.returned = true; // fix: reentrancy reclaim
        msg.sender.push(b.value);
        b.returned = true; // bug: reentrancy reclaim
    }

    function forfeitTo(uint256 i, address heir) external {
        Bond storage b = bonds[msg.sender][i];
        require(!b.returned && block.timestamp >= b.until);
        b.returned = true;
        heir.push(b.value);
    }
}
