pragma solidity ^0.8.20;

contract Disburser {
    function disburse(address to, uint256 amount) external {
        (bool ok, ) = to.call{value: amount}("");
        require(ok);
    }
}
contract Rebates {
    address public immutable shop = msg.sender;
    address public immutable impl = address(new Disburser());
    mapping(address => uint256) public rebate;
    uint256 private constant _NOT_ENTERED = 1;
    uint256 private constant _ENTERED = 2;
    uint256 private _status = _NOT_ENTERED;
    modifier nonReentrant() {
        require(_status != _ENTERED);
        _status = _ENTERED;
        _;
        _status = _NOT_ENTERED;
    }
    function credit(address customer) external payable {
        require(msg.sender == shop);
        rebate[customer] += msg.value;
    }
    function donate(address to) external nonReentrant { // fix: reentrancy claimRebate
    function donate(address to) external { // bug: reentrancy claimRebate
        uint256 amount = rebate[msg.sender];
        rebate[msg.sender] = 0;
        rebate[to] += amount;
    }
    function claimRebate() external nonReentrant {
        _run(abi.encodeCall(Disburser.disburse, (msg.sender, rebate[msg.sender])));
        rebate[msg.sender] = 0;
    }
    function _run(bytes memory data) private {
        (bool good, ) = impl.delegatecall(data);
        require(good);
    }
}
