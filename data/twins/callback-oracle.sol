pragma solidity ^0.8.20;

contract RequestHub {
    struct Ask { address consumer; uint256 escrow; uint256 deadline; }
    address public immutable node;
    mapping(uint256 => Ask) public asks;
    mapping(address => uint256) public prepaid;
    mapping(uint256 => bool) public delivered;
    uint256 public nodeIncome;
    uint256 private n;
    constructor(address a) { node = a; }
    function topUp(address consumer) external payable { prepaid[consumer] += msg.value; }
    function ask(uint256 fee) external { prepaid[msg.sender] -= fee; asks[++n] = Ask(msg.sender, fee, block.timestamp + 1 hours); }
    function abandon(uint256 id) external {
        Ask memory a = asks[id];
        require(a.consumer == msg.sender && block.timestamp > a.deadline);
        delete asks[id]; // fix: reentrancy abandon
        (bool ok, ) = msg.sender.call{value: a.escrow}(abi.encodeWithSignature("abandoned(uint256)", id));
        require(ok);
        delete asks[id]; // bug: reentrancy abandon
    }
    function answer(uint256 id, bytes calldata result) external {
        require(msg.sender == node);
        Ask memory a = asks[id];
        delete asks[id];
        (bool ok, ) = a.consumer.call{gas: 300000}(abi.encodeWithSignature("answered(uint256,bytes)", id, result));
        delivered[id] = ok;
        nodeIncome += a.escrow;
    }
    function closeAccount(address to) external {
        require(prepaid[msg.sender] > 0);
        uint256 v = prepaid[msg.sender];
        prepaid[msg.sender] = 0; // fix: reentrancy closeAccount
        (bool ok, ) = to.call{value: v}("");
        require(ok);
        prepaid[msg.sender] = 0; // bug: reentrancy closeAccount
    }
    function nodeWithdraw() external {
        require(msg.sender == node);
        (bool ok, ) = node.call{value: nodeIncome}("");
        require(ok);
        nodeIncome = 0;
    }
}
