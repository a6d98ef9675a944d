pragma solidity ^0.8.20;

contract Subscriptions {
    uint256 private guardCounter = 1;
    mapping(address => uint256) public unused;

    modifier counted() {
        uint256 local = ++guardCounter;
        _;
        require(local == guardCounter); // fix: reentrancy unsubscribe
    }

    function subscribe() external payable counted {
        unused[msg.sender] += msg.value;
    }

    function downgrade(uint256 by) external counted {
        unused[msg.sender] -= by;
        (bool ok, ) = msg.sender.call{value: by}("");
        require(ok);
    }

    function unsubscribe() external counted {
        uint256 rest = unused[msg.sender];
        (bool ok, ) = msg.sender.call{value: rest}("");
        require(ok);
        unused[msg.sender] = 0;
    }
}
