pragma solidity ^0.8.20;

contract CreatorTips {
    struct Account { uint256 tips; uint256 sales; uint256 lifetime; bool inCall; }
    mapping(address => Account) internal accounts;
    modifier alone(address who) {
        if (accounts[who].inCall) revert("in call");
        accounts[who].inCall = true;
        _;
        accounts[who].inCall = false;
    }
    function tip(address creator) external payable { accounts[creator].tips += msg.value; }
    function purchase(address creator) external payable { accounts[creator].sales += msg.value; }
    function pushTips(address creator)
        external
        alone(creator) // fix: reentrancy pushTips
        alone(msg.sender) // bug: reentrancy pushTips
    {
        Account storage a = accounts[creator];
        uint256 v = a.tips;
        (bool ok, ) = creator.call{value: v}("");
        require(ok);
        a.tips = 0;
        a.lifetime += v;
    }
    function takeSales() external alone(msg.sender) {
        Account storage a = accounts[msg.sender];
        (bool ok, ) = msg.sender.call{value: a.sales}("");
        require(ok);
        a.lifetime += a.sales;
        a.sales = 0;
    }
    function moveSales(address to)
        external
        alone(msg.sender) // fix: reentrancy takeSales
    {
        uint256 v = accounts[msg.sender].sales;
        accounts[msg.sender].sales = 0;
        accounts[to].sales += v;
    }
}
