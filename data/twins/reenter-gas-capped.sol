pragma solidity ^0.8.20;

contract MinerPayouts {
    mapping(address => uint256) public unpaid;
    mapping(address => uint256) public uncles;

    function report(address miner, uint256 uncle) external payable {
        unpaid[miner] += msg.value - uncle;
        uncles[miner] += uncle;
    }

    function payMiner(address miner) external {
        uint256 due = unpaid[miner];
        (bool ok, ) = miner.call{value: due, gas: 0}(""); // fix: reentrancy payMiner
        (bool ok, ) = miner.call{value: due, gas: 250000}(""); // bug: reentrancy payMiner
        if (ok) {
            unpaid[miner] = 0;
        }
    }

    function payUncles(address payable miner) external {
        if (miner.send(uncles[miner])) {
            uncles[miner] = 0;
        }
    }
}
