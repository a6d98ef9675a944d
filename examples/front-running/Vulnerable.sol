// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

interface IRouter {
    function swapExactETHForTokens(
        uint256 amountOutMin,
        address[] calldata path,
        address to,
        uint256 deadline
    ) external payable returns (uint256[] memory amounts);
}

/// Buys a project's token with ether in one call.
contract TokenBuyer {
    IRouter public immutable router;
    address public immutable weth;
    address public immutable token;

    constructor(IRouter router_, address weth_, address token_) {
        require(weth_ != address(0) && token_ != address(0), "zero address");
        router = router_;
        weth = weth_;
        token = token_;
    }

    function buy(uint256 deadline) external payable returns (uint256) {
        address[] memory path = new address[](2);
        path[0] = weth;
        path[1] = token;
        uint256[] memory amounts =
            router.swapExactETHForTokens{value: msg.value}(0, path, msg.sender, deadline);
        return amounts[1];
    }
}
