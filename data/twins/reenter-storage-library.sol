pragma solidity ^0.8.20;

library Accounts {
    struct Book { mapping(address => uint256) due; uint256 payouts; }

    function add(Book storage b, address who, uint256 n) internal {
        b.due[who] += n;
    }

    function flush(Book storage b, address who) internal {
        uint256 n = b.due[who];
        b.due[who] = 0; // fix: reentrancy payWages
        (bool ok, ) = who.call{value: n}("");
        require(ok);
        b.due[who] = 0; // bug: reentrancy payWages
    }

    function draw(Book storage b, address who, uint256 n) internal {
        b.due[who] -= n;
        (bool ok, ) = who.call{value: n}("");
        require(ok);
        b.payouts++;
    }
}

contract Crew {
    using Accounts for Accounts.Book;
    Accounts.Book private wages;

    function logShift(address hand) external payable {
        wages.add(hand, msg.value);
    }

    function payWages(address hand) external {
        wages.flush(hand);
    }

    function advance(uint256 n) external {
        wages.draw(msg.sender, n);
    }
}
