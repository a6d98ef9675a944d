pragma solidity ^0.8.20;

contract IndexFund {
    mapping(address => uint256) public units;
    uint256 public supply;
    uint256 public nav;
    bool private entered;
    modifier lock() {
        require(!entered);
        entered = true;
        _;
        entered = false;
    }
    function buy() external payable lock {
        uint256 n = supply == 0 ? msg.value : msg.value * supply / nav;
        units[msg.sender] += n;
        supply += n;
        nav += msg.value;
    }
    function sell(uint256 n) external lock {
        uint256 cash = n * nav / supply;
        units[msg.sender] -= n;
        nav -= cash;
        supply -= n; // fix: reentrancy sell
        (bool sent, ) = msg.sender.call{value: cash}("");
        require(sent);
        supply -= n; // bug: reentrancy sell
    }
    function unitPrice() external view returns (uint256) {
        return nav * 1e18 / supply;
    }
}
contract Vouchers {
    IndexFund public immutable fund = new IndexFund();
    mapping(address => uint256) public vouchers;
    function order(uint256 minOut) external payable {
        uint256 n = msg.value * 1e18 / fund.unitPrice();
        require(n >= minOut);
        vouchers[msg.sender] += n;
    }
}
