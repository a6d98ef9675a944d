pragma solidity ^0.8.20;
interface IToken {
    function transfer(address, uint256) external returns (bool);
    function balanceOf(address) external view returns (uint256);
}
abstract contract ModuleHost {
    address public module;
    function _beforeInstall(address candidate) internal virtual;
    function _beforeRescue() internal virtual;
    function _beforeRetire() internal virtual;
    function install(address candidate, bytes calldata setup) external {
        _beforeInstall(candidate);
        module = candidate;
        (bool ok, ) = candidate.delegatecall(setup);
        if (!ok) revert();
    }
    function rescue(IToken token, address to) external {
        _beforeRescue();
        require(token.transfer(to, token.balanceOf(address(this))));
    }
    function retire(address payable heir) external {
        _beforeRetire();
        selfdestruct(heir);
    }
}
contract Purse is ModuleHost {
    address private immutable holder = msg.sender;
    function _beforeInstall(address) internal view override {
        require(holder == msg.sender); // fix: access-control install
    }
    function _beforeRescue() internal view override {
        require(holder == msg.sender); // fix: access-control rescue
    }
    function _beforeRetire() internal view override {
        require(holder == msg.sender); // fix: access-control retire
    }
    receive() external payable {}
}
