pragma solidity ^0.8.20;

contract Receipt {
    address public immutable vault = msg.sender;
    mapping(address => uint256) public balanceOf;
    function mint(address to, uint256 n) external {
        require(msg.sender == vault);
        balanceOf[to] += n;
    }
    function burnAll(address from) external {
        require(msg.sender == vault);
        delete balanceOf[from];
    }
}
contract ReceiptVault {
    Receipt public immutable receipt = new Receipt();
    bool private _entered;
    modifier noReentry() {
        require(!_entered);
        _entered = true;
        _;
        _entered = false;
    }
    function deposit() external payable noReentry {
        receipt.mint(msg.sender, msg.value);
    }
    function redeem() external noReentry { // fix: reentrancy redeem
    function redeem() external { // bug: reentrancy redeem
        (bool paid, ) = msg.sender.call{value: receipt.balanceOf(msg.sender)}("");
        if (!paid) revert();
        receipt.burnAll(msg.sender);
    }
}
