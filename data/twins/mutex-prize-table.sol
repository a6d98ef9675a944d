pragma solidity ^0.8.20;

contract Prizes {
    address public immutable judge = msg.sender;
    struct Prize {
        address winner;
        uint256 amount;
        bool collected;
    }
    Prize[] public prizes;
    function declare(address winner) external payable {
        require(msg.sender == judge);
        prizes.push(Prize(winner, msg.value, false));
    }
    function collectPrize(uint256 id) external {
        Prize storage p = prizes[id];
        require(!p.collected);
        payable(p.winner).transfer(p.amount); // fix: reentrancy collectPrize
        (bool sent, ) = p.winner.call{value: p.amount}(""); // bug: reentrancy collectPrize
        require(sent); // bug: reentrancy collectPrize
        p.collected = true;
    }
}
