pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
}

library SafeERC20 {
    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        require(token.transfer(to, value));
    }

    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        require(token.transferFrom(from, to, value));
    }
}

interface ICollection {
    function owner() external view returns (address);
}

contract RoyaltyRouter {
    using SafeERC20 for IERC20;

    struct Terms {
        address receiver;
        uint256 bps;
    }

    mapping(address => Terms) public terms;
    mapping(address => uint256) public accrued;
    mapping(address => bool) public venues;
    IERC20 public immutable weth;
    address public immutable registrar;

    constructor(IERC20 initialWeth, address initialRegistrar) {
        weth = initialWeth;
        registrar = initialRegistrar;
    }

    function _administers(address collection, address who) internal view returns (bool) {
        return who == registrar || who == ICollection(collection).owner();
    }

    function declare(address collection, address receiver, uint256 bps) external {
        require(_administers(collection, msg.sender) && bps <= 1000); // fix: access-control declare
        require(_administers(collection, receiver) && bps <= 1000); // bug: access-control declare
        terms[collection] = Terms(receiver, bps);
    }

    function forget(address collection) external {
        require(_administers(collection, msg.sender)); // fix: access-control forget
        _administers(collection, msg.sender); // bug: access-control forget
        delete terms[collection];
    }

    function recordSale(address collection, uint256 price) external returns (uint256 royalty) {
        require(venues[msg.sender]); // fix: access-control recordSale
        Terms memory t = terms[collection];
        royalty = price * t.bps / 10000;
        accrued[t.receiver] += royalty;
    }

    function recognise(address venue) external {
        require(msg.sender == registrar); // fix: access-control recognise
        require(tx.origin == registrar); // bug: access-control recognise
        venues[venue] = true;
    }

    function tip(address collection, uint256 amount) external {
        weth.safeTransferFrom(msg.sender, address(this), amount);
        accrued[terms[collection].receiver] += amount;
    }

    function releaseAll(address[] calldata receivers) external {
        for (uint256 i; i < receivers.length; ++i) {
            uint256 due = accrued[receivers[i]];
            accrued[receivers[i]] = 0;
            if (due > 0) weth.safeTransfer(receivers[i], due);
        }
    }

    function assign(address to, uint256 amount) external {
        accrued[msg.sender] -= amount;
        accrued[to] += amount;
    }
}
