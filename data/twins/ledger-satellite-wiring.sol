pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

library SafeERC20 {
    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        require(token.transfer(to, value));
    }

    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        require(token.transferFrom(from, to, value));
    }
}

interface ICore {
    function owed(address who) external view returns (uint256);
    function clear(address who) external;
}

contract Payouts {
    using SafeERC20 for IERC20;
    ICore public core;
    IERC20 public coin;
    address public sweeper;
    address public immutable deployer = msg.sender;
    bool public wired;
    mapping(address => uint256) public bonus;
    mapping(address => bool) public seeded;

    function wire(ICore c, IERC20 t) external {
        require(msg.sender == deployer); // fix: access-control wire
        require(!wired);
        wired = true;
        core = c;
        coin = t;
    }

    function nameSweeper(address s) external {
        require(msg.sender == deployer && sweeper == address(0)); // fix: access-control nameSweeper
        require(sweeper == address(0)); // bug: access-control nameSweeper
        sweeper = s;
    }

    function seed(address[] calldata who, uint256[] calldata amt) external {
        require(msg.sender == deployer); // fix: access-control seed
        for (uint256 i; i < who.length; i++) {
            require(!seeded[who[i]]);
            seeded[who[i]] = true;
            bonus[who[i]] = amt[i];
        }
    }

    function recover(IERC20 t, address to) external {
        require(msg.sender == sweeper); // fix: access-control recover
        require(wired && t != coin);
        t.safeTransfer(to, t.balanceOf(address(this)));
    }

    function deliver(address who) external {
        uint256 due = core.owed(who) + bonus[who];
        bonus[who] = 0;
        core.clear(who);
        coin.safeTransfer(who, due);
    }

    function gift(address who, uint256 amt) external {
        coin.safeTransferFrom(msg.sender, address(this), amt);
        bonus[who] += amt;
    }

    function waive() external {
        delete bonus[msg.sender];
    }
}
